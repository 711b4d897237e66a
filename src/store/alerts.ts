import type { Generated, Insertable, Selectable, Updateable } from "kysely";
import { isStandIn } from "../domain/stand-ins.ts";
import type { WorryKind } from "../domain/worries.ts";
import type { Db } from "./db.ts";

interface AlertsTable {
  id: string;
  childId: string;
  level: "low" | "urgent";
  kind: WorryKind;
  /** Parents may not be shown the kind. */
  aboutHome: boolean;
  tryOut: boolean;
  /** It is the note that follows a check-in with no reply. */
  unanswered: Generated<boolean>;
  /** How many messages were merged into it. */
  mentions: Generated<number>;
  /** How many times it has been repeated. */
  round: Generated<number>;
  saidAt: Date;
  createdAt: Date;
  mentionedAt: Date;
  repeatAt: Date | null;
  seenAt: Date | null;
  seenBy: string | null;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    alerts: AlertsTable;
  }
}

export type Alert = Selectable<AlertsTable>;

export async function insertAlert(db: Db, alert: Insertable<AlertsTable>): Promise<Alert> {
  return db.insertInto("alerts").values(alert).returningAll().executeTakeFirstOrThrow();
}

export async function updateAlert(db: Db, id: string, change: Updateable<AlertsTable>): Promise<void> {
  await db.updateTable("alerts").set(change).where("id", "=", id).execute();
}

export async function lockAlert(trx: Db, id: string): Promise<Alert | undefined> {
  return trx.selectFrom("alerts").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
}

/** Newest first. */
export async function alertsSince(db: Db, childIds: string[], since: Date): Promise<Alert[]> {
  return db
    .selectFrom("alerts")
    .selectAll()
    .where((eb) => eb("childId", "=", eb.fn.any(eb.val(childIds))))
    .where("createdAt", ">=", since)
    .orderBy("createdAt", "desc")
    .execute();
}

/** Newest first. Try-outs once shared the child's id, and theirs are not the child's worries. */
export async function alertsMentionedSince(db: Db, childId: string, since: Date): Promise<Alert[]> {
  return db
    .selectFrom("alerts")
    .selectAll()
    .where((eb) => eb.and({ childId, tryOut: isStandIn(childId) }))
    .where("mentionedAt", ">", since)
    .orderBy("createdAt", "desc")
    .execute();
}

export async function childIdsWithHomeWorry(db: Db, since: Date): Promise<string[]> {
  const rows = await db
    .selectFrom("alerts")
    .select("childId")
    .where((eb) => eb.and({ aboutHome: true, tryOut: false }))
    .where("mentionedAt", ">", since)
    .execute();
  return rows.map(({ childId }) => childId);
}

export async function alertIdsDue(db: Db, now: Date): Promise<string[]> {
  const rows = await db.selectFrom("alerts").select("id").where("repeatAt", "<=", now).execute();
  return rows.map(({ id }) => id);
}
