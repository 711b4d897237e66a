// A parent tries a child's chat as the child's stand-in: a hidden person with the same name, age and settings.
// Its id is its own, so nothing that is kept by child is shared. That is the id of the try-out's web chat too.

const PREFIX = "try-";

export function standInFor(childId: string): string {
  return PREFIX + childId;
}

export function isStandIn(personId: string): boolean {
  return personId.startsWith(PREFIX);
}

/** The child whom a stand-in plays. Anyone else plays themselves. */
export function playedBy(personId: string): string {
  return isStandIn(personId) ? personId.slice(PREFIX.length) : personId;
}
