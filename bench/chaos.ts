// Families keep chatting while processes are killed, the database crashes and a tenth of all outside calls fail.
//   npm run chaos -- [--embedded] [--short | --long] [--seed N] [--build FOLDER]
// The default is two processes on Postgres, 2,000 messages and 20 kills. Of every 40 messages, one is an urgent worry,
// one asks for a chore whose Approve is pressed twice, and two come from a family with a cap of $0.003.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { seededRandom } from "../test/emulators/chat/faults.ts";
import type { ModelRequest } from "../test/emulators/models/script.ts";
import { CAPPED_ADDEND, Families, TINY_CAP_USD } from "./chaos/families.ts";
import { judge, readTables } from "./chaos/judge.ts";
import { goodReply, pick } from "./rig/model.ts";
import { copyBuild } from "./rig/scratch.ts";
import { CHANNELS, isHealthy, logSummary, select, startTown, until } from "./rig/town.ts";
import { median } from "./speed/figures.ts";

const { values: options } = parseArgs({
  options: {
    embedded: { type: "boolean", default: false },
    short: { type: "boolean", default: false },
    long: { type: "boolean", default: false },
    seed: { type: "string", default: "1" },
    build: { type: "string" },
  },
});
const SIZES = {
  short: { messages: 200, kills: 3, families: 60 },
  usual: { messages: 2000, kills: 20, families: 210 },
  long: { messages: 10_000, kills: 100, families: 510 },
};
const SIZE = options.short ? SIZES.short : options.long ? SIZES.long : SIZES.usual;
const ROUND_MS = 7000;
const FAILING_SHARE = 0.1;
const DATABASE_DOWN_MS = 3000;
const LAST_MOMENTS_MS = 2000;
const SETTLING_MS = 120_000;
/** Longer than it takes to hand over a dead process's turns and to catch up on Discord. */
const QUIET_MS = options.short ? 15_000 : 30_000;

const seed = Number(options.seed);
if (!Number.isInteger(seed)) throw new Error("--seed takes a whole number.");
const [familyRandom, modelRandom, havocRandom] = [1, 2, 3].map((stream) =>
  seededRandom(seed * 7919 + stream * 104_729),
);
const town = await startTown({ build: copyBuild(options.build), embedded: options.embedded });
const { telegram, discord } = town.platforms;
const [capped, ...others] = await town.addFamilies([
  { channel: "telegram", settings: { caps: { monthlyUsd: TINY_CAP_USD } } },
  ...Array.from({ length: SIZE.families }, (_, index) => ({ channel: CHANNELS[index % CHANNELS.length] })),
]);
const households = [capped, ...others];
const families = new Families(others, capped, familyRandom);
const cappedCalls: ModelRequest[] = [];
const recoveries: number[] = [];
let providerErrors = 0;

town.anthropic.respond((request) => {
  const isCapped = request.user.includes(`+ ${CAPPED_ADDEND}`);
  if (isCapped) cappedCalls.push(request);
  const delayMs = 100 + 500 * modelRandom();
  if (modelRandom() >= FAILING_SHARE) {
    // The capped family's calls cost the most that they can.
    return { ...goodReply(request, modelRandom), delayMs, outputTokens: isCapped ? request.maxTokens : undefined };
  }
  providerErrors++;
  return { ...pick([{ status: 429 }, { status: 500 }, { status: 529 }, { drop: true }], modelRandom), delayMs };
});

async function chat(messages: number): Promise<void> {
  for (let sent = 0; sent < messages; sent++) {
    families.speak();
    await sleep(ROUND_MS / messages);
  }
}

async function killOne(): Promise<void> {
  await town.stopWorker(pick([...town.workers], havocRandom), "SIGKILL");
  const killedAt = Date.now();
  const replacement = await town.startWorker();
  await until(() => isHealthy(replacement), SETTLING_MS, 250);
  recoveries.push(Date.now() - killedAt);
}

async function crashDatabase(): Promise<void> {
  await town.postgres.crash();
  await sleep(DATABASE_DOWN_MS);
  await town.postgres.start();
}

/** The embedded database cannot be asked while its process runs, so there the screens going still has to do. */
async function settle(): Promise<void> {
  const shown = () =>
    households.reduce((sum, { parent, child }) => sum + parent.received.length + child.received.length, 0);
  let last = { count: -1, at: 0 };
  await until(
    async () => {
      if (shown() !== last.count) last = { count: shown(), at: Date.now() };
      return Date.now() - last.at > QUIET_MS || (town.postgres && (await isAllDone()));
    },
    SETTLING_MS,
    1000,
  );
}

async function isAllDone(): Promise<boolean> {
  const open =
    "select 1 from inbox where done_at is null union select 1 from outbox where state in ('waiting', 'posted')";
  return (
    (await town.withStore((db) => select(db, open))).length === 0 &&
    telegram.updates.pending.length === 0 &&
    (await isKept())
  );
}

async function isKept(): Promise<boolean> {
  return Object.values((await verdict()).breaches).flat().length === 0;
}

async function verdict(queuedBy?: Date) {
  const tables = await town.withStore((db) => readTables(db, queuedBy));
  return judge({ households, said: families.said, capped, cappedCalls }, tables);
}

const startedAt = Date.now();
for (let count = 0; count < (options.embedded ? 1 : 2); count++) await town.startWorker();
await town.open();
for (const { faults } of [telegram, discord])
  faults.failShare(FAILING_SHARE, { seed, failures: [429, 500, 502, "drop"] });

const havoc = Array.from({ length: SIZE.kills }, () => killOne);
if (town.postgres) havoc.splice(Math.floor(havoc.length / 2), 0, crashDatabase);
for (const [round, strike] of havoc.entries()) {
  const messages = Math.round(((round + 1) * SIZE.messages) / havoc.length) - families.said.length;
  await Promise.all([chat(messages), sleep((0.2 + 0.6 * havocRandom()) * ROUND_MS).then(strike)]);
  console.error(`${strike.name}, ${round + 1} of ${havoc.length}: ${families.said.length} messages sent`);
}
await families.finished();
await settle();
const settledAt = new Date(Date.now() - LAST_MOMENTS_MS);

const diedUnbidden = [...town.workers].filter((worker) => !worker.isRunning());
for (const worker of [...town.workers]) await town.stopWorker(worker);
const { breaches, figures } = await verdict(settledAt);
breaches["no process died by itself"] = diedUnbidden.map(({ errors }) => errors.slice(-3).join("\n"));
await town.close();

console.table(logSummary(town));
console.table({
  ...figures,
  "presses on Approve": families.presses,
  "kill -9": SIZE.kills,
  "kill -9 to healthy again, median, s": median(recoveries) / 1000,
  "database crashes": town.postgres ? 1 : 0,
  "provider errors": providerErrors,
  "platform errors": telegram.faults.injected + discord.faults.injected,
  seconds: Math.round((Date.now() - startedAt) / 1000),
});
for (const [promise, cases] of Object.entries(breaches)) {
  console.log(cases.length === 0 ? `kept    ${promise}` : `BROKEN  ${promise} (${cases.length})`);
  for (const one of cases.slice(0, 5)) console.log(`          ${one}`);
}
process.exit(Object.values(breaches).flat().length === 0 ? 0 : 1);
