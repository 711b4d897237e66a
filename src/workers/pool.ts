import type { ChildProcess } from "node:child_process";
import { subtle } from "node:crypto";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serialize } from "node:v8";
import workerpool from "workerpool";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { phrase } from "../domain/words.ts";
import type { Caps, Order, Outcome } from "./job.ts";

// Workers are processes, since a thread's memory limit leaves out buffers and WebAssembly, and its crash is ours.

const IS_BUILT = import.meta.url.endsWith(".js");
/** Jobs with a cap up to this have a lane of their own, so a sum never waits behind a photo. */
const QUICK_SECONDS = 5;
const IDLE_MS = 5 * MINUTE;
/** The caps count processor time. This ends a job that is stuck without using any. */
const STUCK_MS = 2 * MINUTE;
const MOST_REMEMBERED = 1000;

/** The job passed a cap or crashed its worker, now or when the same input was tried before. */
export class TooHeavy extends PlainError {
  constructor() {
    super(phrase("too-heavy"));
  }
}

export interface Job extends Caps {
  /** Its source file: `new URL("./pdf.ts", import.meta.url)`. */
  module: URL;
  /** The exported function. */
  name: string;
}

function runnable(source: URL): string {
  return IS_BUILT ? source.href.replace(/\.ts$/, ".js") : source.href;
}

/** Workers start with the first job, leave when there has been none for a while, and never keep Node running. */
class Lane {
  #pool: workerpool.Pool | null = null;
  #idle: NodeJS.Timeout | undefined;

  async run(order: Order): Promise<Outcome> {
    clearTimeout(this.#idle);
    this.#pool ??= openPool();
    const pool = this.#pool;
    try {
      return await pool.exec("run", [order]).timeout(STUCK_MS + 10 * order.seconds * SECOND);
    } catch (error) {
      if (this.#pool !== pool) throw new Error("The workers were stopped");
      if (error instanceof workerpool.TerminateError) setImmediate(() => this.#resume(pool));
      throw error;
    } finally {
      this.#rest(pool);
    }
  }

  /** Once a process has died, workerpool starts what is queued only when more is added. */
  #resume(pool: workerpool.Pool): void {
    const rest = () => this.#rest(pool);
    if (pool.stats().pendingTasks > 0) pool.exec("methods").then(rest, rest);
  }

  #rest(pool: workerpool.Pool): void {
    const { activeTasks, pendingTasks } = pool.stats();
    if (activeTasks + pendingTasks > 0) return;
    // workerpool has no option for this. While a job runs, its timeout keeps Node running.
    for (const { worker } of (pool as unknown as { workers: { worker: ChildProcess | null }[] }).workers) {
      worker?.unref();
      worker?.channel?.unref();
    }
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
  }

  stop(): void {
    void this.#pool?.terminate(true);
    this.#pool = null;
  }
}

function openPool(): workerpool.Pool {
  const loader = IS_BUILT ? [] : ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href];
  return workerpool.pool(fileURLToPath(runnable(new URL("./worker.ts", import.meta.url))), {
    workerType: "process",
    maxWorkers: availableParallelism() > 2 ? 2 : 1,
    // What reads a stranger's file needs none of our keys, and must print none of the file.
    forkOpts: {
      execArgv: ["--no-warnings", ...loader],
      env: {},
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
    },
  });
}

const lanes = { quick: new Lane(), slow: new Lane() };
const fatal = new Set<string>();

async function fingerprint({ module, name, args }: Order): Promise<string> {
  return Buffer.from(await subtle.digest("SHA-256", new Uint8Array(serialize([module, name, args])))).toString("hex");
}

/** A service manager sends SIGTERM to every process when it stops us. That job is tried again at the next start. */
function isFaultOfInput(error: unknown): boolean {
  if (error instanceof workerpool.TerminateError) return /signalCode: `SIG(?!TERM)/.test(error.message);
  return error instanceof workerpool.Promise.TimeoutError;
}

async function run(order: Order): Promise<unknown> {
  if (fatal.size > 0 && fatal.has(await fingerprint(order))) throw new TooHeavy();
  const outcome = await lanes[order.seconds <= QUICK_SECONDS ? "quick" : "slow"].run(order).catch(async (error) => {
    if (!isFaultOfInput(error)) throw error;
    if (fatal.size >= MOST_REMEMBERED) fatal.clear();
    fatal.add(await fingerprint(order));
    throw new TooHeavy();
  });
  if ("refusal" in outcome) throw new PlainError(outcome.refusal);
  return outcome.value;
}

/**
 * Gives a function that runs `Work` in a worker, and rejects with `TooHeavy` past a cap.
 * Arguments and results are copied as by `structuredClone`. A `PlainError` arrives as one.
 */
export function inWorker<Work extends (...args: never[]) => unknown>(
  job: Job,
): (...args: Parameters<Work>) => Promise<Awaited<ReturnType<Work>>> {
  return (...args) => run({ ...job, module: runnable(job.module), args }) as Promise<Awaited<ReturnType<Work>>>;
}

/** Null in place of `TooHeavy`, for a caller that has more to do before it refuses. */
export function unlessTooHeavy<T>(job: Promise<T>): Promise<T | null> {
  return job.catch((error) => (error instanceof TooHeavy ? null : Promise.reject(error)));
}

/** Abandons the jobs that are running. A later job starts new workers. */
export function stopWorkers(): void {
  for (const lane of Object.values(lanes)) lane.stop();
}
