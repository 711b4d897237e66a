import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { PlainError } from "../domain/errors.ts";

export interface Download {
  url: string;
  bytes: number;
  sha256: string;
}

const PARTIAL_CONTENT = 206;

export async function checksumOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

async function fetchRest({ url, bytes }: Download, part: string, onProgress: (bytes: number) => void): Promise<void> {
  const held = statSync(part, { throwIfNoEntry: false })?.size ?? 0;
  if (held >= bytes) return;
  const response = await fetch(url, { headers: held > 0 ? { range: `bytes=${held}-` } : {} });
  if (!response.ok || !response.body) throw new Error(`it answered ${response.status}`);
  const resumes = response.status === PARTIAL_CONTENT;

  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let received = resumes ? held : 0;
    for await (const chunk of chunks) {
      yield chunk;
      received += chunk.length;
      // The checksum will refuse it, and it must not fill the disk first.
      if (received > bytes) return;
      onProgress(received);
    }
  }
  await pipeline(counted(response.body), createWriteStream(part, { flags: resumes ? "a" : "w" }));
}

/** Carries on from where an earlier try stopped. The file gets its name only once its checksum is right. */
export async function download(wanted: Download, file: string, onProgress: (bytes: number) => void): Promise<void> {
  if (existsSync(file)) return;
  const part = `${file}.part`;
  const what = `${basename(file)} from ${new URL(wanted.url).host}`;
  await fetchRest(wanted, part, onProgress).catch((error) => {
    throw new PlainError(`Could not download ${what}: ${error.cause?.message || error.message}.`);
  });
  if ((await checksumOf(part)) !== wanted.sha256) {
    await rm(part);
    throw new PlainError(`The checksum of ${what} is wrong, so it was thrown away.`);
  }
  await rename(part, file);
}
