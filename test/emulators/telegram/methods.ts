import { isDeepStrictEqual } from "node:util";
import type { InlineKeyboardMarkup, Message, MessageEntity } from "grammy/types";
import { isOggOpus } from "../chat/ogg.ts";
import { RateWindow, type UploadedFile } from "../chat/server.ts";
import { asSeen, checkKeyboard, checkText, covered, detectEntities } from "./text.ts";
import { badRequest, type Posted, Refusal, type Room, type World } from "./world.ts";

const MEGABYTE = 1024 * 1024;
const COMMAND_NAME = /^[a-z0-9_]{1,32}$/;

export interface Asked {
  chat_id?: number | string;
  message_id?: number;
  message_thread_id?: number;
  text?: string;
  caption?: string;
  entities?: MessageEntity[];
  caption_entities?: MessageEntity[];
  parse_mode?: string;
  reply_markup?: InlineKeyboardMarkup;
  link_preview_options?: { is_disabled?: boolean };
  photo?: UploadedFile;
  document?: UploadedFile;
  voice?: UploadedFile;
  duration?: string;
  action?: string;
  callback_query_id?: string;
  file_id?: string;
  commands?: World["commands"];
}

export function tooManyRequests(seconds: number): Refusal {
  return new Refusal(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds });
}

