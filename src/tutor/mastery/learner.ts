import type { TryRecord } from "../../domain/tries.ts";
import type { Learner } from "../scene.ts";
import { chanceAfter } from "./chance.ts";
import { type Level, recentMisses, type Standing, standingsOf } from "./standing.ts";

const MISSES_BEFORE_CHECK = 2;
const MOST_CREDIT_FOR_A_MISS = 0.4;

/** After misses in a row, the weakest skill beneath that is not known to be firm and has not been tried since. */
export function groundworkFor({ skill, goes }: Standing, standings: Standing[]): string | null {
  const run = goes.slice(goes.findLastIndex(({ credit }) => (credit ?? 0) > MOST_CREDIT_FOR_A_MISS) + 1);
  const [first] = run;
  if (!first || run.length < MISSES_BEFORE_CHECK) return null;
  const beneath = skill.needs.map((id) => ({ id, known: standings.find((one) => one.skill.id === id) }));
  if (beneath.some(({ known }) => known?.goes.some(({ at }) => at > first.at))) return null;
  const chanceOf = ({ known }: (typeof beneath)[number]): number => known?.chance ?? chanceAfter([]);
  // A topic lists its nearest need last.
  const doubtful = beneath.filter(({ known }) => known?.level !== "firm").reverse();
  return doubtful.sort((a, b) => chanceOf(a) - chanceOf(b))[0]?.id ?? null;
}

/** What the tutor goes by. */
export function learnerFrom(tries: TryRecord[], now: Date): Learner {
  const standings = standingsOf(tries, now);
  const idsAt = (wanted: Level): string[] =>
    standings.filter(({ level }) => level === wanted).map(({ skill }) => skill.id);
  const slips = standings.flatMap(recentMisses).flatMap(({ miss }) => miss?.slip ?? []);
  const groundwork = standings.flatMap((standing) => {
    const beneath = groundworkFor(standing, standings);
    return beneath ? [{ skill: standing.skill.id, beneath }] : [];
  });
  return { shaky: idsAt("shaky"), firm: idsAt("firm"), repeatedSlips: [...new Set(slips)], groundwork };
}
