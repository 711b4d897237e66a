export interface Clock {
  now(): Date;
  /** Milliseconds from some fixed moment. Unlike `now`, it never goes back. */
  elapsedMs(): number;
  /** Calls `wake` once `ms` have passed on this clock. Gives the function that cancels it. */
  after(ms: number, wake: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => new Date(),
  elapsedMs: () => performance.now(),
  after(ms, wake) {
    const timer = setTimeout(wake, ms);
    return () => clearTimeout(timer);
  },
};

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function later(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

export function earlier(time: Date, ms: number): Date {
  return later(time, -ms);
}

/** Two taps this close together are one gesture. */
export const DOUBLE_TAP_MS = 600;
