import { earlier } from "../../domain/clock.ts";
import type { Problem } from "../../domain/problems.ts";
import { SESSION_IDLE_MS } from "../../store/sessions.ts";
import { wordsOf } from "./guess.ts";

// Where a child has got to, going by their problems alone.

const NEXT = ["next", "next one", "next please", "the next one", "next question", "siguiente", "suivant", "weiter"];

function latestWorked(problems: Problem[]): Problem | null {
  const worked = problems.filter(({ workedAt }) => workedAt !== null);
  return worked.toSorted((a, b) => Number(a.workedAt) - Number(b.workedAt)).at(-1) ?? null;
}

export function workedLately({ workedAt }: Problem, now: Date): boolean {
  return workedAt !== null && workedAt > earlier(now, SESSION_IDLE_MS);
}

export function unfinished(problems: Problem[], now: Date): Problem[] {
  return problems.filter((one) => one.closedAt === null && workedLately(one, now));
}

/** What "it" means: the problem last worked. One just explained can still be asked about; one solved gives way. */
export function recentlyWorked(problems: Problem[], now: Date): Problem | null {
  const last = latestWorked(problems);
  if (!last || last.closedAs === null) return last;
  if (last.closedAs === "explained" && workedLately(last, now)) return last;
  return latestWorked(unfinished(problems, now));
}

/** The open problems of the worksheet that this one is on. */
export function openOnSheet(problems: Problem[], { openedAt }: Problem): Problem[] {
  const sheet = problems.filter((one) => one.number !== null && Number(one.openedAt) === Number(openedAt));
  return sheet.filter(({ closedAt }) => closedAt === null);
}

/** Asked which problem comes next, a child may just say "2" or "next". */
export function pickedBare(problems: Problem[], text: string): Problem | null {
  const last = latestWorked(problems);
  if (last?.closedAt && NEXT.includes(wordsOf(text).join(" "))) return openOnSheet(problems, last)[0] ?? null;
  const problem = problems.findLast((one) => one.number === text.toLowerCase() && one.closedAt === null);
  if (!problem) return null;
  const isChoosing = !last || last.closedAs === "solved" || Number(last.workedAt) < Number(problem.openedAt);
  return isChoosing ? problem : null;
}
