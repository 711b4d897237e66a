import type { Card } from "../../domain/cards.ts";
import type { Child, Family, Person } from "../../domain/family.ts";
import { languageOf } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import {
  cardsSentTo,
  deleteCards,
  deleteMatters,
  deleteTurn,
  mattersOf,
  messagesFrom,
  replaceCard,
  rewriteReceived,
  rewriteTurn,
  turnsOfAdult,
  unquote,
  webMessagesOf,
} from "../../store/traces.ts";
import { reviseMessage } from "../../store/web-messages.ts";
import { proposalTopic } from "../actions/cards.ts";
import { alertTopic } from "../alerts/send.ts";
import type { Context } from "../context.ts";
import { turnTopic } from "../feedback/buttons.ts";
import { leftOf } from "./left-of.ts";

export const MENU_TOPIC = "settings:";

/** Each gives back what it was given when that is not about the child, and null when nothing is left. */
interface Sieve {
  card(card: Card, topic?: string | null): Card | null;
  words(text: string): string | null;
}

type Sent = Awaited<ReturnType<typeof cardsSentTo>>;

async function sieveFor(tx: Context, family: Family, child: Child): Promise<Sieve> {
  const { alertIds, proposalIds } = await mattersOf(tx.db, child.id);
  const theirs = new Set([...alertIds.map(alertTopic), ...proposalIds.map((id) => proposalTopic({ id }))]);
  const onRecord = [alertTopic(""), proposalTopic({ id: "" })];
  return {
    card(card, topic) {
      if (topic && (theirs.has(topic) || topic.includes(child.id))) return null;
      // The record says whose an alert or a request is, whatever its words.
      return onRecord.some((start) => topic?.startsWith(start)) ? card : leftOf(card, family, child);
    },
    words: (text) => (text.includes(child.id) ? null : (leftOf({ text }, family, child)?.text ?? null)),
  };
}

async function sweepOutbox(tx: Context, sent: Sent, sieve: Sieve): Promise<void> {
  const gone: string[] = [];
  for (const { id, topic, state, card } of sent) {
    const before = card ?? { text: "" };
    const left = sieve.card(before, topic);
    // A menu's row stays, so that its message can still be edited.
    const isOpenMenu = topic?.startsWith(MENU_TOPIC) && state !== "waiting";
    if (left === null && !isOpenMenu) gone.push(id);
    else if (left !== before) await replaceCard(tx.db, id, left);
  }
  await deleteCards(tx.db, gone);
}

/** The rows stay, so that a platform which sends one again is still ignored. */
async function sweepInbox(tx: Context, adult: Person, sieve: Sieve): Promise<void> {
  for (const { id, text, about } of await messagesFrom(tx.db, adult.id)) {
    const left = sieve.words(text);
    // A quotation is only a copy, so any that names the child goes.
    const isQuoted = about !== null && sieve.words(about.text) !== about.text;
    if (left !== text || isQuoted) await rewriteReceived(tx.db, id, left ?? "");
  }
}

async function sweepTurns(tx: Context, adult: Person, sent: Sent, sieve: Sieve): Promise<void> {
  const concerns = new Map(sent.map(({ topic, card }) => [topic, card?.concerns]));
  for (const { id, asked, reply, note } of await turnsOfAdult(tx.db, adult.id)) {
    const card = { text: reply, concerns: concerns.get(turnTopic(id)) };
    const [askedLeft, cardLeft] = [sieve.words(asked), sieve.card(card)];
    const isNoted = note !== null && sieve.words(note) !== note;
    if (askedLeft === null || cardLeft === null || isNoted) await deleteTurn(tx.db, id);
    else if (askedLeft !== asked || cardLeft !== card) await rewriteTurn(tx.db, id, askedLeft, cardLeft.text);
  }
}

async function sweepWebChat(tx: Context, adult: Person, sent: Sent, sieve: Sieve, standIn: Card): Promise<void> {
  const topics = new Map(sent.map(({ id, topic }) => [id, topic]));
  for (const { chatId, id, personId, author, card, about } of await webMessagesOf(tx.db, adult.id)) {
    if (about && sieve.words(about.text) !== about.text) await unquote(tx.db, chatId, id);
    const left = sieve.card(card, topics.get(id));
    if (left !== card)
      await reviseMessage(tx.db, { chatId, id, personId, author }, { card: left ?? standIn, sealed: null });
  }
}

/** Takes what is about a child out of the adults' messages, and leaves what is about anyone else. */
export async function sweepTraces(tx: Context, family: Family, child: Child): Promise<void> {
  const sieve = await sieveFor(tx, family, child);
  const adults = family.people.filter(({ role }) => role !== "child");
  for (const adult of adults) {
    const sent = await cardsSentTo(tx.db, [adult.id]);
    await sweepOutbox(tx, sent, sieve);
    await sweepInbox(tx, adult, sieve);
    await sweepTurns(tx, adult, sent, sieve);
    await sweepWebChat(tx, adult, sent, sieve, { text: say(languageOf(family, adult), "people-cleared") });
  }
  await deleteMatters(
    tx.db,
    child.id,
    adults.map(({ id }) => id),
  );
}
