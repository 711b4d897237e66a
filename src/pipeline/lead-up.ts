import { earlier, MINUTE } from "../domain/clock.ts";
import type { Person } from "../domain/family.ts";
import { until } from "../domain/grouping.ts";
import { LIMITS } from "../domain/limits.ts";
import { openWorries, TELLING_MS } from "../features/alerts/lately.ts";
import type { Context } from "../features/context.ts";
import type { OpenWorries } from "../safety/follow-ups.ts";
import { type CheckIn, checkInsSince } from "../store/check-ins.ts";
import type { Db } from "../store/db.ts";
import { findReceived, type Heard, heardFrom, type Received, type ReceivedKey, receivedSince } from "../store/inbox.ts";
import { addToTally, readTally } from "../store/tallies.ts";
import { together } from "../store/together.ts";

/** A worry told over several messages is read across this many, this far back. */
const THOUGHT_MESSAGES = 8;
const THOUGHT_MS = 2 * MINUTE;

type Reader = Pick<Context, "db" | "clock">;

/** What came before a message, which is all that is needed to take it in. */
export interface LeadUp {
  /** The platform has sent this very message before. */
  isRepeat: boolean;
  /** The messages that this one may be finishing, newest first. */
  thought: Received[];
  /** Null for an adult. */
  worries: OpenWorries | null;
  /** Those of the last half hour, newest first. */
  checkIns: CheckIn[];
  /** How many they have sent in this minute. */
  pace: number;
  heard: Heard;
}

function paceKey({ id }: Person): string {
  return `messages:${id}`;
}

function thoughtIn(recent: Received[]): Received[] {
  return until(recent, ({ worry }) => worry.level === "urgent").filter(({ kind }) => kind !== "press");
}

/** In one statement. */
export async function leadUpTo({ db: apart, clock }: Reader, person: Person, key: ReceivedKey): Promise<LeadUp> {
  const db = together(apart);
  const now = clock.now();
  const since = earlier(now, THOUGHT_MS);
  const [repeat, recent, worries, checkIns, pace, heard] = await Promise.all([
    findReceived(db, key),
    receivedSince(db, person.id, since, THOUGHT_MESSAGES),
    person.role === "child" ? openWorries({ db, clock }, person) : null,
    checkInsSince(db, person.id, earlier(now, TELLING_MS)),
    readTally(db, paceKey(person), now),
    heardFrom(db, person.id, since),
  ]);
  return { isRepeat: repeat !== undefined, thought: thoughtIn(recent), worries, checkIns, pace, heard };
}

/** The `thought` that a stored message had when it came. */
export async function thoughtBefore(db: Db, { personId, receivedAt, seq }: Received): Promise<Received[]> {
  const around = await receivedSince(db, personId, earlier(receivedAt, THOUGHT_MS), LIMITS.messagesAMinute);
  return thoughtIn(around.filter((one) => one.seq < seq).slice(0, THOUGHT_MESSAGES));
}

export function addToPace({ db, clock }: Reader, person: Person): Promise<void> {
  return addToTally(db, paceKey(person), MINUTE, clock.now());
}
