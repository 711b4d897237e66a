import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { systemClock } from "../../src/domain/clock.ts";
import type { ChannelName } from "../../src/domain/messages.ts";
import { invite } from "../../src/features/family/pairing.ts";
import { insertAccount } from "../../src/store/accounts.ts";
import { insertFamily, insertPerson } from "../../src/store/families.ts";
import { openStore } from "../../src/store/open.ts";
import { startAnthropic } from "../../test/emulators/anthropic/index.ts";
import { startDiscord } from "../../test/emulators/discord/index.ts";
import type { User } from "../../test/emulators/platform.ts";
import { startTelegram } from "../../test/emulators/telegram/index.ts";
import { startWebPlatform } from "../../test/emulators/web/index.ts";
import { type Built, startBuilt } from "../built.ts";
import { startPostgres } from "./postgres.ts";
import { scratchFolder } from "./scratch.ts";

export const CHANNELS: ChannelName[] = ["telegram", "discord", "web"];
const JOINING_AT_ONCE = 8;

export interface Household {
  id: string;
  channel: ChannelName;
  parent: User;
  child: User;
  parentId: string;
  childId: string;
}

export interface TownOptions {
  /** A `dist` folder from `copyBuild`. */
  build: string;
  embedded: boolean;
  /** Where each process leaves a CPU profile. */
  profile?: string;
  /** The folder that holds the learned screen's encoder. */
  models?: string;
}

export async function until(isTrue: () => unknown, patienceMs: number, everyMs = 50): Promise<boolean> {
  for (const giveUpAt = Date.now() + patienceMs; Date.now() < giveUpAt; await sleep(everyMs)) {
    if (await isTrue()) return true;
  }
  return false;
}

export async function isHealthy({ url }: Built): Promise<boolean> {
  const response = await fetch(`${url}/healthz`).catch(() => null);
  await response?.arrayBuffer();
  return response?.ok === true;
}

/** Families on three emulated channels with flood limits on, an emulated provider, a database and the built command. */
export async function startTown({ build, embedded, profile, models }: TownOptions) {
  const postgres = embedded ? null : await startPostgres();
  const database = { home: scratchFolder(), databaseUrl: postgres?.url ?? null };
  const workers = new Set<Built>();
  const everyWorker: Built[] = [];
  let requests = 0;

  /** What a load balancer does. */
  function anyWorker(): string {
    const running = [...workers].filter((worker) => worker.isRunning());
    if (running.length === 0) throw new Error("No process is running");
    return running[requests++ % running.length].url;
  }

  const anthropic = await startAnthropic({ record: false });
  const platforms = {
    telegram: await startTelegram({ floodLimits: true }),
    discord: await startDiscord({ floodLimits: true }),
    web: await startWebPlatform(anyWorker),
  };
  const everything = { ...platforms.telegram.settings, ...platforms.discord.settings, ...anthropic.settings };
  const toJoin: { user: User; code: string }[] = [];

  /** The embedded database can be opened only while no process is running. */
  async function withStore<T>(work: (db) => Promise<T>): Promise<T> {
    const store = await openStore(database);
    return work(store.db).finally(store.close);
  }

  async function enrol(db, familyId: string, channel: ChannelName, role: "parent" | "child") {
    const details = role === "child" ? { name: "Mia", age: 10 } : { name: "Ana", age: null };
    const person = await insertPerson(db, { familyId, role, ...details }, new Date());
    const user = platforms[channel].user(`${details.name} ${person.id}`);
    if (channel === "web") {
      toJoin.push({ user, code: (await invite({ db, clock: systemClock }, person)).code });
    } else {
      await insertAccount(db, { channel, accountId: user.id, personId: person.id, name: "", seenAt: new Date() });
    }
    // As if they had once written to the bot, which lets it write to them.
    if (channel === "telegram") platforms.telegram.world.rooms.get(Number(user.id)).forbidden = null;
    return [user, person.id] as const;
  }

  async function joinOnTheWeb(): Promise<void> {
    for (let next = toJoin.pop(); next; next = toJoin.pop()) {
      await next.user.join(`http://127.0.0.1/join/${next.code}`);
      await next.user.next(/Hintling/, 60_000);
    }
  }

  return {
    anthropic,
    platforms,
    postgres,
    workers,
    everyWorker,
    withStore,

    /** Straight into the store, since pairing a thousand families by chat would take longer than the run. */
    addFamilies(plans: { channel: ChannelName; settings?: object }[]): Promise<Household[]> {
      return withStore((db) =>
        db.transaction().execute(async (trx) => {
          const households: Household[] = [];
          for (const { channel, settings } of plans) {
            const id = await insertFamily(trx, { country: "GB", digest: false, ...settings }, new Date());
            const [parent, parentId] = await enrol(trx, id, channel, "parent");
            const [child, childId] = await enrol(trx, id, channel, "child");
            households.push({ id, channel, parent, child, parentId, childId });
          }
          return households;
        }),
      );
    },

    async startWorker(services: Record<string, string> = everything, nodeFlags: string[] = []): Promise<Built> {
      const settings = {
        HINTLING_HOME: database.home,
        DATABASE_URL: database.databaseUrl ?? "",
        LOG_LEVEL: "warn",
        ...(models && { HINTLING_MODELS: models }),
      };
      const flags = [...nodeFlags, ...(profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [])];
      const worker = await startBuilt({ ...settings, ...services }, [...flags, join(build, "cli/main.js"), "start"]);
      workers.add(worker);
      everyWorker.push(worker);
      return worker;
    },

    async stopWorker(worker: Built, signal?: NodeJS.Signals): Promise<void> {
      workers.delete(worker);
      await worker.stop(signal);
    },

    /** Resolves once every channel is connected and every web family has its pages open. */
    async open(): Promise<void> {
      for (const worker of workers) {
        if (!(await until(() => isHealthy(worker), 60_000)))
          throw new Error(`Not healthy:\n${worker.errors.join("\n")}`);
      }
      await Promise.all(Array.from({ length: JOINING_AT_ONCE }, joinOnTheWeb));
    },

    async close(): Promise<void> {
      await platforms.web.close();
      await Promise.all([...workers].map((worker) => worker.stop()));
      await Promise.all([platforms.telegram.close(), platforms.discord.close(), anthropic.close()]);
      postgres?.close();
    },
  };
}

export type Town = Awaited<ReturnType<typeof startTown>>;

export async function select(db, text: string) {
  return (await sql.raw(text).execute(db)).rows;
}

/** How often each line was logged, over all processes. */
export function logSummary({ everyWorker }: Town): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const line of everyWorker.flatMap(({ errors }) => errors)) {
    const { msg, code, error } = line.startsWith("{") ? JSON.parse(line) : { msg: line };
    const message = [msg, code ?? error].filter(Boolean).join(": ");
    counts[message] = (counts[message] ?? 0) + 1;
  }
  return counts;
}
