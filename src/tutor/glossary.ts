import { heard } from "../domain/words.ts";
import { says } from "./hearing.ts";

/** A word of school maths that code can explain: `heard-term-ID` is how children say it, and `term-ID` explains it. */
export function termIn(text: string): string | null {
  return heard("heard-terms").find((id) => says(text, `heard-term-${id}`)) ?? null;
}
