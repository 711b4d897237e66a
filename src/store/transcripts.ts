import { sql } from "kysely";
import type { RefusalType } from "../domain/refusals.ts";
import type { FeedbackChip } from "../domain/turns.ts";
import type { Db } from "./db.ts";
import { type Turn, visibleTurns } from "./turns.ts";

export type ShownTurn = Turn & { liked: boolean | null; chip: FeedbackChip | null; note: string | null };

export interface TranscriptQuery {
  childIds: string[];
  /** The id of the last turn on the page before. */
  after?: string;
  only?: "refused" | "blocked" | "disliked";
}

function turnsOf(db: Db, childIds: string[]) {
  return visibleTurns(db).where((eb) => eb("turns.personId", "=", eb.fn.any(eb.val(childIds))));
}

/** Newest first. */
export async function transcript(db: Db, query: TranscriptQuery, limit: number): Promise<ShownTurn[]> {
  const { childIds, after, only } = query;
  let turns = turnsOf(db, childIds)
    .leftJoin("feedback", "feedback.turnId", "turns.id")
    .selectAll("turns")
    .select(["liked", "chip", "note"]);
  if (only === "refused") turns = turns.where("refusalType", "is not", null);
  if (only === "blocked") turns = turns.where(sql<boolean>`detail -> 'blocked' -> 0 is not null`);
  if (only === "disliked") turns = turns.where("liked", "=", false);
  if (after) {
    const last = turnsOf(db, childIds).select(["createdAt", "seq"]).where("id", "=", after);
    turns = turns.where(sql<boolean>`(turns.created_at, turns.seq) < ${last}`);
  }
  return turns.orderBy("turns.createdAt", "desc").orderBy("seq", "desc").limit(limit).execute();
}

/** A parent's try-outs are left out: they are not the child's doing. */
export async function refusalTotals(
  db: Db,
  childIds: string[],
  since: Date,
): Promise<{ type: RefusalType | null; count: number }[]> {
  return turnsOf(db, childIds)
    .select((eb) => ["refusalType as type", eb.fn.countAll<number>().as("count")])
    .where("refusalType", "is not", null)
    .where("tryOut", "=", false)
    .where("createdAt", ">=", since)
    .groupBy("refusalType")
    .execute();
}

/** Those of the problems that a turn which parents may read was about. */
export async function problemsInView(db: Db, childIds: string[], problemIds: string[]): Promise<Set<string | null>> {
  const rows = await turnsOf(db, childIds)
    .select("problemId")
    .distinct()
    .where((eb) => eb("problemId", "=", eb.fn.any(eb.val(problemIds))))
    .execute();
  return new Set(rows.map(({ problemId }) => problemId));
}
