import type { Dialect } from "kysely";

/** What the store needs from a database, embedded or not. */
export interface Connection {
  dialect: Dialect;
  anotherLine(): Dialect;
  /** `afterGap` is called whenever listening begins again. */
  listen(channel: string, hear: (payload: string) => void, afterGap: () => void): Promise<void>;
}
