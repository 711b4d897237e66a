import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    digests: { familyId: string; sunday: string };
  }
}

/** Every family, with the last Sunday that was dealt with. */
export function lastDigests(db: Db): Promise<{ familyId: string; sunday: string | null }[]> {
  return db
    .selectFrom("families")
    .leftJoin("digests", "digests.familyId", "families.id")
    .select(["families.id as familyId", "sunday"])
    .execute();
}

/** True for one caller for each Sunday. */
export async function claimSunday(trx: Db, familyId: string, sunday: string): Promise<boolean> {
  const claimed = await trx
    .insertInto("digests")
    .values({ familyId, sunday })
    .onConflict((conflict) => conflict.column("familyId").doUpdateSet({ sunday }).where("digests.sunday", "<", sunday))
    .returning("familyId")
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function idsAddedBefore(db: Db, familyId: string, time: Date): Promise<string[]> {
  const rows = await db
    .selectFrom("people")
    .select("id")
    .where("familyId", "=", familyId)
    .where("createdAt", "<", time)
    .execute();
  return rows.map(({ id }) => id);
}
