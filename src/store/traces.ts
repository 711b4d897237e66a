import { type ExpressionBuilder, sql } from "kysely";
import type { Card } from "../domain/cards.ts";
import type { AccountKey } from "./accounts.ts";
import type { Db, Tables } from "./db.ts";

// What deleting a person's row does not take with it: the places where other people's rows speak of them.

function isOneOf(column: string, values: string[]) {
  return sql<boolean>`${sql.ref(column)} = any (${values})`;
}

export async function forgetBookmark(db: Db, { channel, accountId }: AccountKey): Promise<void> {
  await db
    .deleteFrom("channelMemory")
    .where((eb) => eb.and({ channel, key: `read:${accountId}` }))
    .execute();
}

export async function forgetTallies(db: Db, personId: string): Promise<void> {
  await db.deleteFrom("tallies").where("key", "like", `%${personId}%`).execute();
}

/** The ids of the alerts raised about the child, and of the proposals made by or for them. */
export async function mattersOf(db: Db, childId: string): Promise<{ alertIds: string[]; proposalIds: string[] }> {
  const alerts = await db.selectFrom("alerts").select("id").where("childId", "=", childId).execute();
  const proposals = await db.selectFrom("proposals").select("id").where(concerns(childId)).execute();
  return { alertIds: alerts.map(({ id }) => id), proposalIds: proposals.map(({ id }) => id) };
}

function concerns(childId: string) {
  return (eb: ExpressionBuilder<Tables, "proposals">) => eb("childId", "=", childId).or("askedBy", "=", childId);
}

export function cardsSentTo(db: Db, adultIds: string[]) {
  return db
    .selectFrom("outbox")
    .select(["id", "topic", "card", "state"])
    .where(isOneOf("personId", adultIds))
    .execute();
}

export async function deleteCards(db: Db, ids: string[]): Promise<void> {
  await db.deleteFrom("outbox").where(isOneOf("id", ids)).execute();
}

export async function replaceCard(db: Db, id: string, card: Card | null): Promise<void> {
  await db
    .updateTable("outbox")
    .set({ card: card && JSON.stringify(card) })
    .where("id", "=", id)
    .execute();
}

/** Those that have been answered. */
export function messagesFrom(db: Db, personId: string) {
  return db
    .selectFrom("inbox")
    .select(["id", "text", "about"])
    .where("personId", "=", personId)
    .where("doneAt", "is not", null)
    .execute();
}

export async function rewriteReceived(db: Db, id: string, text: string): Promise<void> {
  await db.updateTable("inbox").set({ text, about: "null" }).where("id", "=", id).execute();
}

export function turnsOfAdult(db: Db, personId: string) {
  return db
    .selectFrom("turns")
    .leftJoin("feedback", "feedback.turnId", "turns.id")
    .select(["id", "asked", "reply", "note"])
    .where("personId", "=", personId)
    .execute();
}

export async function deleteTurn(db: Db, id: string): Promise<void> {
  await db.deleteFrom("turns").where("id", "=", id).execute();
  await db.updateTable("ledger").set({ reasoningSummary: null }).where("id", "=", id).execute();
}

/** Its detail goes too, since a blocked draft may say what the reply did. */
export async function rewriteTurn(db: Db, id: string, asked: string, reply: string): Promise<void> {
  await db.updateTable("turns").set({ asked, reply, detail: "{}" }).where("id", "=", id).execute();
}

export function webMessagesOf(db: Db, personId: string) {
  return db.selectFrom("webMessages").selectAll().where("personId", "=", personId).execute();
}

export async function unquote(db: Db, chatId: string, id: string): Promise<void> {
  await db
    .updateTable("webMessages")
    .set({ about: sql`null` })
    .where((eb) => eb.and({ chatId, id }))
    .execute();
}

export async function deleteMatters(db: Db, childId: string, adultIds: string[]): Promise<void> {
  const theirs = isOneOf("personId", adultIds);
  await db.deleteFrom("proposals").where(concerns(childId)).execute();
  await db.deleteFrom("choices").where(theirs).where(sql`wishes::text`, "like", `%${childId}%`).execute();
  // A cached answer knows the child only by a token, and an export may be zipped. Both can be made again.
  await db.deleteFrom("modelCache").where(theirs).execute();
  await db.deleteFrom("files").where(theirs).execute();
}
