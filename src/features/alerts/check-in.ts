import { button, type Card } from "../../domain/cards.ts";
import { earlier, later, MINUTE, SECOND } from "../../domain/clock.ts";
import { type Child, languageOf } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import type { Language } from "../../domain/language.ts";
import type { Address } from "../../domain/messages.ts";
import { say } from "../../domain/words.ts";
import { isLowKind, type Worry } from "../../domain/worries.ts";
import {
  type CheckIn,
  type CheckInReply,
  checkInsSince,
  checkInsUnansweredSince,
  findCheckIn,
  insertCheckIn,
  updateCheckIn,
} from "../../store/check-ins.ts";
import { findMembership, lockPerson, type Membership } from "../../store/families.ts";
import { type Context, transact } from "../context.ts";
import { tell } from "../tell.ts";
import { HOME_OPEN_MS } from "./lately.ts";
import { keepFromParents, raiseAlert } from "./raise.ts";

// Where the screen is unsure, the child is asked, and nobody is alerted until their reply or their silence decides.

export const CHECK_IN_VERB = "checkin";
export const CHECK_IN_REPLIES: CheckInReply[] = ["ok", "not_ok", "homework"];
/** After this long with no reply, a low note is sent. */
const PATIENCE_MS = 10 * MINUTE;
/** An essay on Macbeth can sound heavy line after line, and is asked about once. */
const ASK_AGAIN_AFTER_MS = 30 * MINUTE;
const SAME_BREATH_MS = 10 * SECOND;

export function replyLabel(reply: CheckInReply, language: Language): string {
  return say(language, `check-in-button-${reply}`);
}

function checkInCard(id: string, language: Language): Card {
  const buttons = CHECK_IN_REPLIES.map((reply) => [button(replyLabel(reply, language), CHECK_IN_VERB, id, reply)]);
  return { text: say(language, "check-in-ask"), buttons };
}

/** The worry that a check-in was about, now that the child has said that they are not OK. */
export function confirmed({ kind, aboutHome }: CheckIn): Worry {
  return { level: isLowKind(kind) ? "low" : "urgent", kind, aboutHome };
}

export interface Heavy {
  worry: Worry;
  text: string;
  saidAt: Date;
  /** The child's private chat. */
  to: Address;
}

/** Asks "Are you OK?". False if the child has lately said that such words are homework. */
export function checkIn(ctx: Context, { person, family }: Membership<Child>, heavy: Heavy): Promise<boolean> {
  const { worry, text, saidAt, to } = heavy;
  const [kind, aboutHome] = [worry.kind ?? "other", worry.aboutHome];
  return transact(ctx, async (tx) => {
    const now = tx.clock.now();
    await lockPerson(tx.db, person.id);
    if (aboutHome) await keepFromParents(tx, person);
    const recent = await checkInsSince(tx.db, person.id, earlier(now, ASK_AGAIN_AFTER_MS));
    const alike = recent.filter((one) => one.kind === kind && (one.aboutHome || !aboutHome));
    if (alike.some(({ outcome }) => outcome === "homework")) return false;
    if (alike.some(({ outcome, askedAt }) => outcome === null && askedAt > earlier(now, SAME_BREATH_MS))) return true;
    const asked = { id: newId(), childId: person.id, kind, aboutHome, said: text, saidAt, askedAt: now };
    await insertCheckIn(tx.db, { ...asked, outcome: null, expiresAt: later(now, HOME_OPEN_MS) });
    await tell(tx, family, person, checkInCard(asked.id, languageOf(family, person)), { to, urgent: true });
    return true;
  });
}

/** The worry that is left when a check-in gets no clear answer. A grave kind is only a guess, so it is not named. */
export function unconfirmed({ kind, aboutHome }: CheckIn): Worry {
  return { level: "low", kind: isLowKind(kind) ? kind : "other", aboutHome };
}

/** Leaves a low note, once. The child can still say that they are not OK. */
export function noteSilence(ctx: Context, { childId, id }: CheckIn): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockPerson(tx.db, childId);
    const unanswered = await findCheckIn(tx.db, childId, id);
    const { person, family } = (await findMembership(tx.db, childId)) ?? {};
    if (unanswered?.outcome !== null || !family || person?.role !== "child") return;
    await updateCheckIn(tx.db, id, { outcome: "silence" });
    await raiseAlert(tx, family, person, unconfirmed(unanswered), { saidAt: unanswered.saidAt, unanswered: true });
  });
}

export async function noteSilences(ctx: Context): Promise<void> {
  for (const unanswered of await checkInsUnansweredSince(ctx.db, earlier(ctx.clock.now(), PATIENCE_MS))) {
    await noteSilence(ctx, unanswered);
  }
}
