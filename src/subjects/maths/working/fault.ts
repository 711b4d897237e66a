import type { Expression } from "../expression.ts";
import { written } from "../notation.ts";
import { isPlainValue } from "../numbers.ts";
import { wrongRemainderIn } from "./blame/columns.ts";
import { mendingsOf } from "./blame/mending.ts";
import { firstToGive, originOf } from "./blame/origin.ts";
import type { Ending } from "./endings/ending.ts";
import { type Finding, resultsOf } from "./findings.ts";
import { answerOf, asksForWhole, type Goal, isOnRoute, isShareTask, knownSlipFor } from "./goal.ts";
import { divisionIn, isShare } from "./link.ts";
import { falseClaimIn } from "./named-claims.ts";
import { isOneStepShort } from "./progress.ts";
import { IT } from "./reading/prose.ts";
import { isLone, type Side } from "./reading/sides.ts";
import {
  assignmentIn,
  differencesOf,
  expressionsOf,
  isInequality,
  type Statement,
  unknownsIn,
} from "./reading/statements.ts";
import { multipliedOut } from "./routes.ts";
import { SEEN_SLIPS, slipBetween, slipBetweenEquations } from "./slips/find.ts";
import { solutionsOf } from "./solutions.ts";
import { storyTurnIn, WRONG_WHOLE } from "./story-turns.ts";
import { changedPart, changesValue, formsOfTask, miscopiesTask } from "./strays.ts";
import { bare, minus, number, sumOf } from "./terms.ts";
import { misrewritten } from "./tidying.ts";
import { areInProportion, areSame, hasSameDigits, isAbout, isAmong, lettersIn, valueAt } from "./values.ts";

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

export function faultIn(findings: Finding[], ending: Ending | null, goal: Goal): Fault | null {
  const fault = firstFault(findings, ending, goal);
  return fault && isPlanFor(findings[fault.at - 1], findings[fault.at], goal)
    ? { ...fault, at: fault.at - 1, part: null }
    : fault;
}

/** "You divide by 20", before a true 90 ÷ 20 = 4.5: the sum only does what the words got wrong. */
function isPlanFor(plan: Finding | undefined, done: Finding | undefined, goal: Goal): boolean {
  const [move, result] = plan ? expressionsOf(plan.statement) : [];
  const [sum] = done?.truth.is === "true" ? expressionsOf(done.statement) : [];
  if (!move || result || !sum || !("left" in move) || !("left" in sum) || move.kind !== sum.kind) return false;
  const isOnIt = move.left.kind === "letter" && move.left.name === IT && isAmong(valueAt(sum.left), goal.givens);
  return isOnIt && areSame(move.right, sum.right);
}

/** The first false statement or wrong turn. Failing that, a wrong final answer is traced to where it is worked out. */
function firstFault(findings: Finding[], ending: Ending | null, goal: Goal): Fault | null {
  // Working that ends well took a route of its own, however odd.
  const mayStray = ending === null || ending.is === "wrong";
  for (const [at, finding] of findings.entries()) {
    const { statement, truth } = finding;
    const earlier = findings.slice(0, at);
    const [side] = statement.sides;
    if (side && mayStray && miscopiesTask(finding, earlier, goal)) {
      const forms = formsOfTask(earlier, goal);
      const origin = claimBehind(side, forms, earlier, goal) ?? originOf(side.expression, [...earlier, finding], goal);
      const { part, slip } = slipInto(side, forms);
      // Where the rewriting is garbled, its result may still show the slip.
      return { at: origin ?? at, part, slip: slip ?? slipInto(statement.sides.at(-1) ?? side, forms).slip };
    }
    const above = earlier.at(-1)?.outcome;
    if (side && above && mayStray && changesValue(finding, earlier, goal)) return { at, ...slipInto(side, [above]) };
    const [own, last] = [mayStray && misrewritten(finding, earlier, goal), statement.sides.at(-1)];
    if (own && last) return { at, ...slipInto(last, [own]) };
    if (mayStray && isMisplacedProportion(finding, goal)) return { at, part: null, slip: SEEN_SLIPS.proportion };
    const turn = mayStray && truth.is !== "false" && storyTurnIn(finding, goal);
    if (turn) return { at: firstMixUp(findings.slice(0, at + 1), goal) ?? at, part: null, slip: turn };
    const claim = mayStray && falseClaimIn(finding, goal);
    if (claim) return { at, part: null, slip: claim };
    if (truth.is !== "false") continue;
    // An equation may be undone by arithmetic alone, and its letter named only at the end.
    const isNamedLast = assignmentIn(statement) && earlier.every((one) => unknownsIn(one.statement).length === 0);
    const origin = isNamedLast ? originOf(truth.after.expression, earlier, goal) : null;
    return { at: origin ?? at, ...diagnosisOf(truth, statement, earlier, goal) };
  }

  const final = ending?.is === "wrong" ? findings[ending.at]?.statement.sides.at(-1) : undefined;
  if (!ending || !final) return null;
  const isOneValue = goal.answers.length === 1 && final.remainder === null && !final.parts;
  const sofar = findings.slice(0, ending.at + 1);
  const at =
    (isOneValue
      ? originOf(final.expression, sofar, goal)
      : (wrongRemainderIn(sofar, goal.expression) ?? firstWrongPart(ending, sofar, goal))) ?? ending.at;
  const { slip } = slipInto(final, formsOfTask(findings.slice(0, at), goal));
  const part = at === ending.at && findings[at]?.statement.sides.length === 1 ? ending.text : null;
  const isStep = at === ending.at && isAmong(valueAt(final.expression), resultsOf(sofar.slice(0, -1)));
  const isShort = isStep && isOneStepShort(final, sofar, goal) && !slip && !knownSlipFor(final.expression, goal);
  return {
    at,
    part,
    slip: isShort ? SEEN_SLIPS.stoppedShort : (slip ?? slipInStory(at, final.expression, sofar, goal)),
  };
}

