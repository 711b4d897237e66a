import { seededRandom } from "../../test/emulators/chat/faults.ts";
import type { User } from "../../test/emulators/platform.ts";
import { STUCK } from "../homework-week.ts";
import { goodReply, TASKS } from "../rig/model.ts";
import type { Town } from "../rig/town.ts";

export const DEBOUNCE_MS = 1200;
export const MODEL_MS = 500;
const PATIENCE_MS = 60_000;

/** Makes every model call take 500 ms. Gives the time at which each one began. */
export function slowModel({ anthropic }: Pick<Town, "anthropic">): number[] {
  const random = seededRandom(20_270_111);
  const calls: number[] = [];
  anthropic.respond((request) => {
    calls.push(Date.now());
    return { ...goodReply(request, random), delayMs: MODEL_MS };
  });
  return calls;
}

/** A problem, a plea for help, a wrong answer, then the next problem. The tutor model writes the reply to each. */
export function lineOf(turn: number): string {
  const task = TASKS[Math.floor(turn / 3) % TASKS.length];
  return [task.problem, STUCK[turn % STUCK.length], task.wrong][turn % 3];
}

/** From just before `act` until the next message appears on the reader's screen. */
export async function timeReply(reader: User, act: () => Promise<unknown>): Promise<{ from: number; ms: number }> {
  const [from, before] = [Date.now(), reader.received.length];
  await act();
  const isReply = (seen) => reader.received.indexOf(seen) >= before && !seen.text.startsWith("I'm busy");
  const reply = await reader.next(isReply, PATIENCE_MS);
  return { from, ms: reply.at - from };
}
