import type { Generated } from "kysely";
import { expiryFor } from "../domain/retention.ts";
import type { TryRecord } from "../domain/tries.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";
import { visibleTurns } from "./turns.ts";

declare module "./db.ts" {
  interface Tables {
    tries: TryRecord & { id: Generated<number>; childId: string; turnId: string; expiresAt: Date };
  }
}

/** More than a busy term holds. */
const MOST_READ = 5000;

export async function insertTries(db: Db, childId: string, turnId: string, tries: TryRecord[]): Promise<void> {
  if (tries.length === 0) return;
  const rows = tries.map((one) => ({ ...one, childId, turnId, expiresAt: expiryFor("child", one.at) }));
  const write = db.insertInto("tries").values(rows);
  await stage(db, write);
}

/** The latest, oldest first. A turn may be withheld long after it was taken, and its tries go with it. */
export async function triesOf(
  db: Db,
  childId: string,
  { since = new Date(0), most = MOST_READ }: { since?: Date; most?: number } = {},
): Promise<TryRecord[]> {
  const newestFirst = await visibleTurns(db)
    .innerJoin("tries", "tries.turnId", "turns.id")
    .select(["taskId", "at", "tries.skill", "subject", "question", "given", "outcome", "help", "slip", "quizId"])
    .where("childId", "=", childId)
    .where("at", ">=", since)
    .orderBy("at", "desc")
    .orderBy("tries.id", "desc")
    .limit(most)
    .execute();
  return newestFirst.reverse();
}
