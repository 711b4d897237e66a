import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { newId } from "../../domain/ids.ts";
import { type Snapshot, withSnapshot } from "../../store/backup-read.ts";
import { Damaged, findDamage } from "../../store/damage.ts";
import type { Context } from "../context.ts";
import { explainFileError, FORMAT, type Header, type Line } from "./format.ts";
import { checkBackup } from "./read.ts";

function asLine(value: Header | Line): string {
  return `${JSON.stringify(value)}\n`;
}

async function* linesOf({ tables, ...about }: Snapshot, now: Date): AsyncGenerator<string> {
  yield asLine({ hintling: "backup", format: FORMAT, createdAt: now.toISOString(), ...about });
  let rows = 0;
  for (const { name, columns, batches } of tables) {
    yield asLine({ table: name, columns });
    for await (const batch of batches) {
      rows += batch.length;
      yield `${batch.join("\n")}\n`;
    }
  }
  yield asLine({ end: true, rows });
}

/** The file gets its name only once it is on the disk and has been read back whole. */
export async function writeWhatIsLeft(
  { db, clock }: Pick<Context, "db" | "clock">,
  file: string,
  familyId: string | null = null,
): Promise<void> {
  const unfinished = `${file}.${newId()}.part`;
  try {
    await withSnapshot(db, familyId, (snapshot) =>
      pipeline(
        linesOf(snapshot, clock.now()),
        createGzip(),
        createWriteStream(unfinished, { flags: "wx", mode: 0o600, flush: true }),
      ),
    );
    await checkBackup(unfinished);
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    throw explainFileError(error, file);
  }
}

/** Refuses a damaged database, whose backup would pass for a good one. */
export async function writeBackup(
  ctx: Pick<Context, "db" | "clock">,
  file: string,
  familyId: string | null = null,
): Promise<void> {
  const damage = await findDamage(ctx.db);
  if (damage) throw new Damaged(`${damage} It was not backed up. hintling doctor says how to mend it.`);
  await writeWhatIsLeft(ctx, file, familyId);
}
