import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startAnthropic } from "../../test/emulators/anthropic/index.ts";
import type { User } from "../../test/emulators/platform.ts";
import { startTelegram } from "../../test/emulators/telegram/index.ts";
import { ask } from "../../test/support/people.ts";
import { startBuilt } from "../built.ts";
import { TASKS } from "../rig/model.ts";
import { startTown } from "../rig/town.ts";
import { type Figure, median, p95, type Run } from "./figures.ts";
import { DEBOUNCE_MS, EVEN_PACE, lineOf, type Pace, SLOW_PACE, type Span, slowModel, timeReply } from "./turns.ts";

const TURNS = 42;
const RIGHT_ANSWERS = 6;
const BASELINE = fileURLToPath(new URL("baseline-bot.ts", import.meta.url));
/** Nobody writes in the very instant that the bot starts. */
const FIRST_MESSAGE_AFTER_MS = 2000;

async function converse(child: User, turns: number) {
  await sleep(FIRST_MESSAGE_AFTER_MS);
  const timings = [];
  for (let turn = 0; turn < turns; turn++) timings.push(await timeReply(child, () => child.say(lineOf(turn))));
  return timings;
}

async function baseline(turns: number, { tutorMs, smallMs }: Pace): Promise<number[]> {
  const [telegram, anthropic] = [await startTelegram({ floodLimits: true }), await startAnthropic({ record: false })];
  let calls = 0;
  anthropic.respond(() => ({ delayMs: [smallMs, tutorMs, smallMs][calls++ % 3] }));
  const settings = { ...telegram.settings, ...anthropic.settings, DEBOUNCE_MS: String(DEBOUNCE_MS) };
  const bot = await startBuilt(settings, ["--import", import.meta.resolve("tsx"), BASELINE]);
  const timings = await converse(telegram.user("Mia"), turns);
  await bot.stop();
  await Promise.all([telegram.close(), anthropic.close()]);
  return timings.map(({ ms }) => ms);
}

/** The model calls that the child waited for, one after another, once the debounce was over, and for how long. */
function waitedFor(calls: Span[], { from, ms }): { count: number; ms: number } {
  const waited = { count: 0, ms: 0 };
  let freeAt = from + DEBOUNCE_MS;
  for (const call of calls.filter((one) => one.from >= from && one.until <= from + ms)) {
    if (call.until <= freeAt) continue;
    waited.count++;
    waited.ms += call.until - Math.max(call.from, freeAt);
    freeAt = call.until;
  }
  return waited;
}

/** Each call's skill, and when it began after the message. */
function timelineOf(calls: Span[], { from, ms }): { ms: number; calls: string } {
  const own = calls.filter((one) => one.from >= from && one.from <= from + ms);
  return { ms, calls: own.map((one) => `${one.skill} ${one.from - from}`).join(", ") };
}

/** The right answers to sums that code can mark. */
async function answerRightly(child: User, count: number) {
  const timings = [];
  for (const { problem, right } of TASKS.filter(({ solution }) => !solution).slice(-count)) {
    await timeReply(child, () => child.say(problem));
    timings.push(await timeReply(child, () => child.say(right)));
  }
  return timings;
}

/** One family on Telegram, and the baseline beside it. The first turn after the start is counted too. */
async function replyAt(run: Run, pace: Pace, mostOfBaseline: number): Promise<Figure[]> {
  const town = await startTown(run);
  const [{ child }] = await town.addFamilies([{ channel: "telegram" }]);
  const calls = slowModel(town, pace);
  await town.startWorker({ ...town.platforms.telegram.settings, ...town.anthropic.settings });
  await town.open();
  const [timings, bare] = await Promise.all([converse(child, run.sized(TURNS)), baseline(run.sized(TURNS), pace)]);
  const rights = await answerRightly(child, run.sized(RIGHT_ANSWERS));

  const question = await ask(child, "/quiz times tables", "Question 1");
  const callsBeforeHint = calls.length;
  await timeReply(child, () => child.press(question, "Hint"));
  await town.close();

  if (run.profile) console.table(timings.map((timing) => timelineOf(calls, timing)));

  const whole = timings.map(({ ms }) => ms);
  const own = timings.map((timing) => timing.ms - DEBOUNCE_MS - waitedFor(calls, timing).ms);
  const mostWaitedFor = (turns) => Math.max(...turns.map((timing) => waitedFor(calls, timing).count));
  return [
    { measure: "Last message to reply, p95", value: p95(whole), unit: "ms" },
    { measure: "The baseline, p95", value: p95(bare), unit: "ms" },
    { measure: "As a ratio to the baseline", value: p95(whole) / p95(bare), atMost: mostOfBaseline },
    { measure: "Model calls waited for after the debounce, most", value: mostWaitedFor(timings) },
    { measure: "The same, on a right answer that code can mark", value: mostWaitedFor(rights), atMost: 0 },
    { measure: "Model calls for Hint in a quiz", value: calls.length - callsBeforeHint, atMost: 0 },
    { measure: "Time added by Hintling, median", value: median(own), unit: "ms" },
    { measure: "Time added by Hintling, p95", value: p95(own), unit: "ms", atMost: 50 },
    { measure: "Time added to the first turn after a start", value: own[0], unit: "ms" },
  ];
}

export const reply = (run: Run) => replyAt(run, EVEN_PACE, 0.7);
export const slow = (run: Run) => replyAt(run, SLOW_PACE, 0.8);
