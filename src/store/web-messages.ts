import { type JSONColumnType, type Selectable, sql } from "kysely";
import type { Card } from "../domain/cards.ts";
import type { Range, WebChat, WebMessage } from "../domain/web-chat.ts";
import { type Db, inTransaction, signal } from "./db.ts";
import { lockPerson } from "./families.ts";

/** Only a `shared` message shows on a device other than its own. */
export type Privacy = "shared" | "unjudged" | "confided";

interface WebMessagesTable extends Omit<WebMessage, "card" | "about"> {
  chatId: string;
  personId: string;
  /** False for a person's message until the inbox has it. */
  shown: boolean;
  card: JSONColumnType<Card>;
  /** The real card, sealed once under each device's public key, when `card` only stands in for it. */
  sealed: JSONColumnType<Record<string, string> | null, string | null, string | null>;
  about: JSONColumnType<WebMessage["about"], string | null, never>;
  /** In a child's chat, the device that wrote it or that it answers. */
  deviceId: string | null;
  privacy: Privacy;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    webMessages: WebMessagesTable;
  }
}

export type StoredMessage = Selectable<WebMessagesTable>;
export type Content = Pick<StoredMessage, "card" | "sealed"> & Partial<Pick<StoredMessage, "deviceId" | "privacy">>;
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
      .set({ ...content, card: JSON.stringify(content.card), sealed: json(content.sealed), shown: true, revision })
      .where((eb) => eb.and(key))
      .returning("id")
      .execute();
    await signal(trx, "web", key.chatId);
    return revised.length > 0;
  });
}

/** Each of a device's messages that other devices may not yet show, once for each time that the inbox has it. */
export async function unjudgedFrom(db: Db, chatId: string, deviceId: string) {
  return db
    .selectFrom("webMessages")
    .innerJoin("inbox", (join) =>
      join.on("channel", "=", "web").on("inbox.chatId", "=", chatId).onRef("messageId", "=", "webMessages.id"),
    )
    .select(["webMessages.id", "text", "worry", "doneAt"])
    .where("webMessages.chatId", "=", chatId)
    .where("deviceId", "=", deviceId)
    .where("privacy", "=", sql.lit("unjudged"))
    .execute();
}

export function judgeMessage(db: Db, childId: string, id: string, privacy: Privacy): Promise<void> {
  const key = { chatId: childId, personId: childId, id };
  return withNextRevision(db, key, async (trx, revision) => {
    await trx
      .updateTable("webMessages")
      .set({ privacy, revision })
      .where((eb) => eb.and(key))
      .execute();
  });
}

/** Takes what a child has lately written, and the replies, back from their other devices. */
export async function confideSince(db: Db, childId: string, since: Date): Promise<void> {
  await db
    .updateTable("webMessages")
    .set({ privacy: "confided" })
    .where("chatId", "=", childId)
    .where("deviceId", "is not", null)
    .where("createdAt", ">=", since)
    .execute();
}

function visibleIn(db: Db, { id, deviceId }: Pick<WebChat, "id" | "deviceId">) {
  return db
    .selectFrom("webMessages")
    .selectAll()
    .where("chatId", "=", id)
    .where((eb) => eb.or([eb("privacy", "=", "shared"), eb("deviceId", "=", deviceId ?? "")]));
}

export async function findMessage(db: Db, chat: WebChat, id: string): Promise<StoredMessage | undefined> {
  return visibleIn(db, chat).where("id", "=", id).executeTakeFirst();
}

/** Oldest change first for `since`; otherwise newest message first. */
export async function listMessages(
  db: Db,
  chat: Pick<WebChat, "id" | "deviceId">,
  range: Range & { from: Date },
  limit: number,
): Promise<StoredMessage[]> {
  const shown = visibleIn(db, chat).where("shown", "=", true).where("createdAt", ">=", range.from);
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
