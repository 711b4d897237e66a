import { digest } from "../../domain/ids.ts";
import type { QuizItem } from "../../domain/problems.ts";
import { deleteReview, findReview, saveReview } from "../../store/quizzes.ts";
import type { QuizResult } from "../../tutor/plan/plan.ts";
import type { Context } from "../context.ts";

/** A question that would next come back after this long has been learnt. */
const LEARNT_DAYS = 60;

/** The same for a word on a list however it was asked. */
export function reviewKey({ kind, source, prompt, answer }: QuizItem): string {
  return digest([source, kind === "spelling" ? "" : prompt, answer].join("\n"));
}

/** A miss puts a question on the spaced schedule. Each later go moves it on, until it is learnt. */
export async function scheduleReview(
  tx: Context,
  childId: string,
  { item: question, recall }: QuizResult,
): Promise<void> {
  const key = reviewKey(question);
  const known = await findReview(tx.db, childId, key);
  if (!known && recall !== "missed") return;

  const { createEmptyCard, fsrs, Rating } = await import("ts-fsrs");
  const grade = ({ missed: Rating.Again, helped: Rating.Hard, known: Rating.Good } as const)[recall];
  const now = tx.clock.now();
  // Steps of minutes suit flash cards. A child's next go is on another day.
  const { card } = fsrs({ enable_short_term: false }).next(known?.memory ?? createEmptyCard(now), now, grade);
  if (card.scheduled_days > LEARNT_DAYS) return deleteReview(tx.db, childId, key);
  await saveReview(tx.db, { childId, key, question, memory: card, dueAt: card.due }, now);
}
