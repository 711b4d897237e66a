import { DAY, MINUTE } from "../domain/clock.ts";
import { readCommand } from "../domain/commands.ts";
import { digest, newId } from "../domain/ids.ts";
import { LIMITS } from "../domain/limits.ts";
import { type Incoming, isTryOut, storableText } from "../domain/messages.ts";
import { expiryFor } from "../domain/retention.ts";
import { NO_WORRY } from "../domain/worries.ts";
import { raiseAlert } from "../features/alerts/raise.ts";
import { type Context, transact } from "../features/context.ts";
import { PAIRING_REFUSALS, pairAccount, voidCode } from "../features/family/pairing.ts";
import { tellStranger } from "../features/tell.ts";
import { CODE_IN_GROUP, STRANGER_LINE } from "../safety/fixed-replies.ts";

import { touchAccount } from "../store/accounts.ts";
import { findMembership, lockPerson, type Membership } from "../store/families.ts";
import { findReceived, insertReceived, type Received, type ReceivedKey } from "../store/inbox.ts";
import type { Queue } from "../store/queue.ts";
import { isFirstIn, tally } from "../store/tallies.ts";
import { screen } from "./screen.ts";

/** After this many refusals in a day, someone guessing codes gets no more replies. */
const MOST_REFUSALS = 12;

/** Stores a message, screens it for worry and wakes its turn, all in one commit. Safe to repeat. */
export function receive(ctx: Context, queue: Queue, raw: Incoming): Promise<void> {
  const about = raw.about && { ...raw.about, text: storableText(raw.about.text) };
  const attachments = raw.attachments.map((one) => ({ ...one, name: one.name && storableText(one.name) }));
  const incoming = { ...raw, text: storableText(raw.text).trim(), about, attachments };
  return transact(ctx, async (tx) => {
    const sender = await senderOf(tx, incoming);
    const code = pairingCodeIn(incoming);
    if (!sender) return code ? join(tx, incoming, code) : greetStranger(tx, incoming);

    await lockPerson(tx.db, sender.person.id);
    if (await findReceived(tx.db, keyOf(incoming))) return;
    const worry = sender.person.role === "child" ? await screen(tx, sender.person, incoming) : NO_WORRY;
    // Family talk that was not meant for the buddy is neither kept nor answered, unless a child is in trouble.
    if (!incoming.addressed && worry.level !== "urgent") return;

    const said = { worry, saidAt: incoming.sentAt, tryOut: isTryOut(incoming.address) };
    const alertId = sender.person.role === "child" ? await raiseAlert(tx, sender.family, sender.person, said) : null;
    const pace = await tally(tx.db, `messages:${sender.person.id}`, MINUTE, tx.clock.now());
    const overflow = pace > LIMITS.messagesAMinute;
    // One kind refusal covers a flood. The rest of it is kept, already done.
    const silent = pace > LIMITS.messagesAMinute + 1 && worry.level !== "urgent";
    const kind = overflow ? "overflow" : kindOf(incoming);
    await store(tx, sender, incoming, { kind, worry, alertId, doneAt: silent ? tx.clock.now() : null });
    if (!silent) await queue.wake(tx.db, sender.person.id);
  });
}

async function senderOf(tx: Context, { address, accountId }: Incoming): Promise<Membership | null> {
  const key = { channel: address.channel, accountId };
  const personId = isTryOut(address) ? accountId : await touchAccount(tx.db, key, !address.isGroup, tx.clock.now());
  return personId ? findMembership(tx.db, personId) : null;
}

function keyOf({ address, messageId, kind, text, sentAt }: Incoming): ReceivedKey {
  const revision = kind === "edit" ? digest(`${sentAt.toISOString()} ${text}`).slice(0, 16) : "";
  return { channel: address.channel, chatId: address.chatId, messageId, revision };
}

function pairingCodeIn({ kind, forwarded, text }: Incoming): string | null {
  const command = kind === "message" && !forwarded ? readCommand(text) : null;
  return command?.name === "start" && command.args ? command.args : null;
}

function kindOf(incoming: Incoming): Received["kind"] {
  if (incoming.kind === "press") return "press";
  const isCommand = readCommand(incoming.text) !== null;
  if (isCommand) return incoming.forwarded || incoming.kind === "edit" ? "not_run" : "command";
  return incoming.kind === "edit" ? "correction" : "message";
}

async function store(
  tx: Context,
  { person }: Membership,
  incoming: Incoming,
  state: Pick<Received, "kind" | "worry" | "alertId" | "doneAt">,
): Promise<void> {
  const { address, accountId, text, about, albumId, attachments, sentAt } = incoming;
  const now = tx.clock.now();
  const conversation = [person.id, address.channel, address.chatId, address.threadId].join(" ");
  await insertReceived(tx.db, {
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
  });
}

async function join(tx: Context, incoming: Incoming, code: string): Promise<void> {
  const { address, accountId, accountName } = incoming;
  const guesser = `${address.channel}:${accountId}`;
  const now = tx.clock.now();
  if (!(await isFirstIn(tx.db, `joining:${digest(JSON.stringify(keyOf(incoming)))}`, DAY, now))) return;
  if (address.isGroup) await voidCode(tx, code, guesser);
  const pairing = address.isGroup
    ? null
    : await pairAccount(tx, { code, channel: address.channel, accountId, accountName, guesser });
  if (pairing?.outcome === "paired") {
    // Kept, so that the platform sending it again is not taken for a second /start.
    await store(
      tx,
      pairing,
      { ...incoming, text: "/start" },
      { kind: "command", worry: NO_WORRY, alertId: null, doneAt: now },
    );
  } else if ((await tally(tx.db, `refused:${digest(guesser)}`, DAY, now)) <= MOST_REFUSALS) {
    await tellStranger(tx, address, pairing ? PAIRING_REFUSALS[pairing.outcome] : CODE_IN_GROUP);
  }
}

async function greetStranger(tx: Context, { address, accountId, addressed }: Incoming): Promise<void> {
  const key = `greeted:${digest(`${address.channel}:${accountId}`)}`;
  if (addressed && (await isFirstIn(tx.db, key, DAY, tx.clock.now()))) await tellStranger(tx, address, STRANGER_LINE);
}
