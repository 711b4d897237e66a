import { DAY, earlier, MINUTE } from "../../domain/clock.ts";
import type { Child, Family } from "../../domain/family.ts";
import { groupedBy } from "../../domain/grouping.ts";
import { newId } from "../../domain/ids.ts";
import { say } from "../../domain/words.ts";
import { talkWith } from "../../store/talks.ts";
import { isFirstIn, readTally } from "../../store/tallies.ts";
import { triesOf } from "../../store/tries.ts";
import type { Locale } from "../../subjects/locale.ts";
import { type Go, goesFrom } from "../../tutor/mastery/goes.ts";
import { worryLately } from "../alerts/lately.ts";
import { type Context, transact } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import { tallyOf } from "../progress/progress.ts";
import { exampleFrom } from "../progress/wording.ts";

// A round is one sitting of practice that was planned. Its quiz's id says what it was for, so its tries can be found.

const LEFT_AFTER_MS = 30 * MINUTE;
const REPORTED_WITHIN_MS = 2 * DAY;
const REMEMBERED_MS = 30 * DAY;

export function newRound(purpose: string): string {
  return `${purpose}/${newId()}`;
}

export async function goesFor({ db }: Context, child: Child, purpose: string, since: Date): Promise<Go[]> {
  const goes = goesFrom(await triesOf(db, child.id, { since }));
  return goes.filter(({ quizId, credit }) => credit !== null && quizId?.startsWith(`${purpose}/`));
}

/** Runs `work` the first time that it is asked to under this name, however many processes ask. */
export async function once(
  ctx: Context,
  child: Child,
  name: string,
  work: (tx: Context) => Promise<unknown>,
): Promise<void> {
  const key = `practice:${child.id}:${name}`;
  if ((await readTally(ctx.db, key, ctx.clock.now())) > 0) return;
  await transact(ctx, async (tx) => {
    if (await isFirstIn(tx.db, key, REMEMBERED_MS, tx.clock.now())) await work(tx);
  });
}

/** Never in quiet hours, nor just after a worry. */
export async function mayRemind(ctx: Context, family: Family, child: Child): Promise<boolean> {
  return !isQuietTime(family, child, ctx.clock.now()) && (await worryLately(ctx, child)).level === "none";
}

/** Hands over each round once, when it has been finished or left. */
export async function reportRounds(
  ctx: Context,
  child: Child,
  purpose: string,
  report: (tx: Context, goes: Go[]) => Promise<void>,
): Promise<void> {
  const now = ctx.clock.now();
  // Read first, so that a round which ends meanwhile is not reported without its last answer.
  const { quiz } = await talkWith(ctx.db, child.id);
  const all = await goesFor(ctx, child, purpose, earlier(now, REPORTED_WITHIN_MS));
  for (const [round, goes] of groupedBy(all, ({ quizId }) => quizId ?? "")) {
    const isUnderWay = round === quiz?.id && goes.some(({ at }) => at > earlier(now, LEFT_AFTER_MS));
    if (!isUnderWay) await once(ctx, child, round, (tx) => report(tx, goes));
  }
}

export function describeRound(goes: Go[], locale: Locale): string {
  const { problems, solved, unaided } = tallyOf(goes);
  const { language } = locale;
  const missed = goes.filter((go) => !go.solved || go.miss);
  const spellings = missed.filter(({ skill }) => skill === "spelling");
  const others = missed.filter((go) => !spellings.includes(go));
  const tricky = others.find((go) => !go.solved) ?? others[0];
  const example = tricky && exampleFrom(tricky, locale);
  const words = spellings.map(({ question, miss }) => (miss?.given ? `${question} (${miss.given})` : question));
  return [
    say(language, "practice-score", { problems, solved, unaided }),
    ...(words.length > 0 ? [say(language, "spelling-to-practise", { words: words.join(", ") })] : []),
    ...(example ? [say(language, "practice-tricky", { example })] : []),
  ].join("\n");
}
