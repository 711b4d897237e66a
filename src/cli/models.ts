import { setTimeout as sleep } from "node:timers/promises";
import type { Finding } from "../adapters/diagnosis.ts";
import { type Config, loadEnv, readConfig } from "../config.ts";
import { HOUR, MINUTE } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { describeError, type Log } from "../domain/log.ts";
import { DOWNLOAD_BYTES, installEncoder } from "../workers/encoder/install.ts";
import { encoderState } from "../workers/encoder/model.ts";

const SIZE = `${Math.round(DOWNLOAD_BYTES / 1e6)} MB`;
const FIRST_RETRY_MS = MINUTE;
const LAST_RETRY_MS = 6 * HOUR;

type Whereabouts = Pick<Config, "modelsFolder" | "modelHub">;

async function ensureEncoder({ modelsFolder, modelHub }: Whereabouts, report: (line: string) => void): Promise<void> {
  if ((await encoderState(modelsFolder)) === "ready") return;
  if (!modelHub) throw new PlainError("HINTLING_MODEL_HUB is off, so nothing can be downloaded. Unset it.");
  report(`Downloading the model that notices worries (${SIZE}) into ${modelsFolder}.`);
  await installEncoder(modelsFolder, modelHub, (percent) => report(`Worry model: ${percent}% downloaded.`));
  report("Worry model: checked and prepared.");
}

export async function models(): Promise<void> {
  const config = readConfig(loadEnv());
  await ensureEncoder(config, console.log);
  console.log(`The worry model is ready in ${config.modelsFolder}. A running Hintling uses it from the next message.`);
}

/** Keeps trying, less and less often, while Hintling runs on the phrases alone. */
export async function fetchModelsMeanwhile(config: Whereabouts, log: Log): Promise<void> {
  for (let wait = FIRST_RETRY_MS; config.modelHub; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
    try {
      return await ensureEncoder(config, (line) => log.info({}, line));
    } catch (error) {
      const cause = error instanceof PlainError ? { cause: error.message } : describeError(error);
      log.warn(cause, "the worry model is not here yet, so only set phrases are noticed; trying again later");
    }
    await sleep(wait, undefined, { ref: false });
  }
}

export async function worryScreenFindings({ modelsFolder }: Whereabouts): Promise<Finding[]> {
  const state = await encoderState(modelsFolder);
  if (state === "ready") return [];
  const text =
    `The model in ${modelsFolder} is ${state}, so the floor of set phrases is running alone and misses many worries ` +
    `that are only hinted at. Run hintling models (${SIZE}).`;
  return [{ level: state === "damaged" ? "problem" : "warning", text }];
}
