import type { Db } from "../../src/store/db.ts";

/** As if each of these turns had been about home, plain schoolwork included. */
export async function withholdEveryTurn(db: Db, personId: string, since: Date): Promise<void> {
  await db
    .updateTable("turns")
    .set({ withheld: true })
    .where("personId", "=", personId)
    .where("createdAt", ">=", since)
    .execute();
}
