import type { Card } from "../domain/cards.ts";
import type { Db } from "./db.ts";
import type { Received } from "./inbox.ts";

/** The same person's press before this one, if it came after `since`. */
export function pressBefore(db: Db, { personId, chatId, seq }: Received, since: Date): Promise<Received | undefined> {
  return db
    .selectFrom("inbox")
    .selectAll()
    .where((eb) => eb.and({ personId, chatId, kind: "press" }))
    .where("receivedAt", ">", since)
    .where("seq", "<", seq)
    .orderBy("seq", "desc")
    .executeTakeFirst();
}

/** What the pressed message has been changed to since the press, if it has been changed. */
export async function redrawnSince(db: Db, { personId, chatId, about, receivedAt }: Received): Promise<Card | null> {
  const edit = await db
    .selectFrom("outbox as sent")
    .innerJoin("outbox as edit", (join) =>
      join.onRef("edit.replacesId", "=", "sent.id").onRef("edit.topic", "=", "sent.topic"),
    )
    .select("edit.card")
    .where((eb) =>
      eb.and({ "sent.personId": personId, "sent.chatId": chatId, "sent.messageId": about?.messageId ?? "" }),
    )
    .where("edit.createdAt", ">=", receivedAt)
    .orderBy("edit.seq", "desc")
    .executeTakeFirst();
  return edit?.card ?? null;
}
