import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { PlainError } from "../../domain/errors.ts";
import { download } from "../download.ts";
import { inWorker } from "../pool.ts";
import { CHECKSUMS, encoderFolder, PUBLISHED } from "./model.ts";
import type { prepare } from "./prepare.ts";

export const DOWNLOAD_BYTES = PUBLISHED.files.reduce((sum, { bytes }) => sum + bytes, 0);

const prepareInWorker = inWorker<typeof prepare>({
  module: new URL("./prepare.ts", import.meta.url),
  name: "prepare",
  seconds: 300,
  megabytes: 1000,
});

/** Told in tens of percent, each once. */
type OnProgress = (percent: number) => void;

/** Downloads the encoder from `hub` and prepares it. */
export async function installEncoder(modelsFolder: string, hub: string, onProgress: OnProgress): Promise<void> {
  const folder = encoderFolder(modelsFolder);
  const unlock = await lockFolder(folder).catch((error) => {
    if (error.code === "ELOCKED") throw new PlainError("Another Hintling is downloading the model. Let it finish.");
    throw new PlainError(`Cannot write to ${modelsFolder} (${error.code}). Set HINTLING_MODELS to another folder.`);
  });
  await fill(folder, hub, onProgress).finally(unlock);
}

async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  // A computer that sleeps loses the lock. The checksums still stand between a muddled download and its use.
  return lockfile.lock(folder, { onCompromised: () => {} });
}

async function fill(folder: string, hub: string, onProgress: OnProgress): Promise<void> {
  await rm(join(folder, CHECKSUMS), { force: true });
  let finished = 0;
  let told = 0;
  for (const { name, bytes, sha256 } of PUBLISHED.files) {
    const url = `${hub}/${PUBLISHED.repository}/resolve/${PUBLISHED.revision}/${name}`;
    await download({ url, bytes, sha256 }, join(folder, name), (received) => {
      const percent = 10 * Math.floor((10 * (finished + received)) / DOWNLOAD_BYTES);
      if (percent > told) onProgress(percent);
      told = percent;
    });
    finished += bytes;
  }
  await prepareInWorker(folder);
  for (const { name } of PUBLISHED.files) await rm(join(folder, name));
}
