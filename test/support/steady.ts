import { vi } from "vitest";
import { systemClock } from "../../src/domain/clock.ts";
import * as scene from "../../src/tutor/scene.ts";

// What would differ from run to run in a journey, made the same.

/** Shorter waits are pauses between pieces of work, which must end however busy the process is. */
const SHORTEST_PATIENCE_MS = 1000;
const LONGEST_STRETCH = 10;
/** Further apart than the seeds that one turn tries. */
const SEED_GAP = 1009;

/** Calls `wake` once this process has had nothing to do for `ms` in all. Gives the function that cancels it. */
function afterIdle(ms, wake) {
  const since = performance.eventLoopUtilization();
  let timer = setTimeout(look, ms).unref();
  function look() {
    const { idle, active } = performance.eventLoopUtilization(since);
    if (idle >= ms || idle + active >= ms * LONGEST_STRETCH) wake();
    else timer = setTimeout(look, ms - idle).unref();
  }
  return () => clearTimeout(timer);
}

/**
 * The app gives an alert or a send a second or two, then goes on without it. Here time spent working, or waiting for
 * a processor, does not count, so a slow machine takes the same path as a quick one. Gives the function that undoes it.
 */
export function forgiveStalls() {
  const [{ timeout }, { after }] = [AbortSignal, systemClock];
  systemClock.after = (ms, wake) => (ms < SHORTEST_PATIENCE_MS ? after(ms, wake) : afterIdle(ms, wake));
  AbortSignal.timeout = (ms) => {
    const patience = new AbortController();
    afterIdle(ms, () => patience.abort(new DOMException("The operation timed out", "TimeoutError")));
    return patience.signal;
  };
  return () => {
    AbortSignal.timeout = timeout;
    systemClock.after = after;
  };
}

/** Questions and examples are seeded by random ids. From now on they go by the order in which the ids are met. */
export function repeatQuestions() {
  const seeds = new Map();
  vi.spyOn(scene, "seedOf").mockImplementation((id) => {
    if (!seeds.has(id)) seeds.set(id, (seeds.size + 1) * SEED_GAP);
    return seeds.get(id);
  });
}
