import { setMaxListeners } from "node:events";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import type { Channel, Receive } from "./adapters/channel.ts";
import { asChannel } from "./adapters/notifiers/notifier.ts";
import { createNtfy } from "./adapters/notifiers/ntfy.ts";
import type { TelegramChannel } from "./adapters/telegram/channel.ts";
import { createWebChannel, type WebChannel } from "./adapters/web/channel.ts";
import { guard } from "./adapters/web/guard.ts";
import { seenRoutes } from "./adapters/web/seen.ts";
import { type Config, TELEGRAM_WEBHOOK_PATH } from "./config.ts";
import { dashboardRoutes } from "./dashboard/routes.ts";
import { pause } from "./domain/bell.ts";
import { type Clock, SECOND } from "./domain/clock.ts";
import { describeError, type Log } from "./domain/log.ts";
import type { ChannelName } from "./domain/messages.ts";
import { Roster } from "./features/alerts/roster.ts";
import { ROUTINES } from "./features/all.ts";
import { dailyBackup } from "./features/backup/daily.ts";
import { openOrRecover, tellOfRestore } from "./features/backup/recover.ts";
import { budgetNotice } from "./features/budget/notices.ts";
import { calendarFeed } from "./features/calendar/feed.ts";
import type { Channels, Context } from "./features/context.ts";
import { summaryOf } from "./features/feature.ts";
import { seenPort } from "./features/notifiers/seen.ts";
import { diskWatch } from "./features/upkeep.ts";
import { webChatPort } from "./features/web-chat/port.ts";
import { createGateway } from "./gateway/gateway.ts";
import { absenceWatch, heartbeat } from "./pipeline/absences.ts";
import { Admission } from "./pipeline/admission.ts";
import { storingInTurn } from "./pipeline/busy.ts";
import { COMMANDS } from "./pipeline/commands/index.ts";
import { channelHealth, connect, connectInTurn } from "./pipeline/connect.ts";
import { drained } from "./pipeline/deliver.ts";
import { withCrisisFromMemory } from "./pipeline/from-memory.ts";
import { outageWatch } from "./pipeline/outages.ts";
import { runRoutines } from "./pipeline/routines.ts";
import { warmUp } from "./pipeline/warm-up.ts";
import { work } from "./pipeline/worker.ts";
import { CATALOG } from "./skills/catalog.ts";
import { channelMemory } from "./store/channel-memory.ts";
import { diskTrouble, diskUnder } from "./store/disk.ts";
import type { Store } from "./store/open.ts";
import { NO_RIVALS, sharedClaims } from "./store/serving.ts";
import { bind, publicUrlOf } from "./web-server.ts";
import { stopWorkers } from "./workers/pool.ts";
import { encoderIn, Screener } from "./workers/screener.ts";

/** A turn that takes longer than this to finish on shutdown is left in the inbox for the next start. */
const GRACE_MS = 7 * SECOND;
const LAST_SENDS_MS = SECOND;

export interface Surroundings {
  clock: Clock;
  log: Log;
}

export interface App {
  ctx: Context;
  store: Store;
  receive: Receive;
  stop(): Promise<void>;
}

interface Connected {
  web?: WebChannel;
  telegram?: TelegramChannel;
  discord?: Channel;
}

function channelAccess(config: Config, connected: Partial<Record<ChannelName, Channel>>): Channels {
  function named(name: ChannelName): Channel {
    const channel = connected[name];
    if (!channel) throw new Error(`The ${name} channel is switched off`);
    return channel;
  }
  return {
    names: (["telegram", "discord", "web"] as const).filter((name) => name === "web" || config[name] !== null),
    notifiers: config.email ? ["ntfy", "email"] : ["ntfy"],
    ntfyUrl: config.ntfy.url,
    download: (name, attachment) => named(name).download(attachment),
    uploadBytes: (name) => named(name).limits.uploadBytes,
    showProgress: (to, line) => void connected[to.channel]?.showProgress(to, line),
  };
}

/** Enough for a command that only reads and writes the store. `startApp` adds the channels. */
export function createContext(config: Config, store: Store, { clock, log }: Surroundings): Context {
  const { db, turnsDb, signals } = store;
  const models = createGateway({
    db: turnsDb,
    clock,
    log,
    settings: config.models,
    catalog: CATALOG,
    onNotice: (trx, { family }, notice) => budgetNotice({ ...ctx, db: trx }, family, notice),
  });
  const ctx: Context = {
    db,
    signals,
    clock,
    log,
    models,
    screener: new Screener(encoderIn(config.modelsFolder), (error) =>
      log.error(describeError(error), "the worry model failed, so only set phrases are noticed; run hintling doctor"),
    ),
    channels: channelAccess(config, {}),
    publicUrl: publicUrlOf(config),
  };
  return ctx;
}

