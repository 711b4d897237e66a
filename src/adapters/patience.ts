import { pause } from "../domain/bell.ts";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 10_000;

/** How long to wait after this many failures in a row. */
export function backOff(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 1.4 ** (failures - 1), LONGEST_WAIT_MS);
}

/** Tries until it works. Once `stop` has aborted, the next failure is final. */
export async function persist<T>(work: () => Promise<T>, stop: AbortSignal): Promise<T> {
  for (let failures = 1; ; failures += 1) {
    try {
      return await work();
    } catch (error) {
      if (stop.aborted) throw error;
      await pause(backOff(failures), stop);
    }
  }
}

export function stopped(stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (stop.aborted) resolve();
    else stop.addEventListener("abort", () => resolve(), { once: true });
  });
}
