import { setTimeout as sleep } from "node:timers/promises";
import { isHealthy, startTown, until } from "../rig/town.ts";
import { type Figure, median, type Run, usageOf } from "./figures.ts";
import { lineOf, slowModel, timeReply } from "./turns.ts";

const STARTS = 3;
const WARMING_MS = 10_000;
const IDLE_MS = 20_000;

/** Warm starts with more and more switched on, the cost of idling, and the recovery from a `kill -9`. */
export async function start(run: Run): Promise<Figure[]> {
  const town = await startTown(run);
  const [{ child }] = await town.addFamilies([{ channel: "telegram" }]);
  const calls = slowModel(town);
  const { telegram, discord } = town.platforms;
  const usual = { ...telegram.settings, ...town.anthropic.settings };
  const setUps = { "web only, no key": {}, "Telegram and a key": usual, everything: { ...usual, ...discord.settings } };
  const figures: Figure[] = [];
  await town.stopWorker(await town.startWorker({}));

  for (const [name, settings] of Object.entries(setUps)) {
    const times: number[] = [];
    for (let count = 0; count < run.sized(STARTS); count++) {
      const from = Date.now();
      const worker = await town.startWorker(settings);
      await until(() => isHealthy(worker), 60_000, 20);
      times.push(Date.now() - from);
      await town.stopWorker(worker);
    }
    figures.push({ measure: `Warm start to /healthz, ${name}`, value: median(times), unit: "ms", atMost: 3000 });
  }

  const worker = await town.startWorker(setUps.everything);
  await sleep(WARMING_MS);
  const before = usageOf(worker);
  await sleep(run.sized(IDLE_MS));
  const { cpuMs, megabytes } = usageOf(worker);

  const callsBefore = calls.length;
  await child.say(lineOf(0));
  // The second call is the tutor's, so the turn is well under way.
  await until(() => calls.length >= callsBefore + 2, 60_000, 10);
  const recovery = await timeReply(child, async () => {
    await town.stopWorker(worker, "SIGKILL");
    await town.startWorker(setUps.everything);
  });
  await town.close();

  return [
    ...figures,
    { measure: "Idle CPU", value: (100 * (cpuMs - before.cpuMs)) / run.sized(IDLE_MS), unit: "%", atMost: 2 },
    { measure: "Idle memory", value: megabytes, unit: "MB", atMost: run.embedded ? undefined : 250 },
    { measure: "kill -9 in mid-turn to the reply", value: recovery.ms, unit: "ms", atMost: 15_000 },
  ];
}
