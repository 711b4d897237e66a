import type { CallKind } from "../chat/faults.ts";
import type { UploadedFile } from "../chat/server.ts";
import { type Command, checkCommands, checkDraft, type Draft } from "./checks.ts";
import type { Gateway } from "./gateway.ts";
import { asSeen } from "./markdown.ts";
import { demand, type Message, Refusal, type Room, VOICE_MESSAGE, type World } from "./world.ts";

const MENTION = /@everyone|@here|(?<!\\)<@[!&]?\d+>/g;
const UNWRAPPED_LINK = /(?<!<)https?:\/\/\S+/g;
const NONCE_MS = 3 * 60_000;
const INTERACTION_MS = 3000;
const MESSAGE_CONTENT_LIMITED = 1 << 19;

export interface Asked {
  /** What stood for each `*` in the route. */
  ids: string[];
  query: URLSearchParams;
  body: unknown;
  files: UploadedFile[];
}

export interface Route {
  /** Such as `POST /channels/*`. */
  pattern: string;
  kind?: CallKind;
  /** An interaction's own token is its authority. */
  open?: boolean;
  /** Undefined gives 204. */
  answer(asked: Asked): unknown;
}

export function restRoutes(world: World, gateway: Gateway, previews: string[]): Route[] {
  const nonces = new Map<string, Message>();

  function roomOf({ ids }: Asked): Room {
    const room = world.rooms.get(ids[0] ?? "");
    if (!room) throw new Refusal(404, 10003, "Unknown Channel");
    return room;
  }

  function messageOf({ ids }: Asked): Message {
    const message = world.messages.get(ids[1] ?? "");
    if (!message || message.channel_id !== ids[0]) throw new Refusal(404, 10008, "Unknown Message");
    return message;
  }

  function show(type: "MESSAGE_CREATE" | "MESSAGE_UPDATE", room: Room, message: Message, draft: Draft): Message {
    if (draft.allowed_mentions?.parse?.length !== 0) world.pings.push(...(message.content.match(MENTION) ?? []));
    previews.push(...(message.content.match(UNWRAPPED_LINK) ?? []));
    room.screen.show(asSeen(world, message));
    gateway.announce(type, room, message);
    return message;
  }

  function createMessage(asked: Asked): Message {
    const room = roomOf(asked);
    const draft = asked.body as Draft;
    const { content = "", embeds = [], components = [], nonce = "", flags = 0 } = draft;
    checkDraft(draft, asked.files);
    if (room.blocked) throw new Refusal(403, 50007, "Cannot send messages to this user");
    if (room.recipient && !world.options.inServer) {
      throw new Refusal(403, 50278, "Cannot send messages to this user due to having no mutual guilds");
    }
    if (!content.trim() && embeds.length + components.length + asked.files.length === 0) {
      throw new Refusal(400, 50006, "Cannot send an empty message");
    }
    const earlier = draft.enforce_nonce ? nonces.get(nonce) : undefined;
    if (earlier && world.now().getTime() - Date.parse(earlier.timestamp) < NONCE_MS) return earlier;
    const attachments = asked.files.map((file) => world.addFile(file));
    const message = world.addMessage(room, world.bot, {
      content: content.trim(),
      embeds,
      components,
      attachments,
      flags,
    });
    if (nonce) nonces.set(nonce, message);
    return show("MESSAGE_CREATE", room, message, draft);
  }

  function editMessage(asked: Asked): Message {
    const message = messageOf(asked);
    if (message.author !== world.bot) throw new Refusal(403, 50005, "Cannot edit a message authored by another user");
    if (message.flags === VOICE_MESSAGE) throw new Refusal(400, 50162, "Voice messages cannot be edited.");
    const draft = asked.body as Draft;
    checkDraft(draft, asked.files);
    const { content = message.content, embeds = message.embeds, components = message.components } = draft;
    const attachments = draft.attachments ? asked.files.map((file) => world.addFile(file)) : message.attachments;
    Object.assign(message, { content, embeds, components, attachments, edited_timestamp: world.now().toISOString() });
    return show("MESSAGE_UPDATE", roomOf(asked), message, draft);
  }

  function history(asked: Asked): Message[] {
    const limit = Number(asked.query.get("limit") ?? 50);
    demand(limit >= 1 && limit <= 100, "limit must be between 1 and 100");
    const after = asked.query.get("after");
    const { messages } = roomOf(asked);
    const page = after
      ? messages.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
      : messages.slice(-limit);
    return page.reverse().map((message) => world.visible(message, world.options.messageContent));
  }

  function openPrivateRoom({ body }: Asked): object {
    const room = world.privateRooms.get((body as { recipient_id: string }).recipient_id);
    if (!room) throw new Refusal(400, 50033, "Invalid Recipient(s)");
    return { id: room.id, type: 1, recipients: [room.recipient] };
  }

  function acknowledge({ ids, body }: Asked): void {
    const interaction = world.interactions.get(ids[1] ?? "");
    if (interaction && interaction.state !== "waiting")
      throw new Refusal(400, 40060, "Interaction has already been acknowledged.");
    if (!interaction || (world.options.floodLimits && Date.now() - interaction.at > INTERACTION_MS))
      throw new Refusal(404, 10062, "Unknown interaction");
    const { type } = body as { type: number };
    demand(type === 5 || (type === 6 && !interaction.isCommand), "not a way to defer this interaction");
    interaction.state = type === 5 ? "thinking" : "done";
  }

  function deleteResponse({ ids }: Asked): void {
    const interaction = world.interactions.get(ids[1] ?? "");
    if (ids[0] !== world.bot.id || interaction?.state !== "thinking") throw new Refusal(404, 10015, "Unknown Webhook");
    interaction.state = "done";
  }

  function setCommands({ ids, body }: Asked): unknown {
    if (ids[0] !== world.bot.id) throw new Refusal(403, 20012, "You are not authorized to perform this action");
    checkCommands(body as Command[]);
    world.commands = body as Command[];
    return body;
  }

  const { bot, options } = world;
  const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
  const application = () => ({
    id: bot.id,
    name: bot.username,
    bot,
    flags: options.messageContent ? MESSAGE_CONTENT_LIMITED : 0,
  });
  return [
    { pattern: "POST /channels/*/messages", kind: "send", answer: createMessage },
    { pattern: "POST /channels/*/typing", kind: "progress", answer: (asked) => void roomOf(asked) },
    { pattern: "PATCH /channels/*/messages/*", kind: "edit", answer: editMessage },
    { pattern: "GET /channels/*/messages", kind: "poll", answer: history },
    {
      pattern: "GET /channels/*/messages/*",
      answer: (asked) => world.visible(messageOf(asked), options.messageContent),
    },
    { pattern: "POST /users/@me/channels", answer: openPrivateRoom },
    { pattern: "POST /interactions/*/*/callback", open: true, answer: acknowledge },
    { pattern: "DELETE /webhooks/*/*/messages/@original", open: true, answer: deleteResponse },
    { pattern: "PUT /applications/*/commands", answer: setCommands },
    { pattern: "GET /applications/@me", answer: application },
    { pattern: "GET /users/@me/guilds", answer: () => (options.inServer ? [{ id: world.guildId, name: "Home" }] : []) },
    { pattern: "GET /gateway/bot", answer: () => ({ url: gateway.url, shards: 1, session_start_limit }) },
  ];
}
