import { type Generated, type Insertable, type Selectable, sql } from "kysely";
import type { RefusalType } from "../domain/refusals.ts";
import type { FeedbackChip } from "../domain/turns.ts";
import type { Db } from "./db.ts";

export type LedgerOutcome =
  | "answered"
  | "cached"
  /** The provider declined the content. */
  | "refused"
  | "invalid"
  | "outage"
  | "timed_out"
  | "aborted"
  /** Still running, or its process died. It is charged at its worst case. */
  | "unfinished"
  | "over_budget"
  | "outside_envelope"
  | "breaker_open"
  /** Not a call: a turn that code answered. */
  | "code_turn"
  /** Not a call: holds the summary of a turn that a model answered. */
  | "model_turn";

interface LedgerTable {
  id: string;
  seq: Generated<number>;
  familyId: string;
  personId: string;
  conversationId: string;
  messageId: string;
  skill: string;
  provider: string;
  model: string;
  outcome: LedgerOutcome;
  /** Includes `cacheReadTokens`. */
  tokensIn: number;
  tokensOut: number;
  cacheReadTokens: number;
  costMicros: number;
  latencyMs: number;
  reasoningSummary: string | null;
  refusalType: RefusalType | null;
  idempotencyKey: string;
  zdrConfirmed: boolean;
  createdAt: Date;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    ledger: LedgerTable;
  }
}

export type Entry = Insertable<LedgerTable>;

/** A turn's own row has the id of its message, so writing it twice changes nothing. */
export async function insertEntry(db: Db, entry: Entry): Promise<void> {
  await db
    .insertInto("ledger")
    .values(entry)
    .onConflict((conflict) => conflict.column("id").doNothing())
    .execute();
}

export interface LedgerQuery {
  familyId: string;
  personId?: string;
  from?: Date;
  /** Not included. */
  until?: Date;
}

/** A ledger row as a parent may read it, with the summary, refusal and feedback of its turn. */
export type Exchange = Omit<Selectable<LedgerTable>, "id" | "familyId"> & {
  liked: boolean | null;
  chip: FeedbackChip | null;
  note: string | null;
};

/** Of a withheld turn only the calls appear, so that the money adds up, and nothing says how it went. */
export function exchangesAfter(db: Db, query: LedgerQuery, afterSeq: number, limit: number): Promise<Exchange[]> {
  const { familyId, personId, from, until } = query;
  const isOpen = sql`turns.withheld is not true`;
  const ifOpen = <T>(column: string) => sql<T | null>`case when ${isOpen} then ${sql.raw(column)} end`;
  let rows = db.selectFrom("ledger").selectAll().where("familyId", "=", familyId).where("seq", ">", afterSeq);
  if (personId) rows = rows.where("personId", "=", personId);
  if (from) rows = rows.where("createdAt", ">=", from);
  if (until) rows = rows.where("createdAt", "<", until);
  return db
    .selectFrom(rows.as("call"))
    .leftJoin("ledger as turn", "turn.id", "call.messageId")
    .leftJoin("turns", "turns.id", "call.messageId")
    .leftJoin("feedback", "feedback.turnId", "call.messageId")
    .select(["call.seq", "call.personId", "call.conversationId", "call.messageId", "call.skill", "call.provider"])
    .select(["call.model", "call.tokensIn", "call.tokensOut", "call.cacheReadTokens", "call.costMicros"])
    .select(["call.latencyMs", "call.idempotencyKey", "call.zdrConfirmed", "call.createdAt", "call.expiresAt"])
    .select([
      sql<LedgerOutcome>`case when ${isOpen} or call.outcome <> 'refused' then call.outcome else 'answered' end`.as(
        "outcome",
      ),
      ifOpen<string>("turn.reasoning_summary").as("reasoningSummary"),
      ifOpen<RefusalType>("turn.refusal_type").as("refusalType"),
      ifOpen<boolean>("feedback.liked").as("liked"),
      ifOpen<FeedbackChip>("feedback.chip").as("chip"),
      ifOpen<string>("feedback.note").as("note"),
    ])
    .where("call.outcome", "<>", "model_turn")
    .where(sql<boolean>`(${isOpen} or call.outcome <> 'code_turn')`)
    .orderBy("call.seq")
    .limit(limit)
    .execute();
}
