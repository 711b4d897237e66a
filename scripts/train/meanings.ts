import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { openEncoder } from "../../src/workers/encoder/encoder.ts";
import { encoderFolder } from "../../src/workers/encoder/model.ts";

/** Each text's meaning. They are kept beside the encoder, so that training again encodes only what is new. */
export async function meaningsOf(texts: string[], modelsFolder: string): Promise<Float32Array[]> {
  const file = join(encoderFolder(modelsFolder), "training-cache.bin");
  const known: Map<string, Float32Array> = existsSync(file) ? deserialize(readFileSync(file)) : new Map();
  const encode = await openEncoder(modelsFolder);
  const meanings: Float32Array[] = [];
  for (const text of texts) {
    const meaning = known.get(text) ?? (await encode(text));
    known.set(text, meaning);
    meanings.push(meaning);
  }
  writeFileSync(file, serialize(known));
  return meanings;
}