/** The Bot API's methods, less those that deliver updates. */
export function botMethods(world: World): Record<string, (asked: Asked) => unknown> {
  // One a second in a chat, with the short bursts that Telegram lets through.
  const perChat = new RateWindow(4, 3000);
  const perGroup = new RateWindow(20, 60_000);
  const overall = new RateWindow(30, 1000);

  function roomFor(asked: Asked): Room {
    const room = world.rooms.get(Number(asked.chat_id));
    if (!room) throw badRequest("chat not found");
    if (room.migratedTo) {
      throw badRequest("group chat was upgraded to a supergroup chat", { migrate_to_chat_id: room.migratedTo });
    }
    if (room.forbidden) throw new Refusal(403, `Forbidden: ${room.forbidden}`);
    if (asked.message_thread_id && !room.topics.has(asked.message_thread_id))
      throw badRequest("message thread not found");
    return room;
  }

  function pace({ chat }: Room): void {
    if (!world.options.floodLimits) return;
    const key = String(chat.id);
    const waitMs = perChat.take(key) || (chat.type === "private" ? 0 : perGroup.take(key)) || overall.take();
    if (waitMs > 0) throw tooManyRequests(Math.ceil(waitMs / 1000));
  }

  function content(kind: "text" | "caption", asked: Asked): Partial<Message> {
    if (asked.parse_mode) throw badRequest("can't parse entities: this emulator takes explicit entities only");
    const { text = "", caption = "", entities = [], caption_entities = [], reply_markup } = asked;
    const written = kind === "text" ? { text, entities } : { caption, caption_entities };
    checkText(kind, written.text ?? caption, written.entities ?? caption_entities);
    checkKeyboard(reply_markup);
    return { ...written, reply_markup, link_preview_options: asked.link_preview_options };
  }

  function show(room: Room, posted: Posted): Message {
    const { message } = posted;
    const text = message.text ?? message.caption ?? "";
    for (const entity of detectEntities(text, message.entities ?? message.caption_entities)) {
      if (covered(text, entity).includes("@")) world.pings.push(covered(text, entity));
    }
    world.messages.set(message.message_id, posted);
    room.screen.show(asSeen(posted));
    return message;
  }

  function post(asked: Asked, fields: Partial<Message>, upload: UploadedFile | null = null): Message {
    const room = roomFor(asked);
    pace(room);
    const topic = asked.message_thread_id ? { message_thread_id: asked.message_thread_id, is_topic_message: true } : {};
    const message = {
      message_id: world.newId(),
      date: world.unixNow(),
      chat: room.chat,
      from: world.bot,
      ...topic,
      ...fields,
    };
    return show(room, { message, upload });
  }

  function checkUpload(upload: UploadedFile | undefined, megabytes: number): UploadedFile {
    if (!upload?.bytes?.length) throw badRequest("file must be non-empty");
    if (upload.bytes.length > megabytes * MEGABYTE) throw new Refusal(413, "Request Entity Too Large");
    return upload;
  }

  function edit(kind: "text" | "caption", asked: Asked): Message {
    const room = roomFor(asked);
    const posted = world.messages.get(Number(asked.message_id));
    if (posted?.message.chat.id !== room.chat.id) throw badRequest("message to edit not found");
    if (posted.message.from?.id !== world.bot.id) throw badRequest("message can't be edited");
    if (posted.message[kind] === undefined) throw badRequest(`there is no ${kind} in the message to edit`);
    const message = { ...posted.message, ...content(kind, asked) };
    if (isDeepStrictEqual(message, posted.message)) throw badRequest("message is not modified");
    pace(room);
    return show(room, { ...posted, message });
  }

  const stored = { file_id: "sent", file_unique_id: "sent" };
  return {
    getMe: () => world.bot,
    sendMessage: (asked) => post(asked, content("text", asked)),
    sendPhoto(asked) {
      const upload = checkUpload(asked.photo, 10);
      const header = Buffer.from(upload.bytes.subarray(0, 24));
      if (header.toString("latin1", 1, 4) !== "PNG" || header.length < 24) throw badRequest("IMAGE_PROCESS_FAILED");
      const [width, height] = [header.readUInt32BE(16), header.readUInt32BE(20)];
      if (width + height > 10_000 || Math.max(width / height, height / width) > 20)
        throw badRequest("PHOTO_INVALID_DIMENSIONS");
      return post(asked, { ...content("caption", asked), photo: [{ ...stored, width, height }] }, upload);
    },
    sendDocument: (asked) =>
      post(asked, { ...content("caption", asked), document: stored }, checkUpload(asked.document, 50)),
    sendVoice(asked) {
      if (roomFor(asked).forbidsVoice) throw badRequest("VOICE_MESSAGES_FORBIDDEN");
      const upload = checkUpload(asked.voice, 50);
      const duration = Number(asked.duration ?? 0);
      if (!Number.isInteger(duration)) throw badRequest("duration must be a whole number of seconds");
      // Any other sound is shown as a file.
      const shown = isOggOpus(upload.bytes) ? { voice: { ...stored, duration } } : { document: stored };
      return post(asked, { ...content("caption", asked), ...shown }, upload);
    },
    editMessageText: (asked) => edit("text", asked),
    editMessageCaption: (asked) => edit("caption", asked),
    sendChatAction(asked) {
      roomFor(asked);
      world.progress.push(asked.action ?? "");
      return true;
    },
    answerCallbackQuery({ callback_query_id = "", text = "" }) {
      if (text.length > 200) throw badRequest("MESSAGE_TOO_LONG");
      if (world.openPresses.delete(callback_query_id)) return true;
      throw badRequest("query is too old and response timeout expired or query ID is invalid");
    },
    getFile({ file_id = "" }) {
      const bytes = world.files.get(file_id);
      if (!bytes) throw badRequest("invalid file_id");
      if (bytes.length > 20 * MEGABYTE) throw badRequest("file is too big");
      return { file_id, file_unique_id: file_id, file_size: bytes.length, file_path: `files/${file_id}` };
    },
    setMyCommands({ commands = [] }) {
      if (commands.length > 100) throw badRequest("BOT_COMMANDS_TOO_MUCH");
      for (const { command, description } of commands) {
        if (!COMMAND_NAME.test(command)) throw badRequest("BOT_COMMAND_INVALID");
        if (description.length < 1 || description.length > 256) throw badRequest("BOT_COMMAND_DESCRIPTION_INVALID");
      }
      world.commands = commands;
      return true;
    },
  };
}