/** A platform's SDK is slow to load, so it is loaded only if the family uses it. */
async function connectChannels(
  config: Config,
  ctx: Context,
  { pagesDb }: Store,
  intake: Receive,
): Promise<Connected & { web: WebChannel }> {
  const commands = COMMANDS.map((command) => summaryOf(command, config.newFamily.language ?? "en"));
  const shared = { commands, clock: ctx.clock, log: ctx.log };
  const port = webChatPort({ ...ctx, db: pagesDb });
  const web = createWebChannel({ ...shared, port, receive: intake, publicUrl: ctx.publicUrl });
  const [telegram, discord] = await Promise.all([
    config.telegram &&
      (await import("./adapters/telegram/channel.ts")).createTelegramChannel({ ...shared, ...config.telegram }),
    config.discord &&
      (await import("./adapters/discord/channel.ts")).createDiscordChannel({
        ...shared,
        ...config.discord,
        memory: channelMemory(ctx.db, "discord"),
      }),
  ]);
  return { web, ...(telegram && { telegram }), ...(discord && { discord }) };
}

async function connectNotifiers({ ntfy, email }: Config, log: Log): Promise<Channel[]> {
  const byEmail = email ? [(await import("./adapters/notifiers/email.ts")).createEmail(email)] : [];
  return [createNtfy(ntfy), ...byEmail].map((notifier) => asChannel(notifier, log));
}

function routes(config: Config, ctx: Context, connected: Connected & { web: WebChannel }, intake: Receive): Hono {
  const { telegram, web } = connected;
  return new Hono()
    .onError((error, c) => {
      ctx.log.error(describeError(error), "a request failed");
      return c.text("Something went wrong. Please try again.", 500);
    })
    .get("/healthz", async (c) => {
      const channels = await channelHealth(ctx, Object.values(connected)).catch(() => null);
      const space = await diskUnder(config.home);
      const disk = { ok: space?.state !== "full", problem: diskTrouble(space) ?? undefined };
      // With a Postgres server, this disk holds only backups.
      const canSave = disk.ok || config.databaseUrl !== null;
      const ok = canSave && channels !== null && Object.values(channels).every((health) => health.ok);
      return c.json({ ok, disk, database: { ok: channels !== null }, channels }, ok ? 200 : 503);
    })
    .post(TELEGRAM_WEBHOOK_PATH, (c) => telegram?.handleWebhook(c.req.raw, intake) ?? c.notFound())
    .use(guard({ host: config.host, publicUrl: ctx.publicUrl }))
    .get("/calendar/:file", async (c) => {
      const feed = await calendarFeed(ctx, c.req.param("file").replace(/\.ics$/, ""));
      return feed === null ? c.notFound() : c.body(feed, 200, { "content-type": "text/calendar; charset=utf-8" });
    })
    .route("/parent", dashboardRoutes(ctx))
    .route("/seen", seenRoutes(seenPort(ctx)))
    .route("/", web.routes);
}

export async function startApp(config: Config, surroundings: Surroundings): Promise<App> {
  const { store, restored } = await openOrRecover(config, surroundings);
  const { server, port } = await bind(config).catch((error) => store.close().then(() => Promise.reject(error)));

  const connected: Connected = {};
  const ctx = createContext(config, store, surroundings);
  Object.assign(ctx, { channels: channelAccess(config, connected), publicUrl: publicUrlOf(config, port) });
  const roster = new Roster();
  const notifiers = await connectNotifiers(config, ctx.log);
  const outlets = (): Channel[] => [...Object.values(connected), ...notifiers];
  const admission = new Admission(() => ctx.screener.isBehind);
  const intake = withCrisisFromMemory(ctx, roster, outlets, storingInTurn(ctx, admission, store.rightOfWay));
  const channels = Object.assign(connected, await connectChannels(config, ctx, store, intake));
  server.removeAllListeners("request").on("request", getRequestListener(routes(config, ctx, channels, intake).fetch));

  if (restored) await tellOfRestore(ctx, restored);

  const working = new AbortController();
  const listening = new AbortController();
  setMaxListeners(0, working.signal, listening.signal);
  const hold = store.lock ? connect : connectInTurn;
  const delivering = { ...ctx, db: store.deliveryDb };
  const connections = outlets().map((channel) => hold(delivering, channel, intake, listening.signal));
  const routines = [
    ...ROUTINES,
    outageWatch(Object.values(channels)),
    absenceWatch,
    dailyBackup(config.home),
    diskWatch(config.home),
  ];
  if (config.heartbeatUrl) routines.push(heartbeat(config.heartbeatUrl, Object.values(channels)));
  const workers = [
    work(ctx, store.turnsDb, { admission, claims: store.lock ? NO_RIVALS : sharedClaims() }, working.signal),
    runRoutines(ctx, routines, working.signal),
    warmUp(ctx, working.signal),
    roster.keepFresh(ctx, working.signal),
  ];

  async function within(ms: number, tasks: Promise<void>[]): Promise<void> {
    const done = new AbortController();
    await Promise.race([Promise.all(tasks), pause(ms, done.signal)]);
    done.abort();
  }

  async function stop(): Promise<void> {
    working.abort();
    await within(GRACE_MS, workers);
    stopWorkers();
    await within(LAST_SENDS_MS, [drained(ctx, AbortSignal.timeout(LAST_SENDS_MS))]);
    listening.abort();
    await within(2 * SECOND, connections);
    channels.web.endStreams();
    server.close().closeAllConnections();
    await store.close();
  }

  return { ctx, store, receive: intake, stop };
}
