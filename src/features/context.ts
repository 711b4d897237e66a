import type { Clock } from "../domain/clock.ts";
import type { Log } from "../domain/log.ts";
import type { Address, Attachment, ChannelName, NotifierName } from "../domain/messages.ts";
import type { Checked } from "../safety/checked.ts";
import type { Models } from "../skills/catalog.ts";
import { type Db, inTransaction } from "../store/db.ts";
import type { Signals } from "../store/open.ts";
import type { Screener } from "../workers/screener.ts";

/** What a feature may ask of the channels. Sending is not here: that goes through `tell`. */
export interface Channels {
  /** The chat channels that are switched on. */
  names: ChannelName[];
  notifiers: NotifierName[];
  ntfyUrl: string;
  download(channel: ChannelName, attachment: Attachment): Promise<Uint8Array>;
  uploadBytes(channel: ChannelName): number;
  showProgress(to: Address, line: Checked): void;
}

/** Everything a feature depends on, handed out by `app.ts`. */
export interface Context {
  db: Db;
  signals: Signals;
  clock: Clock;
  log: Log;
  /** Never call a model inside a transaction. */
  models: Models;
  /** Notices a worry with no provider. Like a model, never inside a transaction. */
  screener: Screener;
  channels: Channels;
  /** Where links point, with no trailing slash. */
  publicUrl: string;
}

/** Inside `work`, use only `tx`. */
export function transact<T>(ctx: Context, work: (tx: Context) => Promise<T>): Promise<T> {
  return inTransaction(ctx.db, (db) => work({ ...ctx, db }));
}
