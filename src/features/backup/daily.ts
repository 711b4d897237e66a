import { DAY, earlier, HOUR } from "../../domain/clock.ts";
import { isInUse } from "../../store/backup-load.ts";
import type { Context } from "../context.ts";
import type { Routine } from "../feature.ts";
import { keptBackups, newBackupPath, pruneBackups } from "./folder.ts";
import { writeBackup } from "./write.ts";

async function keepDaily(ctx: Context, home: string): Promise<void> {
  // An empty database may be a lost one, and then the old backups are all that the family has.
  if (!(await isInUse(ctx.db))) return;
  const now = ctx.clock.now();
  const hasToday = keptBackups(home).some(
    ({ kind, isWhole, madeAt }) => kind === "daily" && isWhole && madeAt > earlier(now, DAY) && madeAt <= now,
  );
  if (!hasToday) {
    await writeBackup(ctx, newBackupPath(home, "daily", now));
    ctx.log.info({}, "the daily backup was made");
  }
  pruneBackups(home, now);
}

/** It looks every hour, so that a new family's first backup, and the deleting of an old one, never wait a day. */
export function dailyBackup(home: string): Routine {
  return { name: "backup", everyMs: HOUR, run: (ctx) => keepDaily(ctx, home) };
}
