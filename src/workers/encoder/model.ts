import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checksumOf } from "../download.ts";

/** The pretrained sentence encoder, under the Apache 2.0 licence. The head is trained for exactly these files. */
export const PUBLISHED = {
  repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
  files: [
    {
      name: "tokenizer.json",
      bytes: 9_081_518,
      sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    },
    {
      name: "model.safetensors",
      bytes: 470_641_600,
      sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
  ],
};

export const WIDTH = 384;
export const HEADS = 12;
export const MOST_TOKENS = 96;
/** Counted from 0. These tell a worry from its look-alike better than the last layer, which keeps mostly the topic. */
export const LAYERS_READ = [6, 9];
export const INPUT = "tokens";

/** Raise the number whenever the prepared files change, so that they are made again. */
const PREPARED_NAME = "worry-encoder-1";
export const PREPARED = { graph: "encoder.onnx", pieces: "pieces.txt", scores: "scores.bin", rows: "rows.bin" };
/** Written last, so it is there only if the rest are. */
export const CHECKSUMS = "checksums.json";
/** A piece's row is a 32-bit step, then a byte for each number. */
export const ROW_BYTES = Float32Array.BYTES_PER_ELEMENT + WIDTH;

export function encoderFolder(modelsFolder: string): string {
  return join(modelsFolder, PREPARED_NAME);
}

export function hasEncoder(modelsFolder: string): boolean {
  return existsSync(join(encoderFolder(modelsFolder), CHECKSUMS));
}

/** The text of the checksums file, for the prepared files as they are now. */
export async function checksumsIn(folder: string): Promise<string> {
  const checksums: Record<string, string> = {};
  for (const name of Object.values(PREPARED)) checksums[name] = await checksumOf(join(folder, name));
  return JSON.stringify(checksums, null, 2);
}

export async function encoderState(modelsFolder: string): Promise<"ready" | "missing" | "damaged"> {
  if (!hasEncoder(modelsFolder)) return "missing";
  const folder = encoderFolder(modelsFolder);
  const now = await checksumsIn(folder).catch(() => null);
  return now === readFileSync(join(folder, CHECKSUMS), "utf8") ? "ready" : "damaged";
}
