import { type APIMessage, MessageFlags, type REST, Routes } from "discord.js";
import type { Clock } from "../../domain/clock.ts";
import type { Log } from "../../domain/log.ts";
import type { Channel } from "../channel.ts";
import { neverLeft, sendEdit, sendParts, type Unsent } from "../parts.ts";
import { Progress } from "../progress.ts";
import { isBadToken, isRefusal, logFields, retryAfterMs, statusOf } from "./api.ts";
import type { DirectChannels } from "./direct.ts";
import { draw, type Part } from "./draw.ts";

const NO_PINGS = { allowed_mentions: { parse: [] } };
/** Of the 50 requests allowed each second, typing never takes the last of these. */
const KEPT_FOR_MESSAGES = 30;

interface Sending {
  rest: REST;
  direct: DirectChannels;
  log: Log;
  clock: Clock;
}

/** A post that left and got no answer. */
class Unanswered extends Error {
  override readonly name = "Unanswered";
}

export function createSender({ rest, direct, log, clock }: Sending): Pick<Channel, "send" | "edit" | "showProgress"> {
  const progress = new Progress(clock, retryAfterMs);

  function explain(error: unknown, partsSent: number): Unsent {
    progress.noteFailure(error);
    const unsent = outcomeOf(error, partsSent);
    log.warn({ ...logFields(error), outcome: unsent.outcome }, "Discord did not take a message");
    return unsent;
  }

  return {
    async send(to, message, { key, partsSent, file }) {
      await progress.landed(to.chatId);
      async function sendPart(part: Part, index: number): Promise<string> {
        try {
          return await postOnce(rest, await direct.channelOf(to), part, `${key}.${index}`);
        } catch (error) {
          if (part.flags !== MessageFlags.IsVoiceMessage || !isRefusal(error)) throw error;
          log.warn(logFields(error), "Discord did not take a voice note, so the words go without it");
          return "";
        }
      }
      return sendParts(draw(message.card, file), partsSent, sendPart, explain);
    },

    edit(to, messageId, message) {
      async function editPart({ content, embeds, components }: Part): Promise<string> {
        const route = Routes.channelMessage(await direct.channelOf(to), messageId);
        await rest.patch(route, { body: { content, embeds, components, ...NO_PINGS } });
        return messageId;
      }
      return sendEdit(draw(message.card, null), editPart, explain);
    },

    showProgress: (to) =>
      progress.show(to.chatId, async (signal) => {
        // The SDK counts its seconds by the system's time.
        if (rest.globalRemaining <= KEPT_FOR_MESSAGES && Date.now() < rest.globalReset) return;
        await rest.post(Routes.channelTyping(await direct.channelOf(to, signal)), { signal });
      }),
  };
}

function outcomeOf(error: unknown, partsSent: number): Unsent {
  if (error instanceof Unanswered) return { outcome: "unknown", partsSent };
  // The rest of the error's message can quote what was sent.
  if (isRefusal(error)) return { outcome: "refused", reason: `${error.code}: ${error.message.split("\n")[0]}` };
  return { outcome: "retry", afterMs: retryAfterMs(error), partsSent };
}

/** Discord answers a repeated nonce with the first message, but only for a few minutes: so ask again now, not later. */
async function postOnce(rest: REST, channelId: string, part: Part, nonce: string): Promise<string> {
  const { uploads, ...drawn } = part;
  const attachments = uploads.map(({ name, about }, id) => ({ id, filename: name, ...about }));
  const request = { body: { ...drawn, ...NO_PINGS, attachments, nonce, enforce_nonce: true }, files: uploads };
  const post = async () => ((await rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  try {
    return await post();
  } catch (error) {
    const mayHaveArrived = [undefined, 504].includes(statusOf(error)) && !neverLeft(error) && !isBadToken(error);
    if (!mayHaveArrived) throw error;
    return post().catch(() => Promise.reject(new Unanswered()));
  }
}
