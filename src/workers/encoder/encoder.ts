import { openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { encoderFolder, MOST_TOKENS, PREPARED, ROW_BYTES, WIDTH } from "./model.ts";
import { Pieces } from "./pieces.ts";
import { openSession } from "./session.ts";

/** Gives numbers that stand for what a text means. It blocks its thread while it works. */
export type Encoder = (text: string) => Promise<Float32Array>;

export async function openEncoder(modelsFolder: string): Promise<Encoder> {
  const path = (name: string): string => join(encoderFolder(modelsFolder), name);
  const run = await openSession(path(PREPARED.graph));
  const scores = new Float32Array(new Uint8Array(readFileSync(path(PREPARED.scores))).buffer);
  const pieces = new Pieces(readFileSync(path(PREPARED.pieces), "utf16le"), scores);
  const rows = openSync(path(PREPARED.rows), "r");

  function rowOf(piece: number): Float32Array {
    const row = Buffer.alloc(ROW_BYTES);
    readSync(rows, row, 0, ROW_BYTES, piece * ROW_BYTES);
    const step = row.readFloatLE();
    return new Float32Array(new Int8Array(row.subarray(-WIDTH))).map((byte) => byte * step);
  }

  return async (text) => {
    const tokens = pieces.of(text, MOST_TOKENS);
    const input = new Float32Array(tokens.length * WIDTH);
    for (const [at, piece] of tokens.entries()) input.set(rowOf(piece), at * WIDTH);
    return run(input, WIDTH);
  };
}
