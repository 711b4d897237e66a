import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { TownOptions } from "../rig/town.ts";

export interface Run extends TownOptions {
  /** Turns a second, in place of the target's 40. */
  rate?: number;
  /** How long the load lasts, in place of 10,000 turns. */
  seconds?: number;
  /** Shrinks a count or a duration under `--short`. */
  sized(full: number): number;
}

export interface Figure {
  measure: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);
export const p95 = (values: number[]) => percentile(values, 0.95);

interface Usage {
  cpuMs: number;
  /** The part of that which one event loop has to find. */
  mainThreadMs: number;
  megabytes: number;
}

function cpuMsIn(folder: string): number {
  const [userTicks, systemTicks] = readFileSync(`${folder}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return 10 * (Number(userTicks) + Number(systemTicks));
}

/** CPU time so far and resident memory, as Linux reports them. */
export function usageOf({ pid }: { pid: number }): Usage {
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/);
  const [cpuMs, mainThreadMs] = [`/proc/${pid}`, `/proc/${pid}/task/${pid}`].map(cpuMsIn);
  return { cpuMs, mainThreadMs, megabytes: Number(kilobytes) / 1024 };
}

/** With that of the worker processes that it has running. */
export function cpuWithWorkersMs({ pid }: { pid: number }): number {
  const workers = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return [pid, ...workers].reduce((sum: number, one) => sum + cpuMsIn(`/proc/${one}`), 0);
}

const WARMING = { mostSeconds: 12, leastCpuMsASecond: 100 };

/** Resolves once a process that has just started has finished warming up. */
export async function warmedUp(worker: { pid: number }): Promise<void> {
  for (let seconds = 0; seconds < WARMING.mostSeconds; seconds++) {
    const before = usageOf(worker).cpuMs;
    await sleep(1000);
    if (usageOf(worker).cpuMs - before < WARMING.leastCpuMsASecond) return;
  }
}
