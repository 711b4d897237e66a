import { type Card, visibleText } from "../domain/cards.ts";
import { HOUR } from "../domain/clock.ts";
import { type Child, languageOf } from "../domain/family.ts";
import { LIMITS } from "../domain/limits.ts";
import { isTryOut, replyInPrivate, storableText } from "../domain/messages.ts";
import { expiryFor } from "../domain/retention.ts";
import { worded } from "../domain/words.ts";
import { willBeConfided } from "../features/alerts/lately.ts";
import { type Context, transact } from "../features/context.ts";
import { namesKnownTo, rememberingRedactor } from "../features/drafts.ts";
import type { Asking, Reply, Request, TurnNote } from "../features/feature.ts";
import { turnTopic } from "../features/feedback/buttons.ts";
import { tell } from "../features/tell.ts";
import { fixedReply } from "../safety/fixed-replies.ts";
import { findActiveMember } from "../store/families.ts";
import { markDone } from "../store/inbox.ts";
import { continueSession, currentSession, type Session } from "../store/sessions.ts";
import { together } from "../store/together.ts";
import { insertTurn } from "../store/turns.ts";
import type { Batch } from "./batch.ts";

const REMIND_AFTER_MS = 3 * HOUR;

/** Everything about a batch that stays the same however it is answered. */
export interface Occasion extends Asking {
  batch: Batch;
  session: Session;
}

export interface ChildOccasion extends Occasion {
  person: Child;
}

/** The part of answering that changes things. It runs only once the debounce is over. */
export type Respond = () => Promise<void>;

export async function openOccasion(ctx: Context, batch: Batch, signal?: AbortSignal): Promise<Occasion> {
  const { personId } = batch.first;
  const both = together(ctx.db);
  const [found, names] = await Promise.all([
    findActiveMember(both, personId),
    namesKnownTo(both, personId, ctx.clock.now()),
  ]);
  if (!found) throw new Error("The sender has been removed");
  const { member, activity } = found;
  const { person, family } = member;
  const { id, channel, chatId, threadId, isGroup, conversationId, about } = batch.first;
  const session = currentSession(activity, id, ctx.clock.now());
  const redactor = await rememberingRedactor(ctx, member, names, batch.text.slice(0, LIMITS.materialCharacters));
  return {
    ctx,
    person,
    family,
    language: languageOf(family, person),
    address: { channel, chatId, threadId, isGroup },
    text: batch.text,
    attachments: batch.attachments,
    about,
    id,
    caller: { family, person, conversationId, messageId: id, sessionId: session.id, redactor, signal },
    batch,
    session,
  };
}

/** The same occasion, answered in the sender's private chat even if they wrote in a group. */
export function inPrivate<T extends Occasion>(occasion: T): T {
  return { ...occasion, address: replyInPrivate(occasion.batch.first) };
}

export function requestFor(occasion: Occasion): Request {
  return { ...occasion, commit: (work, note) => commit(occasion, work, note) };
}

interface Extras {
  /** Goes ahead of other messages. */
  urgent?: boolean;
  /** Runs in the same transaction, once the reply has been queued. */
  afterwards?(tx: Context): Promise<void>;
}

/** The end of every turn: the messages are marked done, the effects kept and the reply queued, together or not at all. */
export function commit(
  occasion: Occasion,
  work: (tx: Context) => Promise<Reply | undefined>,
  note?: TurnNote,
  { urgent, afterwards }: Extras = {},
): Promise<void> {
  const { ctx, person, family, address, batch, id } = occasion;
  const session = note || plainNote(occasion) ? sessionAfter(occasion, urgent === true) : null;
  return transact(ctx, async (tx) => {
    const ids = batch.rows.map((row) => row.id);
    await markDone(tx.db, person.id, ids, tx.clock.now());
    if (session) await continueSession(tx.db, person.id, session, tx.clock.now());
    const reply = await work(tx);
    const sent =
      reply && (await tell(tx, family, person, reply, { to: address, urgent, topic: note && turnTopic(id) }));
    await afterwards?.(tx);
    const kept = note ?? (sent && plainNote(occasion));
    if (kept) await recordTurn(tx, occasion, kept, sent?.card);
    if (!session?.isReminderDue) return;
    const reminder = { text: fixedReply("stillAnAi", occasion.language) };
    await tell(tx, family, person, reminder, { to: inPrivate(occasion).address });
  });
}

/** A child's command or press is an exchange like any other, so it is on record even when its feature keeps no note. */
function plainNote({ person, batch }: Occasion): TurnNote | null {
  const { kind, text } = batch.first;
  if (person.role !== "child") return null;
  const detail = { writtenBy: "fixed reply" } as const;
  if (kind === "press") return { skill: "button", asked: `[${text.split(":")[0]} button]`, detail };
  return kind === "command" ? { skill: "command", detail } : null;
}

async function recordTurn(tx: Context, occasion: Occasion, note: TurnNote, card: Card | undefined): Promise<void> {
  const { person, caller, batch } = occasion;
  const now = tx.clock.now();
  const mayBeAboutHome = person.role === "child" && !note.plainSchoolwork;
  const shown = card ? visibleText({ ...card, folded: undefined, buttons: undefined }) : [];
  await insertTurn(tx.db, {
    id: occasion.id,
    personId: person.id,
    conversationId: caller.conversationId,
    sessionId: caller.sessionId,
    channel: batch.first.channel,
    tryOut: isTryOut(batch.first),
    skill: note.skill,
    problemId: note.problemId ?? null,
    asked: storableText((note.asked ?? batch.text).slice(0, LIMITS.materialCharacters)),
    reply: shown.join("\n"),
    thinking: card?.folded?.text ?? null,
    detail: { ...note.detail, plainSchoolwork: note.plainSchoolwork },
    refusalType: note.refusal?.type ?? null,
    refusalConfidence: note.refusal?.confidence ?? null,
    withheld: mayBeAboutHome && (batch.worry.aboutHome || (await willBeConfided(tx, person, note.asked ?? batch.text))),
    createdAt: now,
    expiresAt: expiryFor(person.role, now),
  });
  await tx.models.recordTurn(tx.db, caller, {
    skill: note.skill,
    reasoningSummary: note.detail?.decision ? worded("en", note.detail.decision.summary) : null,
    refusalType: note.refusal?.type ?? null,
    latencyMs: Math.max(0, now.getTime() - batch.first.receivedAt.getTime()),
    usedModel: note.detail?.writtenBy === "model",
  });
}

/** Every three hours of chat a child is told again what the buddy is, though never in the middle of a crisis. */
function sessionAfter({ person, session }: Occasion, inCrisis: boolean): Session & { isReminderDue: boolean } {
  const isReminderDue = person.role === "child" && session.chatMs >= REMIND_AFTER_MS && !inCrisis;
  return { id: session.id, chatMs: isReminderDue ? 0 : Math.min(session.chatMs, REMIND_AFTER_MS), isReminderDue };
}
