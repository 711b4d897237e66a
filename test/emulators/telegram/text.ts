import type { InlineKeyboardMarkup, MessageEntity } from "grammy/types";
import type { Seen } from "../platform.ts";
import { badRequest, type Posted } from "./world.ts";

const MENTION = /(?<![\p{L}\p{N}_])@\w{3,32}/gu;
const COMMAND = /(?<![\p{L}\p{N}_/<>])\/\w{1,64}(?:@\w{3,32})?/gu;
const ENTITY_TYPES = ["bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre", "url", "text_link"];
const QUOTES = ["blockquote", "expandable_blockquote"];

function overlap(one: MessageEntity, other: MessageEntity): boolean {
  return one.offset < other.offset + other.length && other.offset < one.offset + one.length;
}

export function covered(text: string, { offset, length }: MessageEntity): string {
  return text.slice(offset, offset + length);
}

/** Telegram finds mentions and commands by itself, whatever entities came with the text, except within code. */
export function detectEntities(text: string, given: MessageEntity[] = []): MessageEntity[] {
  const code = given.filter(({ type }) => type === "code" || type === "pre");
  const find = (type: "mention" | "bot_command", pattern: RegExp): MessageEntity[] =>
    [...text.matchAll(pattern)].map((match) => ({ type, offset: match.index, length: match[0].length }));
  return [...find("bot_command", COMMAND), ...find("mention", MENTION)].filter(
    (found) => !code.some((span) => overlap(span, found)),
  );
}

export function checkText(kind: "text" | "caption", text: string, entities: MessageEntity[]): void {
  if (!text.isWellFormed()) throw badRequest("text must be encoded in UTF-8");
  if (kind === "text" && text.trim() === "") throw badRequest("message text is empty");
  if (kind === "text" && text.length > 4096) throw badRequest("message is too long");
  if (kind === "caption" && text.length > 1024) throw badRequest("message caption is too long");
  const quotes = entities.filter(({ type }) => QUOTES.includes(type));
  for (const entity of entities) {
    const known = [...ENTITY_TYPES, ...QUOTES].includes(entity.type);
    const inside = entity.offset >= 0 && entity.length > 0 && entity.offset + entity.length <= text.length;
    const nested = quotes.includes(entity) && quotes.some((other) => other !== entity && overlap(other, entity));
    if (!known || !inside || nested || !covered(text, entity).isWellFormed()) {
      throw badRequest(`can't parse entities: wrong ${entity.type} entity at offset ${entity.offset}`);
    }
  }
}

export function checkKeyboard(markup: InlineKeyboardMarkup | undefined): void {
  const buttons = markup?.inline_keyboard.flat() ?? [];
  if (buttons.length > 100) throw badRequest("reply markup is too long");
  for (const button of buttons) {
    if (!button.text) throw badRequest("text buttons are unallowed in the inline keyboard");
    if ("url" in button) {
      if (["localhost", "127.0.0.1"].includes(new URL(button.url).hostname)) throw badRequest("BUTTON_URL_INVALID");
      continue;
    }
    const bytes = "callback_data" in button ? Buffer.byteLength(button.callback_data) : 0;
    if (bytes < 1 || bytes > 64) throw badRequest("BUTTON_DATA_INVALID");
  }
}

export function asSeen({ message, upload }: Posted): Omit<Seen, "at"> {
  const whole = message.text ?? message.caption ?? "";
  const fold = (message.entities ?? message.caption_entities)?.find(({ type }) => type === "expandable_blockquote");
  const open = fold ? whole.slice(0, fold.offset) + whole.slice(fold.offset + fold.length) : whole;
  return {
    id: String(message.message_id),
    text: open.trim(),
    folded: fold ? covered(whole, fold) : null,
    buttons: (message.reply_markup?.inline_keyboard.flat() ?? []).flatMap((button) =>
      "callback_data" in button ? [{ label: button.text, id: button.callback_data }] : [],
    ),
    files: upload && message.document ? [upload] : [],
    pictures: upload && message.photo ? [upload.bytes] : [],
    ...(upload && message.voice && { voiceNote: upload }),
  };
}
