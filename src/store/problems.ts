import { type JSONColumnType, sql } from "kysely";
import { earlier } from "../domain/clock.ts";
import { LIMITS } from "../domain/limits.ts";
import { PROBLEM_LIFE_MS, type Problem, type Try } from "../domain/problems.ts";
import { expiryFor } from "../domain/retention.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

declare module "./db.ts" {
  interface Tables {
    problems: Omit<Problem, "steps" | "points" | "item" | "writing" | "hints" | "found" | "tries"> & {
      points: JSONColumnType<string[]>;
      item: JSONColumnType<Problem["item"], string, string>;
      writing: JSONColumnType<Problem["writing"], string, string>;
      found: JSONColumnType<Problem["found"]>;
      steps: JSONColumnType<string[]>;
      hints: JSONColumnType<string[]>;
      tries: JSONColumnType<Try[]>;
      expiresAt: Date;
    };
  }
}

const KEY = ["answer", "steps", "points", "solvedBy", "topic", "passage"] as const;
const CHANGING = [...KEY, "number", "writing", "rung", "hints", "found", "tries", "workedAt"] as const;

/** Oldest first, finished ones included. */
export async function problemsSince(db: Db, childIds: string[], since: Date): Promise<Problem[]> {
  return openedSince(db, childIds, since).execute();
}

/** The same for a turn, which has room for only so many. Those that were set together stay or go together. */
export async function problemsInMind(db: Db, childIds: string[], since: Date): Promise<Problem[]> {
  return latestSince(db, childIds, since).execute();
}

/** Unfinished homework. */
export async function openProblems(db: Db, childIds: string[], now: Date): Promise<Problem[]> {
  return latestSince(db, childIds, earlier(now, PROBLEM_LIFE_MS))
    .where((eb) => eb.and({ closedAt: null, origin: "homework" }))
    .execute();
}

function latestSince(db: Db, childIds: string[], since: Date) {
  const touchedAt = sql<Date>`coalesce(worked_at, opened_at)`;
  const cutOff = sql<Date>`coalesce((
    select ${touchedAt} from problems where child_id = any(${childIds}) and opened_at > ${since}
    order by 1 desc offset ${sql.lit(LIMITS.problems - 1)} limit 1), '-infinity')`;
  return openedSince(db, childIds, since).where(touchedAt, ">=", cutOff);
}

function openedSince(db: Db, childIds: string[], since: Date) {
  return db
    .selectFrom("problems")
    .selectAll()
    .where((eb) => eb("childId", "=", eb.fn.any(eb.val(childIds))))
    .where("openedAt", ">", since)
    .orderBy("openedAt");
}

export async function findProblem(db: Db, id: string): Promise<Problem | undefined> {
  return db.selectFrom("problems").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Leaves `unlocked` alone on a stored problem, since a parent may have changed it while the turn ran. */
export async function saveProblems(db: Db, problems: Problem[]): Promise<void> {
  if (problems.length === 0) return;
  const rows = problems.map((problem) => ({
    ...problem,
    steps: JSON.stringify(problem.steps),
    points: JSON.stringify(problem.points),
    item: JSON.stringify(problem.item),
    writing: JSON.stringify(problem.writing),
    hints: JSON.stringify(problem.hints),
    found: JSON.stringify(problem.found),
    tries: JSON.stringify(problem.tries),
    expiresAt: expiryFor("child", problem.openedAt),
  }));
  const write = db
    .insertInto("problems")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((eb) => ({
        ...Object.fromEntries(CHANGING.map((column) => [column, eb.ref(`excluded.${column}`)])),
        closedAt: eb.fn.coalesce("problems.closedAt", "excluded.closedAt"),
        closedAs: eb.fn.coalesce("problems.closedAs", "excluded.closedAs"),
      })),
    );
  await stage(db, write);
}

export async function setUnlocked(db: Db, id: string, unlocked: boolean): Promise<void> {
  await db.updateTable("problems").set({ unlocked }).where("id", "=", id).execute();
}

export async function closeByParent(db: Db, id: string, now: Date): Promise<void> {
  await db
    .updateTable("problems")
    .set({ closedAt: now, closedAs: "parent" })
    .where("id", "=", id)
    .where("closedAt", "is", null)
    .execute();
}

export async function reopenByParent(db: Db, id: string): Promise<void> {
  await db
    .updateTable("problems")
    .set({ closedAt: null, closedAs: null })
    .where((eb) => eb.and({ id, closedAs: "parent" }))
    .execute();
}
