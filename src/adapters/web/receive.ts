import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { Card } from "../../domain/cards.ts";
import type { Clock } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { digest } from "../../domain/ids.ts";
import { LIMITS } from "../../domain/limits.ts";
import { type Attachment, type Incoming, privateChat, storableText } from "../../domain/messages.ts";
import type { WebChat, WebChatPort, WebMessage, Written } from "../../domain/web-chat.ts";
import { phrase } from "../../domain/words.ts";
import type { Receive } from "../channel.ts";
import { describeFile } from "../files.ts";
import { BODY_BYTES, TOO_BIG } from "./guard.ts";

/** The page makes up the id of each thing it sends, so sending it twice does no harm. */
export const Id = z.string().regex(/^[\w-]{1,40}$/);
const Text = z.string().transform((text) => storableText(text).trim());

export const Message = z.object({ id: Id, text: Text, replyTo: Id.nullish(), albumId: Id.nullish() });
export const Edit = z.object({ text: Text.pipe(z.string().min(1)) });
export const Press = z.object({ id: Id, messageId: Id, button: Text.pipe(z.string().min(1).max(64)) });

const LONGEST_FILE_NAME = 200;

type Typed = z.infer<typeof Message>;
type Handed = Pick<Incoming, "kind" | "messageId" | "text"> & Partial<Incoming>;

export interface Receiver {
  message(chat: WebChat, typed: Typed): Promise<void>;
  upload(chat: WebChat, typed: Typed, file: File): Promise<void>;
  /** A refused file's caption may be a worry, so it goes on as a message of its own. */
  caption(chat: WebChat, typed: Typed): Promise<void>;
  edit(chat: WebChat, messageId: string, text: string): Promise<void>;
  press(chat: WebChat, press: z.infer<typeof Press>): Promise<void>;
}

export function tooBig(): PlainError {
  return new PlainError(phrase("web-file-too-big", { megabytes: LIMITS.attachmentBytes / 1024 / 1024 }));
}

async function readUpload(file: File): Promise<Written["upload"]> {
  if (file.size > LIMITS.attachmentBytes) throw tooBig();
  const name = storableText(file.name.slice(-LONGEST_FILE_NAME));
  return { name, mediaType: file.type, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function attachmentsOf({ file }: Card, bytes?: number): Attachment[] {
  return file ? [describeFile({ ref: file.fileId, name: file.name, mediaType: file.mediaType, bytes })] : [];
}

/** Each method resolves once the inbox has the message. Only then does it appear in the chat. */
export function createReceiver(given: { port: WebChatPort; receive: Receive; clock: Clock }): Receiver {
  const { port, receive, clock } = given;

  function handOver(chat: WebChat, what: Handed, heldUpBy?: unknown): Promise<void> {
    const incoming: Incoming = {
      address: { ...privateChat("web", chat.id), threadId: chat.deviceId },
      accountId: chat.personId,
      accountName: chat.name,
      addressed: true,
      forwarded: false,
      about: null,
      albumId: null,
      attachments: [],
      sentAt: clock.now(),
      ...what,
    };
    return receive(incoming, heldUpBy);
  }

  async function quote(chat: WebChat, messageId: string | null | undefined): Promise<Incoming["about"]> {
    const message = messageId ? await port.find(chat, messageId) : null;
    return message && { messageId: message.id, text: message.card.text };
  }

  async function hold(chat: WebChat, { id, text, replyTo }: Typed, upload: Written["upload"]): Promise<WebMessage> {
    try {
      return await port.hold(chat, { id, text, about: await quote(chat, replyTo), upload });
    } catch (error) {
      if (!(error instanceof PlainError)) await handOver(chat, { kind: "message", messageId: id, text }, error);
      throw error;
    }
  }

  async function message(chat: WebChat, typed: Typed, file?: File): Promise<void> {
    const { id, text, albumId = null } = typed;
    if (!text && !file) throw new HTTPException(400, { message: "There was nothing to send." });
    // Only a file's caption can have come this far.
    if (text.length > BODY_BYTES) throw new PlainError(TOO_BIG);
    const held = await hold(chat, typed, file ? await readUpload(file) : null);
    if (held.author !== "person") throw new HTTPException(409, { message: "That id belongs to another message." });
    const { card, about, createdAt: sentAt } = held;
    const attachments = attachmentsOf(card, file?.size);
    await handOver(chat, { kind: "message", messageId: id, text: card.text, about, albumId, attachments, sentAt });
    await port.show(chat, id, card);
  }

  async function caption(chat: WebChat, { id, text }: Typed): Promise<void> {
    if (text) await message(chat, { id: digest(id).slice(0, 32), text: storableText(text.slice(0, BODY_BYTES)) });
  }

  return {
    message,
    caption,

    async upload(chat, typed, file) {
      try {
        await message(chat, typed, file);
      } catch (error) {
        const isRefusal = error instanceof PlainError && error.cause === undefined;
        if (isRefusal) await caption(chat, typed);
        throw error;
      }
    },

    async edit(chat, messageId, text) {
      const message = await port.find(chat, messageId);
      if (message?.author !== "person") throw new HTTPException(404, { message: "You have no such message." });
      const { card, about } = message;
      if (card.text === text) return;
      await handOver(chat, { kind: "edit", messageId, text, about, attachments: attachmentsOf(card) });
      await port.show(chat, messageId, { ...card, text });
    },

    async press(chat, { id, messageId, button }) {
      const about = await quote(chat, messageId);
      await handOver(chat, { kind: "press", messageId: `press-${id}`, text: button, about });
    },
  };
}
