import { MINUTE } from "../domain/clock.ts";
import { digest } from "../domain/ids.ts";
import type { Db } from "./db.ts";

const IDLE_MS = 30 * MINUTE;

/** A person's run of chat, ended by 30 idle minutes. */
export interface Session {
  id: string;
  /** When they were last reminded that the buddy is an AI, or else when the session began. */
  remindedAt: Date;
}

/** `seed` names a new session, so a turn that is tried twice spends from one. */
export async function currentSession(db: Db, personId: string, seed: string, now: Date): Promise<Session> {
  const row = await db
    .selectFrom("people")
    .select(["sessionId", "activeAt", "remindedAt"])
    .where("id", "=", personId)
    .executeTakeFirst();
  if (row?.sessionId && row.activeAt && row.remindedAt && now.getTime() - row.activeAt.getTime() < IDLE_MS) {
    return { id: row.sessionId, remindedAt: row.remindedAt };
  }
  return { id: digest(seed).slice(0, 16), remindedAt: now };
}

export async function continueSession(db: Db, personId: string, session: Session, now: Date): Promise<void> {
  await db
    .updateTable("people")
    .set({ sessionId: session.id, activeAt: now, remindedAt: session.remindedAt })
    .where("id", "=", personId)
    .execute();
}
