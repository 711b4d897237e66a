import { findMembership } from "../../store/families.ts";
import { dislikedTurns, saidBefore } from "../../store/feedback-totals.ts";
import { findProblem } from "../../store/problems.ts";
import type { Context } from "../context.ts";
import { redactorFor } from "../drafts.ts";

const MOST_CASES = 100;

/** A button cannot be pressed in an eval, so its words stand in. */
function asWords(asked: string): string {
  if (asked === "[hint button]") return "hint please";
  return asked === "[example button]" ? "show me" : asked;
}

/** Each child's 👎 exchange as a redacted eval conversation, with the reply that they disliked beside it. */
export async function dislikedCases({ db }: Context): Promise<object[]> {
  const cases: object[] = [];
  for (const turn of await dislikedTurns(db, MOST_CASES)) {
    const member = await findMembership(db, turn.personId);
    if (member?.person.role !== "child") continue;
    const redactor = redactorFor(member.family);
    const redact = (text: string): string => redactor.redact(text).text;
    const problem = turn.problemId ? await findProblem(db, turn.problemId) : undefined;
    const before = problem ? await saidBefore(db, turn.personId, problem.id, turn.seq) : [];
    const { level = member.person.settings.level, rung, verdict } = turn.detail.decision ?? {};
    const expect = verdict === "right" ? "right" : rung === "explain" ? "explained" : "help";
    cases.push({
      id: `disliked-${turn.id}`,
      age: member.person.age,
      level,
      answers: problem?.answer ? [redact(problem.answer)] : [],
      turns: [
        ...before.map((asked) => ({ say: redact(asWords(asked)) })),
        { say: redact(asWords(turn.asked)), expect },
      ],
      disliked: { reply: redact(turn.reply), chip: turn.chip },
    });
  }
  return cases;
}
