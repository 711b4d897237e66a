import type { JSONColumnType, Selectable } from "kysely";
import type { CardInput } from "ts-fsrs";
import type { QuizItem } from "../domain/problems.ts";
import { expiryFor } from "../domain/retention.ts";
import type { Db } from "./db.ts";

export interface ListEntry {
  word: string;
  /** Its translation, its meaning or a sentence that uses it. */
  clue: string | null;
  /** Any further columns of its row, in case they all turn out to be spellings. */
  more?: string[];
}

export type ListKind = "spellings" | "vocabulary";

interface ReviewsTable {
  childId: string;
  key: string;
  source: string;
  question: JSONColumnType<QuizItem>;
  memory: JSONColumnType<CardInput>;
  dueAt: Date;
  expiresAt: Date;
}

interface WordListsTable {
  id: string;
  familyId: string;
  childId: string | null;
  /** The child added it. */
  isOwn: boolean;
  title: string;
  /** Null unless someone has said. */
  kind: ListKind | null;
  entries: JSONColumnType<ListEntry[]>;
  createdAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    quizReviews: ReviewsTable;
    wordLists: WordListsTable;
  }
}

export type Review = Omit<Selectable<ReviewsTable>, "source" | "expiresAt">;
export type WordList = Selectable<WordListsTable>;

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
): Promise<QuizItem[]> {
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
