import type { Channel, Sent } from "../adapters/channel.ts";
import { Bell, pause } from "../domain/bell.ts";
import { DAY, later, MINUTE, SECOND } from "../domain/clock.ts";
import { describeError } from "../domain/log.ts";
import { alertWentAstray } from "../features/alerts/send.ts";
import { type Context, transact } from "../features/context.ts";
import { testWentAstray } from "../features/notifiers/set-up.ts";
import { markUnreachable } from "../store/accounts.ts";
import { findFile } from "../store/files.ts";
import {
  findOutgoing,
  messageOf,
  nextInEachChat,
  type Outgoing,
  type Progress,
  recordProgress,
  type Waiting,
} from "../store/outbox.ts";
import { Pace } from "./pace.ts";

const IDLE_MS = 5 * SECOND;
const LONGEST_BACKOFF_MS = MINUTE;
/** Long enough to outlast any outage, so that only a message that can never be sent stops holding up its chat. */
const GIVE_UP_AFTER = { attempts: 20, ms: DAY };
/** An urgent message that may not have arrived is sent this many times in all. Any other is never blindly resent. */
const URGENT_COPIES = 3;

async function transmit(ctx: Context, channel: Channel, outgoing: Outgoing): Promise<Sent> {
  const message = messageOf(outgoing);
  if (!message) return { outcome: "refused", reason: "nothing to send" };
  if (outgoing.replacesId) {
    const messageId = (await findOutgoing(ctx.db, outgoing.replacesId))?.messageId;
    return messageId ? channel.edit(outgoing, messageId, message) : { outcome: "refused", reason: "nothing to edit" };
  }
  const fileId = outgoing.card?.file?.fileId;
  const file = fileId ? await findFile(ctx.db, fileId) : undefined;
  return channel.send(outgoing, message, {
    key: outgoing.id,
    partsSent: outgoing.partsSent,
    file: file?.bytes ?? null,
  });
}

function progressAfter(sent: Sent, outgoing: Outgoing, now: Date): Progress {
  const attempts = outgoing.attempts + 1;
  switch (sent.outcome) {
    case "delivered":
    case "posted":
      return { attempts, state: sent.outcome, messageId: sent.messageId };
    case "refused":
      return { attempts, state: "refused" };
    case "unknown": {
      // An edit is safe to repeat. An alert is repeated by its own rules, marked as a repeat.
      const repeatable = outgoing.replacesId !== null || (outgoing.urgent && !outgoing.topic?.startsWith("alert:"));
      return repeatable && attempts < URGENT_COPIES
        ? { attempts, partsSent: sent.partsSent }
        : { attempts, state: "unknown" };
    }
    case "retry": {
      const hopeless = attempts >= GIVE_UP_AFTER.attempts && now > later(outgoing.createdAt, GIVE_UP_AFTER.ms);
      if (hopeless) return { attempts, state: "refused" };
      const backoffMs = Math.min(LONGEST_BACKOFF_MS, 250 * 2 ** outgoing.attempts);
      return { attempts, partsSent: sent.partsSent, notBefore: later(now, sent.afterMs ?? backoffMs) };
    }
  }
}

function settle(ctx: Context, outgoing: Outgoing, progress: Progress): Promise<void> {
  const { state } = progress;
  if (state !== "refused" && state !== "unknown") return recordProgress(ctx.db, outgoing, progress);
  ctx.log.warn({ channel: outgoing.channel, outboxId: outgoing.id, state }, "a message was not delivered");
  return transact(ctx, async (tx) => {
    await recordProgress(tx.db, outgoing, progress);
    if (state === "refused" && !outgoing.isGroup && !outgoing.replacesId) {
      await markUnreachable(tx.db, { channel: outgoing.channel, accountId: outgoing.chatId });
    }
    await alertWentAstray(tx, outgoing, state);
    await testWentAstray(tx, outgoing);
  });
}

/** Resolves once nothing is waiting for its first try, or when `patience` aborts. */
export async function drained(ctx: Context, patience: AbortSignal, { onlyUrgent = false } = {}): Promise<void> {
  for (const name of [...ctx.channels.names, ...ctx.channels.notifiers]) {
    const isBusy = async () =>
      (await nextInEachChat(ctx.db, name)).some(
        ({ notBefore, urgent }) => notBefore === null && (urgent || !onlyUrgent),
      );
    while (!patience.aborted && (await isBusy().catch(() => false))) await pause(20, patience);
  }
}

/** Drains one channel's outbox: in order within a chat, urgent first, inside the flood limits. At least once. */
export async function deliver(ctx: Context, channel: Channel, stop: AbortSignal): Promise<void> {
  const bell = new Bell();
  const stopListening = ctx.signals.on("outbox", (name) => name === channel.name && bell.ring());
  const pace = new Pace(channel.limits, ctx.clock);
  const sending = new Map<string, Promise<unknown>>();
  /** Chats that need another look once their send has ended. */
  const hasMore = new Set<string>();

  function warn(error: unknown): void {
    ctx.log.warn({ ...describeError(error), channel: channel.name }, "delivery could not reach the database");
  }

  async function sendOne(outgoing: Outgoing): Promise<Progress> {
    const sent = await transmit(ctx, channel, outgoing);
    pace.finished(outgoing, sent.outcome === "retry" ? sent.afterMs : null);
    const progress = progressAfter(sent, outgoing, ctx.clock.now());
    // Until this is written down the message would be sent again, so keep trying through a database outage.
    for (;;) {
      try {
        await settle(ctx, outgoing, progress);
        return progress;
      } catch (error) {
        if (stop.aborted) throw error;
        warn(error);
        await pause(SECOND, stop);
      }
    }
  }

  function start(next: Waiting): void {
    const { chatId } = next;
    pace.started();
    if (next.inChat > 1) hasMore.add(chatId);
    const send = sendOne(next).then(({ state }) => state ?? hasMore.add(chatId), warn);
    const ended = send.finally(() => {
      sending.delete(chatId);
      if (hasMore.delete(chatId)) bell.ring();
    });
    sending.set(chatId, ended);
  }

  /** Starts what may go now, and gives the time until more may. */
  async function startWhatIsDue(): Promise<number> {
    let sleepMs = IDLE_MS;
    // What is read of a chat during its send may be out of date by the time that it arrives.
    const wereSending = new Set(sending.keys());
    for (const next of await nextInEachChat(ctx.db, channel.name)) {
      if (wereSending.has(next.chatId)) {
        if (sending.has(next.chatId)) hasMore.add(next.chatId);
        else sleepMs = 0;
        continue;
      }
      const heldMs = next.notBefore ? next.notBefore.getTime() - ctx.clock.now().getTime() : 0;
      const waitMs = Math.max(heldMs, pace.waitFor(next));
      if (waitMs > 0) sleepMs = Math.min(sleepMs, waitMs);
      else start(next);
    }
    return sleepMs;
  }

  while (!stop.aborted) {
    const sleepMs = await startWhatIsDue().catch((error) => warn(error) ?? SECOND);
    await (sleepMs < IDLE_MS ? bell.sleep(sleepMs, stop, ctx.clock) : bell.sleep(IDLE_MS, stop));
  }
  stopListening();
  await Promise.all(sending.values());
}
