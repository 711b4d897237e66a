import type { Language } from "../domain/language.ts";
import { heard, say } from "../domain/words.ts";
import { plain, says } from "./hearing.ts";

// Words of school maths and science that code can explain: `heard-term-ID` is how children say one, and `term-ID`
// explains it.

function termsIn(text: string): string[] {
  const near = heard("heard-terms").filter((id) => says(text, `heard-term-${id}`));
  // "Factors" is one slip away from "factorise".
  const isExact = (id: string): boolean => heard(`heard-term-${id}`).some((term) => plain(text).includes(plain(term)));
  const terms = near.some(isExact) ? near.filter(isExact) : near;
  return isContrast(text) ? terms.filter((id) => id !== "difference") : terms;
}

/** "The difference between area and perimeter" asks for no subtraction. */
function isContrast(text: string): boolean {
  return says(text, "heard-contrast") && !/\d/.test(text);
}

export function termIn(text: string): string | null {
  return termsIn(text)[0] ?? null;
}

/** What the term means, or each of those that the text sets side by side. */
export function meaningIn(language: Language, text: string): string {
  const terms = termsIn(text).slice(0, isContrast(text) ? undefined : 1);
  return terms.map((id) => say(language, `term-${id}`)).join(" ");
}
