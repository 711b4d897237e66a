import { LIMITS } from "../domain/limits.ts";
import { describeError } from "../domain/log.ts";
import { type Incoming, isTryOut, storableText } from "../domain/messages.ts";
import { graverWorry, NO_WORRY, type Worry } from "../domain/worries.ts";
import { raiseAlert } from "../features/alerts/raise.ts";
import { type Context, transact } from "../features/context.ts";
import { touchAccount } from "../store/accounts.ts";
import { type Db, isOutrun, signal } from "../store/db.ts";
import { findMembership, keepStandIn, lockPerson, type Membership } from "../store/families.ts";
import { type Arrived, holdIfNoNews } from "../store/inbox.ts";
import { forTurn, withCheckIn } from "./check-in.ts";
import { answerCry } from "./crisis.ts";
import { join, pairingCodeIn } from "./join.ts";
import { addToPace, type LeadUp, leadUpTo } from "./lead-up.ts";
import { keyOf, kindOf, NOT_RAISED, store } from "./received.ts";
import { screen, secondOpinion } from "./screen.ts";
import { answerStranger } from "./strangers.ts";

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
