import { earlier } from "../domain/clock.ts";
import { readCommand } from "../domain/commands.ts";
import { type Child, languageOf } from "../domain/family.ts";
import { type Address, type Incoming, replyInPrivate } from "../domain/messages.ts";
import { say } from "../domain/words.ts";
import { graverWorry, NO_WORRY, type Worry } from "../domain/worries.ts";
import {
  CHECK_IN_REPLIES,
  CHECK_IN_VERB,
  checkIn,
  confirmed,
  noteSilence,
  replyLabel,
  unconfirmed,
} from "../features/alerts/check-in.ts";
import { TELLING_MS } from "../features/alerts/lately.ts";
import type { Context } from "../features/context.ts";
import { tell } from "../features/tell.ts";
import { holdsBack, isBackToHomework, onlyHoldsBack, readCheckInReply } from "../safety/check-in-replies.ts";
import { type CheckIn, findCheckIn, updateCheckIn } from "../store/check-ins.ts";
import type { Membership } from "../store/families.ts";
import { receivedSince } from "../store/inbox.ts";
import { isPlainSum } from "../tutor/read/claims.ts";

// Check-ins are asked and answered at intake, so that "I'm not OK" takes the crisis lane like any urgent words.

/** A child's message as the rest of the pipeline is to take it. */
export interface Taken {
  incoming: Incoming;
  worry: Worry;
  /** Nothing is left for a turn to do. */
  isAnswered: boolean;
}

interface Screened {
  incoming: Incoming;
  found: Worry;
  /** The child's check-ins of the last half hour, newest first. */
  recent: CheckIn[];
}

type Sender = Membership<Child>;

/** For a child who says that they are not OK to a check-in that is too old to be on record. */
const UNNAMED: Worry = { level: "urgent", kind: "other", aboutHome: false };

export function forTurn(incoming: Incoming, worry: Worry): Taken {
  return { incoming, worry, isAnswered: false };
}

function chatOf({ address, accountId }: Incoming): Address {
  return replyInPrivate({ ...address, accountId });
}

async function answer(tx: Context, { person, family }: Sender, incoming: Incoming, words: string): Promise<void> {
  const text = say(languageOf(family, person), words);
  await tell(tx, family, person, { text }, { to: chatOf(incoming) });
}

/** A press becomes the words that it stands for. "Not OK" counts however late it comes, and after any other reply. */
async function takePress(tx: Context, sender: Sender, press: Incoming): Promise<Taken> {
  const [, id = "", chosen] = press.text.split(":");
  const reply = CHECK_IN_REPLIES.find((one) => one === chosen);
  const asked = await findCheckIn(tx.db, sender.person.id, id);
  if (!reply) return forTurn(press, NO_WORRY);
  const text = replyLabel(reply, languageOf(sender.family, sender.person));
  const incoming: Incoming = { ...press, kind: "message", text, about: null };
  if (!asked) return reply === "not_ok" ? forTurn(incoming, UNNAMED) : forTurn(press, NO_WORRY);
  if (asked.outcome === reply || asked.outcome === "not_ok") return { incoming, worry: NO_WORRY, isAnswered: true };

  await updateCheckIn(tx.db, id, { outcome: reply });
  if (reply === "not_ok") return forTurn(incoming, confirmed(asked));
  if (reply === "homework") return forTurn({ ...incoming, text: asked.said }, NO_WORRY);
  await answer(tx, sender, incoming, "check-in-glad");
  return { incoming, worry: NO_WORRY, isAnswered: true };
}

async function settle(tx: Context, open: CheckIn[], outcome: CheckIn["outcome"]): Promise<void> {
  for (const { id } of open) await updateCheckIn(tx.db, id, { outcome });
}

/** A page, a command or plain homework. The question stays open, so silence still leaves its note. */
function movesOn({ text }: Incoming): boolean {
  return text === "" || readCommand(text) !== null || isPlainSum(text) || isBackToHomework(text);
}

/** A reply that is neither an answer nor homework gets kind words, and leaves a low note at once. */
async function takeUnclear(tx: Context, sender: Sender, screened: Screened, open: CheckIn[]): Promise<Taken | null> {
  const { incoming, found } = screened;
  for (const asked of open) await noteSilence(tx, asked);
  const worry = [...open.map(unconfirmed), found].reduce(graverWorry);
  if (onlyHoldsBack(incoming.text)) {
    await answer(tx, sender, incoming, "check-in-no-need-to-say");
    return { incoming, worry, isAnswered: true };
  }
  // New heavy words are asked about in their own right. Any others go to a turn, where a model may see more in them.
  return found.unsure ? null : forTurn(incoming, worry);
}

/** Words that are a sure worry in themselves answer the question too. Null if these words do not. */
async function takeWords(tx: Context, sender: Sender, screened: Screened): Promise<Taken | null> {
  const { incoming, found, recent } = screened;
  const open = recent.filter(({ outcome }) => outcome === null || outcome === "silence");
  const [latest] = open;
  if (!latest) return null;
  const [previous] = await receivedSince(tx.db, sender.person.id, earlier(latest.askedAt, TELLING_MS), 1);
  const isStraightAfter = previous?.worry.unsure === true || (previous?.receivedAt ?? 0) < latest.askedAt;
  const reply = readCheckInReply(incoming.text, isStraightAfter);
  const isSure = found.level !== "none" && !found.unsure;
  if (reply?.isOk === false) {
    await settle(tx, open, "not_ok");
    return forTurn(incoming, [isSure ? found : NO_WORRY, ...open.map(confirmed)].reduce(graverWorry));
  }
  if (found.level === "urgent") await settle(tx, open, "not_ok");
  if (!reply && !isSure) {
    const isFirstReply = isStraightAfter && latest.outcome === null && !movesOn(incoming);
    const isStillOnIt = isStraightAfter || previous?.worry.level === "low";
    if (isFirstReply || (isStillOnIt && holdsBack(incoming.text))) return takeUnclear(tx, sender, screened, open);
  }
  if (!reply || isSure || (found.unsure && !reply.isAll)) return null;
  await settle(tx, open, "ok");
  if (reply.isAll) await answer(tx, sender, incoming, "check-in-glad");
  return { incoming, worry: NO_WORRY, isAnswered: reply.isAll };
}

/** Reads a message as the reply to a check-in if it is one, and asks one if the screen was unsure of it. */
export async function withCheckIn(tx: Context, sender: Sender, screened: Screened): Promise<Taken> {
  const { incoming, found } = screened;
  const isPress = incoming.kind === "press";
  if (isPress && incoming.text.startsWith(`${CHECK_IN_VERB}:`)) return takePress(tx, sender, incoming);
  if (isPress || !incoming.addressed) return forTurn(incoming, found);
  const asReply = await takeWords(tx, sender, screened);
  if (asReply || !found.unsure) return asReply ?? forTurn(incoming, found);
  const heavy = { worry: found, text: incoming.text, saidAt: incoming.sentAt, to: chatOf(incoming) };
  return forTurn(incoming, (await checkIn(tx, sender, heavy)) ? found : NO_WORRY);
}
