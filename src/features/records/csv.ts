import { setImmediate as letOthersRun } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { languageOf } from "../../domain/family.ts";
import { playedBy } from "../../domain/stand-ins.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { type Wording, worded } from "../../domain/words.ts";
import { toUsd } from "../../gateway/prices.ts";
import type { Db } from "../../store/db.ts";
import { type Exchange, exchangesIn, type LedgerQuery, pageRanges } from "../../store/exchanges.ts";
import type { Membership } from "../../store/families.ts";

export type Selection = Omit<LedgerQuery, "familyId">;

const PAGE_ROWS = 500;
const BATCH_ROWS = 50;
/** A spreadsheet would make a date of 3/4, a time of 3:2, and 7 of 007. */
const MISREAD_AS_VALUE = /^(?:\d[\d ]*(?:[/:-] ?\d+ ?)+|0\d+|\d+e\d+|\d{16,})$/i;
const LINE_BREAK = /\r\n?|\n/g;

function feedbackOf({ turn }: Exchange): string {
  if (turn?.liked === undefined) return "";
  return turn.liked ? "thumbs_up" : "thumbs_down";
}

/** A parent reads the children's words and their own, but not what another adult asked in private. */
function saidIn({ call, turn }: Exchange, { family, person }: Membership): Exchange["turn"] {
  const isAnotherAdult = family.people.some(
    ({ id, role }) => id === call.personId && role !== "child" && id !== person.id,
  );
  return isAnotherAdult ? undefined : turn;
}

function blockedIn(exchange: Exchange, reader: Membership): NonNullable<TurnDetail["blocked"]> {
  return saidIn(exchange, reader)?.blocked ?? [];
}

function forReader({ family, person }: Membership, wording: Wording = ""): string {
  return worded(languageOf(family, person), wording);
}

function childOf({ call }: Exchange, { family }: Membership): string {
  return family.people.find(({ id, role }) => id === playedBy(call.personId ?? "") && role === "child")?.name ?? "";
}

function isoTime(ms: string): string {
  return new Date(Number(ms)).toISOString();
}

/** A cell is quoted only for a line break of the file's own kind. */
function prose(text = ""): string {
  return MISREAD_AS_VALUE.test(text) ? `'${text}` : text.replace(LINE_BREAK, "\r\n");
}

/** People's scripts depend on these names and their order: add only at the end. */
const COLUMNS: Record<string, (exchange: Exchange, reader: Membership) => string | undefined> = {
  created_at: ({ call }) => isoTime(call.createdAtMs),
  conversation_id: ({ call }) => call.conversationId,
  message_id: ({ call }) => call.messageId,
  family_id: (_exchange, { family }) => family.id,
  child: childOf,
  skill: ({ call }) => call.skill,
  model: ({ call }) => call.model,
  provider: ({ call }) => call.provider,
  tokens_in: ({ call }) => call.tokensIn,
  tokens_out: ({ call }) => call.tokensOut,
  cache_read_tokens: ({ call }) => call.cacheReadTokens,
  cost_usd: ({ call }) => toUsd(Number(call.costMicros)).toFixed(6),
  latency_ms: ({ call }) => call.latencyMs,
  reasoning_summary: ({ turn }) => prose(turn?.summary),
  feedback: feedbackOf,
  refusal_type: ({ turn }) => turn?.refusal,
  idempotency_key: ({ call }) => call.idempotencyKey,
  zdr_confirmed: ({ call }) => call.zdrConfirmed,
  expires_at: ({ call }) => isoTime(call.expiresAtMs),
  outcome: ({ call }) => call.outcome,
  feedback_reason: ({ turn }) => turn?.chip,
  feedback_note: ({ turn }) => prose(turn?.note),
  asked: (exchange, reader) => prose(saidIn(exchange, reader)?.asked),
  reply: (exchange, reader) => prose(saidIn(exchange, reader)?.reply),
  decision: ({ turn }, reader) => prose(forReader(reader, turn?.decided)),
  blocked_drafts: (exchange, reader) =>
    prose(
      blockedIn(exchange, reader)
        .map(({ draft }) => draft)
        .join("\n\n"),
    ),
  blocked_reasons: (exchange, reader) =>
    prose(
      blockedIn(exchange, reader)
        .map(({ reason }) => forReader(reader, reason))
        .join("\n\n"),
    ),
  try_out: ({ turn }) => turn?.tryOut?.toString(),
};

function toCsv(records: unknown[][]): string {
  return stringify(records, { record_delimiter: "windows", escape_formulas: true });
}

/** The byte order mark tells Excel that this is UTF-8. */
export const CSV_HEADER = Buffer.from(`\ufeff${toCsv([Object.keys(COLUMNS)])}`);

export interface Page {
  rows: number;
  bytes: Buffer;
}

function toPage(exchanges: Iterable<Exchange>, reader: Membership): Page {
  const cells = Object.values(COLUMNS);
  const chunks: Buffer[] = [];
  const batch: unknown[][] = [];
  const writeBatch = (): number => chunks.push(Buffer.from(toCsv(batch.splice(0))));
  let rows = 0;
  for (const exchange of exchanges) {
    rows += 1;
    if (batch.push(cells.map((cell) => cell(exchange, reader))) === BATCH_ROWS) writeBatch();
  }
  writeBatch();
  return { rows, bytes: Buffer.concat(chunks) };
}

/** The family's rows as one of its parents may read them, oldest first, a page at a time and with no header. */
export async function* csvPages(db: Db, reader: Membership, selection: Selection): AsyncGenerator<Page> {
  const query = { ...selection, familyId: reader.family.id };
  for (const range of await pageRanges(db, query, PAGE_ROWS)) {
    yield toPage(await exchangesIn(db, query, range), reader);
    await letOthersRun();
  }
}

/** The whole file, as the body of a download. It reads the ledger only as fast as it is itself read. */
export function csvStream(db: Db, reader: Membership, selection: Selection = {}): ReadableStream<Uint8Array> {
  const pages = csvPages(db, reader, selection);
  return new ReadableStream({
    start: (controller) => controller.enqueue(new Uint8Array(CSV_HEADER)),
    async pull(controller) {
      const page = await pages.next();
      if (page.done) controller.close();
      else controller.enqueue(page.value.bytes);
    },
  });
}
