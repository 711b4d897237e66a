/** A chat service as the people on it meet it. Journeys are written against this, so they run on every channel. */
export interface Platform {
  readonly name: "telegram" | "discord" | "web";
  /** The environment variables that point Hintling at it. */
  readonly settings: Record<string, string>;
  /** The same name gives the same person. */
  user(name: string): User;
  /** A group or server that holds these people and the bot. */
  group(users: User[]): Group;
  close(): Promise<void>;
}

/** What the bot has written in one chat. */
export interface Screen {
  /** In order of arrival, with the bot's edits applied. */
  readonly received: readonly Seen[];
  /** The oldest unread message that matches, waiting for it if need be. Earlier ones that do not match stay unread. */
  next(match?: Match, timeoutMs?: number): Promise<Seen>;
}

export interface User extends Screen {
  /** The account id. */
  readonly id: string;
  readonly name: string;
  /** Resolves to the message's id. */
  say(text: string, options?: SayOptions): Promise<string>;
  edit(messageId: string, text: string): Promise<void>;
  attach(upload: Upload, options?: SayOptions): Promise<string>;
  press(message: Seen, label: string | RegExp): Promise<void>;
  /** Sends any button id, as someone pressing a button that was meant for another person would. */
  pressId(message: Seen, buttonId: string): Promise<void>;
  blockBot(): Promise<void>;
}

export interface Group extends Screen {
  readonly id: string;
}

export interface SayOptions {
  group?: Group;
  /** In a group, whether the bot is called by name. True unless set. */
  addressed?: boolean;
  forwarded?: boolean;
  /** The id of the message replied to. */
  replyTo?: string;
}

export interface Upload {
  kind: "photo" | "pdf" | "voice" | "calendar" | "other";
  bytes: Uint8Array;
  name?: string;
  caption?: string;
  albumId?: string;
}

/** A message as its reader sees it, once markup has been parsed. */
export interface Seen {
  id: string;
  /** With panels and link URLs, but not what is folded away. */
  text: string;
  buttons: { label: string; id: string }[];
  files: { name: string; bytes: Uint8Array }[];
  pictures: Uint8Array[];
  /** Only what the app would play in place as a voice note. */
  voiceNote?: { name: string; bytes: Uint8Array };
  /** What opening the folded part shows. */
  folded: string | null;
  /** `Date.now()` when it arrived. */
  at: number;
}

/** A string matches anywhere in the text. */
export type Match = string | RegExp | ((message: Seen) => boolean);

/** Long enough for a worker to start on a busy machine. */
const DEFAULT_WAIT_MS = 60_000;

/** The `Screen` that each platform fills. */
export class Transcript implements Screen {
  readonly received: Seen[] = [];
  readonly #owner: string;
  readonly #unread = new Set<Seen>();
  readonly #watchers = new Set<() => void>();

  constructor(owner: string) {
    this.#owner = owner;
  }

  /** Adds a message, or changes in place the one that has its id. */
  show(message: Omit<Seen, "at">): void {
    const earlier = this.received.findLast(({ id }) => id === message.id);
    if (earlier) {
      Object.assign(earlier, message);
    } else {
      const seen = { ...message, at: Date.now() };
      this.received.push(seen);
      this.#unread.add(seen);
    }
    for (const look of [...this.#watchers]) look();
  }

  next = (match: Match = () => true, timeoutMs = DEFAULT_WAIT_MS): Promise<Seen> => {
    // Made here so that its stack points at the test.
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const look = () => {
        const found = [...this.#unread].find((message) => matches(message, match));
        if (!found) return;
        this.#unread.delete(found);
        this.#watchers.delete(look);
        clearTimeout(timer);
        resolve(found);
      };
      const timer = setTimeout(() => {
        this.#watchers.delete(look);
        failure.message = `${this.#owner} got no new message matching ${match} in ${timeoutMs} ms.\n${this.#recent()}`;
        reject(failure);
      }, timeoutMs);
      this.#watchers.add(look);
      look();
    });
  };

  #recent(): string {
    const lines = this.received.slice(-12).map((message) => {
      const buttons = message.buttons.map(({ label }) => ` [${label}]`).join("");
      return `  ${this.#unread.has(message) ? "unread" : "read"}: ${JSON.stringify(message.text)}${buttons}`;
    });
    return lines.join("\n") || "  Nothing has arrived.";
  }
}

export function matches(message: Seen, match: Match): boolean {
  if (typeof match === "function") return match(message);
  return typeof match === "string" ? message.text.includes(match) : message.text.search(match) >= 0;
}

/** A string finds the button with that label, or failing that the first whose label holds it. */
export function buttonId(message: Seen, label: string | RegExp): string {
  const found =
    message.buttons.find((button) => button.label === label) ??
    message.buttons.find((button) =>
      typeof label === "string" ? button.label.includes(label) : button.label.search(label) >= 0,
    );
  if (found) return found.id;
  const labels = message.buttons.map((button) => button.label).join(", ") || "none";
  throw new Error(`No button "${label}" on ${JSON.stringify(message.text)}. Its buttons: ${labels}.`);
}
