import { z } from "zod";
import { button } from "../../domain/cards.ts";
import { earlier } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Person } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { PROBLEM_LIFE_MS, type Problem } from "../../domain/problems.ts";
import type { Wish } from "../../domain/proposals.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Db } from "../../store/db.ts";
import { closeByParent, findProblem, reopenByParent, setUnlocked } from "../../store/problems.ts";
import { oneLine } from "../titles.ts";
import { type Action, type Ask, wishFor } from "./action.ts";

const LONGEST_SHOWN = 600;

const OneProblem = z.object({ problemId: z.string(), statement: z.string().min(1) });

async function requireOpen(db: Db, problemId: string): Promise<void> {
  const problem = await findProblem(db, problemId);
  if (!problem || problem.closedAt) throw new PlainError(phrase("action-problem-finished"));
}

export const unlockProblem: Action<z.infer<typeof OneProblem>> = {
  kind: "unlock_problem",
  schema: OneProblem,
  heading: phrase("action-unlock"),
  expiresWithRecords: true,
  preview: ({ statement }) => statement,
  async execute({ db }, { problemId }) {
    await requireOpen(db, problemId);
    await setUnlocked(db, problemId, true);
  },
  async laterChange({ db }, { problemId }) {
    const problem = await findProblem(db, problemId);
    return problem?.closedAs === "explained" ? phrase("action-unlock-seen") : null;
  },
  undo: ({ db }, { problemId }) => setUnlocked(db, problemId, false),
  nextStep: ({ problemId }, language) => button(say(language, "action-unlock-show"), "example", problemId),
};

export const closeProblem: Action<z.infer<typeof OneProblem>> = {
  kind: "close_problem",
  schema: OneProblem,
  heading: phrase("action-close"),
  expiresWithRecords: true,
  preview: ({ statement }) => statement,
  async execute({ db, now }, { problemId }) {
    await requireOpen(db, problemId);
    await closeByParent(db, problemId, now);
  },
  async laterChange({ db, now }, { problemId }) {
    const problem = await findProblem(db, problemId);
    return problem && problem.openedAt > earlier(now, PROBLEM_LIFE_MS) ? null : phrase("action-close-too-old");
  },
  undo: ({ db }, { problemId }) => reopenByParent(db, problemId),
};

export function wishAbout(action: Action<z.infer<typeof OneProblem>>, { id, childId, statement }: Problem): Wish {
  return wishFor(action, childId, { problemId: id, statement: oneLine(statement, LONGEST_SHOWN) });
}

export async function askToUnlock(db: Db, child: Person, language: Language, problemId: string | null): Promise<Ask> {
  const problem = problemId ? await findProblem(db, problemId) : undefined;
  if (problem?.childId !== child.id || problem.closedAt) return { say: say(language, "action-unlock-not-open") };
  if (problem.unlocked) return { say: say(language, "action-unlock-already") };
  return { wish: wishAbout(unlockProblem, problem) };
}
