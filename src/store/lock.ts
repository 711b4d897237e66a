import { once } from "node:events";
import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { PlainError } from "../domain/errors.ts";
import { digest } from "../domain/ids.ts";

// The embedded database is ruined by a second opener, so its folder is locked with a local socket. Unlike a lock
// file, a socket stops answering the instant its process dies, and keeps answering while that process is busy.

const LONGEST_SOCKET_PATH = 100;

export class FolderInUse extends PlainError {}

/** Where the process that holds this folder listens. */
export function socketPath(home: string): string {
  // Only the native call settles letter case, without which C:\Data and c:\data would each get a lock.
  const folder = realpathSync.native(home);
  const name = `hintling-${digest(folder).slice(0, 16)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const inFolder = join(folder, "lock.sock");
  return Buffer.byteLength(inFolder) <= LONGEST_SOCKET_PATH ? inFolder : join(tmpdir(), `${name}.sock`);
}

async function isAnswering(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ECONNREFUSED") return false;
    throw error;
  } finally {
    socket.destroy();
  }
}

/** Holds the folder until the server closes. Commands run from another terminal reach the bot through it. */
export async function lockFolder(home: string): Promise<Server> {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const path = socketPath(home);
  // Held for an instant, so that two starters cannot both clear a dead socket.
  const release = await lockfile.lock(home, {
    lockfilePath: join(home, "starting.lock"),
    stale: 5000,
    retries: { retries: 70, factor: 1, minTimeout: 100 },
  });
  try {
    if (await isAnswering(path)) {
      throw new FolderInUse(`Hintling is already running on ${home}. Stop it first, or set another HINTLING_HOME.`);
    }
    if (process.platform !== "win32") rmSync(path, { force: true });
    const server = createServer().listen(path);
    await once(server, "listening");
    return server;
  } finally {
    await release();
  }
}
