import { earlier } from "../domain/clock.ts";
import { digest } from "../domain/ids.ts";
import { newProblem, type Problem, RUNGS } from "../domain/problems.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { proposeFromTool } from "../features/actions/propose.ts";
import type { Context } from "../features/context.ts";
import { tell } from "../features/tell.ts";
import { saveProblems } from "../store/problems.ts";
import { commit } from "./record.ts";
import { triesIn } from "./understand/attempt.ts";
import { isPlainSum } from "./understand/offer.ts";
import { statedByCode } from "./understand/stated.ts";
import type { Desk } from "./write/desk.ts";
import type { Written } from "./write.ts";

const HINTS_KEPT = 12;
const TRIES_KEPT = 50;

/** How the turn leaves each problem that it touched. */
function progressOf({ teaching, finishing, understanding }: Desk, written: Written, now: Date): Problem[] {
  if (teaching.kind !== "help") return [];
  const { problem, attempt } = teaching;
  const solved = attempt?.verdict === "right";
  const higher = problem.rung === null || RUNGS.indexOf(teaching.rung) > RUNGS.indexOf(problem.rung);
  const helped = higher && written.asDecided && !solved;
  const worked: Problem = {
    ...problem,
    workedAt: now,
    rung: helped ? teaching.rung : problem.rung,
    hints: [...problem.hints, ...(written.hint ? [written.hint] : [])].slice(-HINTS_KEPT),
    tries: [...problem.tries, ...triesIn(attempt, now)].slice(-TRIES_KEPT),
  };
  // Giving back an answer that was explained is not solving it.
  const close = (one: Problem, closedAs: Problem["closedAs"]): Problem => ({
    ...one,
    closedAt: now,
    closedAs: one.closedAs ?? closedAs,
  });
  // The other mistakes queue up behind this one, in order.
  const alsoWrong = understanding.homework.alsoWrong.map(({ problem: one, claimed }, index) => ({
    ...one,
    workedAt: earlier(now, index + 1),
    tries: triesIn({ verdict: "unsure", given: claimed ?? "", real: true }, now),
  }));
  const alsoRight = understanding.homework.alsoRight.map((one) => close(one, "solved"));
  const finished = solved || written.asDecided ? finishing.map((one) => (one.id === problem.id ? worked : one)) : [];
  const closed = finished.map((one) => close(one, solved ? "solved" : "explained"));
  return [...new Map([worked, ...alsoWrong, ...alsoRight, ...closed].map((one) => [one.id, one])).values()];
}

function pinnedProblems({ occasion, understanding }: Desk, pinned: string | null, now: Date): Problem[] {
  const known = understanding.homework.all.map(({ statement }) => statement);
  const fresh = statedByCode(pinned ?? "").filter(({ statement }) => !known.includes(statement));
  return fresh.slice(0, 1).map(({ claimed: _, ...stated }) => {
    const id = digest(occasion.id + stated.statement).slice(0, 16);
    return newProblem({
      ...stated,
      id,
      childId: occasion.person.id,
      openedAt: now,
      workedAt: understanding.homework.focus ? null : now,
    });
  });
}

/** Keeps the child's progress and the staged effects of the draft that passed, and sends it. */
export function recordTeaching(desk: Desk, written: Written, decided: TurnDetail): Promise<void> {
  const { occasion, understanding, teaching } = desk;
  const { person, family, address, caller } = occasion;
  const problemId = teaching.kind === "help" ? teaching.problem.id : undefined;

  async function afterwards(tx: Context): Promise<void> {
    await understanding.reading.afterwards(tx);
    if (!written.proposal) return;
    const { title, when, reward } = written.proposal;
    const restore = (text: string): string => caller.redactor.restoreAll(text);
    const proposal = { ...written.proposal, title: restore(title), when: restore(when), reward: restore(reward) };
    await tell(tx, family, person, await proposeFromTool(tx, occasion, proposal, problemId ?? null), { to: address });
  }

  const { cue, text, homework } = understanding;
  const note = {
    skill: written.detail.writtenBy === "model" ? "tutor" : "built_in_tutor",
    asked: understanding.asked,
    problemId,
    detail: { ...decided, ...written.detail },
    plainSchoolwork: cue !== undefined || (isPlainSum(text) && homework.focus !== null),
  };
  return commit(
    occasion,
    async (tx) => {
      const now = tx.clock.now();
      await saveProblems(tx.db, [...progressOf(desk, written, now), ...pinnedProblems(desk, written.pinned, now)]);
      return written.message;
    },
    note,
    { afterwards },
  );
}
