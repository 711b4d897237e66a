import { readCommand } from "../domain/commands.ts";
import { digest, newId } from "../domain/ids.ts";
import type { Incoming } from "../domain/messages.ts";
import { expiryFor } from "../domain/retention.ts";
import { NO_WORRY } from "../domain/worries.ts";
import type { Context } from "../features/context.ts";
import type { Membership } from "../store/families.ts";
import { type Arrived, insertReceived, type Received, type ReceivedKey } from "../store/inbox.ts";

// What the inbox keeps of a message.

export const NOT_RAISED = { worry: NO_WORRY, alertId: null };

export function keyOf({ address, messageId, kind, text, sentAt }: Incoming): ReceivedKey {
  const revision = kind === "edit" ? digest(`${sentAt.toISOString()} ${text}`).slice(0, 16) : "";
  return { channel: address.channel, chatId: address.chatId, messageId, revision };
}

export function kindOf(incoming: Incoming): Received["kind"] {
  if (incoming.kind === "press") return "press";
  const isCommand = readCommand(incoming.text) !== null;
  if (isCommand) return incoming.forwarded || incoming.kind === "edit" ? "not_run" : "command";
  return incoming.kind === "edit" ? "correction" : "message";
}

export async function store(
  tx: Context,
  { person }: Membership,
  incoming: Incoming,
  state: Pick<Received, "kind" | "worry" | "awaitsScreen" | "alertId" | "doneAt">,
): Promise<Arrived> {
  const { address, accountId, text, about, albumId, attachments, sentAt } = incoming;
  const now = tx.clock.now();
  const conversation = [person.id, address.channel, address.chatId, address.threadId].join(" ");
  const arrived = {
    ...address,
    ...keyOf(incoming),
    ...state,
    id: newId(),
    personId: person.id,
    conversationId: digest(conversation).slice(0, 16),
    accountId,
    text,
    about,
    albumId,
    attachments,
    sentAt,
    receivedAt: now,
    expiresAt: expiryFor(person.role, now),
  };
  await insertReceived(tx.db, arrived);
  return arrived;
}
