import { PlainError } from "../../domain/errors.ts";
import { isInUse } from "../../store/accounts.ts";
import { replaceEverything } from "../../store/backup-load.ts";
import { liveLeases } from "../../store/leases.ts";
import type { Context } from "../context.ts";
import { newBackupPath } from "./folder.ts";
import { readBatches, readHeader } from "./read.ts";
import { writeWhatIsLeft } from "./write.ts";

/** Postgres's classes of error for a value of the wrong type and for a broken constraint. */
const BAD_DATA = /^2[23]...$/;

export const STOP_FIRST = "Hintling is running. Stop it, then restore. Nothing was changed.";

export interface Restored {
  /** Holds what was there before, if anything was. */
  safetyBackup: string | null;
  /** Tables in the backup that are not Hintling's. */
  passedOver: string[];
}

export async function restoreBackup(
  ctx: Pick<Context, "db" | "clock">,
  file: string,
  { home, replace }: { home: string; replace: boolean },
): Promise<Restored> {
  const { db, clock } = ctx;
  const { migrations } = await readHeader(file);
  if ((await liveLeases(db)).length > 0) throw new PlainError(STOP_FIRST);
  const inUse = await isInUse(db);
  if (inUse && !replace) {
    throw new PlainError(
      "This Hintling already has a family, and restoring replaces everything. To go ahead, add --replace: what is here now is backed up first.",
    );
  }
  const safetyBackup = inUse ? newBackupPath(home, "before-restore", clock.now()) : null;
  if (safetyBackup) await writeWhatIsLeft(ctx, safetyBackup);
  try {
    const passedOver = await replaceEverything(db, { migrations, batches: readBatches(file) }, clock.now());
    return { safetyBackup, passedOver };
  } catch (error) {
    if (!BAD_DATA.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new PlainError(`${file}: its records do not fit together, so it may have been edited. Nothing was changed.`);
  }
}
