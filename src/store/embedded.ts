import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGliteDialect } from "kysely";
import { fromPglite } from "pg-boss";
import type { Connection } from "./connection.ts";

const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** PGlite's file system has no fsync, so without this a power cut loses commits that were acknowledged. */
function syncToDisk(pglite: PGlite): void {
  const { NODEFS } = pglite.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
}

/** Built aside and renamed, so a first start that is cut short leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  const fresh = await PGlite.create(unfinished);
  await fresh.close();
  fs.renameSync(unfinished, folder);
}

/** The caller holds the folder's lock. */
export async function openEmbedded(home: string): Promise<Connection> {
  const folder = join(home, "database");
  if (!fs.existsSync(folder)) await createDatabase(folder);
  const pglite = await PGlite.create(folder, { startParams: DURABLE_START });
  syncToDisk(pglite);
  return {
    dialect: new PGliteDialect({ pglite }),
    queueOptions: { db: fromPglite(pglite), backend: "pglite" },
    async listen(channel, hear) {
      await pglite.listen(channel, hear);
    },
  };
}
