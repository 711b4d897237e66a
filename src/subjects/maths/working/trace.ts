import { phrase } from "../../../domain/words.ts";
import type { Working, WorkingLine } from "../../subject.ts";
import { written } from "../notation.ts";
import { isPlainValue } from "../numbers.ts";
import { isLone } from "./chain.ts";
import { type Ending, endingOf, type Marker } from "./ending.ts";
import { type Fault, faultIn } from "./fault.ts";
import { type Finding, findingsFor, unknownsIn } from "./findings.ts";
import { assignmentIn, type Goal, goalOf, isOnRoute, isTarget, type Task } from "./goal.ts";
import { loneLetters } from "./letters.ts";
import { piecesOf, type Style, stylesFor } from "./pieces.ts";
import { statementsIn } from "./statements.ts";
import { termsOf } from "./terms.ts";
import { lettersIn, valueAt } from "./values.ts";

/** Working, followed from its first statement to its last. */
export interface Trace {
  goal: Goal;
  findings: Finding[];
  ending: Ending | null;
  fault: Fault | null;
}

const MOST_STATEMENTS = 60;

/** Where 1,250 or a dash can be taken two ways, the way that makes most sense of the working is the child's. */
export function traceOf(task: Task, lines: string[], marker: Marker): Trace {
  const traces = stylesFor(lines.join("\n")).map((style) => traceIn(style, task, lines, marker));
  return traces.reduce((best, trace) => (oddities(trace) < oddities(best) ? trace : best));
}

function traceIn(style: Style, task: Task, lines: string[], marker: Marker): Trace {
  const goal = goalOf(task, style);
  const ownLetters = lines.flatMap((line) => loneLetters(piecesOf(line, style)));
  const letters = goal.letters && new Set([...goal.letters, ...ownLetters]);
  const statements = statementsIn(lines, style, letters);
  const findings = findingsFor(statements.slice(0, MOST_STATEMENTS), goal);
  const ending = statements.length > MOST_STATEMENTS ? null : endingOf(findings, goal, marker);
  return { goal, findings, ending, fault: faultIn(findings, ending, goal) };
}

function oddities({ findings, fault }: Trace): number {
  const untrue = findings.filter(({ truth, statement }) => truth.is === "unsure" || statement.sides.length === 0);
  return untrue.length + findings.filter(({ truth }) => truth.is === "false").length / 2 + (fault ? 1 : 0);
}

/** More than a bare answer, a bare question or chat. */
export function holdsWorking({ findings, goal, ending, fault }: Trace): boolean {
  const read = findings.filter(({ statement }) => statement.sides.length > 0 && !statement.isAsked);
  return read.some((finding) => {
    const { statement, truth } = finding;
    const [first, second] = statement.sides;
    const last = statement.sides.at(-1);
    if (!first || !last) return false;
    const isAnswer = findings[ending?.at ?? -1] === finding;
    if (!second || (statement.opening === "equals" && statement.sides.length === 2 && read.length === 1)) {
      if (isLone(last) || last.parts || (isAnswer && read.length === 1)) return false;
      const isRewriting = isTarget(last.expression, goal) || findings[fault?.at ?? -1] === finding;
      return isRewriting || (read.length > 1 && ending !== null);
    }
    const hasLetter = statement.sides.some(({ expression }) => expression.kind === "letter");
    if (hasLetter && statement.sides.every((side) => side.expression.kind === "letter" || isLone(side))) return false;
    if (hasLetter && isAnswer && read.length === 1 && assignmentIn(statement).length === 0) return false;
    return (
      truth.is !== "unsure" || (unknownsIn(statement).length === 0 && !statement.sides.every(isLone)) || read.length > 1
    );
  });
}

/** `groups` gives each line's text and which findings are on it. */
export function workingFrom(trace: Trace, groups: { text: string; findings: Finding[] }[]): Working {
  const { findings, ending, fault } = trace;
  const faulty = fault && findings[fault.at];
  const wrong = groups.findIndex((group) => group.findings.some((finding) => finding === faulty));
  const lines = groups.map((group, index): WorkingLine => {
    if (wrong >= 0 && index > wrong) return { text: group.text, verdict: "follows", results: [] };
    const verdicts = group.findings.map((finding) => verdictOn(finding, trace));
    const best = (["holds", "aside"] as const).find((verdict) => verdicts.includes(verdict)) ?? "unread";
    const results = group.findings.flatMap((finding) => resultsIn(finding, trace));
    return { text: group.text, verdict: index === wrong ? "wrong" : best, results: [...new Set(results)] };
  });
  return {
    lines,
    firstWrong: wrong < 0 ? null : wrong + 1,
    wrongPart: fault?.part ?? null,
    slip: fault?.slip ? { id: fault.slip, hint: phrase(`working-hint-${fault.slip}`) } : null,
    final: ending?.text ?? null,
    solved: ending?.is === "right" && !fault,
  };
}

function verdictOn(finding: Finding, { goal, findings, ending }: Trace): WorkingLine["verdict"] {
  const { statement, truth, outcome } = finding;
  if (!outcome || truth.is === "false") return "unread";
  if (findings[ending?.at ?? -1] === finding) return ending?.is === "wrong" ? "unread" : "holds";
  const isUseful = isTarget(outcome, goal) || isOnRoute(outcome, goal);
  if (statement.sides.length === 1) return isUseful && !statement.sides.every(isLone) ? "holds" : "unread";
  if (truth.is === "unsure") return "unread";
  return isUseful || unknownsIn(statement).length > 0 || ending?.is === "right" ? "holds" : "aside";
}

/** What a statement rightly finds. Even a wrong one may have a right part: the 9/12 of 9/12 + 1/12. */
function resultsIn(finding: Finding, trace: Trace): string[] {
  const { statement } = finding;
  const { goal, findings, fault } = trace;
  const position = findings.indexOf(finding);
  if (fault && position > fault.at) return [];
  const isRight = position !== fault?.at && verdictOn(finding, trace) !== "unread";
  if (unknownsIn(statement).length > 0 && !goal.expression) return isRight ? [statement.text] : [];

  const sides = statement.opening === "equals" ? statement.sides.slice(1) : statement.sides;
  const rewritten = sides
    .filter((side) => isTarget(side.expression, goal) || !isRight)
    .flatMap(({ expression }) => termsOf(expression));
  const isFound = (term: (typeof rewritten)[number]): boolean =>
    (isPlainValue(term) || lettersIn(term).length > 0) && isOnRoute(term, goal) && written(term) !== fault?.part;
  const stated = goal.expression ? written(goal.expression).split(" ") : [];
  const parts =
    rewritten.length > 1
      ? rewritten.filter(isFound).map((term) => written(term.kind === "negative" ? term.inner : term))
      : [];
  const ends = isRight ? sides.slice(1).filter((side) => isLone(side) || side === sides.at(-1)) : [];
  const running = isRight
    ? sides
        .slice(1, -1)
        .flatMap(({ expression }) =>
          "left" in expression && isOnRoute(expression.left, goal) ? [written(expression.left)] : [],
        )
    : [];
  const whole =
    isRight && sides.length === 1 ? sides.filter((side) => isLone(side) || Number.isNaN(valueAt(side.expression))) : [];
  return [
    ...parts.filter((part) => !stated.includes(part)),
    ...running,
    ...[...ends, ...whole].map(({ text }) => text),
  ];
}
