import { type RawBuilder, sql } from "kysely";
import type { ChannelName } from "../domain/messages.ts";
import type { RefusalType } from "../domain/refusals.ts";
import type { FeedbackChip } from "../domain/turns.ts";
import type { Db } from "./db.ts";
import { type Turn, visibleTurns } from "./turns.ts";

export type ShownTurn = Turn & { liked: boolean | null; chip: FeedbackChip | null; note: string | null };

export interface TranscriptQuery {
  childIds: string[];
  /** Every one of these is in what was asked or answered. */
  words?: string[];
  only?: "refused" | "blocked" | "disliked";
}

function turnsOf(db: Db, childIds: string[]) {
  return visibleTurns(db).where((eb) => eb("turns.personId", "=", eb.fn.any(eb.val(childIds))));
}

/** Where a page starts: older or newer than a turn, at a turn, or at the last turn before a time. */
export type Position = { after: string } | { before: string } | { at: string } | { until: Date } | null;

export interface TranscriptPage {
  /** Newest first. */
  turns: ShownTurn[];
  hasNewer: boolean;
  hasOlder: boolean;
}

const ACCENTED = "áàâäéèêëíìîïóòôöúùûüñçÁÀÂÄÉÈÊËÍÌÎÏÓÒÔÖÚÙÛÜÑÇ’";
const PLAIN = "aaaaeeeeiiiioooouuuuncaaaaeeeeiiiioooouuuunc'";

/** Letter case and accents do not count, since children leave them out. */
function folded(text: RawBuilder<unknown>): RawBuilder<string> {
  return sql`lower(translate(${text}, ${ACCENTED}, ${PLAIN}))`;
}

function matching(db: Db, { childIds, only, words = [] }: TranscriptQuery) {
  let turns = turnsOf(db, childIds)
    .leftJoin("feedback", "feedback.turnId", "turns.id")
    .selectAll("turns")
    .select(["liked", "chip", "note"]);
  if (only === "refused") turns = turns.where("refusalType", "is not", null);
  if (only === "blocked") turns = turns.where(sql<boolean>`detail -> 'blocked' -> 0 is not null`);
  if (only === "disliked") turns = turns.where("liked", "=", false);
  for (const word of words) {
    turns = turns.where(sql<boolean>`strpos(${folded(sql`asked || ' ' || reply`)}, ${folded(sql`${word}`)}) > 0`);
  }
  return turns;
}

function turnsFrom(db: Db, query: TranscriptQuery, position: Position, limit: number): Promise<ShownTurn[]> {
  const compared = (sign: "<" | "<=" | ">", id: string) => {
    const other = turnsOf(db, query.childIds).select(["createdAt", "seq"]).where("id", "=", id);
    return sql<boolean>`(turns.created_at, turns.seq) ${sql.raw(sign)} ${other}`;
  };
  let turns = matching(db, query);
  if (position && "after" in position) turns = turns.where(compared("<", position.after));
  if (position && "at" in position) turns = turns.where(compared("<=", position.at));
  if (position && "until" in position) turns = turns.where("turns.createdAt", "<", position.until);
  const isForward = position !== null && "before" in position;
  if (isForward) turns = turns.where(compared(">", position.before));
  const order = isForward ? "asc" : "desc";
  return turns.orderBy("turns.createdAt", order).orderBy("seq", order).limit(limit).execute();
}

export async function transcript(
  db: Db,
  query: TranscriptQuery,
  position: Position,
  size: number,
): Promise<TranscriptPage> {
  const found = await turnsFrom(db, query, position, size);
  const turns = position && "before" in position ? found.reverse() : found;
  const [newest, oldest] = [turns[0], turns.at(-1)];
  if (!newest || !oldest) return { turns, hasNewer: false, hasOlder: false };
  const isAny = async (from: Position): Promise<boolean> => (await turnsFrom(db, query, from, 1)).length > 0;
  return { turns, hasNewer: await isAny({ before: newest.id }), hasOlder: await isAny({ after: oldest.id }) };
}

/** All of a child's, oldest first, a page at a time. */
export async function* wholeTranscript(db: Db, childId: string, size: number): AsyncGenerator<ShownTurn[]> {
  const query = { childIds: [childId] };
  let page = await matching(db, query).orderBy("turns.createdAt").orderBy("seq").limit(size).execute();
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page;
    page = await turnsFrom(db, query, { before: last.id }, size);
  }
}

export async function lastReadableAt(db: Db, childId: string, channel: ChannelName): Promise<Date | null> {
  const last = await turnsOf(db, [childId])
    .select("createdAt")
    .where("channel", "=", channel)
    .orderBy("createdAt", "desc")
    .limit(1)
    .executeTakeFirst();
  return last?.createdAt ?? null;
}

/** A parent's try-outs are left out: they are not the child's doing. */
export async function refusalTotals(
  db: Db,
  childIds: string[],
  since: Date,
): Promise<{ type: RefusalType | null; count: number }[]> {
  return turnsOf(db, childIds)
    .select((eb) => ["refusalType as type", eb.fn.countAll<number>().as("count")])
    .where("refusalType", "is not", null)
    .where("tryOut", "=", false)
    .where("createdAt", ">=", since)
    .groupBy("refusalType")
    .execute();
}

/** Those of the problems that a turn which parents may read was about. */
export async function problemsInView(db: Db, childIds: string[], problemIds: string[]): Promise<Set<string | null>> {
  const rows = await turnsOf(db, childIds)
    .select("problemId")
    .distinct()
    .where((eb) => eb("problemId", "=", eb.fn.any(eb.val(problemIds))))
    .execute();
  return new Set(rows.map(({ problemId }) => problemId));
}

/** The problems in the lists and sheets that parents may read, from a time on. */
export async function problemsListedSince(db: Db, childIds: string[], since: Date): Promise<Set<string>> {
  const rows = await turnsOf(db, childIds)
    .select(sql<string>`jsonb_array_elements_text(detail -> 'listed')`.as("id"))
    .where("createdAt", ">=", since)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** The problems that a withheld turn was about, and so may have added words to. */
export async function problemsConfidedIn(db: Db, childId: string): Promise<Set<string | null>> {
  const rows = await db
    .selectFrom("turns")
    .select("problemId")
    .distinct()
    .where((eb) => eb.and({ personId: childId, withheld: true }))
    .execute();
  return new Set(rows.map(({ problemId }) => problemId));
}
