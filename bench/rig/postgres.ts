import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { serveOnLoopback } from "../../test/emulators/chat/server.ts";
import { scratchFolder } from "./scratch.ts";

const DEBIAN = "/usr/lib/postgresql";

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...versions.map((one) => join(DEBIAN, one, "bin"))];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error(`initdb is not on PATH or under ${DEBIAN}. Install Postgres, or pass --embedded.`);
  return found;
}

/** Postgres will not run as root. */
function owner(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "postgres"])));
  return { uid, gid };
}

async function freePort(): Promise<string> {
  const { origin, close } = await serveOnLoopback(async () => {});
  await close();
  return new URL(origin).port;
}

/** A server of this run's own, on loopback, with Postgres's default durability. */
export async function startPostgres() {
  const [programs, folder, user, port] = [findPrograms(), scratchFolder(), owner(), await freePort()];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const data = ["-D", join(folder, "data")];
  const options = { ...user, cwd: folder };
  const run = (program: string, ...rest: string[]) =>
    promisify(execFile)(join(programs, program), [...data, ...rest], options);
  const settings = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c shared_preload_libraries=pg_stat_statements`;
  const start = () => run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);

  function stopAtOnce(): void {
    if (!existsSync(join(folder, "data", "postmaster.pid"))) return;
    execFileSync(join(programs, "pg_ctl"), [...data, "stop", "-m", "immediate"], options);
  }

  await run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-sync");
  process.prependOnceListener("exit", stopAtOnce);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    /** With no checkpoint, so the next start has to recover. */
    crash: () => run("pg_ctl", "stop", "-m", "immediate"),
    close: stopAtOnce,
  };
}
