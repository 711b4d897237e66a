import { childrenOf } from "../../domain/family.ts";
import { childrenMeantIn, childrenNamedIn, withoutChild } from "../actions/wording.ts";
import { tidyTitle } from "../titles.ts";
import type { Speaker } from "./when.ts";

/** Whose event a parent means: the child they name, their only child, or else the whole family's. */
export function ownerOf(
  { person, family, text, who }: Speaker,
  words: string,
): { childId: string | null; title: string } {
  if (person.role === "child") return { childId: person.id, title: tidyTitle(words) };
  const inTitle = childrenMeantIn(family, words);
  const named = [childrenNamedIn(family, who ?? ""), inTitle, childrenMeantIn(family, text)];
  const [child, another] = named.find(({ length }) => length > 0) ?? childrenOf(family);
  if (!child || another) return { childId: null, title: tidyTitle(words) };
  return { childId: child.id, title: tidyTitle(inTitle.includes(child) ? withoutChild(words, child) : words) };
}
