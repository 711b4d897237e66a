import { type Goal, isOnRoute, isTarget } from "./goal.ts";
import { degreeIn } from "./polynomials.ts";
import { isLone, type Side, sideFrom } from "./reading/sides.ts";
import { assignmentIn, expressionsOf, type Statement } from "./reading/statements.ts";
import { number, numbersIn } from "./terms.ts";
import { areSame, isClose, lettersIn, valueAt } from "./values.ts";

const EQUALS = { sign: "=", isSpoken: false } as const;

/** Puts back the side that a child leaves unsaid: before a leading "=", in "x = 2 or 3", after "(x + 2)(x + 3)". */
export function completed(statement: Statement, earlier: Statement[], goal: Goal): Statement {
  const [first] = statement.sides;
  if (!first) return statement;
  if (isSecondRow(statement, earlier, goal) && goal.expression)
    return { ...statement, sides: [{ ...sideFrom(goal.expression), isUnsaid: true }] };
  const named = namedSumBefore(statement, earlier.at(-1), goal);
  if (named) return { ...statement, sides: statement.sides.toSpliced(1, 0, named), relations: [EQUALS, EQUALS] };
  const before = sideBefore(statement, first, earlier.at(-1), goal);
  if (before) {
    const sides = [{ ...before, isUnsaid: true }, ...statement.sides];
    return { ...statement, sides, relations: [EQUALS, ...statement.relations] };
  }
  if (statement.sides.length > 1 || !isFactorisedQuadratic(first, earlier, goal)) return statement;
  return { ...statement, sides: [first, { ...sideFrom(number(0)), isUnsaid: true }], relations: [EQUALS] };
}

/** The "− 96" under 241, where the task is set out in columns. */
function isSecondRow({ sides: [row, other], step, opening }: Statement, earlier: Statement[], goal: Goal): boolean {
  const [task, above] = [goal.expression, earlier.at(-1)];
  const [top, more] = above?.sides ?? [];
  if (!row || other || !top || more || !task || !("left" in task) || above?.step === step || opening) return false;
  const [bottom, another] = numbersIn(row.expression);
  const isTasks = areSame(top.expression, task.left) && isClose(bottom ?? Number.NaN, valueAt(task.right));
  return isTasks && isLone(top) && another === undefined && /^[^\d.]/.test(row.text);
}

/** The 150 ÷ 2.5 of "s = 150 ÷ 2.5", when the next line is "s = 50". */
function namedSumBefore(statement: Statement, previous: Statement | undefined, goal: Goal): Side | null {
  const [sum, result] = [previous?.sides[1], statement.sides[1]];
  if (!previous || !sum || !result || previous.sides.length + statement.sides.length > 4 || isLone(sum)) return null;
  const letter = assignmentIn(statement)?.letter;
  const isSameName = letter !== undefined && letter === assignmentIn(previous)?.letter && goal.equations.length === 0;
  return isSameName && isResultOf(sum, { ...statement, sides: [result] }, goal) ? { ...sum, isUnsaid: true } : null;
}

function sideBefore(statement: Statement, first: Side, previous: Statement | undefined, goal: Goal): Side | null {
  const letter = previous && assignmentIn(previous) && goal.equations.length > 0 ? previous.sides[0] : undefined;
  if (statement.opening === "equals") {
    if (!previous) return goal.ratio ?? (goal.expression && sideFrom(goal.expression));
    const last = previous.sides.at(-1);
    // The ½ of "½bh" is only as much of a formula as could be read.
    const isFragment = previous.sides.length === 1 && previous.runsOn;
    if (!last || previous.isHedged || isFragment) return null;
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
  const renamed = previous && secondFractionOf(goal, previous, first);
  if (renamed) return renamed;
  const sum = previous && unfinishedSum(previous);
  if (sum && previous.step < statement.step && isResultOf(sum, statement, goal)) return sum;
  if (goal.ratio && first.parts?.length === goal.ratio.parts?.length) return goal.ratio;
  const isSecondRoot = hasTwoRoots(goal) && isLone(first) && previous?.step === statement.step && !statement.runsOn;
  return isSecondRoot && letter?.expression.kind === "letter" ? letter : null;
}

/** The 5/12 of 3/8 + 5/12, where the child lists both over one bottom: "9/24 and 10/24". */
function secondFractionOf(goal: Goal, previous: Statement, { expression: second }: Side): Side | null {
  const [task, [first, other]] = [goal.expression, expressionsOf(previous)];
  if ((task?.kind !== "add" && task?.kind !== "subtract") || other || !previous.isJoined) return null;
  if (first?.kind !== "fraction" || second.kind !== "fraction" || task.right.kind !== "fraction") return null;
  const isListed = first.bottom === second.bottom && areSame(first, task.left) && !isTarget(second, goal);
  return isListed && second.whole === task.right.whole ? sideFrom(task.right) : null;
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
