import { earlier, MINUTE } from "../domain/clock.ts";
import type { Child } from "../domain/family.ts";
import { LIMITS } from "../domain/limits.ts";
import { type Incoming, isTryOut } from "../domain/messages.ts";
import { graverWorry, isGraver, NO_WORRY, type Worry } from "../domain/worries.ts";
import { worryLately } from "../features/alerts/lately.ts";
import type { Context } from "../features/context.ts";
import { followUpsIn, worryAfter } from "../safety/follow-ups.ts";
import { screenForWorry } from "../safety/worries.ts";
import { receivedSince } from "../store/inbox.ts";
import { clipped } from "./long-text.ts";

/** A worry told over several messages is read across this many, this far back. */
const THOUGHT_MESSAGES = 8;
const THOUGHT_MS = 2 * MINUTE;
/** Each earlier message was screened whole when it came, so only its ends can add anything. */
const LEAD_CHARACTERS = 600;

/** The message alone, and as the end of a thought. What was already raised on its own is not raised again. */
async function inThought(tx: Context, child: Child, text: string): Promise<Worry> {
  const alone = screenForWorry([text]);
  const recent = await receivedSince(tx.db, child.id, earlier(tx.clock.now(), THOUGHT_MS), THOUGHT_MESSAGES);
  const lastUrgent = recent.findIndex(({ worry }) => worry.level === "urgent");
  const lead = recent.slice(0, lastUrgent < 0 ? undefined : lastUrgent).filter((one) => one.kind !== "press");
  if (lead.length === 0) return alone;
  const whole = screenForWorry([...lead.map((one) => clipped(one.text, LEAD_CHARACTERS)).reverse(), text]);
  return lead.every(({ worry }) => isGraver(whole.level, worry.level)) ? graverWorry(alone, whole) : alone;
}

async function asFollowUp(tx: Context, child: Child, { text, address, addressed }: Incoming): Promise<Worry> {
  const followUps = addressed ? followUpsIn(text) : [];
  return followUps.length > 0 ? worryAfter(await worryLately(tx, child, isTryOut(address)), followUps) : NO_WORRY;
}

/** The worry that code finds in a child's message as it arrives. The middle of an overlong one waits for its turn. */
export async function screen(tx: Context, child: Child, incoming: Incoming): Promise<Worry> {
  if (incoming.kind === "press" || incoming.text === "") return NO_WORRY;
  const text = clipped(incoming.text, LIMITS.messageCharacters);
  return graverWorry(await asFollowUp(tx, child, { ...incoming, text }), await inThought(tx, child, text));
}
