import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { newId } from "../../domain/ids.ts";
import { type Snapshot, withSnapshot } from "../../store/backup-read.ts";
import type { Context } from "../context.ts";
import { explainFileError, FORMAT, type Header, type Line } from "./format.ts";

function asLine(value: Header | Line): string {
  return `${JSON.stringify(value)}\n`;
}

async function* linesOf({ migrations, tables }: Snapshot, now: Date): AsyncGenerator<string> {
  yield asLine({ hintling: "backup", format: FORMAT, createdAt: now.toISOString(), migrations });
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

/** The file gets its name only once it is whole and on the disk. */
export async function writeBackup(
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
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    throw explainFileError(error, file);
  }
}
