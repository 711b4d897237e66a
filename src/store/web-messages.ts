import { type JSONColumnType, type Selectable, sql } from "kysely";
import type { Card } from "../domain/cards.ts";
import type { Range, WebMessage } from "../domain/web-chat.ts";
import { type Db, inTransaction, signal } from "./db.ts";
import { lockPerson } from "./families.ts";

interface WebMessagesTable extends Omit<WebMessage, "card" | "about"> {
  chatId: string;
  personId: string;
  /** False for a person's message until the inbox has it. */
  shown: boolean;
  card: JSONColumnType<Card>;
  /** The real card, sealed once under each device's public key, when `card` only stands in for it. */
  sealed: JSONColumnType<Record<string, string> | null, string | null, string | null>;
  about: JSONColumnType<WebMessage["about"], string | null, never>;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    webMessages: WebMessagesTable;
  }
}

export type StoredMessage = Selectable<WebMessagesTable>;
export type Content = Pick<StoredMessage, "card" | "sealed">;
type Key = Pick<StoredMessage, "chatId" | "id" | "personId">;

function json(value: object | null): string | null {
  return value && JSON.stringify(value);
}

/** Writers take turns, so revisions commit in order and a reader who has seen one has missed none below it. */
function withNextRevision<T>(db: Db, key: Key, write: (trx: Db, revision: number) => Promise<T>): Promise<T> {
  return inTransaction(db, async (trx) => {
    await lockPerson(trx, key.personId);
    const { latest } = await trx
      .selectFrom("webMessages")
      .select((eb) => eb.fn.max<number | null>("revision").as("latest"))
      .where("chatId", "=", key.chatId)
      .executeTakeFirstOrThrow();
    return write(trx, (latest ?? 0) + 1);
  });
}

/** Does nothing if the chat already has a message with this id. */
export function insertMessage(db: Db, message: Omit<StoredMessage, "position" | "revision">): Promise<void> {
  return withNextRevision(db, message, async (trx, revision) => {
    const content = { card: JSON.stringify(message.card), sealed: json(message.sealed), about: json(message.about) };
    await trx
      .insertInto("webMessages")
      .values({ ...message, ...content, position: revision, revision })
      .onConflict((conflict) => conflict.columns(["chatId", "id"]).doNothing())
      .execute();
    if (message.shown) await signal(trx, "web", message.chatId);
  });
}

/** Shows a message with this content. False if its author has no such message. */
export function reviseMessage(db: Db, key: Key & Pick<StoredMessage, "author">, content: Content): Promise<boolean> {
  return withNextRevision(db, key, async (trx, revision) => {
    const revised = await trx
      .updateTable("webMessages")
      .set({ card: JSON.stringify(content.card), sealed: json(content.sealed), shown: true, revision })
      .where((eb) => eb.and(key))
      .returning("id")
      .execute();
    await signal(trx, "web", key.chatId);
    return revised.length > 0;
  });
}

export async function findMessage(db: Db, chatId: string, id: string): Promise<StoredMessage | undefined> {
  return db
    .selectFrom("webMessages")
    .selectAll()
    .where((eb) => eb.and({ chatId, id }))
    .executeTakeFirst();
}

/** Oldest change first for `since`; otherwise newest message first. */
export async function listMessages(
  db: Db,
  chatId: string,
  range: Range & { from: Date },
  limit: number,
): Promise<StoredMessage[]> {
  const shown = db
    .selectFrom("webMessages")
    .selectAll()
    .where("chatId", "=", chatId)
    .where("shown", "=", true)
    .where("createdAt", ">=", range.from);
  if (range.since !== undefined) {
    return shown.where("revision", ">", range.since).orderBy("revision").limit(limit).execute();
  }
  const earlier = range.before === undefined ? shown : shown.where("position", "<", range.before);
  return earlier.orderBy("position", "desc").limit(limit).execute();
}

/** While this is true, a message may be on the page before the outbox has recorded that it was posted. */
export async function isStillPosting(db: Db, chatId: string): Promise<boolean> {
  const waiting = await db
    .selectFrom("outbox")
    .select("id")
    .where((eb) => eb.and({ channel: "web", chatId }))
    .where("state", "=", sql.lit("waiting"))
    .limit(1)
    .executeTakeFirst();
  return waiting !== undefined;
}
