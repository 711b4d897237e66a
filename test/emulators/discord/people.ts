import { setTimeout as sleep } from "node:timers/promises";
import { USUAL_FILE } from "../chat/uploads.ts";
import { buttonId, type Group, type SayOptions, type User } from "../platform.ts";
import type { Gateway } from "./gateway.ts";
import type { Message, Room, World } from "./world.ts";

const FIRST_LOGIN_MS = 60_000;

export interface DiscordUser extends User {
  /** Uses a native slash command, which must have been registered. */
  slash(name: string, text?: string, group?: Group): void;
  /** Sends a message with any of the API's fields: a sticker, a role mention, a bot as its author. */
  post(fields: Partial<Message>, options?: SayOptions): Promise<string>;
}

export function createUser(world: World, gateway: Gateway, name: string): DiscordUser {
  const account = world.newAccount(name);
  const home = world.addRoom(name, account);
  const mention = `<@${world.bot.id}>`;
  const roomOf = (group?: Group) => (group ? (world.rooms.get(group.id) as Room) : home);

  async function post(fields: Partial<Message>, options: SayOptions = {}): Promise<string> {
    // Nobody writes to a bot that has never been online, so a journey need not wait for it to start.
    if (gateway.logins === 0) await Promise.race([gateway.firstLogin, sleep(FIRST_LOGIN_MS, null, { ref: false })]);
    const { group, addressed = true, forwarded, replyTo } = options;
    const room = roomOf(group);
    if (room === home) home.blocked = false;
    const message = world.addMessage(room, account, fields);
    const repliedTo = world.messages.get(replyTo ?? "");
    if (repliedTo) {
      const message_reference = { type: 0, channel_id: room.id, message_id: repliedTo.id };
      Object.assign(message, {
        type: 19,
        message_reference,
        referenced_message: repliedTo,
        mentions: [repliedTo.author],
      });
    }
    if (forwarded) {
      const { content, attachments, timestamp } = message;
      const message_snapshots = [{ message: { type: 0, content, attachments, timestamp, embeds: [], mentions: [] } }];
      const message_reference = { type: 1, channel_id: world.newId(), message_id: world.newId() };
      Object.assign(message, { content: "", attachments: [], message_reference, message_snapshots });
    }
    if (group && addressed)
      Object.assign(message, { content: `${mention} ${message.content}`.trim(), mentions: [world.bot] });
    gateway.announce("MESSAGE_CREATE", room, message);
    return message.id;
  }

  function interact(room: Room, fields: { type: 2 | 3; data: object; message?: Message }): void {
    const id = world.newId();
    const token = `interaction-token-${id}`;
    world.interactions.set(token, { at: Date.now(), isCommand: fields.type === 2, state: "waiting" });
    const place = room.recipient
      ? { context: 1, user: account, channel: { id: room.id, type: 1, recipients: [account] } }
      : {
          context: 0,
          guild_id: world.guildId,
          member: { user: account, roles: [], permissions: "0" },
          channel: { id: room.id, type: 0 },
        };
    const always = {
      application_id: world.bot.id,
      version: 1,
      entitlements: [],
      authorizing_integration_owners: {},
      app_permissions: "0",
    };
    gateway.interact({ id, token, channel_id: room.id, ...always, ...place, ...fields });
  }

  function find(messageId: string): [Message, Room] {
    const message = world.messages.get(messageId);
    if (!message) throw new Error(`Discord holds no message ${messageId}.`);
    return [message, world.rooms.get(message.channel_id) as Room];
  }

  const user: DiscordUser = {
    id: account.id,
    name,
    received: home.screen.received,
    next: home.screen.next,
    post,
    say: (content, options) => post({ content }, options),
    attach({ kind, bytes, name = USUAL_FILE[kind].name, caption = "" }, options) {
      return post(
        { content: caption, attachments: [world.addFile({ name, bytes }, USUAL_FILE[kind].mediaType)] },
        options,
      );
    },
    async edit(messageId, text) {
      const [message, room] = find(messageId);
      message.content = message.content.startsWith(mention) ? `${mention} ${text}` : text;
      message.edited_timestamp = world.now().toISOString();
      gateway.announce("MESSAGE_UPDATE", room, message);
    },
    slash(name, text, group) {
      const command = world.commands.find((known) => known.name === name);
      if (!command || command.contexts?.includes(group ? 0 : 1) === false)
        throw new Error(`/${name} is not offered here.`);
      const option = command.options?.[0];
      if (text ? !option : option?.required) throw new Error(`/${name} does not take those arguments.`);
      const options = text ? [{ type: 3, name: option?.name, value: text }] : undefined;
      interact(roomOf(group), { type: 2, data: { id: world.newId(), type: 1, name, options } });
    },
    press: async (message, label) => user.pressId(message, buttonId(message, label)),
    async pressId(seen, custom_id) {
      const [message, room] = find(seen.id);
      // A press can only come from a chat that the presser is in.
      interact(room.recipient ? home : room, { type: 3, data: { component_type: 2, custom_id }, message });
    },
    async blockBot() {
      home.blocked = true;
    },
  };
  return user;
}
