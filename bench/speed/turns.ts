import { seededRandom } from "../../test/emulators/chat/faults.ts";
import type { User } from "../../test/emulators/platform.ts";
import { skillOf } from "../../test/support/models.ts";
import { STUCK } from "../homework-week.ts";
import { goodReply, TASKS } from "../rig/model.ts";
import type { Town } from "../rig/town.ts";

export const DEBOUNCE_MS = 1200;
const PATIENCE_MS = 60_000;

/** How long a model takes to write or solve, and to label or check. */
export interface Pace {
  tutorMs: number;
  smallMs: number;
}
export const QUICK_PACE: Pace = { tutorMs: 20, smallMs: 20 };
export const EVEN_PACE: Pace = { tutorMs: 500, smallMs: 500 };
export const SLOW_PACE: Pace = { tutorMs: 2500, smallMs: 800 };

export interface Span {
  skill: string;
  from: number;
  until: number;
}

/** Makes every model call take its time. Gives the span of each. */
export function slowModel({ anthropic }: Pick<Town, "anthropic">, { tutorMs, smallMs } = EVEN_PACE): Span[] {
  const random = seededRandom(20_270_111);
  const calls: Span[] = [];
  anthropic.respond((request) => {
    const delayMs = ["tutor", "solve"].includes(skillOf(request)) ? tutorMs : smallMs;
    calls.push({ skill: skillOf(request), from: Date.now(), until: Date.now() + delayMs });
    return { ...goodReply(request, random), delayMs };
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
