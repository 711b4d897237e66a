import { sql } from "kysely";
import type { RefusalType } from "../domain/refusals.ts";
import type { FeedbackChip, TurnDetail } from "../domain/turns.ts";
import type { Wording } from "../domain/words.ts";
import type { Db } from "./db.ts";

// The ledger as a parent may read it. The embedded database spends longer handing over values than finding them,
// so a page comes back as one string.

export interface LedgerQuery {
  familyId: string;
  personId?: string;
  from?: Date;
  /** Not included. */
  until?: Date;
}

export interface SeqRange {
  first: number;
  last: number;
}

const CALL_FIELDS = {
  personId: "person_id",
  conversationId: "conversation_id",
  messageId: "message_id",
  skill: "skill",
  provider: "provider",
  model: "model",
  outcome: "outcome",
  tokensIn: "tokens_in",
  tokensOut: "tokens_out",
  cacheReadTokens: "cache_read_tokens",
  costMicros: "cost_micros",
  latencyMs: "latency_ms",
  idempotencyKey: "idempotency_key",
  zdrConfirmed: "zdr_confirmed::text",
  createdAtMs: "(date_part('epoch', created_at) * 1000)::bigint",
  expiresAtMs: "(date_part('epoch', expires_at) * 1000)::bigint",
};
const FIELD_NAMES = Object.keys(CALL_FIELDS);
/** No id, name or number holds either. */
const [FIELD_END, ROW_END] = ["\x1f", "\x1e"];

type Call = Record<keyof typeof CALL_FIELDS, string>;

interface TurnFacts {
  id: string;
  withheld?: boolean;
  summary?: string;
  refusal?: RefusalType;
  liked?: boolean;
  chip?: FeedbackChip;
  note?: string;
  asked?: string;
  reply?: string;
  decided?: Wording;
  blocked?: TurnDetail["blocked"];
  tryOut?: boolean;
}

export interface Exchange {
  call: Call;
  /** Missing when the turn was never finished, or is withheld. */
  turn?: TurnFacts;
}

function selected(db: Db, { familyId, personId, from, until }: LedgerQuery) {
  let rows = db.selectFrom("ledger").where("familyId", "=", familyId).where("outcome", "<>", "model_turn");
  if (personId) rows = rows.where("personId", "=", personId);
  if (from) rows = rows.where("createdAt", ">=", from);
  if (until) rows = rows.where("createdAt", "<", until);
  return rows;
}

/** Cuts the rows into pages, oldest first. A closed range is cheap to read even when the planner has no statistics. */
export function pageRanges(db: Db, query: LedgerQuery, pageRows: number): Promise<SeqRange[]> {
  const page = sql<number>`(row_number() over (order by seq) - 1) / ${pageRows}`;
  const numbered = selected(db, query).select(["seq", page.as("page")]);
  return db
    .selectFrom(numbered.as("numbered"))
    .select((eb) => [eb.fn.min("seq").as("first"), eb.fn.max("seq").as("last")])
    .groupBy("page")
    .orderBy("page")
    .execute();
}

/** Each "limit 1" makes its join a look-up by key, where a hash join would read the whole table for every page. */
const TURN_FACTS = sql<TurnFacts[] | null>`(
  select json_strip_nulls(json_agg(facts)) from (
    select * from (select distinct message_id as id from page) as wanted
    left join lateral (select withheld from turns where id = wanted.id and withheld limit 1) as turn on true
    left join lateral (
      select asked, reply, detail #> '{decision,summary}' as decided, detail -> 'blocked' as blocked, try_out as "tryOut"
      from turns where id = wanted.id and not withheld limit 1
    ) as said on true
    left join lateral (
      select reasoning_summary as summary, refusal_type as refusal from ledger where id = wanted.id limit 1
    ) as entry on true
    left join lateral (select liked, chip, note from feedback where turn_id = wanted.id limit 1) as opinion on true
  ) as facts
)`;

function toCall(line: string): Call {
  const values = line.split(FIELD_END);
  const call: Record<string, string | undefined> = {};
  FIELD_NAMES.forEach((name, index) => {
    call[name] = values[index];
  });
  return call as Call;
}

/** Of a withheld turn only the calls appear, so that the money adds up, and nothing says how it went. */
function* toExchanges(lines: string[], turns: TurnFacts[]): Generator<Exchange> {
  const turnsById = new Map(turns.map((turn) => [turn.id, turn]));
  for (const line of lines) {
    const call = toCall(line);
    const turn = turnsById.get(call.messageId);
    const withheld = turn?.withheld ?? false;
    if (withheld && call.outcome === "code_turn") continue;
    if (call.outcome === "code_turn" || (withheld && call.outcome === "refused")) call.outcome = "answered";
    yield withheld ? { call } : { call, turn };
  }
}

/** Each row is built only when it is reached, which keeps a long export's memory flat. */
export async function exchangesIn(db: Db, query: LedgerQuery, { first, last }: SeqRange): Promise<Iterable<Exchange>> {
  const line = sql<string>`concat_ws(${FIELD_END}::text, ${sql.raw(Object.values(CALL_FIELDS).join(", "))})`;
  const inRange = selected(db, query).where((eb) => eb.between("seq", first, last));
  const { lines, turns } = await db
    .with("page", () => inRange.select(["messageId", line.as("line"), "seq"]))
    .selectFrom("page")
    .select([sql<string | null>`string_agg(line, ${ROW_END}::text order by seq)`.as("lines"), TURN_FACTS.as("turns")])
    .executeTakeFirstOrThrow();
  return toExchanges(lines?.split(ROW_END) ?? [], turns ?? []);
}
