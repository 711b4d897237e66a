import type { Channel, Receive } from "../adapters/channel.ts";
import { pause } from "../domain/bell.ts";
import { SECOND } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import type { Adult, Child, Family } from "../domain/family.ts";
import { digest, newId } from "../domain/ids.ts";
import { type Address, type Incoming, isNotifier, privateChat, replyInPrivate } from "../domain/messages.ts";
import type { Worry } from "../domain/worries.ts";
import { unstoredAlertCard } from "../features/alerts/cards.ts";
import type { Roster } from "../features/alerts/roster.ts";
import { circlesFor } from "../features/alerts/send.ts";
import type { Context } from "../features/context.ts";
import { pingCard } from "../features/notifiers/pings.ts";
import type { Told } from "../safety/crisis.ts";
import { type Checked, type Lifeline, releaseToAdult } from "../safety/release.ts";
import { lifelineFor } from "./crisis.ts";
import { clipped } from "./long-text.ts";
import { atAGlance } from "./screen.ts";
import { lifelineForStranger } from "./strangers.ts";

// When a message cannot be stored, the crisis reply and the alert go straight to the channels. The message is
// still refused, so its platform offers it again, and the usual alert follows once the database is back.

/** A database that takes longer than this to store a message is taken to have failed. */
const STORE_PATIENCE_MS = 4 * SECOND;
const READ_PATIENCE_MS = 300;
const ALERT_PATIENCE_MS = 1.2 * SECOND;
const MOST_TRIES = 5;
const MOST_REMEMBERED = 1000;

async function sendNow(channels: Channel[], to: Address, message: Checked): Promise<boolean> {
  const attempt = { key: newId(), partsSent: 0, file: null };
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const sent = await channels.find(({ name }) => name === to.channel)?.send(to, message, attempt);
    if (sent?.outcome !== "retry") return sent?.outcome === "delivered";
    await pause(sent.afterMs ?? tries * SECOND);
  }
  return false;
}

/** Resolves at the first success, or once all have failed. */
function anySucceeds(tries: Promise<boolean>[]): Promise<boolean> {
  const successes = tries.map(async (one) => (await one) || Promise.reject(new Error("Not delivered")));
  return Promise.any(successes).catch(() => false);
}

export function withCrisisFromMemory(ctx: Context, roster: Roster, channels: () => Channel[], store: Receive): Receive {
  /** A refused message comes again and again, and is answered once. */
  const answered = new Map<string, Promise<Lifeline | null>>();

  async function alert(family: Family, child: Child, worry: Worry, saidAt: Date): Promise<Told> {
    const sendTo = (adult: Adult): Promise<boolean>[] =>
      roster.accountsOf(adult).map(({ channel, accountId }) => {
        const card = isNotifier(channel)
          ? pingCard("urgent", family, adult, null)
          : unstoredAlertCard(worry, saidAt, family, child, adult);
        return sendNow(channels(), privateChat(channel, accountId), releaseToAdult(card));
      });
    for (const circle of circlesFor(worry, family)) {
      if (await anySucceeds(circle.flatMap(sendTo))) return circle[0]?.role === "parent" ? "parent" : "trusted_adult";
    }
    return "nobody";
  }

  async function wordsFor(incoming: Incoming, found: Worry): Promise<Lifeline | null> {
    const { address, accountId, text, sentAt } = incoming;
    await Promise.race([roster.refresh(ctx), pause(READ_PATIENCE_MS)]);
    const { person, family } = roster.memberWith({ channel: address.channel, accountId }) ?? {};
    if (!person || !family) return incoming.addressed ? lifelineForStranger(incoming) : null;
    if (person.role !== "child") return null;
    if (found.aboutHome) roster.noteWorryAboutHome(person);
    const worry = { ...found, aboutHome: roster.hasWorryAboutHome(person) };
    ctx.log.error({ childId: person.id }, "an urgent worry could not be stored, so it is being answered from memory");
    const told = await Promise.race([alert(family, person, worry, sentAt), pause(ALERT_PATIENCE_MS)]);
    return lifelineFor(family, person, { worry, text }, told ?? "nobody");
  }

  async function answer(incoming: Incoming, worry: Worry): Promise<Lifeline | null> {
    const { address, accountId } = incoming;
    const lifeline = await wordsFor(incoming, worry);
    if (lifeline && address.channel !== "web")
      void sendNow(channels(), replyInPrivate({ ...address, accountId }), lifeline);
    return lifeline;
  }

  async function answerOnce(incoming: Incoming): Promise<Lifeline | null> {
    const { address, messageId, text } = incoming;
    const plain = atAGlance(incoming);
    const isSettled = plain.level === "urgent" || incoming.kind === "press";
    const worry = isSettled ? plain : await ctx.screener.learnedWorryIn([clipped(text)]);
    if (worry.level !== "urgent") return null;
    const key = digest(JSON.stringify([address, messageId, text]));
    if (answered.size > MOST_REMEMBERED) answered.clear();
    const answering = answered.get(key) ?? answer(incoming, worry);
    answered.set(key, answering);
    return answering;
  }

  async function storeOrAnswer(incoming: Incoming): Promise<void> {
    const slow = setTimeout(() => void answerOnce(incoming), STORE_PATIENCE_MS);
    try {
      await store(incoming);
    } catch (error) {
      await refuse(incoming, error);
    } finally {
      clearTimeout(slow);
    }
  }

  /** The web chat cannot post without the database, so there the words go back as the reason for the refusal. */
  async function refuse(incoming: Incoming, cause: unknown): Promise<never> {
    const lifeline = await answerOnce(incoming);
    throw lifeline && incoming.address.channel === "web" ? new PlainError(lifeline.card.text, { cause }) : cause;
  }

  return (incoming, heldUpBy) => (heldUpBy ? refuse(incoming, heldUpBy) : storeOrAnswer(incoming));
}
