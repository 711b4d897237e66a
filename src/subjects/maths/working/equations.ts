import { compares, TRUE, type Truth, truthOf, UNSURE } from "./chain.ts";
import type { Goal } from "./goal.ts";
import type { Setting } from "./link.ts";
import { degreeIn } from "./polynomials.ts";
import { differencesOf, expressionsOf, isInequality, type Statement } from "./reading/statements.ts";
import { lettersIn, type Point, valueAt } from "./values.ts";

// An equation must keep the task's solutions, and an inequality its edges and its direction.

export function truthOfEquation(statement: Statement, { goal, results }: Omit<Setting, "point">): Truth {
  const [task] = goal.equations;
  const isKnown = (letter: string): boolean => goal.points.every((point) => letter in point);
  if (goal.points.length === 0 || !lettersIn(...expressionsOf(statement)).every(isKnown)) return UNSURE;
  if (isInequality(statement)) return task && isInequality(task) ? truthOfInequality(statement, task, goal) : UNSURE;

  const truths = goal.points.map((point) => truthOf(statement, { goal, point, results }));
  const order = needsEverySolution(statement, goal) ? ["false", "unsure"] : ["true", "unsure", "false"];
  return order.flatMap((kind) => truths.filter(({ is }) => is === kind))[0] ?? TRUE;
}

/** x + 2 = 0 is one case of a quadratic, but (x + 2)(x + 3) = 0 is the whole of it. */
function needsEverySolution(statement: Statement, goal: Goal): boolean {
  if (isFormula(goal)) return true;
  const [first] = differencesOf(statement);
  const [task] = goal.equations.flatMap(differencesOf);
  return first !== undefined && task !== undefined && degreeIn(first) === 2 && degreeIn(task) === 2;
}

/** One equation that leaves several letters free. */
export function isFormula({ equations, points }: Goal): boolean {
  const [first = {}, second] = points;
  const varying = Object.keys(first).filter((letter) => first[letter] !== second?.[letter]);
  return equations.length === 1 && second !== undefined && varying.length > 1;
}

function truthOfInequality(statement: Statement, task: Statement, goal: Goal): Truth {
  const [letter, other] = lettersIn(...expressionsOf(task));
  if (!letter || other || goal.equations.length > 1) return UNSURE;
  const isCurved = differencesOf(task).some((link) => degreeIn(link) !== 1);
  for (const [index, link] of differencesOf(statement).entries()) {
    const [before, after] = [statement.sides[index], statement.sides[index + 1]];
    const sign = statement.relations[index]?.sign;
    if (!before || !after || !sign || lettersIn(link).length === 0) continue;
    const holdsAt = (point: Point): boolean =>
      compares(valueAt(before.expression, point), sign, valueAt(after.expression, point));
    const edges = goal.points.filter((point) => valueAt(link, point) === 0);
    const nearby = edges.flatMap((edge) => [-1e-4, 0, 1e-4].map((step) => ({ [letter]: (edge[letter] ?? 0) + step })));
    if (edges.length > 0 && nearby.every((point) => holdsAt(point) === isTrueAt(task, point))) continue;
    // A quadratic may be taken case by case: "x + 2 > 0 and x − 3 > 0".
    const isCase = isCurved && edges.length > 0 && degreeIn(link) === 1 && statement.sides.length === 2;
    const isRounded = goal.points.some((point) => Math.abs(valueAt(link, point)) < 0.01) && edges.length === 0;
    return isCase || isRounded || statement.isHedged || sign === "=" ? UNSURE : { is: "false", before, after };
  }
  return TRUE;
}

function isTrueAt(statement: Statement, point: Point): boolean {
  const values = expressionsOf(statement).map((side) => valueAt(side, point));
  return statement.relations.every(({ sign }, index) => compares(values[index] ?? 0, sign, values[index + 1] ?? 0));
}
