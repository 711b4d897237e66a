import { rm, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { newId } from "../domain/ids.ts";

const MEGABYTE = 1024 * 1024;
/** Postgres grows its log 16 MB at a time. */
const FULL_BELOW_MB = 16;
const LOW_BELOW_MB = 250;
const NO_ROOM = ["ENOSPC", "EDQUOT"];

export interface Disk {
  state: "roomy" | "low" | "full";
  freeMegabytes: number;
}

/** A quota can refuse a write on a disk that has room. */
async function refusesWrites(folder: string): Promise<boolean> {
  const file = join(folder, `${newId()}.probe`);
  return writeFile(file, Buffer.alloc(8192))
    .then(
      () => false,
      (error) => NO_ROOM.includes(error.code),
    )
    .finally(() => rm(file, { force: true }).catch(() => {}));
}

/** The disk that holds `folder`, or null if there is no such folder to ask about. */
export async function diskUnder(folder: string): Promise<Disk | null> {
  const space = await statfs(folder).catch(() => null);
  if (!space) return null;
  const freeMegabytes = Math.floor((space.bavail * space.bsize) / MEGABYTE);
  if (freeMegabytes < FULL_BELOW_MB || (await refusesWrites(folder))) return { state: "full", freeMegabytes };
  return { state: freeMegabytes < LOW_BELOW_MB ? "low" : "roomy", freeMegabytes };
}

/** For an operator. Null while there is room. */
export function diskTrouble(disk: Disk | null): string | null {
  if (!disk || disk.state === "roomy") return null;
  if (disk.state === "low") return `The disk is nearly full: ${disk.freeMegabytes} MB are left. Make room.`;
  return "The disk is full, so nothing can be saved on it. Make room, then restart Hintling.";
}
