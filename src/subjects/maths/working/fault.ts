import type { Expression } from "../expression.ts";
import { written } from "../notation.ts";
import { isPlainValue } from "../numbers.ts";
import type { Ending } from "./endings/ending.ts";
import { sourceOf } from "./endings/value.ts";
import type { Finding } from "./findings.ts";
import { type Goal, isOnRoute } from "./goal.ts";
import { IT } from "./reading/prose.ts";
import { isLone, type Side } from "./reading/sides.ts";
import { assignmentIn, differencesOf, isInequality, type Statement, unknownsIn } from "./reading/statements.ts";
import { SEEN_SLIPS, slipBetween, slipBetweenEquations } from "./slips/find.ts";
import { changedPart, formsOfTask, miscopiesTask } from "./strays.ts";
import { minus } from "./terms.ts";
import { areInProportion, areSame, isClose, lettersIn, valueAt } from "./values.ts";

interface Diagnosis {
  /** The child's words for what is wrong. */
  part: string | null;
  slip: string | null;
}

/** Where working first goes wrong. */
export interface Fault extends Diagnosis {
  /** Which finding. */
  at: number;
}

/** The two sides of a false link. */
interface Break {
  before: Side;
  after: Side;
}

/** The first false statement or wrong turn. Failing that, a wrong final answer is traced to where it is worked out. */
export function faultIn(findings: Finding[], ending: Ending | null, goal: Goal): Fault | null {
  // Working that ends well took a route of its own, however odd.
  const mayStray = ending === null || ending.is === "wrong";
  for (const [at, finding] of findings.entries()) {
    const { statement, truth } = finding;
    const earlier = findings.slice(0, at);
    const [side] = statement.sides;
    if (side && mayStray && miscopiesTask(finding, earlier, goal)) {
      const forms = formsOfTask(earlier, goal);
      return { at: claimBehind(side, forms, earlier, goal) ?? at, ...slipInto(side, forms) };
    }
    if (truth.is === "false") return { at, ...diagnosisOf(truth, statement, earlier, goal) };
  }

  const final = ending?.is === "wrong" ? findings[ending.at]?.statement.sides.at(-1) : undefined;
  if (!ending || !final) return null;
  const source = goal.target && final.remainder === null ? originOf(final.expression, findings) : -1;
  const at = source < 0 ? ending.at : source;
  const { slip } = slipInto(final, formsOfTask(findings.slice(0, at), goal));
  return { at, part: source < 0 ? ending.text : null, slip };
}

/** Where a wrong final answer first appears: in the sum that gives it, or else as an earlier conclusion. */
function originOf(answer: Expression, findings: Finding[]): number {
  const values = answer.kind === "percent" ? [answer, answer.inner] : [answer];
  const source = values.map((value) => sourceOf(value, findings)).find((at) => at >= 0);
  if (source !== undefined) return source;
  return findings.slice(0, -1).findIndex((finding, at) => {
    const before = findings[at - 1]?.outcome;
    // "Then times 4" leaves its result to the next line.
    const isCarriedOn = before && finding.outcome && lettersIn(finding.outcome).includes(IT);
    if (!isCarriedOn || !finding.outcome) return claims(finding, answer);
    return isClose(valueAt(finding.outcome, { [IT]: valueAt(before) }), valueAt(answer));
  });
}

/** The "so it's −18" whose number a later sum only takes up. */
function claimBehind(side: Side, forms: Expression[], earlier: Finding[], goal: Goal): number | null {
  const parts = forms.flatMap((form) => changedPart(form, side.expression) ?? []);
  const at = earlier.findIndex((finding) => parts.some((part) => claims(finding, part) && !isOnRoute(part, goal)));
  return at < 0 ? null : at;
}

/** It states this value with no sum behind it. */
function claims({ statement, outcome }: Finding, value: Expression): boolean {
  const isStated = statement.sides.length === 1 && statement.opening === "result" && !statement.isHedged;
  return isStated && outcome !== null && areSame(outcome, value);
}

function slipInto(after: Side, befores: Expression[]): Diagnosis {
  for (const before of befores) {
    const part = changedPart(before, after.expression);
    const slip = slipBetween(before, after.expression);
    if (part || slip) return { part: part ? written(part) : after.text, slip };
  }
  return { part: after.text, slip: null };
}

function diagnosisOf(link: Break, statement: Statement, earlier: Finding[], goal: Goal): Diagnosis {
  const { before, after } = link;
  const isAmount = (side: Side): boolean => isLone(side) && side.units.some((unit) => unit !== "thing");
  if (after.remainder !== null) return { part: after.text, slip: SEEN_SLIPS.remainder };
  if (isAmount(before) && isAmount(after)) return { part: after.text, slip: SEEN_SLIPS.unit };
  if (before.parts && after.parts) return { part: after.text, slip: SEEN_SLIPS.ratio };
  if (!goal.expression && lettersIn(before.expression, after.expression).length > 0) {
    return slipInEquation(link, statement, earlier, goal);
  }
  return slipInto(after, [before.expression, ...(isPlainValue(after.expression) ? [] : formsOfTask(earlier, goal))]);
}

/** Set against the line before, and then against the task. */
function slipInEquation({ before, after }: Break, statement: Statement, earlier: Finding[], goal: Goal): Diagnosis {
  const lineBefore = earlier.findLast((one) => one.statement.sides.length > 1 && unknownsIn(one.statement).length > 0);
  const sources = [...(lineBefore ? [lineBefore.statement] : []), ...goal.equations];
  const difference = minus(before.expression, after.expression);
  const assignment = assignmentIn(statement);
  const solution = assignment && { [assignment.letter]: assignment.value };

  for (const source of sources) {
    const [previous] = differencesOf(source);
    if (!previous) continue;
    if (isInequality(statement) && areInProportion(previous, difference))
      return { part: null, slip: SEEN_SLIPS.direction };
    const slip = slipBetweenEquations(previous, difference, solution);
    const isKept = (side: Side): boolean => source.sides.some(({ expression }) => areSame(expression, side.expression));
    const [changed, other] = [before, after].filter((side) => !isKept(side));
    if (slip) return { part: changed && !other ? changed.text : null, slip };
  }
  // It may be no equation but a side being multiplied out: 4(x + 1) = 4x + 1.
  const isRewriting = before.expression.kind !== "letter" && lettersIn(after.expression).length > 0;
  return { part: null, slip: isRewriting ? slipBetween(before.expression, after.expression) : null };
}
