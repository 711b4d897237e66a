import { setImmediate as letOthersRun } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { Family } from "../../domain/family.ts";
import { toUsd } from "../../gateway/prices.ts";
import type { Db } from "../../store/db.ts";
import { type Exchange, exchangesAfter, type LedgerQuery } from "../../store/ledger.ts";

export type Selection = Omit<LedgerQuery, "familyId">;

const PAGE_ROWS = 1000;

function feedbackOf({ liked }: Exchange): string {
  if (liked === null) return "";
  return liked ? "thumbs_up" : "thumbs_down";
}

function childOf({ personId }: Exchange, family: Family): string {
  return family.people.find(({ id, role }) => id === personId && role === "child")?.name ?? "";
}

/** People's scripts depend on these names and their order: add only at the end. */
const COLUMNS: Record<string, (row: Exchange, family: Family) => string | number | null> = {
  created_at: (row) => row.createdAt.toISOString(),
  conversation_id: (row) => row.conversationId,
  message_id: (row) => row.messageId,
  family_id: (_row, family) => family.id,
  child: childOf,
  skill: (row) => row.skill,
  model: (row) => row.model,
  provider: (row) => row.provider,
  tokens_in: (row) => row.tokensIn,
  tokens_out: (row) => row.tokensOut,
  cache_read_tokens: (row) => row.cacheReadTokens,
  cost_usd: (row) => toUsd(row.costMicros).toFixed(6),
  latency_ms: (row) => row.latencyMs,
  reasoning_summary: (row) => row.reasoningSummary,
  feedback: feedbackOf,
  refusal_type: (row) => row.refusalType,
  idempotency_key: (row) => row.idempotencyKey,
  zdr_confirmed: (row) => String(row.zdrConfirmed),
  expires_at: (row) => row.expiresAt.toISOString(),
  outcome: (row) => (row.outcome === "code_turn" ? "answered" : row.outcome),
  feedback_reason: (row) => row.chip,
  feedback_note: (row) => row.note,
};

function toCsv(records: unknown[][]): string {
  return stringify(records, { record_delimiter: "windows", escape_formulas: true, quoted_match: /[\r\n;\t]/ });
}

/** The byte order mark tells Excel that this is UTF-8. */
export const CSV_HEADER = Buffer.from(`\ufeff${toCsv([Object.keys(COLUMNS)])}`);

export interface Page {
  rows: number;
  bytes: Buffer;
}

/** The family's rows, oldest first, a page at a time and with no header. */
export async function* csvPages(db: Db, family: Family, selection: Selection): AsyncGenerator<Page> {
  const cells = Object.values(COLUMNS);
  let after = 0;
  while (true) {
    const rows = await exchangesAfter(db, { ...selection, familyId: family.id }, after, PAGE_ROWS);
    const last = rows.at(-1);
    if (!last) return;
    yield { rows: rows.length, bytes: Buffer.from(toCsv(rows.map((row) => cells.map((cell) => cell(row, family))))) };
    after = last.seq;
    await letOthersRun();
  }
}

/** The whole file, as the body of a download. It reads the ledger only as fast as it is itself read. */
export function csvStream(db: Db, family: Family, selection: Selection = {}): ReadableStream<Uint8Array> {
  const pages = csvPages(db, family, selection);
  return new ReadableStream({
    start: (controller) => controller.enqueue(new Uint8Array(CSV_HEADER)),
    async pull(controller) {
      const page = await pages.next();
      if (page.done) controller.close();
      else controller.enqueue(page.value.bytes);
    },
  });
}
