import { until } from "../domain/grouping.ts";
import type { Attachment } from "../domain/messages.ts";
import { graverWorry, NO_WORRY, type Worry } from "../domain/worries.ts";
import type { Received } from "../store/inbox.ts";

const QUIET_MS = 1200;
const LONGEST_MS = 6000;
/** The pages of an album can arrive many seconds apart, and nothing marks the last. */
const ALBUM_QUIET_MS = 7000;
const ALBUM_LONGEST_MS = 30_000;
export const MOST_IN_BATCH = 30;

/** Quick messages from one person in one chat, read as one. A command or a press is a batch by itself. */
export interface Batch {
  first: Received;
  rows: Received[];
  /** Its latest message with an urgent worry. */
  cry: Received | null;
  /** With each edit in the place of the message that it changed. */
  text: string;
  attachments: Attachment[];
  worry: Worry;
  /** The alert that was raised on arrival, for the gravest worry. */
  alertId: string | null;
  dueAt: number;
}

function isTalk({ kind }: Received): boolean {
  return kind === "message" || kind === "correction";
}

function dueAt(first: Received, rows: Received[]): number {
  const album = rows.some(({ albumId }) => albumId !== null);
  const lastAt = Math.max(...rows.map(({ receivedAt }) => receivedAt.getTime()));
  const quietAt = lastAt + (album ? ALBUM_QUIET_MS : QUIET_MS);
  return Math.min(quietAt, first.receivedAt.getTime() + (album ? ALBUM_LONGEST_MS : LONGEST_MS));
}

/** A command is still carried out after a crisis reply. Homework that came before one is let go. */
function isOwed({ kind, worry }: Received): boolean {
  return kind === "command" && worry.level === "none";
}

function rowsUpNext(first: Received, waiting: Received[]): Received[] {
  const talk = until(waiting, (row) => !isTalk(row));
  return isTalk(first) ? talk.filter(({ conversationId }) => conversationId === first.conversationId) : [first];
}

/** The next batch out of all that waits for one person, oldest first. An urgent worry takes in what came before it. */
export function nextBatch(waiting: Received[]): Batch | null {
  const cry = waiting.findLast(({ worry }) => worry.level === "urgent") ?? null;
  const first = cry ?? waiting[0];
  if (!first) return null;
  const rows = cry ? waiting.filter((row) => row.seq <= cry.seq && !isOwed(row)) : rowsUpNext(first, waiting);
  const said = cry ? rows.filter(({ kind }) => kind !== "press") : rows;

  const latest = new Map(said.map((row) => [row.messageId, row]));
  const worry = rows.map((row) => row.worry).reduce(graverWorry, NO_WORRY);
  const cannotWait = cry !== null || !waiting.every(isTalk) || waiting.length >= MOST_IN_BATCH;
  return {
    first,
    rows,
    cry,
    text: [...latest.values()]
      .map((row) => row.text)
      .filter(Boolean)
      .join("\n"),
    attachments: rows.filter(({ kind }) => kind !== "correction").flatMap((row) => row.attachments),
    worry,
    alertId: rows.findLast((row) => row.worry.level === worry.level)?.alertId ?? null,
    dueAt: cannotWait ? 0 : dueAt(first, rows),
  };
}

export function sameBatch(a: Batch, b: Batch): boolean {
  return a.first.id === b.first.id && a.rows.length === b.rows.length;
}
