import type { JSONColumnType } from "kysely";
import { expiryFor } from "../domain/retention.ts";
import type { Db } from "./db.ts";

export interface TestPlan {
  id: string;
  childId: string;
  skills: string[];
  madeOn: string;
  /** When the child was asked what the test is on, until they say. */
  askedAt: Date | null;
}

declare module "./db.ts" {
  interface Tables {
    testPlans: Omit<TestPlan, "skills"> & { skills: JSONColumnType<string[]>; expiresAt: Date };
  }
}

export function testPlansOf(db: Db, childId: string): Promise<TestPlan[]> {
  return db
    .selectFrom("testPlans")
    .select(["id", "childId", "skills", "madeOn", "askedAt"])
    .where("childId", "=", childId)
    .execute();
}

export async function saveTestPlan(db: Db, plan: TestPlan, now: Date): Promise<void> {
  const changing = { skills: JSON.stringify(plan.skills), askedAt: plan.askedAt };
  await db
    .insertInto("testPlans")
    .values({ ...plan, ...changing, expiresAt: expiryFor("child", now) })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(changing))
    .execute();
}

export async function deleteTestPlan(db: Db, id: string): Promise<void> {
  await db.deleteFrom("testPlans").where("id", "=", id).execute();
}
