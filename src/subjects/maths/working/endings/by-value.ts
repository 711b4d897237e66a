import type { Expression } from "../../expression.ts";
import { mendingsOf } from "../blame/mending.ts";
import { answerOf, type Goal, isInAnswersUnit, isOnRoute, knownSlipFor } from "../goal.ts";
import { divisionIn } from "../link.ts";
import { areNearlySame } from "../polynomials.ts";
import { isOneStepShort, lacksLastCell, unusedGivens } from "../progress.ts";
import { isLone } from "../reading/sides.ts";
import { assignmentIn, type Statement, unknownsIn } from "../reading/statements.ts";
import { isLoose } from "../slips/find.ts";
import { slipsInto } from "../strays.ts";
import { fractionsIn } from "../terms.ts";
import { hasSameDigits, isAmong, isClose, placesIn, valueAt } from "../values.ts";
import { type Candidate, finishesSumAbove, isDeclared, sourceOf, standsAlone } from "./candidate.ts";
import { isCircleFormula } from "./circles.ts";
import { endsProse } from "./last-words.ts";

/** Whether a right route or a known slip gives this value. Null when neither does. */
export function byItsValue(candidate: Candidate, goal: Goal): boolean | null {
  const { side, statement, at, findings } = candidate;
  const earlier = findings.slice(0, at);
  const isAskedFor = isAmong(valueAt(side.expression), goal.steps);
  if (preparesChoice(candidate, goal)) return false;
  if (!isAskedFor && givesLetterAsked(statement, goal)) return true;
  if (scalesDivisionUnevenly(candidate, goal)) return true;
  const isScaling = goal.expression?.kind === "multiply" || goal.expression?.kind === "divide";
  if (isScaling && finishesSumAbove(candidate) && isOneStepShort(side, earlier, goal)) return false;

  if (!standsAlone(statement) && lacksLastCell(valueAt(side.expression), goal)) return false;

  const isGiven = isAmong(valueAt(side.expression), goal.givens);
  // The 14/21 of "2/3 = 14/21" only renames a fraction of the task.
  if (isGiven && !goal.expression && side.expression.kind === "fraction" && statement.opening !== "result")
    return false;
  const isStep = !isGiven && [side.expression, side.inBaseUnits].some((amount) => isOnRoute(amount, goal));
  const slips = slipsInto(side, earlier, goal);
  // The 5/4 of 2 3/4 + 1 1/2 is its fractions added, though it is also its two numbers taken away.
  const isChance = isStep && (finishesSumAbove(candidate) || slips.some(isLoose));
  if (isChance && fractionsIn(side.expression).length > 0) return false;
  const isSlip = slips.length > 0 || knownSlipFor(side.expression, goal) !== null;
  // A bare 2100 may be where the first of two years ends.
  const isOneRoundShort = isAmong(
    answerOf(goal) / valueAt(side.expression),
    goal.givens.map((rate) => 1 + rate),
  );
  if (isOneRoundShort && isStep && !isGiven && statement.opening === null) return false;
  if (isSlip && !isAskedFor && isConclusion(candidate)) return true;
  // On the way to a semicircle or a hemisphere, the whole may go by the same letter.
  const mayBeWhole = valueAt(side.expression) > answerOf(goal) && (isStep || goal.answers[0]?.units[0] === "thing");
  const mayBeStep = mayBeWhole || (isStep && !isSlip);
  if (!isAskedFor && !mayBeStep && isCircleFormula(statement, goal)) return true;

  const isRepeated = !goal.expression && !isAskedFor && isDeclared(candidate);
  if (isOneChangeAway(candidate, isStep && !isRepeated, goal)) return true;
  if (!isStep && (finishesFormula(candidate, goal) || isNearlyTheExpression(candidate, goal))) return true;
  if (!isStep && !isGiven) return null;
  return isSlip && at > 1 && isDeclared(candidate) && sourceOf(side.expression, findings) < 0;
}

/** Where one of the task's numbers is to be picked: 1/3 = 33.3%, or the (5 + 1) ÷ 2 = 3 that finds the middle of a list. */
function preparesChoice({ side, statement: { sides }, at, findings }: Candidate, goal: Goal): boolean {
  const { givens } = goal;
  const [first] = sides;
  if (goal.expression || !first || findings[at]?.truth.is !== "true") return false;
  if (sides.every(isLone)) return [answerOf(goal), valueAt(first.expression)].every((one) => isAmong(one, givens));
  const middle = (givens.length + 1) / 2;
  return givens.length > 2 && valueAt(side.expression) === middle && divisionIn(first)?.[1] === 2;
}

