import { childrenOf, type Family, type Person } from "../../domain/family.ts";
import { playedBy } from "../../domain/stand-ins.ts";

/** As many numbered lines as have room for a button each. */
export const MOST_LISTED = 20;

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
