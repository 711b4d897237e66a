import { sql } from "kysely";
import { fromKysely, PgBoss } from "pg-boss";
import { describeError, type Log } from "../domain/log.ts";
import { type Db, signal } from "./db.ts";
import type { Store } from "./open.ts";

// The inbox holds the truth. A job only wakes a worker for one person, and carries nothing but their id.

const QUEUE = "turns";
/** Always the same, so that the database plans the query once. */
export const TAKEN_AT_ONCE = 50;
const ABANDONED_AFTER = "6 seconds";

export interface Wake {
  id: string;
  personId: string;
}

export interface Queue {
  /** Joins the caller's transaction. */
  wake(db: Db, personId: string): Promise<void>;
  /** Never gives a person who is already being served, by this process or another. */
  take(): Promise<Wake[]>;
  /** Call every two seconds or so. It keeps these people, and frees those whom a dead process was serving. */
  keep(wakes: Wake[]): Promise<void>;
  finish(wake: Wake): Promise<void>;
  stop(): Promise<void>;
}

export async function openQueue(store: Store, log: Log): Promise<Queue> {
  const boss = new PgBoss({ ...store.queueOptions, schedule: false, supervise: false, registerInstance: false });
  boss.on("error", (error) => log.warn(describeError(error), "queue upkeep failed"));
  await boss.start();
  // "stately" allows each person one waiting job and one running. A lost job is not retried: the sweep sends another.
  await boss.createQueue(QUEUE, { policy: "stately", retryLimit: 0 });
  // Holding the embedded database's lock proves that whoever took these jobs is dead.
  if (store.lock) await boss.deleteAllJobs(QUEUE);
  // Looking the queue up now keeps that query out of the first transaction that sends to it.
  await boss.findJobs(QUEUE, { key: "" });

  return {
    async wake(db, personId) {
      await boss.send(QUEUE, { personId }, { singletonKey: personId, db: fromKysely(db) });
      await signal(db, "inbox", personId);
    },
    async take() {
      const jobs = await boss.fetch<{ personId: string }>(QUEUE, { batchSize: TAKEN_AT_ONCE });
      return jobs.map(({ id, data }) => ({ id, personId: data.personId }));
    },
    async keep(wakes) {
      const ids = wakes.map(({ id }) => id);
      if (ids.length > 0) await boss.touch(QUEUE, ids);
      if (store.lock) return;
      // pg-boss's own supervisor allows no less than ten seconds, and a child is waiting.
      await sql`delete from pgboss.job
        where name = ${QUEUE} and state = 'active' and heartbeat_on < now() - ${ABANDONED_AFTER}::interval`.execute(
        store.db,
      );
    },
    async finish({ id }) {
      await boss.deleteJob(QUEUE, id);
    },
    stop: () => boss.stop({ graceful: false, close: false }),
  };
}
