import { heard } from "../domain/words.ts";
import { plain, says } from "./hearing.ts";

/** A word of school maths that code can explain: `heard-term-ID` is how children say it, and `term-ID` explains it. */
export function termIn(text: string): string | null {
  const near = heard("heard-terms").filter((id) => says(text, `heard-term-${id}`));
  // "Factors" is one slip away from "factorise".
  const isExact = (id: string): boolean => heard(`heard-term-${id}`).some((term) => plain(text).includes(plain(term)));
  return near.find(isExact) ?? near[0] ?? null;
}
