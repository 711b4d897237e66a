import { type JSONColumnType, type RawBuilder, type Selectable, sql } from "kysely";
import type { Card } from "../domain/cards.ts";
import type { Range, WebChat, WebMessage } from "../domain/web-chat.ts";
import { type Db, signalled } from "./db.ts";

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
type AuthoredKey = Key & Pick<StoredMessage, "author">;

function json(value: object | null): string | null {
  return value && JSON.stringify(value);
}

/** Holds the person's row until the commit, so that revisions commit in order. */
function nextRevision({ personId, chatId }: Key): RawBuilder<number> {
  return sql`(select next_revision(${personId}, ${chatId}))`;
}

/** Gives nothing, and does nothing, if the chat already has a message with this id. */
export function insertMessage(
  db: Db,
  message: Omit<StoredMessage, "position" | "revision">,
): Promise<StoredMessage | undefined> {
  const content = { card: JSON.stringify(message.card), sealed: json(message.sealed), about: json(message.about) };
  const next = sql<number>`(select revision from next)`;
  return db
    .with("next", (all) => all.selectNoFrom(nextRevision(message).as("revision")))
    .insertInto("webMessages")
    .values({ ...message, ...content, position: next, revision: next })
    .onConflict((conflict) => conflict.columns(["chatId", "id"]).doNothing())
    .returningAll()
    .$if(message.shown, (insert) => insert.returning(signalled("web", message.chatId).as("signal")))
    .executeTakeFirst();
}

function showing(db: Db, key: AuthoredKey) {
  return db
    .updateTable("webMessages")
    .set({ shown: true, revision: nextRevision(key) })
    .where((eb) => eb.and(key))
    .returning(signalled("web", key.chatId).as("signal"));
}

/** Shows a message as it was stored. False unless its author has such a message, with this text. */
export async function showMessage(db: Db, key: AuthoredKey, text: string): Promise<boolean> {
  return (await showing(db, key).where(sql`card ->> 'text'`, "=", text).execute()).length > 0;
}

/** Shows a message with this content. False if its author has no such message. */
export async function reviseMessage(db: Db, key: AuthoredKey, content: Content): Promise<boolean> {
  const changed = { ...content, card: JSON.stringify(content.card), sealed: json(content.sealed) };
  return (await showing(db, key).set(changed).execute()).length > 0;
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

export async function judgeMessage(db: Db, childId: string, id: string, privacy: Privacy): Promise<void> {
  const key = { chatId: childId, personId: childId, id };
  await db
    .updateTable("webMessages")
    .set({ privacy, revision: nextRevision(key) })
    .where((eb) => eb.and(key))
    .execute();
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

function visibleIn(db: Db, chatId: string, deviceId: string | RawBuilder<string>) {
  return db
    .selectFrom("webMessages")
    .selectAll()
    .where("chatId", "=", chatId)
    .where((eb) => eb.or([eb("privacy", "=", "shared"), eb("deviceId", "=", deviceId)]));
}

export async function findMessage(db: Db, chat: WebChat, id: string): Promise<StoredMessage | undefined> {
  return visibleIn(db, chat.id, chat.deviceId ?? "")
    .where("id", "=", id)
    .executeTakeFirst();
}

/** What the device with this token's digest may read. Oldest change first for `since`; otherwise newest message first. */
export async function listMessages(
  db: Db,
  chatId: string,
  digest: string,
  range: Range,
  limit: number,
): Promise<StoredMessage[]> {
  // A parent can pair any browser as their child's, and must not read there what the child said about home.
  const from = sql<Date>`(
    select case when role = 'child' then devices.created_at else 'epoch' end
    from devices join people on people.id = person_id where digest = ${digest} and kind = 'chat')`;
  const shown = visibleIn(db, chatId, sql`(select id from devices where digest = ${digest})`)
    .where("shown", "=", true)
    .where("createdAt", ">=", from);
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
