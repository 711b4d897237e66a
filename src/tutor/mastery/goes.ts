import { groupedBy } from "../../domain/grouping.ts";
import type { Rung } from "../../domain/problems.ts";
import type { TryRecord } from "../../domain/tries.ts";

/** All of a child's tries at one task. However many there were, it is one piece of evidence. */
export interface Go extends Pick<TryRecord, "taskId" | "skill" | "subject" | "question" | "quizId"> {
  /** Of the last try. */
  at: Date;
  solved: boolean;
  /** Right first time, with at most a guiding question. */
  unaided: boolean;
  /** They missed twice, needed a worked example, or gave up. */
  hard: boolean;
  /** From 0 to 1. Null while they have only had a little help, and given no answer. */
  credit: number | null;
  /** The wrong answer that says most: the last with a known slip, or else the first. */
  miss: Pick<TryRecord, "given" | "slip"> | null;
}

const CREDIT_WITH: Record<Rung, number> = { question: 1, nudge: 0.6, example: 0.3, explain: 0 };
const CREDIT_AFTER_A_MISS = 0.4;

function goFrom(tries: [TryRecord, ...TryRecord[]]): Go {
  const { taskId, skill, subject, question, quizId, at, outcome, help } = tries.at(-1) ?? tries[0];
  const misses = tries.filter((one) => one.outcome === "wrong");
  const solved = outcome === "right";
  const hard = outcome === "gave_up" || misses.length >= 2 || help === "example" || help === "explain";
  const earned = Math.min(CREDIT_WITH[help ?? "question"], CREDIT_AFTER_A_MISS ** misses.length);
  const unsolvedCredit = hard || misses.length > 0 ? 0 : null;
  const credit = solved ? earned : unsolvedCredit;
  const miss = misses.findLast(({ slip }) => slip !== null) ?? misses[0] ?? null;
  return { taskId, skill, subject, question, quizId, at, solved, unaided: credit === 1, hard, credit, miss };
}

/** In the order that they were last worked on. */
export function goesFrom(tries: TryRecord[]): Go[] {
  const goes = [...groupedBy(tries, ({ taskId }) => taskId).values()].map(goFrom);
  return goes.sort((a, b) => a.at.getTime() - b.at.getTime());
}
