import fs from "node:fs";
import { join } from "node:path";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { type DatabaseConnection, type Dialect, PGliteDialect, PGliteDriver } from "kysely";
import type { Connection } from "./connection.ts";
import { Damaged } from "./damage.ts";
import { databaseFolder } from "./folder.ts";

const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

/** Without the first, PGlite would take the folder for a new one and write over it. */
const VITAL_FILES = ["PG_VERSION", "global/pg_control"];
/** As WebAssembly numbers them. */
const ERRNO = { none: 0, inputOutput: 29 };

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** PGlite's file system has no fsync, so without this a power cut loses commits that were acknowledged. */
function syncToDisk(pglite: PGlite): void {
  const { NODEFS } = pglite.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd === undefined) return ERRNO.none;
    // Anything thrown from here would hang PGlite for good.
    try {
      fs.fsyncSync(nfd);
      return ERRNO.none;
    } catch {
      // Windows cannot sync a folder, and has no need to.
      return fs.fstatSync(nfd).isDirectory() ? ERRNO.none : ERRNO.inputOutput;
    }
  };
}

/**
 * Postgres aborts when it cannot write its log, as on a full disk. PGlite swallows that and tries again for ever,
 * which would freeze the whole process. So from then on every query fails, and urgent worries go from memory.
 */
function failAfterAbort(pglite: PGlite): void {
  const fail = (): never => {
    throw new Error("The embedded database has stopped, most likely on a full disk. Make room, then restart Hintling.");
  };
  const module = pglite.Module as unknown as { onAbort(): void; stackRestore(): void };
  module.onAbort = () => {
    // The one call in PGlite's loop whose error is not swallowed.
    module.stackRestore = fail;
    pglite.execProtocolRawSync = fail;
  };

  // Kysely waits for ever on a transaction that cannot begin, so it is handed one whose queries fail.
  const transaction = pglite.transaction.bind(pglite);
  pglite.transaction = (work) => {
    let hasBegun = false;
    const running = transaction((tx) => {
      hasBegun = true;
      return work(tx);
    });
    return running.catch((error) => {
      if (hasBegun) throw error;
      return work({ query: () => Promise.reject(error) } as unknown as Transaction);
    });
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

/** PGlite never waits for the event loop, so a backlog of queries would otherwise shut out every new message. */
class YieldingDriver extends PGliteDriver {
  override async acquireConnection(): Promise<DatabaseConnection> {
    await letOthersRun();
    return super.acquireConnection();
  }
}

/** Each dialect has a line of its own for the one connection, and the lines take turns. */
function dialectOn(pglite: PGlite): Dialect {
  return Object.assign(new PGliteDialect({ pglite }), { createDriver: () => new YieldingDriver({ pglite }) });
}

/** The caller holds the folder's lock. */
export async function openEmbedded(home: string): Promise<Connection> {
  const folder = databaseFolder(home);
  if (!fs.existsSync(folder)) await createDatabase(folder);
  const lost = VITAL_FILES.find((name) => !fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size);
  if (lost) throw new Damaged(`The database is damaged (${lost} is missing or empty).`);
  const pglite = await PGlite.create(folder, { startParams: DURABLE_START });
  syncToDisk(pglite);
  failAfterAbort(pglite);
  return {
    dialect: dialectOn(pglite),
    anotherLine: () => dialectOn(pglite),
    async listen(channel, hear) {
      await pglite.listen(channel, hear);
    },
  };
}
