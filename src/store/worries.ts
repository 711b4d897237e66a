import { type RawBuilder, sql } from "kysely";
import { isStandIn } from "../domain/stand-ins.ts";
import type { WorryKind } from "../domain/worries.ts";
import type { Db } from "./db.ts";
import { prepared } from "./prepared.ts";

/** An alert, or a check-in: `unsure` while it waits for a reply, and `settled` after that. */
export interface PastWorry {
  standing: "urgent" | "low" | "unsure" | "settled";
  kind: WorryKind;
  aboutHome: boolean;
  at: Date;
}

const pastWorries = prepared((db, { childId, tryOut, since }: { childId: string; tryOut: boolean; since: Date }) => {
  type Standing = PastWorry["standing"];
  const checkIns = db
    .selectFrom("checkIns")
    .select(sql<Standing>`case when outcome is null then 'unsure' else 'settled' end`.as("standing"))
    .select(["kind", "aboutHome", "askedAt as at"])
    .where("childId", "=", childId)
    .where("askedAt", ">", since);
  return db
    .selectFrom("alerts")
    .select([sql<Standing>`level`.as("standing"), "kind", "aboutHome", "mentionedAt as at"])
    .where((eb) => eb.and({ childId, tryOut }))
    .where("mentionedAt", ">", since)
    .unionAll(checkIns)
    .orderBy("at", "desc");
});

/** Newest first. */
export function worriesSince(db: Db, childId: string, since: Date): Promise<PastWorry[]> {
  return pastWorries(db, { childId, tryOut: isStandIn(childId), since });
}

/** Whether any of those is about home, for a write to ask as it runs. Holds the child's row as `lockPerson` does. */
export function toldOfHome(childId: string, since: Date): RawBuilder<boolean> {
  return sql`told_of_home(${childId}, ${isStandIn(childId)}, ${since})`;
}
