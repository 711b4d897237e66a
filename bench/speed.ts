// Drives the built command through the emulators, with model calls of 500 ms but in `slow`. Linux only: it reads /proc.
//   npm run bench -- [ROW...] [--short] [--embedded] [--rate N] [--seconds N] [--profile FOLDER] [--build FOLDER]
// With no row named, all of them run. Beside those in docs/performance.md, `checks` times the code checks, `huge` a
// message of 1 MB, `start` starting and idling, and `history` a ledger of a million rows. `--short` plays a fifth of each
// row, and `--profile` writes CPU profiles and lists the dearest SQL or each turn's calls.

import { availableParallelism, cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { loadEnv, modelsFolderOf } from "../src/config.ts";
import { hasEncoder } from "../src/workers/encoder/model.ts";
import { copyBuild } from "./rig/scratch.ts";
import { checks, huge } from "./speed/checks.ts";
import type { Figure, Run } from "./speed/figures.ts";
import { growth } from "./speed/growth.ts";
import { history } from "./speed/history.ts";
import { load, most, twice } from "./speed/load.ts";
import { reply, slow } from "./speed/reply.ts";
import { screen } from "./speed/screen.ts";
import { stalls } from "./speed/stalls.ts";
import { start } from "./speed/start.ts";
import { superseded } from "./speed/superseded.ts";

const ROWS = { checks, screen, huge, stalls, growth, start, reply, slow, superseded, history, load, twice, most };
const SHORT_SHARE = 0.2;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    short: { type: "boolean", default: false },
    embedded: { type: "boolean", default: false },
    rate: { type: "string" },
    seconds: { type: "string" },
    profile: { type: "string" },
    build: { type: "string" },
  },
});
const names = positionals.length > 0 ? positionals.map((name) => name.toLowerCase()) : Object.keys(ROWS);
const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row called "${unknown}". Choose from: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(2);
}

const models = modelsFolderOf(loadEnv());
const run: Run = {
  models,
  build: copyBuild(options.build),
  embedded: options.embedded,
  profile: options.profile && resolve(options.profile),
  rate: Number(options.rate) || undefined,
  seconds: Number(options.seconds) || undefined,
  sized: (full) => (options.short ? Math.ceil(full * SHORT_SHARE) : full),
};

function describe({ measure, value, unit = "", atMost, atLeast }: Figure): string {
  const shown = `${Number(value.toFixed(value < 10 ? 2 : 0))} ${unit}`;
  const met = value <= (atMost ?? value) && value >= (atLeast ?? value);
  const target = atMost ?? atLeast;
  const verdict = target === undefined ? "" : `${met ? "met" : "MISSED"} (${target})`;
  return `  ${measure.padEnd(60)} ${shown.padEnd(10)} ${verdict}`.trimEnd();
}

console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}`);
console.log(`The learned screen is ${hasEncoder(models) ? "on" : "OFF: run hintling models"}.`);
for (const name of names) {
  const before = loadavg()[0];
  const figures = await ROWS[name](run);
  console.log(`\n${name} (load average ${before.toFixed(1)} before, ${loadavg()[0].toFixed(1)} after)`);
  for (const figure of figures) console.log(describe(figure));
}
process.exit(0);
