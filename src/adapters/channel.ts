import type { Address, Attachment, ChannelName, Incoming } from "../domain/messages.ts";
import type { Checked } from "../safety/checked.ts";

/** A place where a family chats. Only `listen` needs the platform connection; any process may call the rest. */
export interface Channel {
  readonly name: ChannelName;
  readonly limits: ChannelLimits;
  /** Receives until `stop` aborts, reconnecting for as long as that can help. Never rejects. */
  listen(receive: Receive, stop: AbortSignal): Promise<void>;
  /** Never rejects, and never waits out a flood limit: the outbox decides what goes next. */
  send(to: Address, message: Checked, attempt: Attempt): Promise<Sent>;
  edit(to: Address, messageId: string, message: Checked): Promise<Sent>;
  /** A passing sign of work that leaves nothing in the chat. Never rejects; dropped under a flood limit. */
  showProgress(to: Address, line: Checked): Promise<void>;
  /** Rejects past `LIMITS.attachmentBytes`. Its errors hold no token. */
  download(attachment: Attachment): Promise<Uint8Array>;
  health(): Health;
}

/**
 * Resolves once the message is stored. Tell the platform that it arrived only then.
 * A message that must wait behind a failure is still handed over, with that failure: it is screened, then rejected.
 */
export type Receive = (incoming: Incoming, heldUpBy?: unknown) => Promise<void>;

export interface ChannelLimits {
  /** Messages in any one second, over all chats. */
  perSecond: number;
  /** The pace of messages in one chat. */
  chatGapMs: number;
  groupGapMs: number;
  uploadBytes: number;
}

export interface Attempt {
  /** The same on every try at one message, and at most 20 characters. */
  key: string;
  /** A long message goes in parts. This many arrived on earlier tries. */
  partsSent: number;
  /** The bytes of the card's file, if it has one. */
  file: Uint8Array | null;
}

export type Sent =
  /** `messageId` is that of the part that holds the buttons. */
  | { outcome: "delivered"; messageId: string }
  /** Kept for a web page that has yet to display it. */
  | { outcome: "posted"; messageId: string }
  /** Certainly not sent, or safe to repeat. `afterMs` is the platform's own word, when it gave one. */
  | { outcome: "retry"; afterMs: number | null; partsSent: number }
  /** No try will work: the bot is blocked, or the chat is gone. */
  | { outcome: "refused"; reason: string }
  /** The request left and no answer came, so it may have arrived. */
  | { outcome: "unknown"; partsSent: number };

export type Health = { ok: true } | { ok: false; problem: string };

/** Small facts that a channel must remember over a restart, such as how far it has read. */
export interface ChannelMemory {
  get(key: string): Promise<string | null>;
  set(key: string, value: string): Promise<void>;
  /** The accounts paired on this channel. */
  accountIds(): Promise<string[]>;
}
