import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startAnthropic } from "../../test/emulators/anthropic/index.ts";
import type { User } from "../../test/emulators/platform.ts";
import { startTelegram } from "../../test/emulators/telegram/index.ts";
import { ask } from "../../test/support/people.ts";
import { startBuilt } from "../built.ts";
import { startTown } from "../rig/town.ts";
import { type Figure, median, p95, type Run } from "./figures.ts";
import { DEBOUNCE_MS, lineOf, MODEL_MS, slowModel, timeReply } from "./turns.ts";

const TURNS = 42;
const BASELINE = fileURLToPath(new URL("baseline-bot.ts", import.meta.url));
/** Nobody writes in the very instant that the bot starts. */
const FIRST_MESSAGE_AFTER_MS = 2000;

async function converse(child: User, turns: number) {
  await sleep(FIRST_MESSAGE_AFTER_MS);
  const timings = [];
  for (let turn = 0; turn < turns; turn++) timings.push(await timeReply(child, () => child.say(lineOf(turn))));
  return timings;
}

async function baseline(turns: number): Promise<number[]> {
  const [telegram, anthropic] = [await startTelegram({ floodLimits: true }), await startAnthropic({ record: false })];
  slowModel({ anthropic });
  const settings = { ...telegram.settings, ...anthropic.settings, DEBOUNCE_MS: String(DEBOUNCE_MS) };
  const bot = await startBuilt(settings, ["--import", import.meta.resolve("tsx"), BASELINE]);
  const timings = await converse(telegram.user("Mia"), turns);
  await bot.stop();
  await Promise.all([telegram.close(), anthropic.close()]);
  return timings.map(({ ms }) => ms);
}

/** The model calls that the child waited for, one after another, once the debounce was over. */
function callsInARow(calls: number[], { from, ms }): number {
  let [count, freeAt] = [0, 0];
  for (const at of calls.filter((at) => at + MODEL_MS > from + DEBOUNCE_MS && at < from + ms)) {
    // One that began during the debounce is not counted, so any wait for it falls to Hintling's own time.
    if (at < from + DEBOUNCE_MS || at < freeAt) continue;
    [count, freeAt] = [count + 1, at + MODEL_MS];
  }
  return count;
}

/** One family on Telegram, and the baseline beside it. The first turn after the start is counted too. */
export async function reply(run: Run): Promise<Figure[]> {
  const town = await startTown(run);
  const [{ child }] = await town.addFamilies([{ channel: "telegram" }]);
  const calls = slowModel(town);
  await town.startWorker({ ...town.platforms.telegram.settings, ...town.anthropic.settings });
  await town.open();
  const [timings, bare] = await Promise.all([converse(child, run.sized(TURNS)), baseline(run.sized(TURNS))]);

  const question = await ask(child, "/quiz times tables", "Question 1");
  const callsBeforeHint = calls.length;
  await child.press(question, "Hint");
  await ask(child, "/help", "/quiz");
  await town.close();

  const whole = timings.map(({ ms }) => ms);
  const inARow = timings.map((timing) => callsInARow(calls, timing));
  const own = whole.map((ms, turn) => ms - DEBOUNCE_MS - inARow[turn] * MODEL_MS);
  return [
    { measure: "Last message to reply, p95", value: p95(whole), unit: "ms" },
    { measure: "The baseline, p95", value: p95(bare), unit: "ms" },
    { measure: "As a ratio to the baseline", value: p95(whole) / p95(bare), atMost: 0.9 },
    { measure: "Model calls in a row after the debounce, most", value: Math.max(...inARow), atMost: 2 },
    { measure: "Model calls for Hint in a quiz", value: calls.length - callsBeforeHint, atMost: 0 },
    { measure: "Time added by Hintling, median", value: median(own), unit: "ms" },
    { measure: "Time added by Hintling, p95", value: p95(own), unit: "ms", atMost: 100 },
    { measure: "Time added to the first turn after a start", value: own[0], unit: "ms" },
  ];
}
