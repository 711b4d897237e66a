import { earlier, MINUTE } from "../domain/clock.ts";
import type { Child } from "../domain/family.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Incoming } from "../domain/messages.ts";
import { graverWorry, isGraver, NO_WORRY, type Worry } from "../domain/worries.ts";
import { openWorries } from "../features/alerts/lately.ts";
import type { Context } from "../features/context.ts";
import { followUpIn } from "../safety/follow-ups.ts";
import { screenForWorry } from "../safety/worries.ts";
import { type Received, receivedSince } from "../store/inbox.ts";
import { clipped } from "./long-text.ts";

/** A worry told over several messages is read across this many, this far back. */
const THOUGHT_MESSAGES = 8;
const THOUGHT_MS = 2 * MINUTE;
/** Each earlier message was screened whole when it came, so only its ends can add anything. */
const LEAD_CHARACTERS = 600;

/** The learned screen reads a message with no more than this before it, or the message would be lost in it. */
const LEARNED_LEAD = { messages: 2, characters: 120 };

/** The messages that this one may be finishing, newest first. */
async function leadUpTo(tx: Context, child: Child): Promise<Received[]> {
  const recent = await receivedSince(tx.db, child.id, earlier(tx.clock.now(), THOUGHT_MS), THOUGHT_MESSAGES);
  const lastUrgent = recent.findIndex(({ worry }) => worry.level === "urgent");
  return recent.slice(0, lastUrgent < 0 ? undefined : lastUrgent).filter((one) => one.kind !== "press");
}

/** The message alone, and as the end of a thought. What was already raised on its own is not raised again. */
async function inThought(tx: Context, child: Child, text: string): Promise<Worry> {
  const alone = screenForWorry([text]);
  const lead = await leadUpTo(tx, child);
  if (lead.length === 0) return alone;
  const whole = screenForWorry([...lead.map((one) => clipped(one.text, LEAD_CHARACTERS)).reverse(), text]);
  return lead.every(({ worry }) => isGraver(whole.level, worry.level)) ? graverWorry(alone, whole) : alone;
}

/** The worry that code finds in a child's message as it arrives. The middle of an overlong one waits for its turn. */
export async function screen(tx: Context, child: Child, incoming: Incoming): Promise<Worry> {
  if (incoming.kind === "press" || incoming.text === "") return NO_WORRY;
  const text = clipped(incoming.text, LIMITS.messageCharacters);
  const followUp = incoming.addressed ? followUpIn(text, await openWorries(tx, child)) : NO_WORRY;
  const worry = await inThought(tx, child, text);
  // A follow-up knows who "he" is, where the words alone suggest a friend.
  return worry.kind === "friend_in_danger" || followUp.kind === "immediate_danger"
    ? graverWorry(followUp, worry)
    : graverWorry(worry, followUp);
}

/** What the learned screen makes of it, asked outside any transaction. An urgent phrase does not wait for that. */
export async function secondOpinion(ctx: Context, child: Child, incoming: Incoming): Promise<Worry> {
  if (incoming.kind === "press" || (await screen(ctx, child, incoming)).level === "urgent") return NO_WORRY;
  const text = clipped(incoming.text, LIMITS.messageCharacters);
  let worry = await ctx.screener.learnedWorryIn([text]);
  let thought = text;
  for (const before of (await leadUpTo(ctx, child)).slice(0, LEARNED_LEAD.messages)) {
    thought = `${before.text} ${thought}`;
    if (before.kind !== "message" || before.worry.level !== "none" || thought.length > LEARNED_LEAD.characters) break;
    worry = graverWorry(worry, await ctx.screener.learnedWorryIn([thought]));
  }
  return worry;
}

/** What the plain phrases make of the message alone. It needs no database, and no knowledge of who wrote it. */
export function atAGlance({ kind, text }: Incoming): Worry {
  return kind === "press" ? NO_WORRY : screenForWorry([clipped(text, LIMITS.messageCharacters)]);
}
