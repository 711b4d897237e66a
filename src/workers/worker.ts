// The entry point of each process in the pool.
import workerpool from "workerpool";
import { PlainError } from "../domain/errors.ts";
import type { Order, Outcome } from "./job.ts";
import { underCaps } from "./watchdog.ts";

async function run({ module, name, args, ...caps }: Order): Promise<Outcome> {
  const work = (await import(module))[name];
  try {
    return { value: await underCaps(caps, () => work(...args)) };
  } catch (error) {
    if (error instanceof PlainError) return { refusal: error.wording };
    throw error;
  }
}

// Ctrl-C reaches every process at once, and the main one lets running turns finish first.
process.on("SIGINT", () => {});
workerpool.worker({ run });
