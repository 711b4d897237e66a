import { setTimeout as sleep } from "node:timers/promises";
import { logSummary, select, startTown, type Town } from "../rig/town.ts";
import { Crowd, evenly } from "./crowd.ts";
import { type Figure, p95, type Run, usageOf } from "./figures.ts";
import { slowModel } from "./turns.ts";

const FAMILIES = 1000;
const TURNS = 10_000;
const TARGET_RATE = 40;
const OVERLOAD_SECONDS = 40;
const IDLE_RATE = 3;
const FIRST_RATE = 10;
const RATE_STEP = 5;
const STEP_SECONDS = 15;
const HIGHEST_RATE = 200;
const MOST_SLOWDOWN = 1.25;

async function crowdedTown(run: Run) {
  const town = await startTown({ ...run, embedded: false });
  const crowd = new Crowd(await town.addFamilies(evenly(run.sized(FAMILIES))));
  const calls = slowModel(town);
  const worker = await town.startWorker();
  await town.open();
  // A process that has only just started would make idle look slow, and the load look better by it.
  await crowd.chat(FIRST_RATE, run.sized(STEP_SECONDS));
  const idleMs = p95(await crowd.chat(IDLE_RATE, run.sized(STEP_SECONDS)));
  return { town, crowd, calls, worker, idleMs };
}

function statementCounter({ withStore }: Town, show: boolean) {
  const dearest = `select calls, round(total_exec_time) as ms, left(regexp_replace(query, '\\s+', ' ', 'g'), 130) as query
    from pg_stat_statements order by total_exec_time + calls / 10.0 desc`;
  return {
    reset: () =>
      withStore(async (db) => {
        await select(db, "create extension pg_stat_statements");
        await select(db, "select pg_stat_statements_reset()");
      }),
    async read(): Promise<number> {
      const statements = await withStore((db) => select(db, dearest));
      if (show) console.table(statements.slice(0, 50));
      return statements.reduce((sum, { calls }) => sum + calls, 0);
    },
  };
}

/** 10,000 turns at 40 a second from one process, with an urgent worry every other second on top. */
export async function load(run: Run): Promise<Figure[]> {
  const { town, crowd, calls, worker, idleMs } = await crowdedTown(run);
  const rate = run.rate ?? TARGET_RATE;
  const seconds = run.seconds ?? Math.ceil(run.sized(TURNS) / rate);
  const statements = statementCounter(town, run.profile !== undefined);
  await statements.reset();
  const [before, rigBefore, callsBefore] = [usageOf(worker), usageOf(process), calls.length];
  const megabytes: number[] = [];
  const sampler = setInterval(() => {
    if (!worker.isRunning()) throw new Error(`Hintling died:\n${worker.errors.slice(-40).join("\n")}`);
    megabytes.push(usageOf(worker).megabytes);
  }, 1000);
  const [turns, alerts] = await Promise.all([crowd.chat(rate, seconds), crowd.worry(0.5, seconds)]);
  clearInterval(sampler);
  const cpuMs = usageOf(worker).cpuMs - before.cpuMs;
  const mainThreadMs = usageOf(worker).mainThreadMs - before.mainThreadMs;
  const rigCpuMs = usageOf(process).cpuMs - rigBefore.cpuMs;
  const statementCount = await statements.read();
  const { telegram, discord } = town.platforms;
  const floods = [...telegram.refusals, ...discord.refusals].filter((why) => /Too Many|rate limited/.test(why));
  await town.close();
  if (run.profile) console.table(logSummary(town));

  const quarter = (which: number) =>
    megabytes.slice(((which - 1) * megabytes.length) / 4, (which * megabytes.length) / 4);
  const answered = turns.filter(Number.isFinite).length;
  return [
    { measure: `Turns answered, of ${turns.length} at ${rate} a second`, value: answered, atLeast: turns.length },
    { measure: "Reply when idle, p95", value: idleMs, unit: "ms" },
    { measure: "Reply under load, p95", value: p95(turns), unit: "ms" },
    { measure: "As a ratio to idle", value: p95(turns) / idleMs, atMost: MOST_SLOWDOWN },
    { measure: `Urgent keyword to alert, p95 of ${alerts.length}`, value: p95(alerts), unit: "ms", atMost: 150 },
    { measure: "Calls refused by a flood limit", value: floods.length },
    { measure: "Model calls a turn", value: (calls.length - callsBefore) / answered },
    { measure: "SQL statements a turn", value: statementCount / answered, atMost: 20 },
    { measure: "Hintling's CPU time a turn", value: cpuMs / answered, unit: "ms" },
    { measure: "Of which on the main thread", value: mainThreadMs / answered, unit: "ms" },
    { measure: "The emulators' CPU time a turn", value: rigCpuMs / answered, unit: "ms" },
    { measure: "Memory, most", value: Math.max(...megabytes), unit: "MB", atMost: 550 },
    {
      measure: "Memory, last quarter over second",
      value: Math.max(...quarter(4)) / Math.max(...quarter(2)),
      atMost: 1.1,
    },
  ];
}

/** Twice the target's load, which no turn need survive. The alerts must. */
export async function twice(run: Run): Promise<Figure[]> {
  const { town, crowd } = await crowdedTown(run);
  const [rate, seconds] = [run.rate ?? 2 * TARGET_RATE, run.seconds ?? run.sized(OVERLOAD_SECONDS)];
  const [turns, alerts] = await Promise.all([crowd.chat(rate, seconds), crowd.worry(1, seconds)]);
  await town.close();
  return [
    { measure: `Turns answered, of ${turns.length} at ${rate} a second`, value: turns.filter(Number.isFinite).length },
    { measure: `Urgent keyword to alert, p95 of ${alerts.length}`, value: p95(alerts), unit: "ms", atMost: 1000 },
  ];
}

/** Raises the rate until replies slow by more than a quarter, at two rates in a row. */
export async function most(run: Run): Promise<Figure[]> {
  const { town, crowd, idleMs } = await crowdedTown(run);
  const steps: Figure[] = [];
  let [held, misses] = [0, 0];
  for (let rate = run.rate ?? FIRST_RATE; rate <= HIGHEST_RATE && misses < 2; rate += RATE_STEP) {
    const slowdown = p95(await crowd.chat(rate, run.sized(STEP_SECONDS))) / idleMs;
    steps.push({ measure: `At ${rate} turns a second, p95 as a ratio to idle`, value: slowdown });
    if (slowdown <= MOST_SLOWDOWN) held = rate;
    misses = held === rate ? 0 : misses + 1;
    await sleep(1000);
  }
  await town.close();
  return [...steps, { measure: "Most turns a second held", value: held, atLeast: TARGET_RATE }];
}
