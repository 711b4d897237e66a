import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { lockFolder } from "./lock.ts";

const SET_ASIDE = "database.damaged-";

export function databaseFolder(home: string): string {
  return join(home, "database");
}

export function hasDatabase(home: string): boolean {
  return existsSync(databaseFolder(home));
}

/** Keeps every file of the embedded database, out of the way of a new one. Gives where. */
export async function setDatabaseAside(home: string, now: Date): Promise<string> {
  const lock = await lockFolder(home);
  const aside = join(home, SET_ASIDE + now.toISOString().replace(/\D/g, ""));
  try {
    renameSync(databaseFolder(home), aside);
  } finally {
    lock.close().closeAllConnections();
  }
  return aside;
}

export function databasesSetAside(home: string): string[] {
  const names = hasDatabase(home) ? readdirSync(home) : [];
  return names.filter((name) => name.startsWith(SET_ASIDE)).map((name) => join(home, name));
}
