import type { Button } from "../../domain/cards.ts";
import { childrenOf, type Family, type Person } from "../../domain/family.ts";
import { playedBy } from "../../domain/stand-ins.ts";

/** As many numbered lines as have room for a button each. */
export const MOST_LISTED = 20;
const BUTTONS_IN_ROW = 5;

export function inRows(buttons: Button[]): Button[][] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_IN_ROW, (row + 1) * BUTTONS_IN_ROW),
  );
}

export function childIdsOf(family: Family): string[] {
  return childrenOf(family).map(({ id }) => id);
}

/** A child sees their own things, and a parent every child's. */
export function childIdsSeenBy(family: Family, reader: Person): string[] {
  return reader.role === "child" ? [reader.id] : childIdsOf(family);
}

export function nameOf(family: Family, personId: string | null): string | null {
  return family.people.find(({ id }) => playedBy(id) === playedBy(personId ?? ""))?.name ?? null;
}

/** One line, so that nobody's words can pass for a line that code wrote. */
export function oneLine(text: string, longest: number): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}

export const LONGEST_TITLE = 120;

export function tidyTitle(text: string): string {
  const line = oneLine(text, LONGEST_TITLE).replace(/^[ ,:;–-]+|[ ,:;.!?–-]+$/g, "");
  return line.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
}
