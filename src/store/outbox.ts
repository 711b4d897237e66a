import { type Generated, type JSONColumnType, type Selectable, sql } from "kysely";
import type { Card } from "../domain/cards.ts";
import { newId } from "../domain/ids.ts";
import type { Address, ChannelName } from "../domain/messages.ts";
import { type Checked, reopenReleased } from "../safety/release.ts";
import { type Db, signalled } from "./db.ts";
import { stage } from "./staging.ts";

interface OutboxTable extends Address {
  id: string;
  seq: Generated<number>;
  /** Null for a stranger. */
  personId: string | null;
  /** Cleared once sent if it holds a link, since links carry secrets. */
  card: JSONColumnType<Card | null, string, string | null>;
  /** Goes ahead of everything that is not. */
  urgent: boolean;
  /** What it is about, such as `alert:ID`, so that every copy can be found again. */
  topic: string | null;
  /** The outbox row whose message this one edits. */
  replacesId: string | null;
  state: Generated<"waiting" | "posted" | "delivered" | "refused" | "unknown">;
  attempts: Generated<number>;
  partsSent: Generated<number>;
  notBefore: Date | null;
  messageId: string | null;
  createdAt: Date;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    outbox: OutboxTable;
  }
}

export type Outgoing = Selectable<OutboxTable>;
/** With how many wait in its chat, itself included. */
export type Waiting = Outgoing & { inChat: number };
export type Progress = Partial<Pick<Outgoing, "state" | "attempts" | "partsSent" | "notBefore" | "messageId">>;
type Label = Pick<Outgoing, "personId" | "urgent" | "topic" | "replacesId" | "createdAt" | "expiresAt">;

/** Whoever is waiting to hear how an urgent message fared is told. */
const SENT_SIGNAL = sql`case when urgent and topic is not null then ${signalled("sent", sql`topic`)} end`.as("signal");

export async function enqueue(db: Db, to: Address, message: Checked, label: Label): Promise<void> {
  const { channel, chatId, threadId, isGroup } = to;
  const card = JSON.stringify(message.card);
  const write = db
    .insertInto("outbox")
    .values({ ...label, id: newId(), channel, chatId, threadId, isGroup, card })
    .returning(signalled("outbox", channel).as("signal"));
  await stage(db, write);
}

/** Only `enqueue` writes a card, and it takes only checked ones. */
export function messageOf(outgoing: Outgoing): Checked | null {
  return outgoing.card && reopenReleased(outgoing.card);
}

/** The next message for each chat, urgent ones first. */
export async function nextInEachChat(db: Db, channel: ChannelName): Promise<Waiting[]> {
  const heads = await db
    .selectFrom("outbox")
    .distinctOn("chatId")
    .selectAll()
    .select(sql<number>`count(*) over (partition by chat_id)`.as("inChat"))
    .where("channel", "=", channel)
    .where("state", "=", sql.lit("waiting"))
    .orderBy("chatId")
    .orderBy("urgent", "desc")
    .orderBy("seq")
    .execute();
  return heads.sort((a, b) => Number(b.urgent) - Number(a.urgent) || a.seq - b.seq);
}

export async function findOutgoing(db: Db, id: string): Promise<Outgoing | undefined> {
  return db.selectFrom("outbox").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function recordProgress(db: Db, outgoing: Outgoing, progress: Progress): Promise<void> {
  const forget = progress.state !== undefined && outgoing.card?.link !== undefined;
  await db
    .updateTable("outbox")
    .set(forget ? { ...progress, card: null } : progress)
    .where("id", "=", outgoing.id)
    .returning(SENT_SIGNAL)
    .execute();
}

/** The messages sent on a topic, oldest first, without their later edits. */
export async function copiesOf(db: Db, topic: string): Promise<Outgoing[]> {
  return db
    .selectFrom("outbox")
    .selectAll()
    .where("topic", "=", topic)
    .where("replacesId", "is", null)
    .orderBy("seq")
    .execute();
}

/** A web message counts as delivered only once a page has displayed it. */
export async function markDisplayed(db: Db, chatId: string, messageIds: string[]): Promise<void> {
  await db
    .updateTable("outbox")
    .set({ state: "delivered" })
    .where((eb) => eb.and({ channel: "web", chatId, state: "posted" }))
    .where((eb) => eb("messageId", "=", eb.fn.any(eb.val(messageIds))))
    .returning(SENT_SIGNAL)
    .execute();
}

/** The message that a person is replying to, if the buddy sent it to them. */
export async function findSent(
  db: Db,
  personId: string,
  chatId: string,
  messageId: string,
): Promise<Outgoing | undefined> {
  return db
    .selectFrom("outbox")
    .selectAll()
    .where((eb) => eb.and({ personId, chatId, messageId }))
    .executeTakeFirst();
}

/**
 * The topic of a message that was sent to this person, from the platform's id for it.
 * A press can arrive before that id has been written down, so the message still being sent is the second guess.
 */
export async function topicOfMessage(db: Db, personId: string, at: Address, messageId: string): Promise<string | null> {
  const row = await db
    .selectFrom("outbox")
    .select("topic")
    .where((eb) => eb.and({ personId, channel: at.channel, chatId: at.chatId, replacesId: null }))
    .where((eb) => eb("messageId", "=", messageId).or("state", "=", "waiting"))
    .orderBy("messageId", (order) => order.asc().nullsLast())
    .orderBy("seq")
    .executeTakeFirst();
  return row?.topic ?? null;
}
