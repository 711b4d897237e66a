import { type ExpressionBuilder, sql } from "kysely";
import type { Card } from "../domain/cards.ts";
import type { AccountKey } from "./accounts.ts";
import type { Db, Tables } from "./db.ts";
import { reviseMessage } from "./web-messages.ts";

// What deleting a person's row does not take with it: the places where other people's rows speak of them.

export interface Sweep {
  childId: string;
  adultIds: string[];
  /** Whether something that an adult typed names the child. */
  isInWords(text: string): boolean;
  /** Whether something that Hintling sent names the child. */
  isInCard(card: Card): boolean;
}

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

/** The rows stay, so that their messages can still be edited. */
export async function emptyCards(db: Db, ids: string[]): Promise<void> {
  await db.updateTable("outbox").set({ card: null }).where(isOneOf("id", ids)).execute();
}

/** The rows stay, so that a platform which sends one again is still ignored. */
async function emptyInbox(db: Db, { adultIds, childId, isInWords }: Sweep): Promise<void> {
  const rows = await db
    .selectFrom("inbox")
    .select(["id", "text", "about"])
    .where(isOneOf("personId", adultIds))
    .where("doneAt", "is not", null)
    .execute();
  const ids = rows
    .filter(({ text, about }) => text.includes(childId) || isInWords(text) || isInWords(about?.text ?? ""))
    .map(({ id }) => id);
  await db.updateTable("inbox").set({ text: "", about: "null" }).where(isOneOf("id", ids)).execute();
}

async function deleteTurns(db: Db, { adultIds, isInWords, isInCard }: Sweep): Promise<void> {
  const rows = await db
    .selectFrom("turns")
    .leftJoin("feedback", "feedback.turnId", "turns.id")
    .select(["id", "asked", "reply", "detail", "note"])
    .where(isOneOf("personId", adultIds))
    .execute();
  const ids = rows
    .filter(
      ({ asked, reply, detail, note }) =>
        isInWords(`${asked} ${note ?? ""}`) || isInCard({ text: `${reply} ${detail.decision?.summary ?? ""}` }),
    )
    .map(({ id }) => id);
  await db.deleteFrom("turns").where(isOneOf("id", ids)).execute();
  await db.updateTable("ledger").set({ reasoningSummary: null }).where(isOneOf("id", ids)).execute();
}

/** A sealed message cannot be read here, and may be the child's invitation, so it goes too. */
async function replaceWebMessages(db: Db, { adultIds, isInWords, isInCard }: Sweep, standIn: Card): Promise<void> {
  const theirs = isOneOf("personId", adultIds);
  const rows = await db.selectFrom("webMessages").selectAll().where(theirs).execute();
  for (const { chatId, id, personId, author, card, sealed, about } of rows) {
    if (about && isInWords(about.text)) {
      await db
        .updateTable("webMessages")
        .set({ about: sql`null` })
        .where((eb) => eb.and({ chatId, id }))
        .execute();
    }
    if (sealed || (author === "buddy" ? isInCard(card) : isInWords(card.text))) {
      await reviseMessage(db, { chatId, id, personId, author }, { card: standIn, sealed: null });
    }
  }
}

/** Everything but the outbox. `standIn` takes the place of a message in an adult's web chat. */
export async function sweepTraces(db: Db, sweep: Sweep, standIn: Card): Promise<void> {
  const theirs = isOneOf("personId", sweep.adultIds);
  await emptyInbox(db, sweep);
  await deleteTurns(db, sweep);
  await replaceWebMessages(db, sweep, standIn);
  await db.deleteFrom("proposals").where(concerns(sweep.childId)).execute();
  await db.deleteFrom("choices").where(theirs).where(sql`wishes::text`, "like", `%${sweep.childId}%`).execute();
  // A cached answer knows the child only by a token, and an export may be zipped. Both can be made again.
  await db.deleteFrom("modelCache").where(theirs).execute();
  await db.deleteFrom("files").where(theirs).execute();
}
