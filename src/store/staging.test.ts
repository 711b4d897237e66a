import { sql } from "kysely";
import { expect, test } from "vitest";
import { testStore } from "../../test/support/database.ts";
import { MINUTE } from "../domain/clock.ts";
import { inTransaction, isOutrun } from "./db.ts";
import { insertFamily, insertPerson } from "./families.ts";
import { heardFrom, holdIfNoNews } from "./inbox.ts";
import { addToTally, readTally, tally } from "./tallies.ts";
import { together } from "./together.ts";

const now = new Date("2027-01-11T16:00:00.123Z");

test("staged writes keep their order, are seen by the next read, and fail together", async () => {
  const { db } = await testStore();
  const seen = await inTransaction(db, async (trx) => {
    await Promise.all([addToTally(trx, "a", MINUTE, now), addToTally(trx, "a", MINUTE, now)]);
    const count = await readTally(trx, "a", now);
    await addToTally(trx, "a", MINUTE, now);
    return count;
  });
  expect([seen, await readTally(db, "a", now)]).toEqual([2, 3]);

  const familyId = await insertFamily(db, {}, now);
  const { id } = await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, now);
  const outrun = inTransaction(db, async (trx) => {
    await addToTally(trx, "a", MINUTE, now);
    await holdIfNoNews(trx, { ...(await heardFrom(trx, id, now)), count: 1 });
  });
  await expect(outrun).rejects.toSatisfy(isOutrun);
  const abandoned = inTransaction(db, (trx) => addToTally(trx, "a", MINUTE, now).then(() => Promise.reject("no")));
  await expect(abandoned).rejects.toBe("no");
  expect(await readTally(db, "a", now)).toBe(3);
});

test("queries made together share a statement, and give what they would have given apart", async () => {
  const { db } = await testStore();
  await tally(db, "2027-01-11T16:00:00+00:00 $1", MINUTE, now);
  const read = (from) =>
    Promise.all([
      from.selectFrom("tallies").selectAll().where("count", "=", 1).execute(),
      from.selectFrom("tallies").selectAll().where("count", "=", 2).execute(),
    ]);
  expect(await read(together(db))).toEqual(await read(db));

  const both = together(db);
  const statement = () => sql`select txid_current() as id`.execute(both);
  const [first, second] = await Promise.all([statement(), statement()]);
  expect(first.rows).toEqual(second.rows);
});
