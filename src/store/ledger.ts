import type { Generated, Insertable } from "kysely";
import type { RefusalType } from "../domain/refusals.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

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
  const write = db
    .insertInto("ledger")
    .values(entry)
    .onConflict((conflict) => conflict.column("id").doNothing());
  await stage(db, write);
}
