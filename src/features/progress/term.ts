import type { DateTime } from "luxon";
import type { Child, Family } from "../../domain/family.ts";
import { groupedBy } from "../../domain/grouping.ts";
import { type Wording, worded } from "../../domain/words.ts";
import { triesOf } from "../../store/tries.ts";
import { goesFrom } from "../../tutor/mastery/goes.ts";
import { type Level, type Standing, standingsOf } from "../../tutor/mastery/standing.ts";
import { familyTime } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { type Tally, tallyOf } from "./progress.ts";

export const TERM_WEEKS = 13;

export interface SkillOverTerm extends Tally {
  standing: Standing;
  /** Its level at the end of each week, oldest first. Null before it was first tried. */
  weeks: (Level | null)[];
}

export interface Term extends Tally {
  from: DateTime;
  until: DateTime;
  /** The days on which they tried something. */
  days: number;
  /** Those worked on in the term, the weakest first. */
  skills: SkillOverTerm[];
}

/** The weeks up to now. */
export async function termOf({ db, clock }: Context, family: Family, child: Child): Promise<Term> {
  const until = familyTime(family, clock.now());
  const from = until.minus({ weeks: TERM_WEEKS });
  const tries = await triesOf(db, child.id);
  const goes = goesFrom(tries).filter(({ at, credit }) => credit !== null && at >= from.toJSDate());
  const weekly = Array.from({ length: TERM_WEEKS }, (_, week) =>
    standingsOf(tries, from.plus({ weeks: week + 1 }).toJSDate()),
  );
  const skills = standingsOf(tries, until.toJSDate()).map((standing) => {
    const { id } = standing.skill;
    const weeks = weekly.map((standings) => standings.find(({ skill }) => skill.id === id)?.level ?? null);
    return { ...tallyOf(goes.filter(({ skill }) => skill === id)), standing, weeks };
  });
  const days = new Set(goes.map(({ at }) => familyTime(family, at).toISODate())).size;
  return { ...tallyOf(goes), from, until, days, skills: skills.filter(({ problems }) => problems > 0) };
}

/** The strand with the most skills first. */
export function byStrand(skills: SkillOverTerm[]): { strand: Wording; skills: SkillOverTerm[] }[] {
  const groups = [...groupedBy(skills, ({ standing }) => worded("en", standing.skill.strand)).values()];
  return groups
    .map((group) => ({ strand: group[0].standing.skill.strand, skills: group }))
    .sort((a, b) => b.skills.length - a.skills.length);
}
