import { STATUS_CODES } from "node:http";
import { type CallKind, type Emulator, Faults } from "../chat/faults.ts";
import { type Call, readForm, sendJson, serveOnLoopback } from "../chat/server.ts";
import type { User } from "../platform.ts";
import { botMethods, tooManyRequests } from "./methods.ts";
import { createGroup, createUser, type TelegramGroup, type TelegramUser } from "./people.ts";
import { conflict, Updates } from "./updates.ts";
import { badRequest, Refusal, type TelegramOptions, World } from "./world.ts";

export interface Telegram extends Emulator {
  readonly apiRoot: string;
  readonly world: World;
  readonly updates: Updates;
  user(name: string): TelegramUser;
  group(users: User[]): TelegramGroup;
}

const KINDS: Record<string, CallKind> = {
  sendMessage: "send",
  sendPhoto: "send",
  sendDocument: "send",
  sendVoice: "send",
  editMessageText: "edit",
  editMessageCaption: "edit",
  sendChatAction: "progress",
  getUpdates: "poll",
};
const JSON_FIELDS = ["caption_entities", "reply_markup", "message_thread_id"];

/** A strict Bot API server on loopback. */
export async function startTelegram(options: TelegramOptions = {}): Promise<Telegram> {
  const world = new World(options);
  const updates = new Updates();
  const faults = new Faults();
  const methods = botMethods(world);
  const refusals: string[] = [];
  const users = new Map<string, TelegramUser>();

  async function run(method: string, call: Call): Promise<unknown> {
    const asked = readParameters(call);
    switch (method) {
      case "getUpdates":
        return updates.poll(asked, call.response);
      case "getWebhookInfo":
        return { url: updates.webhook?.url ?? "", pending_update_count: updates.pending.length };
      case "setWebhook":
        updates.setWebhook(asked);
        return true;
      case "deleteWebhook":
        updates.webhook = null;
        if (asked.drop_pending_updates) updates.pending = [];
        return true;
    }
    const known = methods[method];
    if (!known) throw new Refusal(404, "Not Found");
    return known(asked);
  }

  async function handle(call: Call): Promise<void> {
    const { response } = call;
    const [, first, ...rest] = call.url.pathname.split("/");
    const isFile = first === "file";
    const method = rest.at(-1) ?? "";
    const failure = faults.draw(isFile ? "download" : (KINDS[method] ?? "other"));
    if (failure && failure !== "drop") return refuse(call, injected(failure));
    try {
      if ((isFile ? rest[0] : first) !== `bot${world.token}`) throw new Refusal(401, "Unauthorized");
      const result = isFile ? world.files.get(method) : await run(method, call);
      if (result === undefined) throw new Refusal(404, "Not Found");
      if (failure === "drop") response.destroy();
      else if (isFile) response.end(result);
      else sendJson(response, 200, { ok: true, result });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(`${method}: ${error.message}`);
      refuse(call, error);
    }
  }

  const { origin, close } = await serveOnLoopback(handle);
  return {
    name: "telegram",
    token: world.token,
    apiRoot: origin,
    settings: { TELEGRAM_BOT_TOKEN: world.token, TELEGRAM_API_ROOT: origin },
    world,
    updates,
    faults,
    refusals,
    pings: world.pings,
    unacknowledged: () => world.openPresses.size,
    redeliver: (count = 1) => updates.redeliver(count),
    user(name) {
      const user = users.get(name) ?? createUser(world, updates, name);
      users.set(name, user);
      return user;
    },
    group: (members) => createGroup(world, updates, members),
    close() {
      updates.webhook = null;
      return close();
    },
  };
}

function readParameters(call: Call) {
  const form = readForm(call);
  if (!form) return JSON.parse(call.body.toString() || "{}");
  const entries = Object.entries(form.fields).map(([name, value]) => {
    if (["photo", "document", "voice"].includes(name)) return [name, form.files[value.replace("attach://", "")]];
    return [name, JSON_FIELDS.includes(name) ? JSON.parse(value) : value];
  });
  return Object.fromEntries(entries);
}

function injected(status: number): Refusal {
  if (status === 400) return badRequest("can't parse entities");
  if (status === 409) return conflict();
  return status === 429 ? tooManyRequests(1) : new Refusal(status, STATUS_CODES[status] ?? "");
}

function refuse({ response }: Call, { status, message, parameters }: Refusal): void {
  sendJson(response, status, { ok: false, error_code: status, description: message, parameters });
}
