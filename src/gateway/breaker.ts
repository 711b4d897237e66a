import { CircuitState, ConsecutiveBreaker, circuitBreaker, handleWhenResult, type IBackoff } from "cockatiel";
import { type Clock, later, SECOND } from "../domain/clock.ts";
import type { Reply } from "./providers/provider.ts";

const ERRORS_IN_A_ROW = 5;
const REST_MS = 60 * SECOND;

export interface Breaker {
  isOpen(): boolean;
  /** Null when the breaker is open. A call that throws counts neither way. */
  run(call: () => Promise<Reply>): Promise<Reply | null>;
}

function isOutage(reply: unknown): boolean {
  return ["outage", "timed_out"].includes((reply as Reply).outcome);
}

export function createBreaker(clock: Clock): Breaker {
  let restUntil = clock.now();
  const isResting = (): boolean => clock.now() < restUntil;
  // Cockatiel times its rest by the system clock, so the rest is endless until our clock says that it is over.
  const rest: IBackoff<unknown> = {
    get duration() {
      return isResting() ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    },
    next() {
      restUntil = later(clock.now(), REST_MS);
      return rest;
    },
  };
  const policy = circuitBreaker(handleWhenResult(isOutage), {
    breaker: new ConsecutiveBreaker(ERRORS_IN_A_ROW),
    halfOpenAfter: rest,
  });
  // While one call tries the provider again, the others go elsewhere and do not wait for it.
  const isOpen = (): boolean => isResting() || policy.state === CircuitState.HalfOpen;
  return { isOpen, run: async (call) => (isOpen() ? null : policy.execute(call)) };
}
