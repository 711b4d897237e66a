import type { Incoming } from "../domain/messages.ts";
import { remembering } from "../domain/remembering.ts";
import { graverWorry, isGraver, NO_WORRY, type Worry } from "../domain/worries.ts";
import type { Context } from "../features/context.ts";
import { followUpIn } from "../safety/follow-ups.ts";
import { screenForWorry } from "../safety/worries.ts";
import type { Received } from "../store/inbox.ts";
import type { Screener } from "../workers/screener.ts";
import { type LeadUp, thoughtBefore } from "./lead-up.ts";
import { clipped } from "./long-text.ts";

/** Each earlier message was screened whole when it came, so only its ends can add anything. */
const LEAD_CHARACTERS = 600;

/** The learned screen reads a message with no more than this before it, or the message would be lost in it. */
const LEARNED_LEAD = { messages: 2, characters: 120 };

/** Each message is glanced at before it is screened. */
const screenAlone = remembering(16, (text) => screenForWorry([text]));

/** The message alone, and as the end of a thought. What was already raised on its own is not raised again. */
function inThought(lead: Received[], text: string): Worry {
  const alone = screenAlone(text);
  if (lead.length === 0) return alone;
  const whole = screenForWorry([...lead.map((one) => clipped(one.text, LEAD_CHARACTERS)).reverse(), text]);
  return lead.every(({ worry }) => isGraver(whole.level, worry.level)) ? graverWorry(alone, whole) : alone;
}

/** The worry that code finds in a child's message as it arrives. The middle of an overlong one waits for its turn. */
export function screen({ thought, worries }: LeadUp, incoming: Incoming): Worry {
  if (!worries || incoming.kind === "press" || incoming.text === "") return NO_WORRY;
  const text = clipped(incoming.text);
  const followUp = incoming.addressed ? followUpIn(text, worries) : NO_WORRY;
  const worry = inThought(thought, text);
  // A follow-up knows who "he" is, where the words alone suggest a friend.
  return worry.kind === "friend_in_danger" || followUp.kind === "immediate_danger"
    ? graverWorry(followUp, worry)
    : graverWorry(worry, followUp);
}

/** What the learned screen makes of it. Never ask inside a transaction. */
export async function secondOpinion(
  screener: Screener,
  lead: Received[],
  incoming: { kind: string; text: string },
): Promise<Worry> {
  if (incoming.kind === "press") return NO_WORRY;
  const text = clipped(incoming.text);
  let worry = await screener.learnedWorryIn([text]);
  let thought = text;
  for (const before of lead.slice(0, LEARNED_LEAD.messages)) {
    thought = `${before.text} ${thought}`;
    if (before.kind !== "message" || before.worry.level !== "none" || thought.length > LEARNED_LEAD.characters) break;
    worry = graverWorry(worry, await screener.learnedWorryIn([thought]));
  }
  return worry;
}

/** What the plain phrases make of the message alone. It needs no database, and no knowledge of who wrote it. */
export function atAGlance({ kind, text }: Incoming): Worry {
  return kind === "press" ? NO_WORRY : screenAlone(clipped(text));
}

/** The learned screen's opinion on those of a turn's messages that were stored without it. */
export async function lateOpinion({ db, screener }: Context, rows: Received[]): Promise<Worry> {
  let worry = NO_WORRY;
  for (const row of rows.filter(({ awaitsScreen }) => awaitsScreen)) {
    worry = graverWorry(worry, await secondOpinion(screener, await thoughtBefore(db, row), row));
  }
  return worry;
}
