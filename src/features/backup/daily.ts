import { rmSync } from "node:fs";
import { DAY, earlier, later, MINUTE, SECOND } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { say } from "../../domain/words.ts";
import { isAnyonePaired } from "../../store/accounts.ts";
import { householdDigest } from "../../store/backup-read.ts";
import type { Context } from "../context.ts";
import type { Routine } from "../feature.ts";
import { tellEveryFamily } from "../upkeep.ts";
import { keptBackups, newBackupPath, pruneBackups } from "./folder.ts";
import { readHeader } from "./read.ts";
import { writeBackup } from "./write.ts";

const AFTER_FAILURE_MS = 10 * MINUTE;
/** Where many people are joining, backups take no more than a tenth of the time. */
const REST_PER_WORK = 9;

function dayOf(date: Date): number {
  return Math.floor(date.getTime() / DAY);
}

/** Due after a day, and as soon as anyone joins or leaves: a child missing from a backup would come back a stranger. */
export async function backUpIfDue(ctx: Pick<Context, "db" | "clock" | "log">, home: string): Promise<void> {
  // An empty database may be a lost one, and then the old backups are all that the family has.
  if (!(await isAnyonePaired(ctx.db))) return;
  const now = ctx.clock.now();
  const dailies = keptBackups(home).filter(({ kind, isWhole, madeAt }) => kind === "daily" && isWhole && madeAt <= now);
  const [newest] = dailies;
  const header = newest && newest.madeAt > earlier(now, DAY) ? await readHeader(newest.file).catch(() => null) : null;
  if (header?.household === (await householdDigest(ctx.db))) return;

  const file = newBackupPath(home, "daily", now);
  await writeBackup(ctx, file);
  ctx.log.info({}, "the daily backup was made");
  // Only here, just after a sound database has given a backup that reads back whole, is any other deleted.
  const todays = dailies.filter((daily) => daily.file !== file && dayOf(daily.madeAt) === dayOf(now));
  for (const replaced of todays) rmSync(replaced.file, { force: true });
  pruneBackups(home, now);
}

export function dailyBackup(home: string): Routine {
  let restUntil = new Date(0);
  return {
    name: "backup",
    everyMs: 15 * SECOND,
    async run(ctx) {
      if (ctx.clock.now() < restUntil) return;
      try {
        const [startedAt, started] = [ctx.clock.now(), performance.now()];
        await backUpIfDue(ctx, home);
        restUntil = later(startedAt, (1 + REST_PER_WORK) * (performance.now() - started));
      } catch (error) {
        restUntil = later(ctx.clock.now(), AFTER_FAILURE_MS);
        await tellEveryFamily(ctx, (language) => say(language, "upkeep-no-backup"), "no-backup");
        if (!(error instanceof PlainError)) throw error;
        ctx.log.error({ cause: error.message }, "the daily backup could not be made");
      }
    },
  };
}
