import { Worker } from "node:worker_threads";
import type { Caps } from "./job.ts";

/** Runs as a thread of its own, from its source text, so it can use nothing from outside its body. */
function watch({ parentPort }: typeof import("node:worker_threads")): void {
  const parent = process.ppid;
  let timer: NodeJS.Timeout | undefined;
  parentPort?.on("message", (limits: { cpuMicros: number; bytes: number } | null) => {
    clearInterval(timer);
    if (!limits) return;
    timer = setInterval(() => {
      const { user, system } = process.cpuUsage();
      const isOver = user + system > limits.cpuMicros || process.memoryUsage.rss() > limits.bytes;
      if (isOver || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
    }, 25);
  });
}

const watchdog = new Worker(`(${watch})(require("node:worker_threads"))`, { eval: true, execArgv: [] });
const watching = new Promise((resolve) => watchdog.once("online", resolve));

/** Kills this process if `work` passes a cap or outlives Hintling. A job that never yields can only be stopped from another thread. */
export async function underCaps<T>({ seconds, megabytes }: Caps, work: () => T): Promise<Awaited<T>> {
  await watching;
  const { user, system } = process.cpuUsage();
  watchdog.postMessage({
    cpuMicros: user + system + seconds * 1e6,
    bytes: process.memoryUsage.rss() + megabytes * 2 ** 20,
  });
  try {
    return await work();
  } finally {
    watchdog.postMessage(null);
  }
}
