import { mendingsOf } from "../blame/mending.ts";
import { answerOf, type Goal, isInAnswersUnit, isOnRoute, knownSlipFor } from "../goal.ts";
import { areNearlySame } from "../polynomials.ts";
import { isOneStepShort } from "../progress.ts";
import { assignmentIn, type Statement, unknownsIn } from "../reading/statements.ts";
import { isLoose } from "../slips/find.ts";
import { slipsInto } from "../strays.ts";
import { fractionsIn } from "../terms.ts";
import { isAmong, valueAt } from "../values.ts";
import { type Candidate, finishesSumAbove, isDeclared, sourceOf, standsAlone } from "./candidate.ts";
import { isCircleFormula } from "./circles.ts";
import { endsProse } from "./last-words.ts";

/** Whether a right route or a known slip gives this value. Null when neither does. */
export function byItsValue(candidate: Candidate, goal: Goal): boolean | null {
  const { side, statement, at, findings } = candidate;
  const earlier = findings.slice(0, at);
  const isAskedFor = isAmong(valueAt(side.expression), goal.steps);
  if (!isAskedFor && givesLetterAsked(statement, goal)) return true;
  const isScaling = goal.expression?.kind === "multiply" || goal.expression?.kind === "divide";
  if (isScaling && finishesSumAbove(candidate) && isOneStepShort(side, earlier, goal)) return false;

  const isGiven = isAmong(valueAt(side.expression), goal.givens);
  const isStep = !isGiven && isOnRoute(side.expression, goal);
  const slips = slipsInto(side, earlier, goal);
  // The 5/4 of 2 3/4 + 1 1/2 is its fractions added, though it is also its two numbers taken away.
  const isChance = isStep && (finishesSumAbove(candidate) || slips.some(isLoose));
  if (isChance && fractionsIn(side.expression).length > 0) return false;
  const isSlip = slips.length > 0 || knownSlipFor(side.expression, goal) !== null;
  if (isSlip && !isAskedFor && isConclusion(candidate)) return true;
  // On the way to a semicircle or a hemisphere, the whole may go by the same letter.
  const mayBeWhole = valueAt(side.expression) > answerOf(goal) && (isStep || goal.answers[0]?.units[0] === "thing");
  const mayBeStep = mayBeWhole || (isStep && !isSlip);
  if (!isAskedFor && !mayBeStep && isCircleFormula(statement, goal)) return true;

  const isRepeated = !goal.expression && !isAskedFor && isDeclared(candidate);
  if ((!isStep || isRepeated) && isOneChangeAway(candidate, goal)) return true;
  if (!isStep && (finishesFormula(candidate, goal) || isNearlyTheExpression(candidate, goal))) return true;
  if (!isStep && !isGiven) return null;
  return isSlip && at > 1 && isDeclared(candidate) && sourceOf(side.expression, findings) < 0;
}

/** The last word, with no name to set it apart. */
function isConclusion(candidate: Candidate): boolean {
  const { side, statement } = candidate;
  return isDeclared(candidate) ? statement.name === "" : endsProse(statement) && /\d[.,]\d/.test(side.text);
}

/** With one operation or number changed, the working would end on the answer. So it was meant to end here. */
function isOneChangeAway({ side, at, findings }: Candidate, goal: Goal): boolean {
  const mendings = mendingsOf(findings.slice(0, at + 1), valueAt(side.expression), answerOf(goal), goal);
  // A sum may be done in parts of the child's choosing, so there a changed number proves nothing.
  const isLastSum = !goal.expression && !isOneStepShort(side, findings.slice(0, at), goal);
  return mendings.some(({ kind }) => kind === "move" || (kind === "number" && isLastSum));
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
