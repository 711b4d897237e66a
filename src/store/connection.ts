import type { Dialect } from "kysely";
import type { ConstructorOptions } from "pg-boss";

/** What the store needs from a database, embedded or not. */
export interface Connection {
  dialect: Dialect;
  anotherLine(): Dialect;
  queueOptions: ConstructorOptions;
  /** `afterGap` is called whenever listening begins again. */
  listen(channel: string, hear: (payload: string) => void, afterGap: () => void): Promise<void>;
}
