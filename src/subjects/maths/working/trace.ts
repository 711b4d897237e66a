import { written } from "../notation.ts";
import { restartedAfter, withCorrections } from "./corrections.ts";
import type { Ending, Marker } from "./endings/ending.ts";
import { endsOnRival } from "./endings/last-words.ts";
import { severalValuesIn } from "./endings/several.ts";
import { asksForLetters, solutionIn } from "./endings/solution.ts";
import { valueIn } from "./endings/value.ts";
import { type Fault, faultIn } from "./fault.ts";
import { type Finding, findingsFor, hasOwnLine } from "./findings.ts";
import { type Goal, isTarget } from "./goal.ts";
import { loneLetters } from "./reading/letters.ts";
import { piecesOf, type Style, stylesFor } from "./reading/pieces.ts";
import { isLone } from "./reading/sides.ts";
import { assignmentIn, type Statement, statementsIn, unknownsIn } from "./reading/statements.ts";
import { unitCalled } from "./reading/vocabulary.ts";
import { goalOf, type Task } from "./task.ts";

/** Working, followed from its first statement to its last. */
export interface Trace {
  goal: Goal;
  findings: Finding[];
  ending: Ending | null;
  fault: Fault | null;
}

const MOST_STATEMENTS = 40;
const UNIT_OF_ANSWER = /^[-\d.,]+ (\p{L}{1,3})$/u;

/** Where 1,250 or a dash can be taken two ways, the way that makes most sense of the working is the child's. */
export function traceOf(task: Task, lines: string[], marker: Marker): Trace {
  const unit = UNIT_OF_ANSWER.exec(task.answer ?? "")?.[1]?.toLowerCase();
  const styles = stylesFor(lines.join("\n")).map((style) => (unit && !unitCalled(unit) ? { ...style, unit } : style));
  const traces = styles.map((style) => traceIn(style, task, lines, marker));
  return traces.reduce((best, trace) => (odditiesIn(trace) < odditiesIn(best) ? trace : best));
}

function traceIn(style: Style, task: Task, lines: string[], marker: Marker): Trace {
  const goal = goalOf(task, style);
  const ownLetters = lines.flatMap((line) => loneLetters(piecesOf(line, style)));
  const letters = goal.letters && new Set([...goal.letters, ...ownLetters]);
  return followed(withCorrections(statementsIn(lines, style, letters)), goal, marker);
}

function followed(statements: Statement[], goal: Goal, marker: Marker): Trace {
  const findings = findingsFor(statements.slice(0, MOST_STATEMENTS), goal);
  const ending = statements.length > MOST_STATEMENTS ? null : endingOf(findings, goal, marker);
  const fault = faultIn(findings, ending, goal);
  const restarted = fault && statements.length <= MOST_STATEMENTS && restartedAfter(fault.at, statements);
  const again = restarted && followed(restarted, goal, marker);
  // A stray "no" or "sorry" excuses nothing, so the fresh start must go somewhere.
  const isAfresh = again && (again.ending?.is === "right" || (!again.fault && findings.at(-1)?.truth.is === "true"));
  if (isAfresh) return again;
  // A check of a wrong answer, fudged or not, is not where it went wrong.
  const check = statements.findIndex(({ isCheck }, at) => isCheck && at > 0);
  const checked = check > 0 && ending?.is !== "right" ? followed(statements.slice(0, check), goal, marker) : null;
  return checked?.fault ? { ...checked, findings } : { goal, findings, ending, fault };
}

function endingOf(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  const ending = answerIn(findings, goal, marker);
  const isOverruled = ending?.is === "right" && ending.at < findings.length - 1 && endsOnRival(findings, goal);
  return isOverruled ? null : ending;
}

function answerIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  if (asksForLetters(goal)) return solutionIn(findings, goal, marker);
  return goal.target ? valueIn(findings, goal, marker) : severalValuesIn(findings, goal, marker);
}

/** A style that chops a wrong sum into stray numbers must not beat one that reads it. */
function odditiesIn({ findings, fault }: Trace): number {
  const weights = { true: 0, false: 0.5, unsure: 1 };
  return findings.reduce((total, { truth }) => total + weights[truth.is], fault ? 1 : 0);
}

/** More than a bare answer, a bare question or chat. */
export function holdsWorking(trace: Trace): boolean {
  const read = trace.findings.filter(({ outcome }) => outcome !== null);
  if (isRunOfForms(read, trace.goal)) return true;
  return read.some((finding) => {
    const said = finding.statement.sides.filter(({ isUnsaid }) => !isUnsaid);
    return said.length === 1 ? isRewriting(finding, trace, read.length) : isWorkedOut(finding, trace, read.length);
  });
}

/** "9/12 then 3/6 then 1/2": it sets out from the task's own value, and each step is meant as another form of it. */
function isRunOfForms(read: Finding[], goal: Goal): boolean {
  const first = read[0]?.outcome;
  const isStepByStep = read.every((one) => one.outcome?.kind === "fraction" && hasOwnLine(one.statement, read));
  return read.length > 1 && isStepByStep && goal.expression?.kind === "fraction" && !!first && isTarget(first, goal);
}

/** "9/12 + 2/12" by itself is working. "6 × 8", the task over again and a finished "4x + 4" are not. */
function isRewriting(finding: Finding, { goal, findings, ending, fault }: Trace, count: number): boolean {
  const side = finding.statement.sides.find(({ isUnsaid }) => !isUnsaid);
  if (!side || isLone(side)) return false;
  if (count > 1 && (ending || finding.truth.is !== "unsure")) return true;
  const isTheTask = goal.expression !== null && written(side.expression) === written(goal.expression);
  if (side.parts || isTheTask || findings[ending?.at ?? -1] === finding) return false;
  return isTarget(side.expression, goal) || finding.truth.is === "true" || findings[fault?.at ?? -1] === finding;
}

function isWorkedOut(finding: Finding, { findings, ending }: Trace, count: number): boolean {
  const { statement, truth } = finding;
  const isLetter = statement.sides.map(({ expression }) => expression.kind === "letter");
  if (isLetter.includes(true)) {
    const isBareSolution = statement.sides.every((side, index) => isLetter[index] || isLone(side));
    const isOnlyAnswer = count === 1 && findings[ending?.at ?? -1] === finding && !assignmentIn(statement);
    if (isBareSolution || isOnlyAnswer) return false;
  }
  if (truth.is !== "unsure") return true;
  if (statement.isHedged || statement.sides.every(isLone)) return count > 1 && ending !== null;
  return unknownsIn(statement).length === 0 || count > 1;
}
