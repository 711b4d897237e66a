import type { Driver } from "kysely";
import { pause } from "../domain/bell.ts";

/** Time for an alert that has been stored to leave. */
const SENDING_MS = 80;
const LONGEST_MS = 400;

/**
 * An alert takes some twenty round trips, and each would queue behind whatever the turns under way do next. So they
 * stand aside at their next statement while an urgent worry is stored and sent.
 */
export class RightOfWay {
  #clear: Promise<void> | null = null;
  #notBefore = 0;

  /** Turns then get as long again to themselves, so no run of urgent messages can stop them. */
  takeFor(storing: Promise<unknown>): void {
    const began = performance.now();
    if (this.#clear || began < this.#notBefore) return;
    const sent = Promise.allSettled([storing]).then(() => pause(SENDING_MS));
    this.#clear = Promise.race([sent, pause(LONGEST_MS)]).then(() => {
      const now = performance.now();
      this.#notBefore = now + (now - began);
      this.#clear = null;
    });
  }

  /** The same driver, standing aside. A transaction that has begun goes on, since the alert may need its locks. */
  heededBy(driver: Driver): Driver {
    const acquireConnection = async () => {
      await this.#clear;
      return driver.acquireConnection();
    };
    return { ...driver, acquireConnection };
  }
}
