import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { ZodError } from "zod";
import { PlainError } from "../../domain/errors.ts";
import type { Batch } from "../../store/backup-load.ts";
import { migrationNames } from "../../store/migrate.ts";
import { explainFileError, FORMAT, Header, Line, Signature } from "./format.ts";

const LONGEST_LINE = 64_000_000;
const BATCH_CHARACTERS = 500_000;

const FOREIGN = "this is not a Hintling backup, or its start is damaged.";
const DAMAGED = "this backup is damaged. Copy it again, or use another.";
const NEWER = "this backup was made by a newer Hintling. Upgrade Hintling to restore it.";

async function* linesIn(file: string): AsyncGenerator<string> {
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let unfinished = "";
  for await (const chunk of text as AsyncIterable<string>) {
    const [first, ...rest] = chunk.split("\n");
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > LONGEST_LINE) throw new SyntaxError("A line never ends");
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

function explain(error: unknown, file: string, whenUnreadable: string): unknown {
  const isUnreadable =
    error instanceof SyntaxError ||
    error instanceof ZodError ||
    (error as NodeJS.ErrnoException).code === "Z_DATA_ERROR";
  return isUnreadable ? new PlainError(`${file}: ${whenUnreadable}`) : explainFileError(error, file);
}

export async function readHeader(file: string): Promise<Header> {
  try {
    for await (const line of linesIn(file)) {
      const first: unknown = JSON.parse(line);
      if (Signature.parse(first).format > FORMAT) throw new PlainError(`${file}: ${NEWER}`);
      const header = Header.parse(first);
      const known = migrationNames();
      if (header.migrations.some((name) => !known.includes(name))) throw new PlainError(`${file}: ${NEWER}`);
      return header;
    }
    throw new SyntaxError("The file is empty");
  } catch (error) {
    throw explain(error, file, FOREIGN);
  }
}

/** Everything after the header. It throws, perhaps only after the last batch, unless the file is whole. */
export async function* readBatches(file: string): AsyncGenerator<Batch> {
  let batch: Batch | null = null;
  let characters = 0;
  let rows = 0;
  let promised: number | null = null;
  try {
    const lines = linesIn(file);
    await lines.next();
    for await (const text of lines) {
      const line = Line.parse(JSON.parse(text));
      const isRow = Array.isArray(line);
      if (batch?.rows.length && (!isRow || characters > BATCH_CHARACTERS)) {
        yield batch;
        batch = { table: batch.table, columns: batch.columns, rows: [] };
        characters = 0;
      }
      if (isRow) {
        if (line.length !== batch?.columns.length) throw new SyntaxError("A row does not fit its table");
        batch.rows.push(line);
        characters += text.length;
        rows++;
      } else if ("end" in line) promised = line.rows;
      else batch = { ...line, rows: [] };
    }
  } catch (error) {
    throw explain(error, file, DAMAGED);
  }
  if (rows !== promised) throw new PlainError(`${file}: this backup is cut short. Copy it again, or use another.`);
}

export interface Contents extends Header {
  /** How many rows each table has. An empty table is not listed. */
  rows: Record<string, number>;
}

/** Reads the whole file, and refuses it by name unless it can be restored. */
export async function checkBackup(file: string): Promise<Contents> {
  const header = await readHeader(file);
  const rows = new Map<string, number>();
  for await (const batch of readBatches(file)) rows.set(batch.table, (rows.get(batch.table) ?? 0) + batch.rows.length);
  return { ...header, rows: Object.fromEntries(rows) };
}
