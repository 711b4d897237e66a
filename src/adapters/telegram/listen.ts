import type { Api } from "grammy";
import type { Update } from "grammy/types";
import { pause } from "../../domain/bell.ts";
import { type Clock, SECOND } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { groupedBy } from "../../domain/grouping.ts";
import type { Log } from "../../domain/log.ts";
import type { CommandSummary } from "../../domain/messages.ts";
import type { Channel, Receive } from "../channel.ts";
import { backOff, persist } from "../patience.ts";
import { shorten } from "../split.ts";
import {
  explainTrouble,
  logFields,
  retryAfterMs,
  says,
  type TelegramWebhook,
  until,
  WEBHOOK_UNREACHABLE,
} from "./api.ts";
import { type Receiver, UPDATE_KINDS } from "./receive.ts";

const POLL_SECONDS = 25;
const WEBHOOK_CHECK_MS = 30 * SECOND;
const STALE_AFTER_MS = 90 * SECOND;
/** One lost poll is weather. */
const FAILURES_FORGIVEN = 2;
const NOT_CONNECTED = "Hintling has not yet connected to Telegram.";
const SILENT = "Telegram has stopped answering. Check the internet connection.";

interface Listening {
  api: Api;
  receiver: Receiver;
  webhook: TelegramWebhook | null;
  commands: CommandSummary[];
  log: Log;
  clock: Clock;
}

/** One round of listening, which rejects if it fails. */
type Round = (recovering: boolean) => Promise<void>;

export function createListener(listening: Listening): Pick<Channel, "listen" | "health"> {
  const { api, receiver, webhook, log, clock } = listening;
  let heardAt: number | null = null;
  let failures = 0;
  /** Long polls ended by a rival, in a row. The quick polls between them succeed, which would hide it. */
  let interruptions = 0;
  let problem = NOT_CONNECTED;

  return {
    async listen(receive, stop) {
      const round = webhook ? watchWebhook(api, webhook, stop) : poll(listening, receive, stop);
      void publishCommands(listening, stop);
      while (!stop.aborted) {
        const recovering = heardAt === null || failures > 0;
        try {
          await receiver.identify();
          await round(recovering);
          heardAt = clock.now().getTime();
          failures = 0;
          if (!recovering) interruptions = 0;
          if (interruptions === 0) problem = SILENT;
        } catch (error) {
          if (stop.aborted) break;
          failures += 1;
          if (!recovering && says(error, "conflict")) interruptions += 1;
          const trouble = error instanceof PlainError ? error.message : explainTrouble(error);
          if (trouble !== problem) log.warn(logFields(error), trouble);
          problem = trouble;
          await pause(retryAfterMs(error) ?? backOff(Math.max(failures, interruptions)), stop);
        }
      }
      heardAt = null;
      interruptions = 0;
      problem = NOT_CONNECTED;
    },

    health() {
      const recent = heardAt !== null && clock.now().getTime() - heardAt < STALE_AFTER_MS;
      return recent && Math.max(failures, interruptions) <= FAILURES_FORGIVEN ? { ok: true } : { ok: false, problem };
    },
  };
}

/** Asking from an offset tells Telegram to forget all before it, so the offset never passes an unstored update. */
function poll({ api, receiver, log }: Listening, receive: Receive, stop: AbortSignal): Round {
  let offset: number | undefined;
  /** Updates that are stored, yet will come again because one before them is not. */
  const stored = new Set<number>();

  async function storeInOrder(updates: Update[]): Promise<void> {
    try {
      for (const update of updates) {
        await receiver.store(update, receive);
        stored.add(update.update_id);
      }
    } catch (error) {
      log.error(logFields(error), "A Telegram message could not be stored");
      const heldUp = updates.filter(({ update_id }) => !stored.has(update_id)).slice(1);
      await Promise.allSettled(heldUp.map((update) => receiver.store(update, (incoming) => receive(incoming, error))));
    }
  }

  return async (recovering) => {
    // After trouble, a poll that returns at once shows soonest that all is well.
    const asked = { offset, timeout: recovering ? 0 : POLL_SECONDS, allowed_updates: UPDATE_KINDS };
    const updates = await api.getUpdates(asked, until(stop)).catch(async (error) => {
      if (!says(error, "webhook is active")) throw error;
      await api.deleteWebhook({}, until(stop));
      return api.getUpdates(asked, until(stop));
    });
    const fresh = updates.filter((update) => !stored.has(update.update_id));
    for (const update of fresh) receiver.acknowledge(update);
    await Promise.all([...groupedBy(fresh, chatOf).values()].map(storeInOrder));

    const stuck = updates.find((update) => !stored.has(update.update_id));
    if (stuck) {
      offset = stuck.update_id;
      // A store that fails only now and then is no reason to slow down.
      if (fresh.some((update) => stored.has(update.update_id))) return;
      throw new PlainError("Telegram messages are waiting because they cannot be stored. Check the database.");
    }
    // No offset is kept through a lull: after a quiet week the ids start again, perhaps lower.
    const last = updates.at(-1);
    offset = last && last.update_id + 1;
    stored.clear();
  };
}

function chatOf({ message, edited_message, callback_query }: Update): string {
  return String((message ?? edited_message ?? callback_query?.message)?.chat.id);
}

function watchWebhook(api: Api, { url, secret }: TelegramWebhook, stop: AbortSignal): Round {
  let isSet = false;
  return async (recovering) => {
    if (!recovering) await pause(WEBHOOK_CHECK_MS, stop);
    const info = await api.getWebhookInfo(until(stop));
    if (!isSet || info.url !== url) {
      isSet = await api.setWebhook(url, { secret_token: secret, allowed_updates: UPDATE_KINDS }, until(stop));
    } else if (info.pending_update_count > 0 && info.last_error_date) {
      throw new PlainError(WEBHOOK_UNREACHABLE);
    }
  };
}

/** The menu is only a convenience, so messages never wait for it. */
async function publishCommands({ api, commands, log }: Listening, stop: AbortSignal): Promise<void> {
  const menu = commands.map(({ name, description, usage }) => ({
    command: name,
    description: shorten(usage ? `${description} (${usage})` : description, 256),
  }));
  const publish = () =>
    api.setMyCommands(menu, {}, until(stop)).catch((error) => {
      if (!says(error, "bad request")) throw error;
      log.warn(logFields(error), "Telegram refused the command menu");
    });
  await persist(publish, stop).catch(() => {});
}
