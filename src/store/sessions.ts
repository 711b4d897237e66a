import { MINUTE } from "../domain/clock.ts";
import { digest } from "../domain/ids.ts";
import type { Db } from "./db.ts";
import type { Activity } from "./families.ts";
import { stage } from "./staging.ts";

const SESSION_IDLE_MS = 30 * MINUTE;

/** A person's run of chat, ended by 30 idle minutes. */
export interface Session {
  id: string;
  /** Time spent chatting, over all sessions, since they were last told that the buddy is an AI. */
  chatMs: number;
}

/** `seed` names a new session, so a turn that is tried twice spends from one. */
export function currentSession({ sessionId, activeAt, chatMs }: Activity, seed: string, now: Date): Session {
  const idleMs = activeAt ? Math.max(0, now.getTime() - activeAt.getTime()) : SESSION_IDLE_MS;
  if (sessionId && idleMs < SESSION_IDLE_MS) return { id: sessionId, chatMs: chatMs + idleMs };
  return { id: digest(seed).slice(0, 16), chatMs };
}

export async function continueSession(db: Db, personId: string, { id, chatMs }: Session, now: Date): Promise<void> {
  const write = db.updateTable("people").set({ sessionId: id, activeAt: now, chatMs }).where("id", "=", personId);
  await stage(db, write);
}
