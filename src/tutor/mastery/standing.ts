import { DAY, HOUR } from "../../domain/clock.ts";
import { groupedBy } from "../../domain/grouping.ts";
import type { TryRecord } from "../../domain/tries.ts";
import { chanceAfter } from "./chance.ts";
import { type Go, goesFrom } from "./goes.ts";
import { type Skill, skillCalled } from "./skills.ts";

export type Level = "shaky" | "growing" | "firm";

/** Where a child stands on one skill. */
export interface Standing {
  skill: Skill;
  level: Level;
  /** That they would have got the next one right, when they last worked on it. */
  chance: number;
  /** From 0 to 1. It is high for a weak skill, and rises with time for any. */
  due: number;
  /** Oldest first, and only those that tell something. */
  goes: Go[];
}

const SHAKY_BELOW = 0.5;
const FIRM_FROM = 0.8;
const FEWEST_FOR_FIRM = 3;
const FIRST_HALF_LIFE_MS = 2 * DAY;
const MOST_DOUBLINGS = 4;
/** Two right answers closer than this are one remembering. */
const APART_MS = 12 * HOUR;
/** Left for longer than this, a skill is no longer known to be firm. */
const FIRM_FOR_MS = 120 * DAY;
const RECENT_GOES = 6;
const SLIP_KEPT_FOR_GOES = 12;

/** As in Leitner's boxes, each day's success doubles how long it can be left, and a miss halves it. */
function halfLifeMs(goes: Go[]): number {
  let doublings = 0;
  let countedAt = Number.NEGATIVE_INFINITY;
  for (const { at, unaided, solved } of goes) {
    if (!solved) doublings = Math.max(0, doublings - 1);
    if (!unaided || at.getTime() - countedAt < APART_MS) continue;
    doublings = Math.min(MOST_DOUBLINGS, doublings + 1);
    countedAt = at.getTime();
  }
  return FIRST_HALF_LIFE_MS * 2 ** doublings;
}

function standingFrom(goes: [Go, ...Go[]], now: Date): Standing {
  const last = goes.at(-1) ?? goes[0];
  const chance = chanceAfter(goes.map(({ credit }) => credit ?? 0));
  const leftMs = now.getTime() - last.at.getTime();
  const due = 1 - chance * 0.5 ** (leftMs / halfLifeMs(goes));
  const isFirm = chance >= FIRM_FROM && goes.length >= FEWEST_FOR_FIRM && leftMs < FIRM_FOR_MS;
  const level = chance < SHAKY_BELOW ? "shaky" : isFirm ? "firm" : "growing";
  return { skill: skillCalled(last.skill, last.subject), level, chance, due, goes };
}

/** Every skill that the child had tried by `now`, the weakest first. Time alone never makes one shaky. */
export function standingsOf(tries: TryRecord[], now: Date): Standing[] {
  const goes = goesFrom(tries.filter(({ at }) => at <= now)).filter(({ credit }) => credit !== null);
  const standings = [...groupedBy(goes, ({ skill }) => skill).values()].map((each) => standingFrom(each, now));
  return standings.sort((a, b) => a.chance - b.chance);
}

export function recentMisses({ goes }: Standing): Go[] {
  return goes.slice(-RECENT_GOES).filter(({ unaided }) => !unaided);
}

/** Those of the goes that share the commonest slip, the latest first. */
function withCommonestSlip(goes: Go[]): Go[] {
  const slipped = goes.filter(({ miss }) => miss?.slip).reverse();
  const groups = [...groupedBy(slipped, ({ miss }) => miss?.slip ?? "").values()];
  return groups.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** The latest go with their commonest recent slip, or else the latest that went wrong. */
export function tellingMiss(standing: Standing): Go | null {
  const misses = recentMisses(standing);
  return withCommonestSlip(misses)[0] ?? misses.findLast(({ miss }) => miss) ?? misses.at(-1) ?? null;
}

/** The latest go with a slip that they have made on more than one task. It counts until the skill is firm. */
export function repeatedSlip({ goes, level }: Standing): Go | null {
  const [latest, earlier] = withCommonestSlip(goes.slice(-SLIP_KEPT_FOR_GOES));
  return level !== "firm" && latest && earlier ? latest : null;
}
