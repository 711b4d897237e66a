import { DateTime } from "luxon";
import type { Clock } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Log } from "../../domain/log.ts";
import { say } from "../../domain/words.ts";
import { isAnyonePaired, isInUse } from "../../store/accounts.ts";
import { Damaged, WillNotOpen } from "../../store/damage.ts";
import { diskTrouble, diskUnder } from "../../store/disk.ts";
import { hasDatabase, setDatabaseAside } from "../../store/folder.ts";
import { openStore, type Store, type StoreSettings } from "../../store/open.ts";
import type { Context } from "../context.ts";
import { tellEveryFamily } from "../upkeep.ts";
import { backupsFolder, keptBackups } from "./folder.ts";
import { checkBackup } from "./read.ts";
import { restoreBackup } from "./restore.ts";

export interface GoodBackup {
  file: string;
  createdAt: string;
}

/** A daily backup is made only of a database that has a family, and the last one is never deleted. */
export function wasInUse(home: string): boolean {
  return keptBackups(home).some(({ kind, isWhole }) => kind === "daily" && isWhole);
}

/** The newest that is whole and holds every family. */
async function newestGoodBackup(home: string): Promise<GoodBackup | null> {
  for (const { file } of keptBackups(home).filter(({ kind, isWhole }) => isWhole && kind !== "before-restore")) {
    const contents = await checkBackup(file).catch(() => null);
    // Earlier releases went on backing up a database that had lost one of these.
    const hasFamily = contents?.rows.families && contents.rows.people && contents.rows.accounts;
    if (hasFamily && !contents.isOneFamily) return { file, createdAt: contents.createdAt };
  }
  return null;
}

/** How to get the family back, as a sentence for an operator. */
export async function restoreAdvice(home: string): Promise<string> {
  const backup = await newestGoodBackup(home);
  return backup
    ? `To go back to the newest good backup, run, with Hintling stopped: hintling restore "${backup.file}" --replace`
    : `There is no good backup in ${backupsFolder(home)}. If you keep one elsewhere, run: hintling restore FILE --replace`;
}

async function lostError({ home, databaseUrl }: StoreSettings): Promise<PlainError> {
  const what = databaseUrl
    ? "the database at DATABASE_URL does not hold them"
    : "its database is missing or has lost them";
  return new PlainError(
    `A family has used Hintling in ${home}, but ${what}. If their records are in another database, correct DATABASE_URL.\n` +
      `${await restoreAdvice(home)}\nTo start afresh instead, rename ${backupsFolder(home)}.`,
  );
}

/** Adds the mend to an error about the database's files, and gives any other back as it is. */
export async function withMend(error: unknown, home: string): Promise<unknown> {
  if (!(error instanceof Damaged || error instanceof WillNotOpen)) return error;
  // A sound database will not open on a full disk either, and restoring it would only lose the day's records.
  const disk = await diskUnder(home);
  if (disk?.state === "full") return new PlainError(`The database in ${home} will not open. ${diskTrouble(disk)}`);
  const afresh = `To start afresh instead, rename ${home}.`;
  return new PlainError(`${error.message} ${await restoreAdvice(home)}\n${afresh}`);
}

/** Opens the database, unless it is an empty one standing where a family's used to be. */
export async function openUnlessLost(settings: StoreSettings): Promise<Store> {
  const isExpected = wasInUse(settings.home);
  if (isExpected && !settings.databaseUrl && !hasDatabase(settings.home)) throw await lostError(settings);
  const store = await openStore(settings);
  if (!isExpected || (await isAnyonePaired(store.db))) return store;
  // Earlier releases also backed up families that nobody had joined yet.
  if ((await isInUse(store.db)) && !(await newestGoodBackup(settings.home))) return store;
  await store.close();
  throw await lostError(settings);
}

/**
 * Certain damage is mended at once from the newest good backup, because nobody may be watching and a child may write.
 * Anything less certain stops with the command that would mend it.
 */
export async function openOrRecover(
  settings: StoreSettings,
  { clock, log }: { clock: Clock; log: Log },
): Promise<{ store: Store; restored: GoodBackup | null }> {
  const { home } = settings;
  try {
    return { store: await openUnlessLost(settings), restored: null };
  } catch (error) {
    const backup = error instanceof Damaged && (await newestGoodBackup(home));
    if (!backup) throw await withMend(error, home);
    const keptIn = await setDatabaseAside(home, clock.now());
    const store = await openStore(settings);
    await restoreBackup({ db: store.db, clock }, backup.file, { home, replace: false }).catch(async (failure) => {
      await store.close();
      throw failure;
    });
    log.error({ cause: error.message, keptIn, backup: backup.file }, "restored a backup over a damaged database");
    return { store, restored: backup };
  }
}

export function tellOfRestore(ctx: Context, { createdAt }: Pick<GoodBackup, "createdAt">): Promise<void> {
  return tellEveryFamily(ctx, (language, { settings }) => {
    const made = DateTime.fromISO(createdAt, { zone: settings.timeZone, locale: language });
    return say(language, "upkeep-restored", { when: made.toLocaleString({ dateStyle: "long", timeStyle: "short" }) });
  });
}
