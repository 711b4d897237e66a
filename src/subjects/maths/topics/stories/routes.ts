import type Fraction from "fraction.js";
import { isOperation, type Operation, operation, type Term, worthOf } from "./terms.ts";

// 145 + 60 − 28 can be started in three ways. The lesson takes any, and goes on from the one that the child took.

interface Operand {
  term: Term;
  isTaken: boolean;
}

/** A first step, and the whole run of sums when it starts with that step. */
export interface Route {
  first: Operation;
  whole: Term;
}

/** The sums that a term is worked out by, in order, each once. */
export function operationsIn(term: Term): Operation[] {
  return isOperation(term) ? [...new Set([...operationsIn(term.left), ...operationsIn(term.right), term])] : [];
}

function isSameRun(term: Term, isProduct: boolean): term is Operation {
  if (!isOperation(term) || term.purpose === "convert") return false;
  return isProduct ? term.kind === "multiply" : term.kind === "add" || term.kind === "subtract";
}

function operandsOf(term: Term, isProduct: boolean, isTaken = false): Operand[] {
  if (!isSameRun(term, isProduct)) return [{ term, isTaken }];
  const isRightTaken = isTaken !== (term.kind === "subtract");
  return [...operandsOf(term.left, isProduct, isTaken), ...operandsOf(term.right, isProduct, isRightTaken)];
}

/** Every way to start a run of additions and subtractions, or of multiplications, that never goes below nothing. */
export function routesThrough(run: Operation): Route[] {
  const isProduct = run.kind === "multiply";
  const operands = operandsOf(run, isProduct);
  const joined = (a: Operand, b: Operand): Operand & { term: Operation } => {
    const [kept, taken] = a.isTaken && !b.isTaken ? [b, a] : [a, b];
    const sign = isProduct ? "multiply" : a.isTaken === b.isTaken ? "add" : "subtract";
    return { term: operation(sign, kept.term, taken.term), isTaken: kept.isTaken };
  };
  const pairs = operands.length < 3 ? [] : operands.flatMap((a, at) => operands.slice(at + 1).map((b) => ({ a, b })));
  return pairs.flatMap(({ a, b }) => {
    const first = joined(a, b);
    const rest = [first, ...operands.filter((each) => each !== a && each !== b)];
    const whole = rest.sort((x, y) => Number(x.isTaken) - Number(y.isTaken)).reduce(joined).term;
    return operationsIn(whole).every((each) => worthOf(each)?.gt(0)) ? [{ first: first.term, whole }] : [];
  });
}

/** The same sum, put in the order that passes through what the child has found. */
export function following(term: Term, isFound: (value: Fraction | null) => boolean): Term {
  if (!isOperation(term)) return term;
  const isOnIt = operationsIn(term).some((each) => each !== term && isFound(worthOf(each)));
  const own = isOnIt ? undefined : routesThrough(term).find(({ first }) => isFound(worthOf(first)));
  return own?.whole ?? { ...term, left: following(term.left, isFound), right: following(term.right, isFound) };
}
