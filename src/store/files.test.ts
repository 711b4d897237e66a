import { expect, test } from "vitest";
import { testStore } from "../../test/support/database.ts";
import { insertFamily, insertPerson } from "./families.ts";
import { findFile, keepFile } from "./files.ts";

const now = new Date("2026-03-01T10:00:00Z");

async function storeWithChild() {
  const { db } = await testStore();
  const familyId = await insertFamily(db, { country: "GB" }, now);
  const { id } = await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, now);
  return { db, personId: id };
}

test("gives back a file of any size byte for byte", async () => {
  const { db, personId } = await storeWithChild();
  for (const size of [0, 1, 249_999, 250_000, 250_001, 1_100_000]) {
    const bytes = Uint8Array.from({ length: size + 3 }, (_, index) => index % 251).subarray(3);
    const file = await findFile(db, await keepFile(db, personId, bytes, now));
    expect(file.personId).toBe(personId);
    expect(Buffer.compare(file.bytes, bytes), `${size} bytes`).toBe(0);
  }
});

test("never gives back part of a file", async () => {
  const { db, personId } = await storeWithChild();
  const id = await keepFile(db, personId, new Uint8Array(600_000), now);
  await db.deleteFrom("files").where("slice", "=", 2).execute();
  expect(await findFile(db, id)).toBeUndefined();
});
