import {
  type APIAttachment,
  type APIInteraction,
  type APIMessage,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
  MessageType,
  type REST,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { type Address, type Attachment, type Incoming, privateChat, storableText } from "../../domain/messages.ts";
import { describeFile, UNREADABLE } from "../files.ts";
import { fromMarkdown } from "./markdown.ts";

const LEADING_COMMAND = /^\/(\w+)(?=\s|$)/;

/** History has no `guild_id`, and is only ever read in private chats. */
export type Message = APIMessage & { guild_id?: string };

export interface Reader {
  botId: string;
  /** The role that bears the bot's name in a server, which people pick from the @ list as often as the bot itself. */
  botRoleIn(guildId: string): string | undefined;
  commands: ReadonlySet<string>;
}

export function readMessage(message: Message, kind: "message" | "edit", reader: Reader): Incoming | null {
  const isWritten = message.type === MessageType.Default || message.type === MessageType.Reply;
  if (!isWritten || message.author.bot || message.author.system || message.webhook_id) return null;
  // A link that gains its preview is an update, but no edit.
  if (kind === "edit" && !message.edited_timestamp) return null;

  const forward = message.message_snapshots?.[0]?.message;
  const whole = [message.content, forward?.content].filter(Boolean).join("\n");
  const words = withoutMention(whole, message, reader);
  const text = storableText(words).trim();
  const [typed = "", name = ""] = text.match(LEADING_COMMAND) ?? [];
  const isCommand = reader.commands.has(name.toLowerCase());
  const attachments = filesOf(message).map((file) => attachmentOf(message, file));
  if (!text && attachments.length === 0 && (message.sticker_items?.length || message.poll || forward)) {
    attachments.push(UNREADABLE);
  }

  const address = addressOf(message.author, message.channel_id, message.guild_id);
  const repliedTo = message.referenced_message;
  const addressed = !address.isGroup || words !== whole || isCommand || repliedTo?.author.id === reader.botId;
  // Without the privileged intent, talk between people in a server arrives with its words removed.
  if (!addressed && !text && attachments.length === 0) return null;
  return {
    kind,
    address,
    ...accountOf(message.author),
    messageId: message.id,
    text: isCommand ? typed.toLowerCase() + text.slice(typed.length) : text,
    addressed,
    forwarded: forward !== undefined,
    about: repliedTo ? quote(repliedTo) : null,
    albumId: null,
    attachments,
    sentAt: new Date((kind === "edit" && message.edited_timestamp) || message.timestamp),
  };
}

/** A button press, or a slash command as it would have been typed. */
export function readInteraction(interaction: APIInteraction): Incoming | null {
  const user = interaction.member?.user ?? interaction.user;
  if (!user || !interaction.channel) return null;
  const common = {
    address: addressOf(user, interaction.channel.id, interaction.guild_id),
    ...accountOf(user),
    messageId: interaction.id,
    addressed: true,
    forwarded: false,
    albumId: null,
    attachments: [],
    sentAt: new Date(SnowflakeUtil.timestampFrom(interaction.id)),
  };
  if (interaction.type === InteractionType.MessageComponent) {
    return {
      ...common,
      kind: "press",
      text: storableText(interaction.data.custom_id),
      about: quote(interaction.message),
    };
  }
  if (interaction.type !== InteractionType.ApplicationCommand) return null;
  if (interaction.data.type !== ApplicationCommandType.ChatInput) return null;
  const [option] = interaction.data.options ?? [];
  const details = option?.type === ApplicationCommandOptionType.String ? option.value : "";
  return { ...common, kind: "message", text: storableText(`/${interaction.data.name} ${details}`).trim(), about: null };
}

/** Links to files expire, so a reference names the message, and a fresh link is read from that. */
export async function locateFile(rest: REST, ref: string): Promise<string> {
  const [channelId = "", messageId = "", fileId] = ref.split("/");
  const message = (await rest.get(Routes.channelMessage(channelId, messageId))) as APIMessage;
  const file = filesOf(message).find(({ id }) => id === fileId);
  if (!file) throw new Error("The file is no longer on its message.");
  return file.url;
}

function attachmentOf(message: Message, file: APIAttachment): Attachment {
  const ref = `${message.channel_id}/${message.id}/${file.id}`;
  return describeFile({ ref, name: file.filename, mediaType: file.content_type, bytes: file.size });
}

function filesOf(message: APIMessage): APIAttachment[] {
  return [...message.attachments, ...(message.message_snapshots?.[0]?.message.attachments ?? [])];
}

function withoutMention(text: string, message: Message, { botId, botRoleIn }: Reader): string {
  const roleId = message.guild_id && botRoleIn(message.guild_id);
  const mentions = [`<@${botId}>`, `<@!${botId}>`, ...(roleId ? [`<@&${roleId}>`] : [])];
  return mentions.reduce((rest, mention) => rest.replaceAll(` ${mention}`, "").replaceAll(mention, ""), text);
}

function quote({ id, author, content, embeds }: APIMessage): Incoming["about"] {
  if (!author.bot) return { messageId: id, text: storableText(content) };
  const panels = embeds.filter(({ description }) => !description?.startsWith("||"));
  const pieces = [content, ...panels.map(({ title, description }) => [title, description].filter(Boolean).join("\n"))];
  return { messageId: id, text: storableText(fromMarkdown(pieces.filter(Boolean).join("\n\n"))) };
}

function addressOf(user: APIUser, channelId: string, guildId: string | undefined): Address {
  return guildId
    ? { channel: "discord", chatId: channelId, threadId: null, isGroup: true }
    : privateChat("discord", user.id);
}

function accountOf(user: APIUser): Pick<Incoming, "accountId" | "accountName"> {
  return { accountId: user.id, accountName: storableText(user.global_name ?? user.username) };
}
