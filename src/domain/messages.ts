import { isStandIn } from "./stand-ins.ts";

/** These only buzz an adult's phone. Nobody chats on one. */
export type NotifierName = "ntfy" | "email";
export type ChannelName = "telegram" | "discord" | "web" | NotifierName;

export function isNotifier(channel: ChannelName): channel is NotifierName {
  return channel === "ntfy" || channel === "email";
}

export interface Address {
  channel: ChannelName;
  /** A private chat has its person's account id on every channel, so anyone paired can be written to. */
  chatId: string;
  threadId: string | null;
  isGroup: boolean;
}

export function privateChat(channel: ChannelName, accountId: string): Address {
  return { channel, chatId: accountId, threadId: null, isGroup: false };
}

/** Where a message was written, or its sender's private chat if that was a group. */
export function replyInPrivate({
  channel,
  chatId,
  threadId,
  isGroup,
  accountId,
}: Address & { accountId: string }): Address {
  return isGroup ? privateChat(channel, accountId) : { channel, chatId, threadId, isGroup };
}

export function isTryOut(address: Pick<Address, "channel" | "chatId">): boolean {
  return address.channel === "web" && isStandIn(address.chatId);
}

export interface Attachment {
  /** `other` is anything Hintling cannot read: a sticker, a video, a poll, a location. */
  kind: "photo" | "pdf" | "document" | "voice" | "calendar" | "other";
  /** What the channel needs to fetch it later. Never holds a token. */
  ref: string;
  name: string | null;
  mediaType: string | null;
  bytes: number | null;
}

/** Anything a person sends, on any channel. */
export interface Incoming {
  kind: "message" | "edit" | "press";
  address: Address;
  accountId: string;
  accountName: string;
  /** Unique within the chat. An edit has the id of the message it changes; a press has an id of its own. */
  messageId: string;
  /** The text or caption, less any mention of the bot. A command reads `/name arguments`; a press, its button's id. */
  text: string;
  /** False only in a group, for talk that was not meant for the buddy. */
  addressed: boolean;
  forwarded: boolean;
  /** The message replied to, or the one whose button was pressed. */
  about: { messageId: string; text: string } | null;
  albumId: string | null;
  attachments: Attachment[];
  /** When it was sent or edited, which after downtime is long before it arrives. */
  sentAt: Date;
}

export interface CommandSummary {
  name: string;
  description: string;
  /** How its arguments are written, such as `NAME AGE`; empty when it takes none. */
  usage: string;
}

/** Postgres refuses NUL and lone surrogates. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "");
}
