import type { Expression } from "../expression.ts";

/** One move that a child makes, right or not. */
export interface Rule {
  /** A buggy rule's id names two messages: `slip-ID` for a parent and `working-hint-ID` for the child. */
  id: string;
  /** What the move makes of this expression. An equation is given as its left side minus its right. */
  apply(expression: Expression): Expression[];
}

/** The expression with the rule used on one part of it, in every way that it can be. */
export function usedOnce(rule: Rule, expression: Expression): Expression[] {
  const here = rule.apply(expression);
  if ("inner" in expression)
    return [...here, ...usedOnce(rule, expression.inner).map((inner) => ({ ...expression, inner }))];
  if (!("left" in expression)) return here;
  return [
    ...here,
    ...usedOnce(rule, expression.left).map((left) => ({ ...expression, left })),
    ...usedOnce(rule, expression.right).map((right) => ({ ...expression, right })),
  ];
}

/** The expression with the rule used wherever it fits, as by a child who believes it. */
export function usedThroughout(rule: Rule, expression: Expression): Expression {
  const [here] = rule.apply(expression);
  if (here) return here;
  if ("inner" in expression) return { ...expression, inner: usedThroughout(rule, expression.inner) };
  if (!("left" in expression)) return expression;
  return { ...expression, left: usedThroughout(rule, expression.left), right: usedThroughout(rule, expression.right) };
}
