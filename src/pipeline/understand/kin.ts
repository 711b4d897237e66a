import type { Problem } from "../../domain/problems.ts";

function squeezed({ statement }: Problem): string {
  return statement.replace(/[\s()]/g, "");
}

function holds(outer: string, inner: string): boolean {
  const at = outer.indexOf(inner);
  return at >= 0 && !/\d/.test(outer.charAt(at - 1) + outer.charAt(at + inner.length));
}

/** Whether knowing one's answer gives the other's: a rewording with the same answer, or "37 × 6 + 1" beside "37 × 6". */
export function areKin(first: Problem, second: Problem): boolean {
  if (first.answer !== null && first.answer === second.answer) return true;
  const [a, b] = [squeezed(first), squeezed(second)];
  return holds(a, b) || holds(b, a);
}
