import { type Api, GrammyError, HttpError, InputFile } from "grammy";
import { type Clock, SECOND } from "../../domain/clock.ts";
import type { Log } from "../../domain/log.ts";
import type { Address } from "../../domain/messages.ts";
import type { Channel } from "../channel.ts";
import { neverLeft, sendEdit, sendParts, type Unsent } from "../parts.ts";
import { Progress } from "../progress.ts";
import { isBadToken, logFields, retryAfterMs, says, until, within } from "./api.ts";
import { draw, type Part, plain, silent } from "./draw.ts";

const SEND_TIMEOUT_MS = 20 * SECOND;
/** A preview would fetch a single-use link, and show a child whatever is behind any other. */
const NO_PREVIEW = { link_preview_options: { is_disabled: true } };

interface Sending {
  api: Api;
  commands: ReadonlySet<string>;
  log: Log;
  clock: Clock;
}

export function createSender({ api, commands, log, clock }: Sending): Pick<Channel, "send" | "edit" | "showProgress"> {
  const progress = new Progress(clock, retryAfterMs);

  function explain(error: unknown, partsSent: number): Unsent {
    progress.noteFailure(error);
    const unsent = outcomeOf(error, partsSent);
    log.warn({ ...logFields(error), outcome: unsent.outcome }, "Telegram did not take a message");
    return unsent;
  }

  return {
    async send(to, message, attempt) {
      await progress.landed(to.chatId);
      const parts = draw(message.card, attempt.file, commands);
      return sendParts(parts, attempt.partsSent, (part) => sendPart(api, to, part), explain);
    },

    edit: (to, messageId, message) =>
      sendEdit(draw(message.card, null, commands), (part) => editPart(api, to, messageId, part), explain),

    showProgress: (to) => progress.show(to.chatId, (deadline) => showTyping(api, to, deadline)),
  };
}

function outcomeOf(error: unknown, partsSent: number): Unsent {
  if (!(error instanceof GrammyError)) {
    const stayed = error instanceof HttpError && neverLeft(error.error);
    return stayed ? { outcome: "retry", afterMs: null, partsSent } : { outcome: "unknown", partsSent };
  }
  // Telegram's front door gave up waiting for the server behind it, which may yet post the message.
  if (error.error_code === 504) return { outcome: "unknown", partsSent };
  // A wrong token can be mended, and what waits for it should then go.
  const mayPass = error.error_code === 429 || error.error_code >= 500 || isBadToken(error);
  if (mayPass) return { outcome: "retry", afterMs: retryAfterMs(error), partsSent };
  return { outcome: "refused", reason: error.description };
}

/** Each fallback takes away the thing that was refused, so none can happen twice. */
async function sendPart(api: Api, to: Address, part: Part): Promise<string> {
  try {
    return String((await post(api, to, part)).message_id);
  } catch (error) {
    const movedTo = error instanceof GrammyError ? error.parameters.migrate_to_chat_id : undefined;
    if (movedTo && String(movedTo) !== to.chatId) return sendPart(api, { ...to, chatId: String(movedTo) }, part);
    if (to.threadId && says(error, "thread not found", "topic_")) return sendPart(api, { ...to, threadId: null }, part);
    if (rejectsFormatting(error, part)) return sendPart(api, to, plain(part));
    if (part.upload?.as === "photo" && says(error, "photo", "image")) {
      return sendPart(api, to, { ...part, upload: { ...part.upload, as: "document" } });
    }
    if (part.upload?.as === "voice" && says(error, "voice")) return sendPart(api, to, silent(part));
    throw error;
  }
}

function post(api: Api, to: Address, { text, entities, upload, keyboard }: Part): Promise<{ message_id: number }> {
  const common = { ...threadOf(to), reply_markup: keyboard };
  if (!upload) return api.sendMessage(to.chatId, text, { ...common, ...NO_PREVIEW, entities }, within(SEND_TIMEOUT_MS));
  const file = new InputFile(upload.bytes, upload.name);
  const captioned = { ...common, caption: text, caption_entities: entities };
  switch (upload.as) {
    case "photo":
      return api.sendPhoto(to.chatId, file, captioned);
    case "voice":
      return api.sendVoice(to.chatId, file, { ...captioned, duration: upload.seconds });
    case "document":
      return api.sendDocument(to.chatId, file, captioned);
  }
}

async function editPart(api: Api, to: Address, messageId: string, part: Part): Promise<string> {
  const { text, entities, keyboard: reply_markup } = part;
  const target = [to.chatId, Number(messageId)] as const;
  const asText = () => api.editMessageText(...target, text, { ...NO_PREVIEW, entities, reply_markup });
  const asCaption = () =>
    api.editMessageCaption(...target, { caption: text, caption_entities: entities, reply_markup });
  // The new card does not always show whether the old one was a picture or a file.
  const [likely, otherwise] = part.upload ? [asCaption, asText] : [asText, asCaption];
  try {
    await likely().catch((error) => (says(error, "in the message to edit") ? otherwise() : Promise.reject(error)));
  } catch (error) {
    if (rejectsFormatting(error, part)) return editPart(api, to, messageId, plain(part));
    if (!says(error, "message is not modified")) throw error;
  }
  return messageId;
}

function rejectsFormatting(error: unknown, part: Part): boolean {
  return part.entities.length > 0 && says(error, "entit");
}

/** Never a draft, which could carry words: while one shows, Telegram for Android will not let a child send. */
async function showTyping(api: Api, to: Address, signal: AbortSignal): Promise<void> {
  await api.sendChatAction(to.chatId, "typing", threadOf(to), until(signal));
}

function threadOf({ threadId }: Address): { message_thread_id?: number } {
  return threadId ? { message_thread_id: Number(threadId) } : {};
}
