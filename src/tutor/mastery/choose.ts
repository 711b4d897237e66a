import { groundworkFor } from "./learner.ts";
import type { Standing } from "./standing.ts";

/** How much less a skill is wanted for each question that it already has in the set. */
const ALREADY_ASKED = 0.4;

/**
 * The skill for each question of a short set: what is shaky or has been left longest, mixed.
 * Where misses point to a skill beneath, the set opens with that.
 */
export function chooseSkills(standings: Standing[], count: number): string[] {
  const chosen = standings.flatMap((standing) => groundworkFor(standing, standings) ?? []).slice(0, 1);
  const needOf = ({ skill, due }: Standing): number =>
    due * ALREADY_ASKED ** chosen.filter((id) => id === skill.id).length;
  while (chosen.length < count) {
    const byNeed = standings.toSorted((a, b) => needOf(b) - needOf(a)).map(({ skill }) => skill.id);
    const next = byNeed.find((id) => id !== chosen.at(-1)) ?? byNeed[0];
    if (next === undefined) break;
    chosen.push(next);
  }
  return chosen;
}
