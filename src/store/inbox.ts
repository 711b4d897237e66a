import { type Generated, type JSONColumnType, type Selectable, sql } from "kysely";
import type { Address, Attachment, Incoming } from "../domain/messages.ts";
import type { Worry } from "../domain/worries.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

interface InboxTable extends Address {
  id: string;
  seq: Generated<number>;
  personId: string;
  conversationId: string;
  accountId: string;
  messageId: string;
  /** Empty for the message as first sent; each edit has its own. */
  revision: string;
  /** `not_run` is a command that was forwarded or edited. `overflow` is past a limit. Both are still screened. */
  kind: "message" | "command" | "press" | "correction" | "not_run" | "overflow";
  text: string;
  about: JSONColumnType<Incoming["about"], string, string>;
  albumId: string | null;
  attachments: JSONColumnType<Attachment[]>;
  /** What the screens made of it on arrival. */
  worry: JSONColumnType<Worry>;
  /** The learned screen was behind on arrival, so the turn asks it. */
  awaitsScreen: boolean;
  alertId: string | null;
  sentAt: Date;
  receivedAt: Date;
  attempts: Generated<number>;
  doneAt: Date | null;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    inbox: InboxTable;
  }
}

export type Received = Selectable<InboxTable>;
export type Arrived = Omit<Received, "seq" | "attempts">;
export type ReceivedKey = Pick<Received, "channel" | "chatId" | "messageId" | "revision">;

export async function insertReceived(db: Db, received: Arrived): Promise<void> {
  const { about, attachments, worry } = received;
  const asJson = {
    about: JSON.stringify(about),
    attachments: JSON.stringify(attachments),
    worry: JSON.stringify(worry),
  };
  const write = db.insertInto("inbox").values({ ...received, ...asJson });
  await stage(db, write);
}

export async function findReceived(db: Db, key: ReceivedKey): Promise<Pick<Received, "kind"> | undefined> {
  const { channel, chatId, messageId, revision } = key;
  return db
    .selectFrom("inbox")
    .select("kind")
    .where((eb) => eb.and({ channel, chatId, messageId, revision }))
    .executeTakeFirst();
}

/** Newest first. */
export async function receivedSince(db: Db, personId: string, since: Date, limit: number): Promise<Received[]> {
  return db
    .selectFrom("inbox")
    .selectAll()
    .where("personId", "=", personId)
    .where("receivedAt", ">", since)
    .orderBy("receivedAt", "desc")
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
}

const IS_URGENT = sql<boolean>`worry->>'level' = 'urgent'`;

/** Oldest first. Urgent worries are among them however many wait. */
export async function waitingFor(db: Db, personId: string, limit: number): Promise<Received[]> {
  const rows = await db
    .selectFrom("inbox")
    .selectAll()
    .where("personId", "=", personId)
    .where("doneAt", "is", null)
    .orderBy(IS_URGENT, "desc")
    .orderBy("seq")
    .limit(limit)
    .execute();
  return rows.sort((a, b) => a.seq - b.seq);
}

/** Every urgent worry whose turn has not ended. */
export async function criesWaiting(db: Db): Promise<Received[]> {
  return db.selectFrom("inbox").selectAll().where("doneAt", "is", null).where(IS_URGENT).execute();
}

export async function peopleWaitingSince(db: Db, before: Date): Promise<string[]> {
  const rows = await db
    .selectFrom("inbox")
    .select("personId")
    .distinct()
    .where("doneAt", "is", null)
    .where("receivedAt", "<=", before)
    .execute();
  return rows.map(({ personId }) => personId);
}

export async function countAttempt(db: Db, id: string): Promise<void> {
  await db
    .updateTable("inbox")
    .set((eb) => ({ attempts: eb("attempts", "+", 1) }))
    .where("id", "=", id)
    .execute();
}

/**
 * Holds the person's row as `lockPerson` does. The transaction is outrun if another turn has answered any of these,
 * or an urgent worry has overtaken them.
 */
export function markDone(trx: Db, personId: string, ids: string[], now: Date): Promise<void> {
  return stage(trx, sql`select mark_done(${personId}, ${ids}::text[], ${now})`.compile(trx));
}

/** How many of a person's messages had been stored since some time, when they were counted. */
export interface Heard {
  personId: string;
  since: Date;
  count: number;
}

export async function heardFrom(db: Db, personId: string, since: Date): Promise<Heard> {
  const { count } = await db
    .selectFrom("inbox")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("personId", "=", personId)
    .where("receivedAt", ">", since)
    .executeTakeFirstOrThrow();
  return { personId, since, count };
}

/** Holds the person's row as `lockPerson` does. The transaction is outrun if more has been heard from them. */
export function holdIfNoNews(trx: Db, { personId, since, count }: Heard): Promise<void> {
  return stage(trx, sql`select hold_if_no_news(${personId}, ${since}, ${count})`.compile(trx));
}

/** The words that came with the pages of an album that have been answered, or null if none has been. */
export async function answeredAlbumCaption(
  db: Db,
  personId: string,
  albumId: string,
  since: Date,
): Promise<string | null> {
  const pages = await db
    .selectFrom("inbox")
    .select("text")
    .where((eb) => eb.and({ personId, albumId }))
    .where("receivedAt", ">", since)
    .where("doneAt", "is not", null)
    .execute();
  return pages.length > 0 ? pages.map(({ text }) => text).join(" ") : null;
}
