import type { Expression } from "../expression.ts";
import { written } from "../notation.ts";
import { isPlainValue } from "../numbers.ts";
import { isLone } from "./chain.ts";
import type { Ending } from "./ending.ts";
import { isInequality } from "./equations.ts";
import { type Finding, unknownsIn } from "./findings.ts";
import { assignmentIn, differencesOf, type Goal } from "./goal.ts";
import type { Side } from "./sides.ts";
import { SEEN_SLIPS, slipBetween, slipBetweenEquations } from "./slips.ts";
import type { Statement } from "./statements.ts";
import { changedPart, formsOfTask, miscopiesTask } from "./strays.ts";
import { areInProportion, areSame, lettersIn } from "./values.ts";

/** Where working first goes wrong. */
export interface Fault {
  /** Which finding. */
  at: number;
  part: string | null;
  slip: string | null;
}

/** A false statement comes first. Failing that, a wrong final answer is traced back to where it first appears. */
export function faultIn(findings: Finding[], ending: Ending | null, goal: Goal): Fault | null {
  const mayStray = ending === null || ending.is === "wrong";
  for (const [at, finding] of findings.entries()) {
    const earlier = findings.slice(0, at);
    const [side] = finding.statement.sides;
    if (side && mayStray && miscopiesTask(finding, earlier, goal)) {
      return { at, ...slipInto(side, formsOfTask(earlier, goal)) };
    }
    if (finding.truth.is === "false") return { at, ...slipIn(finding.statement, finding.truth, earlier, goal) };
  }
  if (ending?.is !== "wrong") return null;

  const final = findings[ending.at]?.outcome;
  const isSource = ({ statement, outcome }: Finding): boolean =>
    !!final && !!outcome && areSame(outcome, final) && !statement.sides.every(isLone);
  const source = findings.findIndex(isSource);
  const at = source < 0 ? ending.at : source;
  const side = findings[ending.at]?.statement.sides.at(-1);
  const slip = side ? slipInto(side, formsOfTask(findings.slice(0, at), goal)).slip : null;
  return { at, part: source < 0 ? ending.text : null, slip };
}

function slipInto(after: Side, befores: Expression[]): Omit<Fault, "at"> {
  for (const before of befores) {
    const part = changedPart(before, after.expression);
    const slip = slipBetween(before, after.expression);
    if (part || slip) return { part: part ? written(part) : after.text, slip };
  }
  return { part: after.text, slip: null };
}

function slipIn(
  statement: Statement,
  { before, after }: { before: Side; after: Side },
  earlier: Finding[],
  goal: Goal,
): Omit<Fault, "at"> {
  if (after.remainder !== null) return { part: after.text, slip: SEEN_SLIPS.remainder };
  const isAmount = (side: Side): boolean => isLone(side) && side.units.some((unit) => unit !== "thing");
  if (isAmount(before) && isAmount(after)) return { part: after.text, slip: SEEN_SLIPS.unit };
  const isEquation = lettersIn(before.expression, after.expression).length > 0 && !goal.expression;
  if (!isEquation) {
    const forms = isPlainValue(after.expression) ? [] : formsOfTask(earlier, goal);
    return slipInto(after, [before.expression, ...forms]);
  }

  const equations = [...goal.equations, ...earlier.map((finding) => finding.statement)];
  const lines = equations.filter((one) => one.sides.length > 1 && unknownsIn(one).length > 0).reverse();
  const [difference] = differencesOf({ ...statement, sides: [before, after] });
  const [assignment] = assignmentIn(statement);
  for (const previous of [lines[0], ...goal.equations].flatMap((line) =>
    line ? differencesOf(line).slice(0, 1) : [],
  )) {
    if (!difference || !("left" in previous)) continue;
    if (isInequality(statement) && areInProportion(previous, difference))
      return { part: null, slip: SEEN_SLIPS.direction };
    const slip = slipBetweenEquations(previous, difference, assignment ? Object.fromEntries([assignment]) : null);
    const changed = [before, after].filter(
      (side) => ![previous.left, previous.right].some((old) => areSame(old, side.expression)),
    );
    if (slip) return { part: changed.length === 1 ? (changed[0]?.text ?? null) : null, slip };
  }
  return {
    part: null,
    ...(before.expression.kind !== "letter"
      ? { slip: slipBetween(before.expression, after.expression) }
      : { slip: null }),
  };
}
