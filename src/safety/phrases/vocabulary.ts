// The plain word lists in locales/LANGUAGE/phrases, which rules in code are built from.

import { groupedBy } from "../../domain/grouping.ts";
import { LANGUAGES } from "../../domain/language.ts";
import { phraseFile } from "./outline.ts";

/** Gives what stands under a heading of that file, with commas between. Every language's, since people mix them. */
function listsIn(name: string): (heading: string) => string {
  const lines = LANGUAGES.flatMap((language) => phraseFile(language, name));
  const byHeading = groupedBy(lines, ({ heading }) => heading?.text ?? "");
  return (heading) => {
    const listed = byHeading.get(heading)?.flatMap(({ items }) => items);
    if (!listed) throw new Error(`No phrases/${name}.txt in locales has anything under == ${heading} ==`);
    return listed.join(", ");
  };
}

export const conductWords = listsIn("conduct");
export const leakWords = listsIn("leaks");
export const nameWords = listsIn("names");
export const privateWords = listsIn("private");
