import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DateTime } from "luxon";
import { DAY, earlier } from "../../domain/clock.ts";

/** Also the longest that an expired record, or a removed child, lives on in a backup that Hintling made by itself. */
const KEPT_DAYS = 7;

const STAMP = "yyyy-MM-dd-HHmmss";
/** The last group is set for a file that was never finished. */
const BACKUP_NAME = /^(daily|before-restore|hintling)-([\d-]{17})\.jsonl\.gz(\.\w+\.part)?$/;

/** One named `hintling` was asked for, so only its owner deletes it. */
export type BackupKind = "daily" | "before-restore" | "hintling";

export interface KeptBackup {
  file: string;
  kind: string;
  madeAt: Date;
  isWhole: boolean;
}

export function backupName(kind: BackupKind, now: Date): string {
  return `${kind}-${DateTime.fromJSDate(now, { zone: "utc" }).toFormat(STAMP)}.jsonl.gz`;
}

export function backupsFolder(home: string): string {
  return join(home, "backups");
}

export function newBackupPath(home: string, kind: BackupKind, now: Date): string {
  const folder = backupsFolder(home);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, backupName(kind, now));
}

/** Newest first. */
export function keptBackups(home: string): KeptBackup[] {
  const folder = backupsFolder(home);
  const backups = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, kind, stamp, unfinished] = BACKUP_NAME.exec(name) ?? [];
    if (!kind || !stamp) return [];
    const madeAt = DateTime.fromFormat(stamp, STAMP, { zone: "utc" }).toJSDate();
    return [{ file: join(folder, name), kind, madeAt, isWhole: !unfinished }];
  });
  return backups.sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

export function pruneBackups(home: string, now: Date): void {
  for (const { file, kind, madeAt, isWhole } of keptBackups(home)) {
    const isOurs = kind !== "hintling" || !isWhole;
    if (isOurs && madeAt <= earlier(now, KEPT_DAYS * DAY)) rmSync(file, { force: true });
  }
}
