import type { FeedbackChip } from "../domain/turns.ts";
import type { Db } from "./db.ts";
import type { Turn } from "./turns.ts";

export interface Opinion {
  liked: boolean;
  chip: FeedbackChip | null;
}

export type RatedTurn = Pick<Turn, "id" | "withheld" | "tryOut" | "createdAt"> & {
  liked: boolean | null;
  chip: FeedbackChip | null;
};

/** Finds nothing if the turn was someone else's. */
export async function findOwnTurn(db: Db, personId: string, turnId: string): Promise<RatedTurn | undefined> {
  return db
    .selectFrom("turns")
    .leftJoin("feedback", "feedback.turnId", "turns.id")
    .select(["id", "withheld", "tryOut", "turns.createdAt", "liked", "chip"])
    .where((eb) => eb.and({ id: turnId, personId }))
    .executeTakeFirst();
}

/** A change of mind keeps any note. */
export async function saveOpinion(db: Db, turnId: string, opinion: Opinion, now: Date): Promise<void> {
  await db
    .insertInto("feedback")
    .values({ turnId, ...opinion, note: null, createdAt: now })
    .onConflict((conflict) => conflict.column("turnId").doUpdateSet({ ...opinion, createdAt: now }))
    .execute();
}

export async function saveNote(db: Db, turnId: string, note: string): Promise<void> {
  await db.updateTable("feedback").set({ note }).where("turnId", "=", turnId).execute();
}
