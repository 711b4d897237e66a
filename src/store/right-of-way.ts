import type { Driver } from "kysely";
import { pause } from "../domain/bell.ts";

/** Time for an alert that has been stored to leave. */
const SENDING_MS = 80;
const LONGEST_MS = 1000;

/** How far an urgent worry has come. */
export type Stage = "stored" | "sent";

/**
 * An alert takes some twenty round trips, and each would queue behind whatever other work does next. So that work
 * stands aside at its next statement while an urgent worry is stored and sent.
 */
export class RightOfWay {
  #until: Record<Stage, Promise<unknown>> | null = null;
  #notBefore = 0;

  /** Others then get as long again to themselves, so no run of urgent messages can stop them. */
  takeFor(storing: Promise<unknown>): void {
    const began = performance.now();
    if (this.#until || began < this.#notBefore) return;
    const stored = Promise.race([Promise.allSettled([storing]), pause(LONGEST_MS)]);
    const sent = stored.then(async () => {
      await pause(SENDING_MS);
      const now = performance.now();
      this.#notBefore = now + (now - began);
      this.#until = null;
    });
    this.#until = { stored, sent };
  }

  /** The same driver, standing aside. A transaction that has begun goes on, since the alert may need its locks. */
  standAside(driver: Driver, until: Stage): Driver {
    const acquireConnection = async () => {
      const connection = await driver.acquireConnection();
      await this.#until?.[until];
      return connection;
    };
    return { ...driver, acquireConnection };
  }
}
