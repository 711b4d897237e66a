import type { Card } from "./cards.ts";
import { DAY, SECOND } from "./clock.ts";
import type { Language } from "./language.ts";
import type { Address, Incoming } from "./messages.ts";
import type { Role } from "./people.ts";
import type { Phrase } from "./words.ts";

export const DEVICE_COOKIE = "hintling_device";
export const PARENT_COOKIE = "hintling_parent";

/** The longest that browsers allow. It starts again on each visit. */
const COOKIE_LIFE_MS = 400 * DAY;

/** For both cookies. Their path is the whole site, so that pairing a browser sees every login in it. */
export function cookieOptions(publicUrl: string, lifeMs = COOKIE_LIFE_MS) {
  const secure = publicUrl.startsWith("https:");
  return { httpOnly: true, sameSite: "Lax", path: "/", secure, maxAge: lifeMs / SECOND } as const;
}

/** What a request tells of the browser that made it. */
export interface Browser {
  deviceToken: string | undefined;
  parentToken: string | undefined;
  userAgent: string | undefined;
}

/** A chat, and the person who speaks in it. In a try-out that is the child's stand-in, played by a parent. */
export interface WebChat {
  id: string;
  personId: string;
  name: string;
  role: Role;
  language: Language;
  /** In a child's own chat, the device in use. It is the thread of what they write, so replies find their way back. */
  deviceId: string | null;
  /** As a child has picked it. Null for an adult. */
  buddy: { name: string; face: string | null } | null;
}

/** The chats that a paired browser may use. */
export interface Viewer {
  own: WebChat;
  tryOuts: WebChat[];
}

export interface WebMessage {
  id: string;
  /** Its place in the chat. */
  position: number;
  /** Rises through the chat with every new or changed message, so a page catches up by asking for what is higher. */
  revision: number;
  author: "person" | "buddy";
  card: Card;
  about: Incoming["about"];
  createdAt: Date;
}

/** The newest messages, those before a position, or those changed since a revision. */
export interface Range {
  before?: number | undefined;
  since?: number | undefined;
}

export interface Written {
  id: string;
  text: string;
  about: Incoming["about"];
  upload: { name: string; mediaType: string; bytes: Uint8Array } | null;
}

export type Invitee = Pick<WebChat, "name" | "role" | "language"> & {
  /** Whoever else is signed in to this browser. Joining signs them out. */
  displaces: Pick<WebChat, "name" | "role">[];
};

export interface Refused {
  refusal: Phrase;
}

export interface Caller {
  browser: Browser;
  /** The network address that wrong guesses count against. */
  address: string;
}

/** Stands for a chat's id when signals may have been missed. */
export const EVERY_CHAT = "*";

/** Something happened in a chat. With a `progress` line, the buddy is at work there. */
export interface Stir {
  chatId: string;
  progress: string | null;
}

/** What the web chat needs from the rest of Hintling. */
export interface WebChatPort {
  viewer(deviceToken: string | undefined): Promise<Viewer | null>;
  /** Spends nothing. */
  invitee(code: string, caller: Caller): Promise<Invitee | Refused>;
  /** Spends the code, and ends every login that the browser had. */
  pair(code: string, name: string, caller: Caller): Promise<{ deviceToken: string } | Refused>;
  signOut(browser: Browser): Promise<void>;

  /**
   * In the chat's order, or in order of change for `since`. A child's device gets nothing from before its
   * pairing, and nothing confided on another.
   */
  history(chatId: string, range: Range, deviceToken: string): Promise<{ messages: WebMessage[]; more: boolean }>;
  /** A card that holds a link stays sealed unless a device's token is given. */
  find(chat: WebChat, messageId: string, deviceToken?: string): Promise<WebMessage | null>;
  file(fileId: string): Promise<Uint8Array | null>;
  /** Keeps a person's message its place, unseen until `show`. A repeated id gives the first one back. */
  hold(chat: WebChat, written: Written): Promise<WebMessage>;
  show(chat: WebChat, messageId: string, card: Card): Promise<void>;

  /** False when nobody can read that chat. A repeated id adds nothing. */
  post(to: Address, messageId: string, card: Card, file: Uint8Array | null): Promise<boolean>;
  revise(chatId: string, messageId: string, card: Card): Promise<boolean>;
  showProgress(chatId: string, line: string): Promise<void>;
  /** False when it could not be sure that the report was recorded, so the page should make it again. */
  displayed(chatId: string, messageIds: string[]): Promise<boolean>;
  /** Hears of every chat, from every process. Gives the function that stops listening. */
  watch(hear: (stir: Stir) => void): () => void;
}

/** The parts of the link in a notification. */
export interface SeenLink {
  personId: string;
  alertId: string;
  signature: string;
}

/** What the page behind that link needs. Each gives null for a link that is forged or no longer good. */
export interface SeenPort {
  languageOf(link: SeenLink): Promise<Language | null>;
  /** Gives the alert's words. */
  acknowledge(link: SeenLink): Promise<string | null>;
}
