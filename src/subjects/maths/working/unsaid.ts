import { type Goal, isOnRoute, isTarget } from "./goal.ts";
import { degreeIn } from "./polynomials.ts";
import { isLone, type Side, sideFrom } from "./reading/sides.ts";
import { assignmentIn, expressionsOf, type Statement } from "./reading/statements.ts";
import { number } from "./terms.ts";
import { areSame, lettersIn, valueAt } from "./values.ts";

const EQUALS = { sign: "=", isSpoken: false } as const;

/** Puts back the side that a child leaves unsaid: before a leading "=", in "x = 2 or 3", after "(x + 2)(x + 3)". */
export function completed(statement: Statement, earlier: Statement[], goal: Goal): Statement {
  const [first] = statement.sides;
  if (!first) return statement;
  const before = sideBefore(statement, first, earlier.at(-1), goal);
  if (before) {
    const sides = [{ ...before, isUnsaid: true }, ...statement.sides];
    return { ...statement, sides, relations: [EQUALS, ...statement.relations] };
  }
  if (statement.sides.length > 1 || !isFactorisedQuadratic(first, earlier, goal)) return statement;
  return { ...statement, sides: [first, { ...sideFrom(number(0)), isUnsaid: true }], relations: [EQUALS] };
}

function sideBefore(statement: Statement, first: Side, previous: Statement | undefined, goal: Goal): Side | null {
  const letter = previous && assignmentIn(previous) && goal.equations.length > 0 ? previous.sides[0] : undefined;
  if (statement.opening === "equals") {
    if (!previous) return goal.ratio ?? (goal.expression && sideFrom(goal.expression));
    const last = previous.sides.at(-1);
    if (!last || previous.isHedged) return null;
    // After a sum on the side, "= 140 + 21" takes up the task again.
    const isAfresh = isLone(last) && !isTarget(last.expression, goal) && isOnRoute(first.expression, goal);
    // After "C = πd", it is C that the next line gives.
    const [subject] = previous.sides;
    if (
      !goal.expression &&
      subject?.expression.kind === "letter" &&
      lettersIn(last.expression).length > 0 &&
      goal.equations.length === 0
    )
      return subject;
    return letter ?? (isAfresh ? null : last);
  }
  if (statement.sides.length > 1) return null;
  const sum = previous && unfinishedSum(previous);
  if (sum && previous.line < statement.line && isResultOf(sum, statement, goal)) return sum;
  if (goal.ratio && first.parts?.length === goal.ratio.parts?.length) return goal.ratio;
  const isSecondRoot = hasTwoRoots(goal) && isLone(first) && previous?.line === statement.line && !statement.runsOn;
  return isSecondRoot && letter?.expression.kind === "letter" ? letter : null;
}

function unfinishedSum({ sides, isHedged, isAsked }: Statement): Side | null {
  const [sum, other] = sides;
  return sum && !other && !isHedged && !isAsked && !isLone(sum) && !sum.parts ? sum : null;
}

/** "96 − 17" on one line and "81 eggs" on the next. A number that the task leads to may be about something else. */
function isResultOf(sum: Side, { sides: [side], opening }: Statement, goal: Goal): boolean {
  if (!side || !isLone(side) || side.remainder !== null || opening === "words" || goal.target) return false;
  const error = Math.abs(valueAt(side.expression) / valueAt(sum.expression) - 1);
  return error < 0.3 && goal.answers.length === 0 && Number.isInteger(valueAt(sum.expression) * 100);
}

function hasTwoRoots({ points, equations }: Goal): boolean {
  return points.length === 2 && equations.length === 1;
}

function isFactorisedQuadratic({ expression }: Side, earlier: Statement[], goal: Goal): boolean {
  if (!hasTwoRoots(goal) || expression.kind !== "multiply" || expression.right.kind !== "brackets") return false;
  const isRestated = [...goal.equations, ...earlier].flatMap(expressionsOf).some((side) => areSame(side, expression));
  return degreeIn(expression) === 2 && !isRestated;
}
