import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family, sameName } from "../../domain/family.ts";
import { storableText } from "../../domain/messages.ts";
import { phrase } from "../../domain/words.ts";

export const LONGEST_NAME = 40;

export function tidyName(name: string): string {
  const oneLine = storableText(name).replace(/\s+/g, " ").trim();
  return [...oneLine].slice(0, LONGEST_NAME).join("");
}

export function childNamed(family: Family, name: string): Child {
  const children = childrenOf(family);
  const child = children.find((candidate) => sameName(candidate.name, tidyName(name)));
  if (child) return child;
  if (children.length === 0) throw new PlainError(phrase("family-no-children"));
  const names = children.map((candidate) => candidate.name).join(", ");
  throw new PlainError(phrase("family-unknown-child", { name: tidyName(name), names }));
}
