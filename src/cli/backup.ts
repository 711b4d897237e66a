import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Config, loadEnv, readConfig } from "../config.ts";
import { systemClock } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { backupName, newBackupPath } from "../features/backup/folder.ts";
import { explainFileError } from "../features/backup/format.ts";
import { type Contents, checkBackup, readHeader } from "../features/backup/read.ts";
import { tellOfRestore } from "../features/backup/recover.ts";
import { restoreBackup, STOP_FIRST } from "../features/backup/restore.ts";
import { Damaged, WillNotOpen } from "../store/damage.ts";
import { setDatabaseAside } from "../store/folder.ts";
import { openStore, type Store } from "../store/open.ts";
import { requireInstall, tryOpening, withDatabase } from "./database.ts";
import { chooseFamily } from "./family.ts";
import { createLog } from "./log.ts";

function summary({ rows }: Contents): string {
  const { families = 0, people = 0 } = rows;
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  const who = `${families} ${families === 1 ? "family" : "families"}, ${people} ${people === 1 ? "person" : "people"}`;
  return `${who}, ${total.toLocaleString("en")} records`;
}

/** An earlier backup may be written over, and no other file. */
async function destination(config: Config, asked: string | undefined): Promise<string> {
  const now = systemClock.now();
  if (!asked) return newBackupPath(config.home, "hintling", now);
  const path = resolve(asked);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) return join(path, backupName("hintling", now));
    if (/[\\/]$/.test(asked))
      throw new PlainError(`There is no folder ${asked}. If it is on a memory stick, plug that in.`);
    if (!existing || (existing.isFile() && (existing.size === 0 || (await readHeader(path).catch(() => null)))))
      return path;
  } catch (error) {
    throw explainFileError(error, path);
  }
  throw new PlainError(
    `${path} is already there, and is not a backup that this Hintling can read. Choose another name.`,
  );
}

export async function backup(asked: string | undefined, options: { family?: string }): Promise<void> {
  const config = readConfig(loadEnv());
  requireInstall(config);
  const file = await destination(config, asked);
  const earlier = options.family ? await checkBackup(file).catch(() => null) : null;
  if (earlier && (earlier.rows.families ?? 0) > 1) {
    throw new PlainError(
      `${file} holds ${summary(earlier)}, so one family's backup may not replace it. Choose another name.`,
    );
  }
  await withDatabase(config, async (run) => {
    const family = options.family ? chooseFamily(await run("families", null), options.family) : null;
    await run("backup", { file, familyId: family?.id ?? null });
  });
  console.log(`Backed up ${summary(await checkBackup(file))} to ${file}`);
  console.log("It holds your children's chats and is not encrypted, so keep it somewhere private.");
}

/** An embedded database that is past opening is set aside whole, and a new one takes its place. */
async function openToRestore(config: Config): Promise<{ store: Store | null; keptIn: string | null }> {
  try {
    return { store: await tryOpening(config, openStore), keptIn: null };
  } catch (error) {
    if (!(error instanceof Damaged || error instanceof WillNotOpen)) throw error;
    const keptIn = await setDatabaseAside(config.home, systemClock.now());
    console.log(`The database would not open. Its files are kept in ${keptIn}`);
    return { store: await tryOpening(config, openStore), keptIn };
  }
}

export async function restore(asked: string, { replace = false }: { replace?: boolean }): Promise<void> {
  const config = readConfig(loadEnv());
  const file = resolve(asked);
  const contents = await checkBackup(file);
  const { store, keptIn } = await openToRestore(config);
  if (!store) throw new PlainError(STOP_FIRST);
  const { createContext } = await import("../app.ts");
  const ctx = createContext(config, store, { clock: systemClock, log: createLog(config) });
  const { safetyBackup, passedOver } = await restoreBackup(ctx, file, { home: config.home, replace })
    .then(async (restored) => {
      if (keptIn) await tellOfRestore(ctx, contents);
      return restored;
    })
    .finally(store.close);
  console.log(`Restored ${summary(contents)}, as they were on ${new Date(contents.createdAt).toUTCString()}.`);
  if (passedOver.length > 0)
    console.log(`These tables are not Hintling's, and were left out: ${passedOver.join(", ")}`);
  if (safetyBackup) console.log(`What was here before is in ${safetyBackup}`);
  console.log("Now run hintling start. If you have unpaired a device or removed someone since then, do so again.");
}
