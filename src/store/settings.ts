import type { Address } from "../domain/messages.ts";
import type { Db } from "./db.ts";

/** Makes changes to one family's settings and members take turns, until this transaction ends. */
export async function lockFamily(trx: Db, familyId: string): Promise<void> {
  await trx.selectFrom("families").select("id").where("id", "=", familyId).forNoKeyUpdate().execute();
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
