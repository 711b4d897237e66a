import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    alertReaders: { alertId: string; personId: string | null };
  }
}

/** The first parent to say so is the one remembered. */
export async function insertReader(db: Db, alertId: string, personId: string): Promise<void> {
  await db
    .insertInto("alertReaders")
    .values({ alertId, personId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** By alert. A reader who has since left the family is null. */
export async function readersOf(db: Db, alertIds: string[]): Promise<Map<string, string | null>> {
  const rows = await db
    .selectFrom("alertReaders")
    .selectAll()
    .where((eb) => eb("alertId", "=", eb.fn.any(eb.val(alertIds))))
    .execute();
  return new Map(rows.map(({ alertId, personId }) => [alertId, personId]));
}
