import type { DateTime } from "luxon";
import { MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { groupedBy } from "../../domain/grouping.ts";
import { phrase, say, type Wording, worded } from "../../domain/words.ts";
import { triesOf } from "../../store/tries.ts";
import { visibleTurns } from "../../store/turns.ts";
import type { Locale } from "../../subjects/locale.ts";
import { type Go, goesFrom } from "../../tutor/mastery/goes.ts";
import { skillCalled } from "../../tutor/mastery/skills.ts";
import { repeatedSlip, type Standing, standingsOf } from "../../tutor/mastery/standing.ts";
import type { Context } from "../context.ts";
import { tidyTitle } from "../titles.ts";
import { namesOf, skillWithExample, tableIdea } from "./wording.ts";

export interface Tally {
  problems: number;
  solved: number;
  /** Right first time, with at most a guiding question. */
  unaided: number;
  hard: number;
}

export interface Progress extends Tally {
  /** Most practised first. */
  topics: (Tally & { topic: Wording })[];
  /** One unsolved task for each skill that is still giving trouble, newest first. */
  stuckOn: Go[];
  /** From all their work, not only this stretch. The weakest first. */
  standings: Standing[];
  /** An estimate: the gaps between messages, leaving out long ones. */
  minutes: number;
  messages: number;
}

const LONGEST_GAP_MS = 10 * MINUTE;
const MOST_TOPICS = 8;
const MOST_STUCK = 3;

export function tallyOf(goes: Go[]): Tally {
  const count = (quality: "solved" | "unaided" | "hard"): number => goes.filter((go) => go[quality]).length;
  return { problems: goes.length, solved: count("solved"), unaided: count("unaided"), hard: count("hard") };
}

/** The first message of each sitting counts as a minute. */
function minutesSpent(times: Date[]): number {
  const gaps = times.map((time, index) => time.getTime() - (times[index - 1]?.getTime() ?? 0));
  return Math.round(gaps.reduce((sum, gap) => sum + (gap > LONGEST_GAP_MS ? MINUTE : gap), 0) / MINUTE);
}

function ownTurnsSince(ctx: Context, child: Child, since: Date) {
  return visibleTurns(ctx.db)
    .where((eb) => eb.and({ personId: child.id, tryOut: false }))
    .where("createdAt", ">=", since)
    .orderBy("createdAt");
}

/** Each day is counted from its own messages alone, so a day that is over never changes. */
export async function minutesOnDays(ctx: Context, child: Child, days: DateTime[]): Promise<number[]> {
  const [first] = days;
  const turns = first ? await ownTurnsSince(ctx, child, first.toJSDate()).select("createdAt").execute() : [];
  const times = turns.map(({ createdAt }) => createdAt);
  return days.map((day) => {
    const [from, until] = [day.toJSDate(), day.plus({ days: 1 }).toJSDate()];
    return minutesSpent(times.filter((time) => time >= from && time < until));
  });
}

/** A quiz question that was missed is over, so it is only stuck on until the skill is firm. Homework still waits. */
function stuckAmong(goes: Go[], standings: Standing[]): Go[] {
  const levelOf = ({ skill }: Go) => standings.find((one) => one.skill.id === skill)?.level;
  const isStuck = (go: Go): boolean =>
    !go.solved &&
    (go.hard ? go.quizId === null || levelOf(go) !== "firm" : go.miss !== null && levelOf(go) === "shaky");
  return [...groupedBy(goes.filter(isStuck).reverse(), ({ skill }) => skill).values()].map(([newest]) => newest);
}

/** Goes by when the work was done, whenever its task was set. Nothing withheld and no try-out shows through. */
export async function progressOf(ctx: Context, child: Child, since: Date): Promise<Progress> {
  const turns = await ownTurnsSince(ctx, child, since).select("createdAt").execute();
  const tries = await triesOf(ctx.db, child.id);
  const goes = goesFrom(tries).filter(({ at }) => at >= since);
  const standings = standingsOf(tries, ctx.clock.now());
  const topics = [...groupedBy(goes, ({ skill }) => skill)]
    .map(([skill, theirs]) => ({ topic: skillCalled(skill).name, ...tallyOf(theirs) }))
    .sort((a, b) => b.problems - a.problems);
  return {
    ...tallyOf(goes),
    topics,
    stuckOn: stuckAmong(goes, standings),
    standings,
    minutes: minutesSpent(turns.map(({ createdAt }) => createdAt)),
    messages: turns.length,
  };
}

/** The firmest first. */
export function firmAmong(standings: Standing[]): Standing[] {
  return standings.filter(({ level }) => level === "firm").reverse();
}

/** Repeated slips in skills that they are not stuck on. */
function slipsBeside({ standings, stuckOn }: Progress): Go[] {
  const slips = standings.flatMap((standing) => repeatedSlip(standing) ?? []);
  return slips.filter((go) => !stuckOn.some(({ skill }) => skill === go.skill));
}

/** For a parent, of the last so many days. */
export function describeProgress(child: Child, progress: Progress, days: number, locale: Locale): string {
  const { name } = child;
  const { language } = locale;
  const { problems, solved, unaided, minutes, messages, topics, stuckOn, standings } = progress;
  if (messages === 0) return say(language, "progress-none", { name, days });
  const time = phrase("progress-time", { name, days, minutes: phrase("progress-minutes", { minutes }) });
  if (problems === 0) return say(language, "progress-no-problems", { time });
  const byTopic = topics.slice(0, MOST_TOPICS).map((each) => {
    const topic = phrase("progress-topic", { ...each, topic: tidyTitle(worded(language, each.topic)) });
    return `• ${worded(language, each.hard > 0 ? phrase("progress-topic-hard", { topic, hard: each.hard }) : topic)}`;
  });
  const stuck = stuckOn.slice(0, MOST_STUCK).map((go) => skillWithExample(go, locale));
  const slips = slipsBeside(progress)
    .slice(0, MOST_STUCK)
    .map((go) => skillWithExample(go, locale));
  const firm = namesOf(firmAmong(standings).slice(0, MOST_TOPICS), locale);
  return [
    say(language, "progress-solved", { time, solved, problems, unaided }),
    ...byTopic,
    ...(firm.length > 0 ? [say(language, "progress-firm", { skills: firm.join(", ") })] : []),
    ...(stuck.length > 0 ? [say(language, "progress-stuck", { problems: stuck.join("; ") })] : []),
    ...(slips.length > 0 ? [say(language, "progress-slips", { problems: slips.join("; ") })] : []),
    say(language, "progress-try", { idea: tableIdea(child, standings, locale) }),
  ].join("\n");
}
