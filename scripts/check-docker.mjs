// Replays the Dockerfile in a clean folder, then runs its command, its health check and the main job.
// No engine is involved: the base image, file ownership and the volume go untested.
// Usage: npx tsx scripts/check-docker.mjs
import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { checkMainJob } from "./check-main-job.mjs";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const ABSOLUTE_PATH = /(^|[\s=>"'])\//;
const scratch = mkdtempSync(join(tmpdir(), "hintling-image-"));
const context = join(scratch, "context");
const stages = new Map();
let stage;

function linesOf(name) {
  const lines = readFileSync(join(CHECKOUT, name), "utf8").replaceAll("\\\n", "").split("\n");
  return lines.filter((line) => line.trim() && !line.startsWith("#"));
}

function inStage(path, { root, workdir } = stage) {
  return join(root, posix.resolve(workdir, path));
}

function copyContext() {
  const [everything, ...exceptions] = linesOf(".dockerignore");
  assert.ok(
    everything === "*" && exceptions.every((line) => line.startsWith("!")),
    ".dockerignore must be a list of exceptions",
  );
  for (const path of exceptions.map((line) => line.slice(1))) {
    cpSync(join(CHECKOUT, path), join(context, path), { recursive: true });
  }
}

const INSTRUCTIONS = {
  FROM([, , name = "final"]) {
    stage = { root: join(scratch, name), workdir: "/", env: { PATH: process.env.PATH }, user: "root" };
    stages.set(name, stage);
  },
  WORKDIR([path]) {
    mkdirSync(inStage(path), { recursive: true });
    stage.workdir = posix.resolve(stage.workdir, path);
  },
  COPY(words) {
    const from = words.find((word) => word.startsWith("--from="))?.slice("--from=".length);
    const paths = words.filter((word) => !word.startsWith("--"));
    const target = paths.pop();
    for (const path of paths) {
      const source = from ? inStage(path, stages.get(from)) : join(context, path);
      const name = statSync(source).isFile() && target.endsWith("/") ? basename(source) : "";
      cpSync(source, join(inStage(target), name), { recursive: true, verbatimSymlinks: true });
    }
  },
  RUN(_, command) {
    assert.doesNotMatch(command, ABSOLUTE_PATH, "an absolute path would reach outside the clean folder");
    execSync(command, { cwd: inStage("."), env: { ...process.env, ...stage.env }, stdio: "inherit" });
  },
  ENV(pairs) {
    for (const [name, value] of pairs.map((pair) => pair.split("="))) {
      stage.env[name] = (value.startsWith("/") ? stage.root + value : value).replace("$PATH", stage.env.PATH);
    }
  },
  USER: ([user]) => Object.assign(stage, { user }),
  VOLUME: ([path]) => Object.assign(stage, { volume: inStage(path) }),
  EXPOSE: ([port]) => assert.equal(port, stage.env.PORT),
  HEALTHCHECK: (_, text) => Object.assign(stage, { health: JSON.parse(text.slice(text.indexOf("["))) }),
  CMD: (_, text) => Object.assign(stage, { command: JSON.parse(text) }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

try {
  copyContext();
  for (const line of linesOf("Dockerfile")) {
    const [instruction, ...words] = line.trim().split(/\s+/);
    assert.ok(instruction in INSTRUCTIONS, `${instruction} cannot be replayed`);
    console.log(`> ${line}`);
    INSTRUCTIONS[instruction](words, words.join(" "));
  }
  assert.notEqual(stage.user, "root");
  assert.ok(!existsSync(inStage("node_modules/typescript")), "development packages are in the image");

  const env = { ...stage.env, HOST: "127.0.0.1", PORT: await freePort(), LOG_LEVEL: "warn", HINTLING_MODEL_HUB: "off" };
  const [probe, ...args] = stage.health;
  const whileRunning = () => execFileSync(probe, args, { env });
  await checkMainJob(stage.command, { cwd: inStage("."), env, whileRunning });
  assert.equal(spawnSync(probe, args, { env }).status, 1, "the health check passes with Hintling stopped");
  assert.ok(existsSync(join(stage.volume, "database")), "the database is not in the volume");
  console.log("The health check passes while Hintling runs, and fails once it has stopped.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
