import type { JSONColumnType, Selectable } from "kysely";
import type { CardInput } from "ts-fsrs";
import { DAY, later } from "../domain/clock.ts";
import type { Language } from "../domain/language.ts";
import { expiryFor } from "../domain/retention.ts";
import type { Db } from "./db.ts";

/** An unfinished quiz can be picked up again for this long. */
const QUIZ_LIFE_MS = 7 * DAY;

/** Holds everything that may be said about it, so that no model is needed once it has been made. */
export interface Question {
  kind: "maths" | "knowledge" | "spelling" | "vocabulary";
  /** Where it came from: `maths:TOPIC`, `list:ID` or `topic:WORDS`. */
  source: string;
  prompt: string;
  answer: string;
  /** Empty when the answer must be typed. */
  choices: string[];
  hints: string[];
  /** Wrong answers that a known mistake leads to. */
  slips: { value: string; hint: string }[];
  /** What Show Me may teach, best first. With none, it shows the answer. */
  examples: string[];
  /** Shown once the question is over. */
  explanation: string | null;
}

/** The question on the table, and how it has gone so far. */
export interface Round {
  /** Tells this round's buttons from those of every other. */
  id: string;
  question: Question;
  misses: string[];
  hintsGiven: number;
  helped: boolean;
}

export interface Quiz {
  id: string;
  language: Language;
  /** The arguments of the button that starts another like it. */
  again: string | null;
  /** The words for a maths topic. Its questions are made one at a time, so that they can get easier. */
  maths: string | null;
  waiting: Question[];
  length: number;
  finished: { prompt: string; right: boolean }[];
  round: Round;
}

export interface Player {
  childId: string;
  tryOut: boolean;
}

export interface ListEntry {
  word: string;
  /** Its translation, its meaning or a sentence that uses it. */
  clue: string | null;
}

interface ReviewsTable {
  childId: string;
  key: string;
  source: string;
  question: JSONColumnType<Question>;
  memory: JSONColumnType<CardInput>;
  dueAt: Date;
  expiresAt: Date;
}

interface WordListsTable {
  id: string;
  familyId: string;
  childId: string | null;
  title: string;
  entries: JSONColumnType<ListEntry[]>;
  createdAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    quizzes: Player & { state: JSONColumnType<Quiz>; activeAt: Date; expiresAt: Date };
    quizReviews: ReviewsTable;
    wordLists: WordListsTable;
  }
}

export type Review = Omit<Selectable<ReviewsTable>, "source" | "expiresAt">;
export type WordList = Selectable<WordListsTable>;

export async function findQuiz(db: Db, player: Player): Promise<{ quiz: Quiz; activeAt: Date } | undefined> {
  return db
    .selectFrom("quizzes")
    .select(["state as quiz", "activeAt"])
    .where((eb) => eb.and(player))
    .executeTakeFirst();
}

export async function saveQuiz(db: Db, player: Player, quiz: Quiz, now: Date): Promise<void> {
  const row = { state: JSON.stringify(quiz), activeAt: now, expiresAt: later(now, QUIZ_LIFE_MS) };
  await db
    .insertInto("quizzes")
    .values({ ...player, ...row })
    .onConflict((conflict) => conflict.columns(["childId", "tryOut"]).doUpdateSet(row))
    .execute();
}

export async function deleteQuiz(db: Db, player: Player): Promise<void> {
  await db
    .deleteFrom("quizzes")
    .where((eb) => eb.and(player))
    .execute();
}

/** For sums that were opened as homework and turned out to be working on a quiz question. */
export async function forgetProblems(db: Db, ids: string[]): Promise<void> {
  if (ids.length > 0) await db.deleteFrom("problems").where("id", "in", ids).execute();
}

export async function findReview(db: Db, childId: string, key: string): Promise<Review | undefined> {
  return db
    .selectFrom("quizReviews")
    .selectAll()
    .where((eb) => eb.and({ childId, key }))
    .executeTakeFirst();
}

export async function saveReview(db: Db, review: Review, now: Date): Promise<void> {
  const row = {
    ...review,
    source: review.question.source,
    question: JSON.stringify(review.question),
    memory: JSON.stringify(review.memory),
    expiresAt: expiryFor("child", now),
  };
  await db
    .insertInto("quizReviews")
    .values(row)
    .onConflict((conflict) => conflict.columns(["childId", "key"]).doUpdateSet(row))
    .execute();
}

export async function deleteReview(db: Db, childId: string, key: string): Promise<void> {
  await db
    .deleteFrom("quizReviews")
    .where((eb) => eb.and({ childId, key }))
    .execute();
}

/** Longest overdue first. */
export async function dueQuestions(
  db: Db,
  childId: string,
  now: Date,
  limit: number,
  source?: string,
): Promise<Question[]> {
  const rows = await db
    .selectFrom("quizReviews")
    .select("question")
    .where("childId", "=", childId)
    .where("dueAt", "<=", now)
    .$if(source !== undefined, (query) => query.where("source", "=", source ?? ""))
    .orderBy("dueAt")
    .limit(limit)
    .execute();
  return rows.map(({ question }) => question);
}

export function listSource(listId: string): string {
  return `list:${listId}`;
}

/** Newest first. */
export async function wordListsOf(db: Db, familyId: string): Promise<WordList[]> {
  return db.selectFrom("wordLists").selectAll().where("familyId", "=", familyId).orderBy("createdAt", "desc").execute();
}

export async function insertWordList(db: Db, list: WordList): Promise<void> {
  await db
    .insertInto("wordLists")
    .values({ ...list, entries: JSON.stringify(list.entries) })
    .execute();
}

export async function deleteWordList(db: Db, id: string): Promise<void> {
  await db.deleteFrom("wordLists").where("id", "=", id).execute();
  await db.deleteFrom("quizReviews").where("source", "=", listSource(id)).execute();
}
