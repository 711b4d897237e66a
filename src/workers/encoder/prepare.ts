import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { encoderGraph } from "./bert.ts";
import { CHECKSUMS, checksumsIn, PREPARED, WIDTH } from "./model.ts";
import { PIECE_LENGTH } from "./pieces.ts";
import { Weights } from "./safetensors.ts";
import { rounded } from "./vectors.ts";

const Tokenizer = z.object({ model: z.object({ vocab: z.array(z.tuple([z.string(), z.number()])) }) });

function writeVocabulary(folder: string, weights: Weights): void {
  const { vocab } = Tokenizer.parse(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8"))).model;
  const pieces = vocab
    .map(([text, score], id) => ({ text: text.padEnd(PIECE_LENGTH), score, id }))
    .filter(({ text }) => text.length === PIECE_LENGTH)
    .sort((first, second) => (first.text < second.text ? -1 : 1));
  writeFileSync(join(folder, PREPARED.pieces), pieces.map(({ text }) => text).join(""), "utf16le");
  writeFileSync(
    join(folder, PREPARED.scores),
    Float32Array.from(pieces, ({ score }) => score),
  );

  const rows = openSync(join(folder, PREPARED.rows), "w");
  try {
    for (const { id } of pieces) {
      const { bytes, step } = rounded(weights.read("embeddings.word_embeddings.weight", id * WIDTH, WIDTH));
      writeFileSync(rows, Buffer.concat([new Uint8Array(Float32Array.of(step).buffer), new Uint8Array(bytes.buffer)]));
    }
  } finally {
    closeSync(rows);
  }
}

/**
 * Turns the published files in a folder into what `Encoder` opens. Four fifths of the model is a table with a row for
 * each word piece. That gets a file of its own and stays on the disk, since a message needs only a few rows.
 */
export async function prepare(folder: string): Promise<void> {
  const file = openSync(join(folder, "model.safetensors"), "r");
  try {
    const weights = new Weights(file);
    writeFileSync(join(folder, PREPARED.graph), encoderGraph(weights));
    writeVocabulary(folder, weights);
  } finally {
    closeSync(file);
  }
  writeFileSync(join(folder, CHECKSUMS), await checksumsIn(folder));
}
