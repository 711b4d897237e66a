import type { WorryKind } from "../domain/worries.ts";
import type { Db } from "./db.ts";

export type CheckInReply = "ok" | "homework" | "not_ok";

export interface CheckIn {
  id: string;
  childId: string;
  /** The worry that is feared. */
  kind: WorryKind;
  aboutHome: boolean;
  said: string;
  saidAt: Date;
  askedAt: Date;
  outcome: CheckInReply | "silence" | null;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    checkIns: CheckIn;
  }
}

export async function insertCheckIn(db: Db, checkIn: CheckIn): Promise<void> {
  await db.insertInto("checkIns").values(checkIn).execute();
}

export async function updateCheckIn(db: Db, id: string, change: Partial<CheckIn>): Promise<void> {
  await db.updateTable("checkIns").set(change).where("id", "=", id).execute();
}

export async function findCheckIn(db: Db, childId: string, id: string): Promise<CheckIn | undefined> {
  return db
    .selectFrom("checkIns")
    .selectAll()
    .where((eb) => eb.and({ childId, id }))
    .executeTakeFirst();
}

/** Newest first. */
export async function checkInsSince(db: Db, childId: string, since: Date): Promise<CheckIn[]> {
  return db
    .selectFrom("checkIns")
    .selectAll()
    .where("childId", "=", childId)
    .where("askedAt", ">", since)
    .orderBy("askedAt", "desc")
    .execute();
}

export async function checkInsUnansweredSince(db: Db, before: Date): Promise<CheckIn[]> {
  return db.selectFrom("checkIns").selectAll().where("outcome", "is", null).where("askedAt", "<=", before).execute();
}