/** The last word, with no name to set it apart. */
function isConclusion(candidate: Candidate): boolean {
  const { side, statement } = candidate;
  return isDeclared(candidate) ? statement.name === "" : endsProse(statement) && /\d[.,]\d/.test(side.text);
}

/** Working that opens on a formula and closes on an amount in the unit that is asked for: "C = πd … C = 14.13 cm". */
function finishesFormula({ side, statement, at, findings }: Candidate, goal: Goal): boolean {
  const formula = findings[0]?.statement;
  if (!formula || at === 0 || !isInAnswersUnit(side, goal) || !standsAlone(statement)) return false;
  const isSubject = unknownsIn(formula).length > 1 && formula.sides[0]?.text === statement.sides[0]?.text;
  const isCarriedOn = findings.slice(1, at + 1).every((one) => one.statement.opening === "equals");
  // An area or a volume may be built up from pieces.
  const mayBePiece =
    /m\^?[²³23]$/.test(side.text) && !side.text.includes("/") && valueAt(side.expression) < answerOf(goal);
  return (isSubject || isCarriedOn) && !mayBePiece;
}

/** 3n − 2 on a line of its own, where the answer is 3n + 2. */
function isNearlyTheExpression(candidate: Candidate, { target, expression }: Goal): boolean {
  return !expression && !!target && isDeclared(candidate) && areNearlySame(target, candidate.side.expression);
}

/** "x = 80", to "Find x". */
function givesLetterAsked(statement: Statement, { letterAsked }: Goal): boolean {
  return letterAsked !== null && assignmentIn(statement)?.letter === letterAsked && standsAlone(statement);
}

/** With one operation or number changed, the working would end on the answer. So it was meant to end here. */
function isOneChangeAway(candidate: Candidate, isStep: boolean, goal: Goal): boolean {
  const { side, at, findings } = candidate;
  const value = valueAt(side.expression);
  return mendingsOf(findings.slice(0, at + 1), value, answerOf(goal), goal).some(({ kind, result, isBuiltUp }) => {
    // So many numbers lie on some route that a wrong turn may land on one.
    const isAstray = isBuiltUp && !isAmong(result, goal.steps);
    if (kind === "move") return !isStep || isAstray;
    if (kind === "gap") return isAstray || (!isStep && isDeclared(candidate));
    if (isStep) return false;
    // A sum may be done in parts of the child's choosing.
    if (goal.expression)
      return kind === "number" && isBuiltUp && isClose(result, value) && isOffEveryMultiple(value, goal.expression);
    const isUnderWay = kind === "part" || unusedGivens(findings, goal).length > 1;
    const isClosed = isDeclared(candidate) || (side.units[0] === "thing" && isInAnswersUnit(side, goal));
    return (!isUnderWay || isClosed) && !isOneStepShort(side, findings.slice(0, at), goal);
  });
}

/** No count of groups comes to this, on the way to a product of whole numbers. */
function isOffEveryMultiple(value: number, task: Expression): boolean {
  const factors = task.kind === "multiply" ? [valueAt(task.left), valueAt(task.right)] : [];
  return factors.length > 0 && factors.every((factor) => Number.isInteger(factor) && value % factor !== 0);
}

/** 84 ÷ 7 and then 12, for 8.4 ÷ 0.07. A decimal divisor is cleared by scaling both numbers alike. */
function scalesDivisionUnevenly({ side, at, findings }: Candidate, { expression: task }: Goal): boolean {
  const [sum] = findings[at - 1]?.statement.sides ?? [];
  const division = sum && at === 1 ? divisionIn(sum) : null;
  if (task?.kind !== "divide" || task.right.kind !== "number" || !division) return false;
  const [dividend, divisor] = [valueAt(task.left), valueAt(task.right)];
  const isScaled = hasSameDigits(division[0], dividend) && hasSameDigits(division[1], divisor);
  return isScaled && placesIn(divisor) > 0 && isClose(division[0] / division[1], valueAt(side.expression));
}
