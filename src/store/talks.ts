import type { JSONColumnType } from "kysely";
import { expiryFor } from "../domain/retention.ts";
import { NEW_TALK, type Talk } from "../tutor/talk.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

declare module "./db.ts" {
  interface Tables {
    talks: { childId: string; state: JSONColumnType<Partial<Talk>>; expiresAt: Date };
  }
}

export async function talkWith(db: Db, childId: string): Promise<Talk> {
  const row = await db.selectFrom("talks").select("state").where("childId", "=", childId).executeTakeFirst();
  return { ...NEW_TALK, ...row?.state };
}

export async function saveTalk(db: Db, childId: string, talk: Talk, now: Date): Promise<void> {
  const row = { state: JSON.stringify(talk), expiresAt: expiryFor("child", now) };
  const write = db
    .insertInto("talks")
    .values({ childId, ...row })
    .onConflict((conflict) => conflict.column("childId").doUpdateSet(row));
  await stage(db, write);
}
