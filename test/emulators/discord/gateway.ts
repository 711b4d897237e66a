import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { Message, Room, World } from "./world.ts";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const INTENT = {
  guilds: 1,
  members: 1 << 1,
  presences: 1 << 8,
  guildMessages: 1 << 9,
  directMessages: 1 << 12,
  content: 1 << 15,
};
const REPLAY_LIMIT = 2000;

interface Session {
  id: string;
  intents: number;
  socket: WebSocket | null;
  sequence: number;
  sent: { s: number; t: string; frame: string }[];
}

/** Events reach open sessions, and wait in dropped ones for a resume. With no session they are simply gone. */
export class Gateway {
  logins = 0;
  resumes = 0;
  /** Set it to turn away every login with that close code. */
  refuseWith: number | null = null;
  /** Resolves when the bot first logs in. */
  readonly firstLogin: Promise<void>;
  readonly #world: World;
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Map<string, Session>();
  #loggedIn = () => {};

  constructor(world: World, server: Server) {
    this.#world = world;
    this.firstLogin = new Promise((resolve) => {
      this.#loggedIn = resolve;
    });
    this.#sockets = new WebSocketServer({ server });
    this.#sockets.on("connection", (socket) => this.#greet(socket));
  }

  get url(): string {
    return this.#world.origin.replace("http", "ws");
  }

  get connections(): number {
    return this.#sockets.clients.size;
  }

  /** Drops every connection. Unless `resumable`, what happens before the next login is never replayed. */
  cut({ resumable = true, code }: { resumable?: boolean; code?: number } = {}): void {
    for (const session of this.#sessions.values()) session.socket = null;
    if (!resumable) this.#sessions.clear();
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  announce(type: "MESSAGE_CREATE" | "MESSAGE_UPDATE", room: Room, message: Message): void {
    const place = room.recipient ? { channel_type: 1 } : { channel_type: 0, guild_id: this.#world.guildId };
    for (const session of this.#sessions.values()) {
      if (!(session.intents & (room.recipient ? INTENT.directMessages : INTENT.guildMessages))) continue;
      this.#dispatch(session, type, {
        ...this.#world.visible(message, Boolean(session.intents & INTENT.content)),
        ...place,
      });
    }
  }

  interact(interaction: object): void {
    for (const session of this.#sessions.values()) this.#dispatch(session, "INTERACTION_CREATE", interaction);
  }

  redeliver(count: number): void {
    for (const { socket, sent } of this.#sessions.values()) {
      const events = sent.filter(({ t }) => t.startsWith("MESSAGE_") || t === "INTERACTION_CREATE");
      for (const { frame } of events.slice(-count)) socket?.send(frame);
    }
  }

  #dispatch(session: Session, t: string, d: object): void {
    session.sequence += 1;
    const frame = JSON.stringify({ op: OP.dispatch, s: session.sequence, t, d });
    session.sent.push({ s: session.sequence, t, frame });
    session.socket?.send(frame);
    if (session.sent.length <= REPLAY_LIMIT) return;
    session.sent.shift();
    if (!session.socket) this.#sessions.delete(session.id);
  }

  #greet(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (frame) => {
      const { op, d } = JSON.parse(String(frame));
      if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (op !== OP.identify && op !== OP.resume) return;
      if (d.token !== this.#world.token) socket.close(4004, "Authentication failed.");
      else if (op === OP.identify) this.#identify(socket, d.intents);
      else this.#resume(socket, d.session_id, d.seq);
    });
    socket.on("close", (code) => {
      const session = [...this.#sessions.values()].find((known) => known.socket === socket);
      if (session) session.socket = null;
      if (session && (code === 1000 || code === 1001)) this.#sessions.delete(session.id);
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #identify(socket: WebSocket, intents: number): void {
    const { bot, options, guildId, botRoleId } = this.#world;
    this.logins += 1;
    const disallowed = INTENT.members | INTENT.presences | (options.messageContent ? 0 : INTENT.content);
    const refusal = this.refuseWith ?? (intents & disallowed ? 4014 : null);
    if (refusal) {
      socket.close(refusal);
      return;
    }
    const session: Session = { id: this.#world.newId(), intents, socket, sequence: 0, sent: [] };
    this.#sessions.set(session.id, session);
    this.#dispatch(session, "READY", {
      v: 10,
      user: bot,
      guilds: options.inServer ? [{ id: guildId, unavailable: true }] : [],
      application: { id: bot.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
    });
    if (options.inServer && intents & INTENT.guilds) {
      const roles = [{ id: botRoleId, name: bot.username, permissions: "0", tags: { bot_id: bot.id } }];
      this.#dispatch(session, "GUILD_CREATE", {
        id: guildId,
        name: "Home",
        unavailable: false,
        roles,
        channels: [],
        members: [],
      });
    }
    this.#loggedIn();
  }

  #resume(socket: WebSocket, id: string, sequence: number): void {
    const session = this.#sessions.get(id);
    if (!session) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    this.resumes += 1;
    session.socket = socket;
    for (const { s, frame } of session.sent) if (s > sequence) socket.send(frame);
    this.#dispatch(session, "RESUMED", {});
  }
}
