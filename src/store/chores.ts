import type { Db } from "./db.ts";

export interface Chore {
  id: string;
  childId: string;
  title: string;
  reward: string | null;
  createdAt: Date;
  doneAt: Date | null;
}

declare module "./db.ts" {
  interface Tables {
    chores: Chore;
  }
}

export async function insertChore(db: Db, chore: Chore): Promise<void> {
  await db.insertInto("chores").values(chore).execute();
}

export async function findChore(db: Db, id: string): Promise<Chore | undefined> {
  return db.selectFrom("chores").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function deleteChore(db: Db, id: string): Promise<void> {
  await db.deleteFrom("chores").where("id", "=", id).execute();
}

export async function setChoreDone(db: Db, id: string, doneAt: Date | null): Promise<void> {
  await db.updateTable("chores").set({ doneAt }).where("id", "=", id).execute();
}

/** Those still to do and those done since a time, oldest first. */
export async function choresOf(db: Db, childIds: string[], doneSince: Date): Promise<Chore[]> {
  return db
    .selectFrom("chores")
    .selectAll()
    .where((eb) => eb("childId", "=", eb.fn.any(eb.val(childIds))))
    .where((eb) => eb("doneAt", "is", null).or("doneAt", ">", doneSince))
    .orderBy("createdAt")
    .execute();
}
