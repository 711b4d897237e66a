// Loaded into the process under test. It reports each time that the main thread works for long without a break.
// The time is the thread's own on a processor, so that a busy machine is not held against it.
import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const LOOK_MS = 2;
const WORTH_TELLING_MS = 10;

function workedMs() {
  return Number(readFileSync(`/proc/self/task/${process.pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
}

let before = workedMs();

function look() {
  const now = workedMs();
  if (now - before > WORTH_TELLING_MS) console.error(JSON.stringify({ msg: "a stall", stallMs: now - before }));
  before = now;
}

if (isMainThread) setInterval(look, LOOK_MS).unref();