/** Where the sums behind the last result first use the task's numbers the wrong way. */
function firstMixUp(findings: Finding[], goal: Goal): number | undefined {
  const mendings = mendingsOf(findings, resultsOf(findings).at(-1) ?? Number.NaN, answerOf(goal), goal);
  return mendings.find(({ kind }) => kind === "move")?.at;
}

/** A true sum that would have led to the answer with another sign in it. The lesson's own name for it is better. */
function slipInStory(at: number, final: Expression, findings: Finding[], goal: Goal): string | null {
  if (knownSlipFor(final, goal)) return null;
  const mendings = mendingsOf(findings, valueAt(final), answerOf(goal), goal);
  return mendings.some((one) => one.at === at && one.kind === "move") ? SEEN_SLIPS.story : null;
}

/** The child's own equation of two fractions, which gives the answer only if two of its numbers change places. */
function isMisplacedProportion({ statement }: Finding, goal: Goal): boolean {
  const pairs = statement.sides.map((side) => divisionIn({ ...side, expression: bare(side.expression) }));
  const known = pairs.flatMap((pair) => pair ?? []).filter(Number.isFinite);
  const [root] = solutionsOf(differencesOf(statement)).flatMap(Object.values);
  if (pairs.length !== 2 || known.length !== 3 || goal.equations.length > 0 || root === undefined) return false;
  const product = known.reduce((total, one) => total * one);
  const isRightSomeWay = known.some((one) => isAbout(product / one ** 2, answerOf(goal)));
  const isOfUse = isAbout(root, answerOf(goal)) || isOnRoute(number(root), goal) || hasSameDigits(root, answerOf(goal));
  return isRightSomeWay && !isOfUse;
}

