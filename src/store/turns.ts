import { type Generated, type JSONColumnType, type RawBuilder, type Selectable, sql } from "kysely";
import type { ChannelName } from "../domain/messages.ts";
import type { RefusalType } from "../domain/refusals.ts";
import type { FeedbackChip, TurnDetail } from "../domain/turns.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

interface TurnsTable {
  id: string;
  seq: Generated<number>;
  personId: string;
  conversationId: string;
  sessionId: string;
  channel: ChannelName;
  /** A parent was trying the child's chat. */
  tryOut: boolean;
  skill: string;
  problemId: string | null;
  asked: string;
  reply: string;
  thinking: string | null;
  detail: JSONColumnType<TurnDetail>;
  refusalType: RefusalType | null;
  refusalConfidence: number | null;
  /** About a worry at home. Nothing that a parent reads, and no later prompt, may show or count it. */
  withheld: boolean;
  createdAt: Date;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    turns: TurnsTable;
    feedback: { turnId: string; liked: boolean; chip: FeedbackChip | null; note: string | null; createdAt: Date };
  }
}

export type Turn = Selectable<TurnsTable>;
/** Known already, or left for the database to find. */
export type Withheld = boolean | RawBuilder<boolean>;
export type PastTurn = Pick<Turn, "asked" | "reply" | "skill" | "createdAt"> & { chip: FeedbackChip | null };

/** The only way to read turns for a parent. */
export function visibleTurns(db: Db) {
  return db.selectFrom("turns").where("turns.withheld", "=", false);
}

export async function insertTurn(db: Db, turn: Omit<Turn, "seq" | "withheld"> & { withheld: Withheld }): Promise<void> {
  const write = db.insertInto("turns").values({ ...turn, detail: JSON.stringify(turn.detail) });
  await stage(db, write);
}

/** The exchanges in one chat of this session, and of the task in hand before it. Oldest first. */
export async function sittingSoFar(
  db: Db,
  { personId, conversationId, sessionId }: Pick<Turn, "personId" | "conversationId" | "sessionId">,
  since: Date,
  limit: number,
): Promise<PastTurn[]> {
  const inHand = sql<string>`(select state ->> 'inHand' from talks where child_id = ${personId})`;
  const newestFirst = await visibleTurns(db)
    .leftJoin("feedback", "feedback.turnId", "turns.id")
    .select(["asked", "reply", "skill", "turns.createdAt", "chip"])
    .where((eb) => eb.and({ personId, conversationId, refusalType: null }))
    .where((eb) => eb.or([eb("sessionId", "=", sessionId), eb("problemId", "=", inHand)]))
    .where("turns.createdAt", ">", since)
    .orderBy("turns.createdAt", "desc")
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
  return newestFirst.reverse();
}

/** For a reply that left ahead of its turn. */
export async function noteReply(db: Db, turnId: string, reply: string): Promise<void> {
  await db.updateTable("turns").set({ reply }).where("id", "=", turnId).execute();
}

/** Plain schoolwork stays, less any words of a model that had read what is now withheld. */
export async function withholdTurnsSince(db: Db, personId: string, since: Date): Promise<void> {
  const lately = db.updateTable("turns").where("personId", "=", personId).where("createdAt", ">=", since);
  const withheld = await lately
    .set({ withheld: true })
    .where("withheld", "=", false)
    .where(sql<boolean>`detail -> 'plainSchoolwork' is distinct from 'true'`)
    .returning("seq")
    .execute();
  if (withheld.length === 0) return;
  await lately
    .set({
      reply: sql`case when detail ->> 'writtenBy' = 'model' then '' else reply end`,
      thinking: null,
      detail: sql`detail - 'blocked'`,
    })
    .where("withheld", "=", false)
    .where("seq", ">", Math.min(...withheld.map(({ seq }) => seq)))
    .where(sql<boolean>`(detail ->> 'writtenBy' = 'model' or detail -> 'blocked' -> 0 is not null)`)
    .execute();
}

export async function findTurn(db: Db, id: string): Promise<Turn | undefined> {
  return db.selectFrom("turns").selectAll().where("id", "=", id).executeTakeFirst();
}
