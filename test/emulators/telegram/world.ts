import type { Chat, Message, Update, UserFromGetMe } from "grammy/types";
import type { UploadedFile } from "../chat/server.ts";
import { Transcript } from "../platform.ts";

export interface TelegramOptions {
  /** On by default at Telegram. Off here, as set-up advises. */
  privacyMode?: boolean;
  floodLimits?: boolean;
  /** What dates its messages. The real one unless set. */
  clock?: { now(): Date };
}

export class Refusal extends Error {
  readonly status: number;
  readonly parameters: object | undefined;

  constructor(status: number, description: string, parameters?: object) {
    super(description);
    this.status = status;
    this.parameters = parameters;
  }
}

export function badRequest(description: string, parameters?: object): Refusal {
  return new Refusal(400, `Bad Request: ${description}`, parameters);
}

export interface Room {
  /** A privacy setting that a person may choose. */
  forbidsVoice?: boolean;
  chat: Chat;
  screen: Transcript;
  /** Why the bot may not write here, if it may not. */
  forbidden: string | null;
  topics: Set<number>;
  migratedTo: number | null;
}

export interface Posted {
  message: Message;
  upload: UploadedFile | null;
}

/** Everything that the emulated Telegram holds. */
export class World {
  readonly token = "7000000001:AAH-emulated_token_0123456789abcdefg";
  readonly bot;
  readonly options: TelegramOptions;
  readonly rooms = new Map<number, Room>();
  readonly messages = new Map<number, Posted>();
  readonly files = new Map<string, Uint8Array>();
  readonly openPresses = new Set<string>();
  readonly pings: string[] = [];
  readonly progress: string[] = [];
  commands: { command: string; description: string }[] = [];
  #lastId = 1000;

  constructor(options: TelegramOptions) {
    this.options = options;
    this.bot = {
      id: 7000000001,
      is_bot: true,
      first_name: "Hintling",
      username: "hintling_test_bot",
      can_join_groups: true,
      can_read_all_group_messages: !options.privacyMode,
    } satisfies Partial<UserFromGetMe>;
  }

  newId(): number {
    this.#lastId += 1;
    return this.#lastId;
  }

  unixNow(): number {
    return Math.floor((this.options.clock?.now() ?? new Date()).getTime() / 1000);
  }

  addRoom(chat: Chat, screen = new Transcript(chat.title ?? chat.first_name)): Room {
    const forbidden = chat.type === "private" ? "bot can't initiate conversation with a user" : null;
    const room: Room = { chat, screen, forbidden, topics: new Set(), migratedTo: null };
    this.rooms.set(chat.id, room);
    return room;
  }
}

export type Event = Omit<Update, "update_id">;
