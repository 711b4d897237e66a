import { setTimeout as sleep } from "node:timers/promises";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 10_000;

/** How long to wait after this many failures in a row. */
export function backOff(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 1.4 ** (failures - 1), LONGEST_WAIT_MS);
}

/** Ends early, and quietly, when `stop` aborts. */
export async function pause(ms: number, stop: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal: stop }).catch(() => {});
}
