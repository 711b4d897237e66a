import type { Api } from "grammy";
import type { CallbackQuery, Chat, Message, Update, User } from "grammy/types";
import type { Clock } from "../../domain/clock.ts";
import { type Address, type Attachment, type Incoming, storableText } from "../../domain/messages.ts";
import type { Receive } from "../channel.ts";
import { editFilter } from "../edits.ts";
import { describeFile, UNREADABLE } from "../files.ts";
import { Recent } from "../recent.ts";

export const UPDATE_KINDS = ["message", "edited_message", "callback_query"] as const;

const LEADING_COMMAND = /^\/(\w+)(?:@(\w+))?(?=\s|$)/;

/** How the fields of Telegram's own notices begin. Any other message with no text holds something a person sent. */
const NOTICES = [
  "boost_added",
  "chat_",
  "community_chat_",
  "connected_website",
  "delete_chat_photo",
  "forum_topic_",
  "general_forum_topic_",
  "group_chat_created",
  "left_chat_member",
  "message_auto_delete_timer_changed",
  "migrate_",
  "new_chat_",
  "pinned_message",
  "supergroup_chat_created",
  "video_chat_",
  "write_access_allowed",
];

export interface Receiver {
  /** Asks Telegram who the bot is, the first time. */
  identify(): Promise<User>;
  /** Stops a pressed button's spinner. Nothing waits for it. */
  acknowledge(update: Update): void;
  /** Resolves once the update is stored, or is found to hold nothing for Hintling. */
  store(update: Update, receive: Receive): Promise<void>;
}

export function createReceiver(api: Api, commands: ReadonlySet<string>, clock: Clock): Receiver {
  const passChanges = editFilter();
  const addressedAlbums = new Recent<boolean>(200);
  let bot: User | undefined;

  async function identify(): Promise<User> {
    bot ??= await api.getMe();
    return bot;
  }

  return {
    identify,
    acknowledge({ callback_query: press }) {
      // An old press can no longer be answered, and still counts.
      if (press) api.answerCallbackQuery(press.id).catch(() => {});
    },
    async store(update, receive) {
      const message = update.message ?? update.edited_message;
      const incoming = message
        ? readMessage(message, !update.message, await identify(), commands)
        : readPress(update.callback_query, clock);
      if (!incoming) return;
      if (incoming.albumId) {
        // Only an album's first picture has the caption that names the bot.
        incoming.addressed ||= addressedAlbums.get(incoming.albumId) ?? false;
        addressedAlbums.set(incoming.albumId, incoming.addressed);
      }
      await passChanges(incoming, receive);
    },
  };
}

function readPress(press: CallbackQuery | undefined, clock: Clock): Incoming | null {
  if (!press?.message || press.data === undefined) return null;
  return {
    kind: "press",
    address: addressOf(press.message),
    ...accountOf(press.from),
    messageId: `press-${press.id}`,
    text: storableText(press.data),
    addressed: true,
    forwarded: false,
    about: { messageId: String(press.message.message_id), text: textOf(press.message) },
    albumId: null,
    attachments: [],
    sentAt: clock.now(),
  };
}

function readMessage(message: Message, edited: boolean, bot: User, commands: ReadonlySet<string>): Incoming | null {
  // With `sender_chat`, `from` is a placeholder that every anonymous admin shares.
  if (!message.from || message.from.is_bot || message.sender_chat || isNotice(message)) return null;
  // A live location reports each move as an edit.
  if (edited && message.location) return null;

  const { text, mentioned } = withoutMention(message, bot);
  const [typed, name = "", botName] = text.match(LEADING_COMMAND) ?? [];
  if (botName && botName.toLowerCase() !== bot.username?.toLowerCase()) return null;
  const isCommand = typed !== undefined && (botName !== undefined || commands.has(name.toLowerCase()));
  // Every message in a topic is, on the wire, a reply to the notice that opened it.
  const repliedTo = message.reply_to_message?.forum_topic_created ? undefined : message.reply_to_message;
  const address = addressOf(message);
  return {
    kind: edited ? "edit" : "message",
    address,
    ...accountOf(message.from),
    messageId: String(message.message_id),
    text: isCommand ? `/${name.toLowerCase()}${text.slice(typed.length)}` : text,
    addressed: !address.isGroup || mentioned || isCommand || repliedTo?.from?.id === bot.id,
    forwarded: message.forward_origin !== undefined,
    about: repliedTo ? { messageId: String(repliedTo.message_id), text: textOf(repliedTo) } : null,
    albumId: message.media_group_id ?? null,
    attachments: message.text === undefined ? [attachmentOf(message)] : [],
    sentAt: new Date(((edited && message.edit_date) || message.date) * 1000),
  };
}

function isNotice(message: Message): boolean {
  return Object.keys(message).some((field) => NOTICES.some((notice) => field.startsWith(notice)));
}

function withoutMention(message: Message, bot: User): { text: string; mentioned: boolean } {
  const whole = message.text ?? message.caption ?? "";
  const mentions = (message.entities ?? message.caption_entities ?? []).filter((entity) => {
    if (entity.type === "text_mention") return entity.user.id === bot.id;
    const words = whole.slice(entity.offset, entity.offset + entity.length);
    return entity.type === "mention" && words.toLowerCase() === `@${bot.username?.toLowerCase()}`;
  });
  const text = mentions.reduceRight(
    (rest, { offset, length }) => rest.slice(0, offset).trimEnd() + rest.slice(offset + length),
    whole,
  );
  return { text: storableText(text).trim(), mentioned: mentions.length > 0 };
}

function attachmentOf(message: Message): Attachment {
  const photo = message.photo?.at(-1);
  if (photo) return describeFile({ ref: photo.file_id, mediaType: "image/jpeg", bytes: photo.file_size });
  const { voice } = message;
  if (voice)
    return describeFile({ ref: voice.file_id, mediaType: voice.mime_type ?? "audio/ogg", bytes: voice.file_size });
  // A GIF comes as an animation and as a document at once.
  const file = message.animation ? undefined : (message.document ?? message.audio);
  if (!file) return UNREADABLE;
  return describeFile({ ref: file.file_id, name: file.file_name, mediaType: file.mime_type, bytes: file.file_size });
}

function addressOf(message: { chat: Chat; is_topic_message?: boolean; message_thread_id?: number }): Address {
  return {
    channel: "telegram",
    chatId: String(message.chat.id),
    threadId: message.is_topic_message ? String(message.message_thread_id) : null,
    isGroup: message.chat.type !== "private",
  };
}

function accountOf(user: User): Pick<Incoming, "accountId" | "accountName"> {
  return { accountId: String(user.id), accountName: storableText(user.first_name) };
}

function textOf(message: Pick<Message, "text" | "caption">): string {
  return storableText(message.text ?? message.caption ?? "");
}