/** Of an answer in several parts, where the first wrong one is worked out. */
function firstWrongPart(ending: Ending, findings: Finding[], goal: Goal): number | null {
  // The sums behind 13 r 7, for 59 ÷ 4, are sound. What is wrong is to stop there.
  const final = findings[ending.at]?.statement.sides.at(-1);
  if (final?.remainder && goal.expression?.kind === "divide") {
    const divisor = valueAt(goal.expression.right);
    if (isAbout(valueAt(final.expression) * divisor + final.remainder, valueAt(goal.expression.left))) return null;
  }
  const parts = findings.filter(({ statement }) => statement.step === findings[ending.at]?.statement.step);
  const values = parts.flatMap(({ statement }) =>
    statement.sides
      .slice(-1)
      .flatMap((side) => side.parts ?? (side.remainder === null ? side.expression : number(side.remainder))),
  );
  const origins = values.flatMap((value, index) => {
    if (goal.answers.some(({ expression }) => areSame(expression, value)) || isOnRoute(value, goal)) return [];
    const meant = values.length > 1 && values.length === goal.answers.length ? goal.answers[index] : undefined;
    const origin = meant && originOf(value, findings, { ...goal, target: meant.expression });
    return origin ?? firstToGive(value, findings, goal) ?? [];
  });
  return origins.length > 0 ? Math.min(...origins) : null;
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
  if (isLone(before) && isShare(before.expression) && after.expression.kind === "number") {
    if (asksForWhole(goal)) return { part: after.text, slip: WRONG_WHOLE };
    if (isShareTask(goal)) return { part: after.text, slip: SEEN_SLIPS.share };
  }
  const isColumn = goal.expression?.kind === "subtract" && answerOf(goal) > 0 && before.expression.kind === "subtract";
  if (isColumn && valueAt(after.expression) > 0 && valueAt(before.expression) === -valueAt(after.expression))
    return { part: after.text, slip: SEEN_SLIPS.column };
  if (before.parts && after.parts) return { part: after.text, slip: SEEN_SLIPS.ratio };
  if (isInequality(statement) && goesByLength(link, statement)) return { part: null, slip: SEEN_SLIPS.decimals };
  if (!goal.expression && lettersIn(before.expression, after.expression).length > 0) {
    return slipInEquation(link, statement, earlier, goal);
  }
  const forms = isPlainValue(after.expression) ? [] : formsOfTask(earlier, goal);
  const { part, slip: first } = slipInto(after, [before.expression, ...forms]);
  const slip = first ?? slipBetween(before.expression, (statement.sides.at(-1) ?? after).expression);
  const areFractions = [before, after].every(({ expression }) => expression.kind === "fraction" && !expression.whole);
  return { part, slip: slip ?? (areFractions && !isInequality(statement) ? SEEN_SLIPS.fraction : null) };
}

/** 0.125 > 0.5: the decimal with more digits is called the bigger. */
function goesByLength({ before, after }: Break, { relations }: Statement): boolean {
  const [left = 0, right = 0] = [before, after].map(({ text }) => /^\d*[.,](\d+)$/.exec(text)?.[1]?.length ?? 0);
  return left > 0 && right > 0 && (relations[0]?.sign === ">" ? left > right : left < right);
}

/** Set against the line before, and then against the task. */
function slipInEquation({ before, after }: Break, statement: Statement, earlier: Finding[], goal: Goal): Diagnosis {
  const lineBefore = earlier.findLast((one) => one.statement.sides.length > 1 && unknownsIn(one.statement).length > 0);
  const sources = [...(lineBefore ? [lineBefore.statement] : []), ...goal.equations];
  const difference = minus(before.expression, after.expression);
  const assignment = assignmentIn(statement);
  const solution = assignment && { [assignment.letter]: assignment.value };

  const [previous] = sources.flatMap(differencesOf);
  if (previous && isInequality(statement) && areInProportion(previous, difference))
    return { part: null, slip: SEEN_SLIPS.direction };
  // The brackets may have been multiplied out rightly in the head, or in an earlier message.
  const equations = sources
    .flatMap(differencesOf)
    .flatMap((equation) => [equation, withoutBrackets(equation), ...withoutFractions(equation)]);
  const found = slipBetweenEquations(equations, difference, solution);
  if (found) {
    const isKept = ({ expression }: Side): boolean => found.sides.some((side) => areSame(side, expression));
    const [changed, other] = [before, after].filter((side) => !isKept(side));
    return { part: changed && !other ? changed.text : null, slip: found.slip };
  }
  // It may be no equation but a side being multiplied out: 4(x + 1) = 4x + 1.
  const isRewriting = before.expression.kind !== "letter" && lettersIn(after.expression).length > 0;
  return { part: null, slip: isRewriting ? slipBetween(before.expression, after.expression) : null };
}

function withoutBrackets(equation: Expression): Expression {
  if (equation.kind !== "subtract") return equation;
  return minus(sumOf(multipliedOut(equation.left)), sumOf(multipliedOut(equation.right)));
}

/** (x + 2)/3 = (x − 1)/2 as 2(x + 2) = 3(x − 1). */
function withoutFractions(equation: Expression): Expression[] {
  if (equation.kind !== "subtract" || equation.left.kind !== "divide" || equation.right.kind !== "divide") return [];
  const { left, right } = equation;
  const crossed = (outside: Expression, inside: Expression): Expression => ({
    kind: "multiply",
    left: outside,
    right: inside,
    written: "touching",
  });
  return [minus(crossed(right.right, left.left), crossed(left.right, right.left))];
}
