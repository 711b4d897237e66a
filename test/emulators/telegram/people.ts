import type { User as Account, Message } from "grammy/types";
import { USUAL_FILE } from "../chat/uploads.ts";
import { buttonId, type Group, type SayOptions, type Upload, type User } from "../platform.ts";
import { covered, detectEntities } from "./text.ts";
import type { Updates } from "./updates.ts";
import type { Event, Room, World } from "./world.ts";

const LEADING_COMMAND = /^\/\w+(?=\s|$)/;

export interface TelegramUser extends User {
  /** Sends a message with any of the Bot API's fields: a sticker, a topic, an anonymous sender. */
  post(fields: Partial<Message>, options?: SayOptions): string;
}

export interface TelegramGroup extends Group {
  addTopic(): number;
  /** Turns it into a supergroup, which has a new id. */
  migrate(): void;
}

export function createUser(world: World, updates: Updates, name: string): TelegramUser {
  const from: Account = { id: 5_000_000_000 + world.newId(), is_bot: false, first_name: name };
  const home = world.addRoom({ id: from.id, type: "private", first_name: name });
  const handle = `@${world.bot.username}`;

  function written(kind: "text" | "caption", text: string, { group, addressed = true }: SayOptions): Partial<Message> {
    let typed = text;
    if (group && addressed) {
      typed = LEADING_COMMAND.test(text) ? text.replace(LEADING_COMMAND, `$&${handle}`) : `${handle} ${text}`.trim();
    }
    if (!typed) return {};
    const entities = detectEntities(typed);
    return kind === "text" ? { text: typed, entities } : { caption: typed, caption_entities: entities };
  }

  function reachesBot(message: Message): boolean {
    if (message.chat.type === "private" || !world.options.privacyMode) return true;
    const first = message.entities?.[0];
    const command = first?.type === "bot_command" && first.offset === 0 ? covered(message.text ?? "", first) : "";
    return command.endsWith(handle) || message.reply_to_message?.from?.id === world.bot.id;
  }

  function post(fields: Partial<Message>, options: SayOptions = {}): string {
    const room = options.group ? (world.rooms.get(Number(options.group.id)) as Room) : home;
    if (room === home) home.forbidden = null;
    const message = {
      message_id: world.newId(),
      date: world.unixNow(),
      chat: room.chat,
      from,
      forward_origin: options.forwarded
        ? { type: "hidden_user", date: world.unixNow(), sender_user_name: "Someone" }
        : undefined,
      reply_to_message: world.messages.get(Number(options.replyTo))?.message,
      ...fields,
    } as Message;
    world.messages.set(message.message_id, { message, upload: null });
    if (reachesBot(message)) updates.push({ message } as Event);
    return String(message.message_id);
  }

  function media({ kind, bytes, name = USUAL_FILE[kind].name }: Upload): Partial<Message> {
    const file_id = `file${world.newId()}`;
    world.files.set(file_id, bytes);
    const file = { file_id, file_unique_id: file_id, file_size: bytes.length };
    const thumbnail = { file_id: "thumbnail", file_unique_id: "thumbnail", width: 90, height: 67 };
    const mime_type = USUAL_FILE[kind].mediaType;
    if (kind === "photo") return { photo: [thumbnail, { ...file, width: 1280, height: 960 }] };
    if (kind === "voice") return { voice: { ...file, mime_type, duration: 3 } };
    return { document: { ...file, mime_type, file_name: name } };
  }

  function find(messageId: string): Message {
    const posted = world.messages.get(Number(messageId));
    if (!posted) throw new Error(`Telegram holds no message ${messageId}.`);
    return posted.message;
  }

  const user: TelegramUser = {
    id: String(from.id),
    name,
    received: home.screen.received,
    next: home.screen.next,
    post,
    say: async (text, options = {}) => post(written("text", text, options), options),
    async attach(upload, options = {}) {
      const caption = written("caption", upload.caption ?? "", options);
      return post({ ...media(upload), ...caption, media_group_id: upload.albumId }, options);
    },
    async edit(messageId, text) {
      const message = find(messageId);
      const wasAddressed = (message.text ?? message.caption)?.startsWith(handle);
      const kind = message.text === undefined ? "caption" : "text";
      Object.assign(message, written(kind, wasAddressed ? `${handle} ${text}` : text, {}), {
        edit_date: world.unixNow(),
      });
      if (reachesBot(message)) updates.push({ edited_message: message } as Event);
    },
    press: async (message, label) => user.pressId(message, buttonId(message, label)),
    async pressId(seen, data) {
      const id = `press${world.newId()}`;
      const message = find(seen.id);
      // A press can only come from a chat that the presser is in.
      const chat = message.chat.type === "private" ? home.chat : message.chat;
      world.openPresses.add(id);
      updates.push({
        callback_query: { id, from, data, chat_instance: String(chat.id), message: { ...message, chat } },
      });
    },
    async blockBot() {
      home.forbidden = "bot was blocked by the user";
      const old_chat_member = { status: "member", user: world.bot } as const;
      const new_chat_member = { status: "kicked", user: world.bot, until_date: 0 } as const;
      updates.push({
        my_chat_member: { chat: home.chat, from, date: world.unixNow(), old_chat_member, new_chat_member },
      });
    },
  };
  return user;
}

export function createGroup(world: World, updates: Updates, users: User[]): TelegramGroup {
  const title = `The group of ${users.map(({ name }) => name).join(", ")}`;
  let room = world.addRoom({ id: -world.newId(), type: "group", title });
  return {
    get id() {
      return String(room.chat.id);
    },
    received: room.screen.received,
    next: room.screen.next,
    addTopic() {
      const id = world.newId();
      room.topics.add(id);
      return id;
    },
    migrate() {
      const old = room;
      room = world.addRoom({ id: -1_000_000_000_000 - world.newId(), type: "supergroup", title }, old.screen);
      old.migratedTo = room.chat.id;
      const from = { id: Number(users[0]?.id), is_bot: false, first_name: users[0]?.name };
      const message = {
        message_id: world.newId(),
        date: world.unixNow(),
        chat: old.chat,
        from,
        migrate_to_chat_id: room.chat.id,
      };
      updates.push({ message } as Event);
    },
  };
}
