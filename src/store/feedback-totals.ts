import type { Db } from "./db.ts";
import { visibleTurns } from "./turns.ts";

// What `hintling eval` reads, across every family on the install.

export interface SkillFeedback {
  skill: string;
  liked: number;
  disliked: number;
}

export async function feedbackBySkill(db: Db): Promise<SkillFeedback[]> {
  return visibleTurns(db)
    .innerJoin("feedback", "feedback.turnId", "turns.id")
    .select(({ fn }) => [
      "skill",
      fn.countAll<number>().filterWhere("liked", "=", true).as("liked"),
      fn.countAll<number>().filterWhere("liked", "=", false).as("disliked"),
    ])
    .groupBy("skill")
    .execute();
}

/** Newest first. */
export function dislikedTurns(db: Db, limit: number) {
  return visibleTurns(db)
    .innerJoin("feedback", "feedback.turnId", "turns.id")
    .selectAll("turns")
    .select("chip")
    .where("liked", "=", false)
    .orderBy("turns.createdAt", "desc")
    .limit(limit)
    .execute();
}

/** What the child had already said about the same problem, oldest first. */
export async function saidBefore(db: Db, personId: string, problemId: string, seq: number): Promise<string[]> {
  const rows = await visibleTurns(db)
    .select("asked")
    .where((eb) => eb.and({ personId, problemId }))
    .where("seq", "<", seq)
    .orderBy("seq")
    .execute();
  return rows.map(({ asked }) => asked);
}
