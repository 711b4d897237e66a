import type { JSONColumnType } from "kysely";
import type { PracticeTask } from "../domain/practice.ts";
import type { Db } from "./db.ts";

export interface SetPractice {
  id: string;
  childId: string;
  task: PracticeTask;
  stopped: boolean;
  createdAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    setPractice: Omit<SetPractice, "task"> & { task: JSONColumnType<PracticeTask> };
  }
}

export async function insertPractice(db: Db, practice: SetPractice): Promise<void> {
  await db
    .insertInto("setPractice")
    .values({ ...practice, task: JSON.stringify(practice.task) })
    .execute();
}

export async function deletePractice(db: Db, id: string): Promise<void> {
  await db.deleteFrom("setPractice").where("id", "=", id).execute();
}

export async function setStopped(db: Db, id: string, stopped: boolean): Promise<void> {
  await db.updateTable("setPractice").set({ stopped }).where("id", "=", id).execute();
}

/** All that has not been stopped, oldest first. */
export function practiceSetFor(db: Db, childId: string): Promise<SetPractice[]> {
  return db
    .selectFrom("setPractice")
    .selectAll()
    .where((eb) => eb.and({ childId, stopped: false }))
    .orderBy("createdAt")
    .execute();
}

export async function familiesWithPractice(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom("setPractice")
    .innerJoin("people", "people.id", "childId")
    .select("familyId")
    .distinct()
    .where("stopped", "=", false)
    .execute();
  return rows.map(({ familyId }) => familyId);
}
