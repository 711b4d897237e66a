import { phrase } from "../../../domain/words.ts";
import type { Working, WorkingLine } from "../../subject.ts";
import type { Expression } from "../expression.ts";
import { written } from "../notation.ts";
import { isPlainValue } from "../numbers.ts";
import { statesRule } from "./blame/stated-rules.ts";
import type { Finding } from "./findings.ts";
import { type Goal, isOnRoute, isTarget, knownSlipFor } from "./goal.ts";
import { isLone, type Side } from "./reading/sides.ts";
import { unknownsIn } from "./reading/statements.ts";
import { placeParts, termsOf } from "./terms.ts";
import type { Trace } from "./trace.ts";
import { isAmong, lettersIn } from "./values.ts";

/** A line as the child would count it, and the findings that are on it. */
export interface Line {
  text: string;
  findings: Finding[];
}

export function reportOn(trace: Trace, lines: Line[]): Working {
  const { findings, ending, fault } = trace;
  const faulty = fault && findings[fault.at];
  const slip = slipIn(trace);
  const shown = lines.findIndex((line) => line.findings.some((finding) => finding === faulty));
  const above = lines[shown - 1];
  const wrong = above && slip && statesRule(above.text, slip.id) ? shown - 1 : shown;
  const judged = lines.map(({ text, findings: own }, index): WorkingLine => {
    if (wrong >= 0 && index > wrong) return { text, verdict: "follows", results: [] };
    if (index === wrong && wrong < shown) return { text, verdict: "wrong", results: [] };
    const verdicts = own.map((finding) => verdictOn(finding, trace));
    const best = (["wrong", "holds", "aside"] as const).find((verdict) => verdicts.includes(verdict));
    return { text, verdict: best ?? "unread", results: [...new Set(own.flatMap((one) => resultsIn(one, trace)))] };
  });
  return {
    lines: judged,
    firstWrong: wrong < 0 ? null : wrong + 1,
    wrongPart: wrong < shown ? null : (fault?.part ?? null),
    slip,
    final: ending?.text ?? null,
    solved: ending?.is === "right" && !fault && !trace.goal.isPresumed,
  };
}

/** Failing a buggy rule, the lesson may know the wrong answer that true sums have led to. */
function slipIn({ fault, findings, ending, goal }: Trace): Working["slip"] {
  if (fault?.slip) return { id: fault.slip, hint: phrase(`working-hint-${fault.slip}`) };
  const final = ending?.is === "wrong" ? findings[ending.at]?.outcome : null;
  const known = final && knownSlipFor(final, goal);
  return fault && known ? { id: known.id, hint: known.hint } : null;
}

function verdictOn(finding: Finding, { goal, findings, ending, fault }: Trace): WorkingLine["verdict"] {
  const { statement, truth, outcome } = finding;
  const at = findings.indexOf(finding);
  if (fault && at >= fault.at) return at === fault.at ? "wrong" : "follows";
  if (!outcome || statement.sides.every(({ isUnsaid }) => isUnsaid)) return "unread";
  if (at === ending?.at && ending.is === "wrong") return "follows";
  if (at === ending?.at && (ending.is === "right" || truth.is === "true")) return "holds";
  if (statement.sides.length === 1) return isTarget(outcome, goal) ? "holds" : "unread";
  if (truth.is !== "true") return "unread";
  const isUseful = isTarget(outcome, goal) || isOnRoute(outcome, goal) || unknownsIn(statement).length > 0;
  return isUseful || ending?.is === "right" ? "holds" : "aside";
}

/** What a statement rightly finds. Even a wrong one may have a right part: the 9/12 of 9/12 + 1/12. */
function resultsIn(finding: Finding, trace: Trace): string[] {
  const { statement } = finding;
  const verdict = verdictOn(finding, trace);
  const isRight = verdict === "holds" || verdict === "aside";
  if (!isRight && verdict !== "wrong") return [];
  if (unknownsIn(statement).length > 0 && !trace.goal.expression) return isRight ? [statement.text] : [];

  const said = statement.sides.filter(({ isUnsaid }) => !isUnsaid);
  const terms = said.flatMap((side) => usefulTerms(side, trace.goal)).filter((term) => term !== trace.fault?.part);
  const last = said.at(-1);
  const isFinished = last && (isLone(last) || last.parts || lettersIn(last.expression).length > 0);
  if (isRight) return isFinished ? [...terms, last.text] : terms;
  // The 8 of a wrong 8 − 2, for 62 − 38, is only a digit of the task.
  const pieces = trace.goal.givens.flatMap((given) => [
    ...placeParts(given),
    given % 100,
    ...[...String(given)].map(Number),
  ]);
  return terms.filter((term) => !isAmong(Number(term), pieces));
}

/** The 140 and 21 of 140 + 21, but nothing that is only copied from the task. */
function usefulTerms({ expression }: Side, goal: Goal): string[] {
  const unsigned = (term: Expression): string => written(term.kind === "negative" ? term.inner : term);
  const copied = goal.expression ? termsOf(goal.expression).map(unsigned) : [];
  const terms = termsOf(expression);
  const useful = terms.filter((term) => (isPlainValue(term) || lettersIn(term).length > 0) && isOnRoute(term, goal));
  return terms.length > 1 ? useful.map(unsigned).filter((term) => !copied.includes(term)) : [];
}
