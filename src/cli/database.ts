import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config.ts";
import { pause } from "../domain/bell.ts";
import { MINUTE, systemClock } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { openUnlessLost, wasInUse, withMend } from "../features/backup/recover.ts";
import { WillNotOpen } from "../store/damage.ts";
import { hasDatabase } from "../store/folder.ts";
import { FolderInUse } from "../store/lock.ts";
import type { Store } from "../store/open.ts";
import { createLog } from "./log.ts";
import { callBot, NotTaken } from "./socket.ts";
import type { RunTask } from "./tasks.ts";

const PATIENCE_MS = MINUTE;
const RETRY_MS = 200;

export function isNewInstall({ databaseUrl, home }: Config): boolean {
  return !databaseUrl && !hasDatabase(home) && !wasInUse(home);
}

/** So that a mistyped HINTLING_HOME is noticed, instead of getting an empty database of its own. */
export function requireInstall(config: Config): void {
  if (!isNewInstall(config) || existsSync(join(config.home, "database.new"))) return;
  throw new PlainError(
    `There is no Hintling database in ${config.home} yet. Run hintling setup, or set HINTLING_HOME.`,
  );
}

/** Adds the mend to the database's own errors, which name none. */
function explainOpening(error: unknown, { databaseUrl, home }: Config): unknown {
  if (error instanceof PlainError) return error;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (databaseUrl) {
    return new PlainError(`DATABASE_URL: ${message}. Give Hintling a database of its own, which its user owns.`);
  }
  if (code === "ENOSPC") return new PlainError(`The disk that holds ${home} is full. Make room, then try again.`);
  if (syscall) return new PlainError(`Hintling cannot use ${home} (${code}). Check the folder, or set HINTLING_HOME.`);
  return new WillNotOpen(`The database in ${home} will not open (${message}).`);
}

/** Null while another process holds the embedded database. */
export function tryOpening(config: Config, open: (config: Config) => Promise<Store>): Promise<Store | null> {
  return open(config).catch((error) => {
    if (error instanceof FolderInUse) return null;
    throw explainOpening(error, config);
  });
}

/** As `tryOpening`, but a database that is lost or damaged is refused with the command that restores it. */
export function openUnlessHeld(config: Config): Promise<Store | null> {
  return tryOpening(config, openUnlessLost).catch(async (error) => {
    throw await withMend(error, config.home);
  });
}

async function runHere(config: Config, store: Store, name: string, input: unknown): Promise<unknown> {
  const [{ createContext }, { runTask }] = await Promise.all([import("../app.ts"), import("./tasks.ts")]);
  return runTask(createContext(config, store, { clock: systemClock, log: createLog(config) }), name, input);
}

/** Lets `work` run tasks, whether or not the bot is running. */
export async function withDatabase<T>(config: Config, work: (run: RunTask) => Promise<T>): Promise<T> {
  let store = null as Store | null;

  async function run(name: string, input: unknown): Promise<unknown> {
    const patience = AbortSignal.timeout(PATIENCE_MS);
    while (!patience.aborted) {
      store ??= await openUnlessHeld(config);
      if (store) return runHere(config, store, name, input);
      try {
        return await callBot(config.home, { name, input }, patience);
      } catch (error) {
        if (!(error instanceof NotTaken)) throw error;
        await pause(RETRY_MS);
      }
    }
    throw new PlainError(`Another Hintling is using ${config.home} and has not answered for a minute. Restart it.`);
  }

  try {
    return await work(run as RunTask);
  } finally {
    await store?.close();
  }
}
