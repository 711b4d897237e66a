import type { Card } from "../../domain/cards.ts";
import { type Child, childrenOf, type Family } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import type { SetPractice } from "../../store/set-practice.ts";
import type { Go } from "../../tutor/mastery/goes.ts";
import { todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import type { Asking } from "../feature.ts";
import { progressText } from "../parent-chat/advice.ts";
import { describeRound, goesFor } from "../practice/rounds.ts";
import { dayName } from "../test-plans/cards.ts";
import { describePractice, practiceName } from "./actions.ts";
import type { What } from "./plain-words.ts";
import { currentPractice } from "./schedule.ts";

async function lastRound(ctx: Context, child: Child, { id, createdAt }: SetPractice): Promise<Go[]> {
  const goes = await goesFor(ctx, child, id, createdAt);
  return goes.filter(({ quizId }) => quizId === goes.at(-1)?.quizId);
}

/** What a parent sees listed: not what was set once and has been done. */
export async function practiceToCome(ctx: Context, family: Family, child: Child): Promise<SetPractice[]> {
  const toCome: SetPractice[] = [];
  for (const practice of await currentPractice(ctx, family, child.id)) {
    const isOver = typeof practice.task.days === "string" && (await lastRound(ctx, child, practice)).length > 0;
    if (!isOver) toCome.push(practice);
  }
  return toCome;
}

async function describeDone({ ctx, family, language }: Asking, child: Child, practice: SetPractice): Promise<string> {
  const { name } = child;
  const round = await lastRound(ctx, child, practice);
  const last = round.at(-1);
  if (!last) return say(language, "practice-not-done", { name, practice: describePractice(practice, language) });
  const day = dayName(todayFor(family, last.at), language);
  const result = describeRound(round, { language, country: family.settings.country });
  return `${say(language, "practice-last-done", { name, day, what: practiceName(practice.task) })}\n${result}`;
}

/** Null when it asks about a topic that nobody was set, which is a question about their progress. */
export async function whetherDone(asking: Asking, named: Child[], things: What[]): Promise<Card | null> {
  const { ctx, family, language } = asking;
  const children = named.length > 0 ? named : childrenOf(family);
  const isMeant = ({ task }: SetPractice): boolean =>
    things.length === 0 || things.some(({ skill }) => skill === task.skill);
  const parts: string[] = [];
  for (const child of children) {
    const meant = (await currentPractice(ctx, family, child.id)).filter(isMeant);
    for (const practice of meant) parts.push(await describeDone(asking, child, practice));
    if (meant.length > 0 || things.length > 0) continue;
    parts.push(
      `${say(language, "practice-none-set", { name: child.name })} ${await progressText(asking, child, language)}`,
    );
  }
  return parts.length > 0 ? { text: parts.join("\n\n"), concerns: children.map(({ id }) => id) } : null;
}

/** For "stop Mia's practice" when there is none. Null if any is set. */
export async function noneSetFor({ ctx, family, language }: Asking, named: Child[]): Promise<string | null> {
  const children = named.length > 0 ? named : childrenOf(family);
  for (const child of children) if ((await practiceToCome(ctx, family, child)).length > 0) return null;
  const names = new Intl.ListFormat(language).format(children.map(({ name }) => name));
  return say(language, "practice-none-set", { name: names });
}
