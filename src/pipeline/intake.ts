import { DAY } from "../domain/clock.ts";
import { readCommand } from "../domain/commands.ts";
import { digest, newId } from "../domain/ids.ts";
import { LIMITS } from "../domain/limits.ts";
import { describeError } from "../domain/log.ts";
import { type Incoming, isTryOut, storableText } from "../domain/messages.ts";
import { expiryFor } from "../domain/retention.ts";
import { phrase, worded } from "../domain/words.ts";
import { graverWorry, NO_WORRY, type Worry } from "../domain/worries.ts";
import { raiseAlert } from "../features/alerts/raise.ts";
import { type Context, transact } from "../features/context.ts";
import { announceDevice } from "../features/family/new-device.ts";
import { PAIRING_REFUSALS, pairAccount, voidCode } from "../features/family/pairing.ts";
import { tellStranger } from "../features/tell.ts";
import { touchAccount } from "../store/accounts.ts";
import { type Db, isOutrun, signal } from "../store/db.ts";
import { findMembership, keepStandIn, lockPerson, type Membership } from "../store/families.ts";
import { type Arrived, holdIfNoNews, insertReceived, type Received, type ReceivedKey } from "../store/inbox.ts";
import { isFirstIn, tally } from "../store/tallies.ts";
import { forTurn, withCheckIn } from "./check-in.ts";
import { answerCry } from "./crisis.ts";
import { addToPace, type LeadUp, leadUpTo } from "./lead-up.ts";
import { screen, secondOpinion } from "./screen.ts";
import { answerStranger } from "./strangers.ts";

/** After this many refusals in a day, someone guessing codes gets no more replies. */
const MOST_REFUSALS = 12;
const NOT_RAISED = { worry: NO_WORRY, alertId: null };

/** Stores a message, raises any alert and wakes its turn, all in one commit. Safe to repeat. */
export async function receive(ctx: Context, raw: Incoming): Promise<void> {
  const about = raw.about && { ...raw.about, text: storableText(raw.about.text) };
  const attachments = raw.attachments.map((one) => ({ ...one, name: one.name && storableText(one.name) }));
  const incoming = { ...raw, text: storableText(raw.text).trim(), about, attachments };
  const sender = await senderOf(ctx.db, incoming);
  if (!sender) {
    const code = pairingCodeIn(incoming);
    return transact(ctx, (tx) => (code ? join(tx, incoming, code) : answerStranger(tx, incoming)));
  }
  const stored = await screenAndAdmit(ctx, sender, incoming);
  if (stored?.worry.level !== "urgent") return;
  // Not awaited, so that it holds up no other message. If it fails, the turn tries again.
  answerCry(ctx, stored).catch((error) => ctx.log.error(describeError(error), "a crisis reply failed"));
}

/** It is screened with no lock held. If another of their messages is stored meanwhile, it is read again after that one. */
async function screenAndAdmit(ctx: Context, sender: Membership, incoming: Incoming): Promise<Arrived | null> {
  const { person } = sender;
  const before = await leadUpTo(ctx, person, keyOf(incoming));
  const byPhrase = screen(before, incoming);
  // An urgent phrase does not wait for the learned screen.
  const isSettled = person.role !== "child" || byPhrase.level === "urgent" || before.isRepeat;
  // A platform sends no more until this is stored, and the next message may be urgent.
  const awaitsScreen = !isSettled && ctx.screener.isBehind && willHaveTurn(incoming, before);
  const learned = isSettled || awaitsScreen ? NO_WORRY : await secondOpinion(ctx.screener, before.thought, incoming);
  try {
    return await transact(ctx, async (tx) => {
      await holdIfNoNews(tx.db, before.heard);
      return admit(tx, sender, incoming, before, { found: graverWorry(byPhrase, learned), awaitsScreen });
    });
  } catch (error) {
    if (!isOutrun(error)) throw error;
    return transact(ctx, async (tx) => {
      await lockPerson(tx.db, person.id);
      const now = await leadUpTo(tx, person, keyOf(incoming));
      return admit(tx, sender, incoming, now, { found: graverWorry(screen(now, incoming), learned), awaitsScreen });
    });
  }
}

/** Plain talk, well inside the limit on pace, that is no reply to a check-in. */
function willHaveTurn(incoming: Incoming, { pace, checkIns }: LeadUp): boolean {
  const isTalk = incoming.addressed && kindOf(incoming) === "message";
  return isTalk && pace < LIMITS.messagesAMinute / 2 && checkIns.length === 0;
}

/** Gives what was stored, if anything was. */
async function admit(
  tx: Context,
  sender: Membership,
  incoming: Incoming,
  before: LeadUp,
  { found, awaitsScreen }: { found: Worry; awaitsScreen: boolean },
): Promise<Arrived | null> {
  const { person, family } = sender;
  const { address, accountId } = incoming;
  if (!isTryOut(address)) await touchAccount(tx.db, { ...address, accountId }, !address.isGroup, tx.clock.now());
  if (before.isRepeat) return null;
  const child = person.role === "child" ? { person, family } : null;
  const screened = { incoming, found, recent: before.checkIns };
  const taken = child ? await withCheckIn(tx, child, screened) : forTurn(incoming, found);
  const isUrgent = taken.worry.level === "urgent";
  // Family talk that was not meant for the buddy is neither kept nor answered, unless a child is in trouble.
  if (!incoming.addressed && !isUrgent) return null;

  const saidAt = incoming.sentAt;
  const raised = child ? await raiseAlert(tx, family, child.person, taken.worry, { saidAt }) : NOT_RAISED;
  await addToPace(tx, person);
  const pace = before.pace + 1;
  const kind = pace > LIMITS.messagesAMinute ? "overflow" : kindOf(taken.incoming);
  // One kind refusal covers a flood. The rest of it is kept, already done.
  const silent = taken.isAnswered || (pace > LIMITS.messagesAMinute + 1 && !isUrgent);
  const doneAt = silent ? tx.clock.now() : null;
  const stored = await store(tx, sender, taken.incoming, { kind, ...raised, awaitsScreen, doneAt });
  if (isUrgent) await signal(tx.db, "cry", person.id);
  if (!silent) await signal(tx.db, "inbox", person.id);
  return stored;
}

async function senderOf(db: Db, { address, accountId }: Incoming): Promise<Membership | null> {
  if (!isTryOut(address)) return findMembership(db, { channel: address.channel, accountId });
  await keepStandIn(db, accountId);
  return findMembership(db, accountId);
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
      { kind: "command", ...NOT_RAISED, awaitsScreen: false, doneAt: now },
    );
    if (pairing.person.role === "child") await announceDevice(tx, pairing.family, pairing.person);
  } else if ((await tally(tx.db, `refused:${digest(guesser)}`, DAY, now)) <= MOST_REFUSALS) {
    const refusal = pairing ? PAIRING_REFUSALS[pairing.outcome] : phrase("fixed-code-in-group");
    await tellStranger(tx, address, worded("en", refusal));
  }
}
