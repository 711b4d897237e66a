import { STATUS_CODES } from "node:http";
import { type Emulator, Faults } from "../chat/faults.ts";
import { type Call, RateWindow, readForm, sendJson, serveOnLoopback } from "../chat/server.ts";
import { Gateway } from "./gateway.ts";
import { createUser, type DiscordUser } from "./people.ts";
import { type Asked, type Route, restRoutes } from "./routes.ts";
import { type DiscordOptions, Refusal, World } from "./world.ts";

export interface Discord extends Emulator {
  readonly apiUrl: string;
  readonly world: World;
  readonly gateway: Gateway;
  /** Links that Discord would have fetched to preview. */
  readonly previews: readonly string[];
  user(name: string): DiscordUser;
}

/** A strict Discord API and gateway on loopback. Its `poll` faults strike reads of a channel's history. */
export async function startDiscord(options: DiscordOptions = {}): Promise<Discord> {
  const world = new World(options);
  const faults = new Faults();
  const refusals: string[] = [];
  const previews: string[] = [];
  const users = new Map<string, DiscordUser>();
  const overall = new RateWindow(50, 1000);
  const perChannel = new RateWindow(5, 5000);
  const loopback = await serveOnLoopback(async (call) =>
    call.url.pathname.startsWith("/api/") ? answer(call) : serveFile(call),
  );
  world.origin = loopback.origin;
  const gateway = new Gateway(world, loopback.server);
  const routes = restRoutes(world, gateway, previews);

  function serveFile({ url, response }: Call): void {
    const failure = faults.draw("download");
    const file = world.files.get(url.pathname.replace("/attachments/", ""));
    if (failure === "drop") response.destroy();
    else if (failure) response.writeHead(failure).end();
    else if (file && url.searchParams.get("hm") === world.signature) response.end(file.bytes);
    else response.writeHead(404).end("This content is no longer available.");
  }

  function isFlood(call: Call, route: Route, ids: string[]): boolean {
    if (!world.options.floodLimits || route.open) return false;
    const globalWaitMs = overall.take();
    const waitMs = globalWaitMs || (route.kind === "send" ? perChannel.take(ids[0]) : 0);
    if (route.kind === "send" && !globalWaitMs) {
      const { count, resetMs } = perChannel.left(ids[0]);
      call.response.setHeader("x-ratelimit-limit", perChannel.limit);
      call.response.setHeader("x-ratelimit-remaining", count);
      call.response.setHeader("x-ratelimit-reset-after", resetMs / 1000);
    }
    if (waitMs === 0) return false;
    refusals.push(`${route.pattern}: You are being rate limited.`);
    rateLimit(call, waitMs, globalWaitMs > 0);
    return true;
  }

  function answer(call: Call): void {
    const { response } = call;
    const { route, ids } = findRoute(routes, call);
    const failure = faults.draw(route?.kind ?? "other");
    if (failure && failure !== "drop") {
      if (failure === 429) rateLimit(call, 1000, false);
      else sendJson(response, failure, { code: 0, message: STATUS_CODES[failure] });
      return;
    }
    try {
      if (!route) throw new Refusal(404, 0, "404: Not Found");
      if (!route.open && call.headers.authorization !== `Bot ${world.token}`)
        throw new Refusal(401, 0, "401: Unauthorized");
      if (isFlood(call, route, ids)) return;
      const result = route.answer({ ids, query: call.url.searchParams, ...readBody(call) });
      if (failure === "drop") response.destroy();
      else if (result === undefined) response.writeHead(204).end();
      else sendJson(response, 200, result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(`${route?.pattern ?? call.url.pathname}: ${error.message}`);
      sendJson(response, error.status, { code: error.code, message: error.message });
    }
  }

  const apiUrl = `${loopback.origin}/api`;
  return {
    name: "discord",
    token: world.token,
    apiUrl,
    settings: { DISCORD_BOT_TOKEN: world.token, DISCORD_API_URL: apiUrl },
    world,
    gateway,
    faults,
    refusals,
    previews,
    pings: world.pings,
    unacknowledged: () => [...world.interactions.values()].filter(({ state }) => state !== "done").length,
    redeliver: (count = 1) => gateway.redeliver(count),
    user(name) {
      const user = users.get(name) ?? createUser(world, gateway, name);
      users.set(name, user);
      return user;
    },
    group(members) {
      const { id, screen } = world.addRoom(`The channel of ${members.map(({ name }) => name).join(", ")}`, null);
      return { id, received: screen.received, next: screen.next };
    },
    close() {
      const closed = loopback.close();
      gateway.cut({ resumable: false });
      return closed;
    },
  };
}

function findRoute(routes: Route[], { method, url }: Call): { route?: Route; ids: string[] } {
  const asked = `${method} ${decodeURIComponent(url.pathname).replace("/api/v10", "")}`.split("/");
  for (const route of routes) {
    const wanted = route.pattern.split("/");
    const fits = wanted.length === asked.length && wanted.every((piece, at) => piece === "*" || piece === asked[at]);
    if (fits) return { route, ids: asked.filter((_, at) => wanted[at] === "*") };
  }
  return { ids: [] };
}

function readBody(call: Call): Pick<Asked, "body" | "files"> {
  const form = readForm(call);
  const json = form ? form.fields.payload_json : call.body.toString();
  return { body: JSON.parse(json || "{}"), files: Object.values(form?.files ?? {}) };
}

function rateLimit({ response }: Call, waitMs: number, global: boolean): void {
  const seconds = waitMs / 1000;
  const scope = global
    ? { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" }
    : { "x-ratelimit-limit": 5, "x-ratelimit-remaining": 0, "x-ratelimit-reset-after": seconds };
  const body = { message: "You are being rate limited.", retry_after: seconds, global };
  sendJson(response, 429, body, { "retry-after": Math.ceil(seconds), ...scope });
}
