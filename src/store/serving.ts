import { sql } from "kysely";
import { newId } from "../domain/ids.ts";
import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    serving: { personId: string; holder: string; heldUntil: Date };
  }
}

/** On the database's clock, the only one that all processes share. */
const HELD_UNTIL = sql<Date>`now() + interval '6 seconds'`;
const NOW = sql<Date>`now()`;

/**
 * Keeps two processes from paying for the same turn. A claim is never given back: it lapses, and until then that
 * person's next message is ours too. Nothing rests on it, since only one turn can mark a message done.
 */
export interface Claims {
  /** False while another process has this person. */
  take(db: Db, personId: string): Promise<boolean>;
  /** Call every two seconds or so. Gives the people whom other processes have. */
  keep(db: Db, personIds: string[]): Promise<string[]>;
  dropAll(db: Db): Promise<void>;
}

/** For the embedded database, which has one process. */
export const NO_RIVALS: Claims = { take: async () => true, keep: async () => [], dropAll: async () => {} };

export function sharedClaims(): Claims {
  const holder = newId();
  return {
    async take(db, personId) {
      const taken = await db
        .insertInto("serving")
        .values({ personId, holder, heldUntil: HELD_UNTIL })
        .onConflict((conflict) =>
          conflict
            .column("personId")
            .doUpdateSet({ holder, heldUntil: HELD_UNTIL })
            .where((eb) => eb.or([eb("serving.holder", "=", holder), eb("serving.heldUntil", "<", NOW)])),
        )
        .returning("personId")
        .executeTakeFirst();
      return taken !== undefined;
    },
    async keep(db, personIds) {
      const others = await db
        .with("kept", (all) =>
          all
            .updateTable("serving")
            .set({ heldUntil: HELD_UNTIL })
            .where("holder", "=", holder)
            .where((eb) => eb("personId", "=", eb.fn.any(eb.val(personIds)))),
        )
        .selectFrom("serving")
        .select("personId")
        .where("holder", "!=", holder)
        .where("heldUntil", ">", NOW)
        .execute();
      return others.map(({ personId }) => personId);
    },
    async dropAll(db) {
      await db
        .deleteFrom("serving")
        .where((eb) => eb.or([eb("holder", "=", holder), eb("heldUntil", "<", NOW)]))
        .execute();
    },
  };
}
