import type { UploadedFile } from "../chat/server.ts";
import { Transcript } from "../platform.ts";

const DISCORD_EPOCH = 1_420_070_400_000n;
/** The flag IS_VOICE_MESSAGE. */
export const VOICE_MESSAGE = 1 << 13;

export interface DiscordOptions {
  /** Whether the privileged Message Content intent is switched on for the bot. On unless set. */
  messageContent?: boolean;
  /** Whether the bot has been invited to a server. True unless set. */
  inServer?: boolean;
  /** Also holds the bot to three seconds for an acknowledgement. */
  floodLimits?: boolean;
  /** What dates its messages. The real one unless set. */
  clock?: { now(): Date };
}

export class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function demand(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Refusal(400, 50035, `Invalid Form Body: ${what}`);
}

export interface Account {
  id: string;
  username: string;
  global_name: string | null;
  discriminator: string;
  avatar: null;
  bot?: boolean;
}

export interface Embed {
  title?: string;
  description?: string;
}

export interface Row {
  type: number;
  components: { type: number; style: number; label?: string; custom_id?: string }[];
}

export interface Message {
  id: string;
  type: number;
  channel_id: string;
  author: Account;
  content: string;
  timestamp: string;
  edited_timestamp: string | null;
  mentions: Account[];
  mention_roles: string[];
  attachments: { id: string; filename: string; content_type?: string; size: number; url: string }[];
  embeds: Embed[];
  components: Row[];
  flags?: number;
  [more: string]: unknown;
}

export interface Room {
  id: string;
  /** Null in a server. */
  recipient: Account | null;
  screen: Transcript;
  blocked: boolean;
  messages: Message[];
}

export interface Interaction {
  at: number;
  isCommand: boolean;
  state: "waiting" | "thinking" | "done";
}

/** Everything that the emulated Discord holds. */
export class World {
  readonly token = "ZW11bGF0ZWQ.token.for-tests_0123456789abcdefg";
  readonly options: Required<DiscordOptions>;
  readonly rooms = new Map<string, Room>();
  /** By account id. */
  readonly privateRooms = new Map<string, Room>();
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, UploadedFile>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  readonly pings: string[] = [];
  commands: { name: string; contexts?: number[]; options?: { name: string; required?: boolean }[] }[] = [];
  origin = "";
  /** Links to files work only while they carry this. */
  signature = "first";
  #lastId = 0n;
  readonly guildId: string;
  readonly botRoleId: string;
  readonly bot: Account;

  constructor(options: DiscordOptions) {
    const clock = { now: () => new Date() };
    this.options = { messageContent: true, inServer: true, floodLimits: false, clock, ...options };
    this.guildId = this.newId();
    this.botRoleId = this.newId();
    this.bot = { ...this.newAccount("Hintling"), username: "Hintling", global_name: null, bot: true };
  }

  now(): Date {
    return this.options.clock.now();
  }

  newId(): string {
    const now = (BigInt(this.now().getTime()) - DISCORD_EPOCH) << 22n;
    this.#lastId = now > this.#lastId ? now : this.#lastId + 1n;
    return String(this.#lastId);
  }

  newAccount(name: string): Account {
    return { id: this.newId(), username: name.toLowerCase(), global_name: name, discriminator: "0", avatar: null };
  }

  addRoom(title: string, recipient: Account | null): Room {
    const room: Room = { id: this.newId(), recipient, screen: new Transcript(title), blocked: false, messages: [] };
    this.rooms.set(room.id, room);
    if (recipient) this.privateRooms.set(recipient.id, room);
    return room;
  }

  addMessage(room: Room, author: Account, fields: Partial<Message>): Message {
    const empty = { content: "", mentions: [], mention_roles: [], attachments: [], embeds: [], components: [] };
    const times = { timestamp: this.now().toISOString(), edited_timestamp: null };
    const message = { id: this.newId(), type: 0, channel_id: room.id, author, ...empty, ...times, ...fields };
    room.messages.push(message);
    this.messages.set(message.id, message);
    return message;
  }

  addFile(file: UploadedFile, mediaType?: string): Message["attachments"][number] {
    const id = this.newId();
    this.files.set(id, file);
    const link = () => `${this.origin}/attachments/${id}?hm=${this.signature}`;
    return {
      id,
      filename: file.name,
      content_type: mediaType,
      size: file.bytes.length,
      get url() {
        return link();
      },
    };
  }

  /** Without the privileged intent, a server's messages come empty unless they mention the bot. */
  visible(message: Message, readsContent: boolean): Message {
    const open = this.rooms.get(message.channel_id)?.recipient || message.author === this.bot;
    if (open || readsContent || message.mentions.includes(this.bot)) return message;
    return { ...message, content: "", attachments: [], embeds: [], message_snapshots: undefined };
  }
}
