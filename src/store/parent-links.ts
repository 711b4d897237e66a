import type { Db } from "./db.ts";

interface ParentLink {
  digest: string;
  personId: string;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    parentLinks: ParentLink;
  }
}

export async function insertLink(db: Db, link: ParentLink): Promise<void> {
  await db.insertInto("parentLinks").values(link).execute();
}

/** Whose link this is, without spending it. */
export async function linkOwner(db: Db, digest: string, now: Date): Promise<string | null> {
  const row = await db
    .selectFrom("parentLinks")
    .select("personId")
    .where("digest", "=", digest)
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  return row?.personId ?? null;
}

/** True for exactly one caller. */
export async function spendLink(db: Db, digest: string): Promise<boolean> {
  const spent = await db.deleteFrom("parentLinks").where("digest", "=", digest).returning("digest").execute();
  return spent.length > 0;
}

export async function deleteLinksOf(db: Db, personId: string): Promise<void> {
  await db.deleteFrom("parentLinks").where("personId", "=", personId).execute();
}
