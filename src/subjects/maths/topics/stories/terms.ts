import Fraction from "fraction.js";
import { INVERSES } from "../../expression.ts";
import { isWhole } from "../../numbers.ts";
import { isMoney, type Unit } from "../../units.ts";

// The sum that a story comes to, as a tree. Each fork is one step of its lesson.

export type Sign = "add" | "subtract" | "multiply" | "divide";

interface Measured {
  unit: Unit | null;
  /** What it counts, in the story's own word: "crayons". */
  noun?: string;
  /** Numbers of the story that it accounts for without using: the 3 of "3 pens for 90p". */
  covers?: Term[];
  /** How it is written, if not as a decimal. */
  form?: "fraction" | "percent";
}

export interface Given extends Measured {
  kind: "given";
  value: Fraction;
  /** A fraction or a percentage, as it is shown. */
  share?: string;
  /** The story does not give it: it is the number of equal parts in a bar model. */
  isCounted?: boolean;
}

export interface Operation extends Measured {
  kind: Sign;
  left: Term;
  right: Term;
  /** What a division that does not come out is after. */
  keeps?: "up" | "down" | "remainder";
  /** Why it is done, where its sign does not say. */
  purpose?: "convert" | "undo" | "compare" | "difference" | "shortfall" | "portion";
}

export type Term = Given | Operation | ({ kind: "unknown" } & Measured);

const METHODS = { add: "add", subtract: "sub", multiply: "mul", divide: "div" } as const;

export function given(value: Fraction | number, unit: Unit | null = null): Given {
  return { kind: "given", value: new Fraction(value), unit };
}

export function operation(kind: Sign, left: Term, right: Term, unit = left.unit ?? right.unit): Operation {
  return { kind, left, right, unit, form: unit && isMoney(unit) ? undefined : (left.form ?? right.form) };
}

export function isOperation(term: Term): term is Operation {
  return "left" in term;
}

/** A term and all that is in it, innermost first. */
export function partsOf(term: Term): Term[] {
  const inner = [...(isOperation(term) ? [term.left, term.right] : []), ...(term.covers ?? [])];
  return [...new Set([...inner.flatMap(partsOf), term])];
}

export function hasUnknown(term: Term): boolean {
  return partsOf(term).some(({ kind }) => kind === "unknown");
}

/** Null if it divides by nothing, or holds an unknown that has no value. */
export function worthOf(term: Term, unknown: Fraction | null = null): Fraction | null {
  if (!isOperation(term)) return term.kind === "given" ? term.value : unknown;
  const [left, right] = [worthOf(term.left, unknown), worthOf(term.right, unknown)];
  if (!left || !right || (term.kind === "divide" && right.equals(0))) return null;
  const value = left[METHODS[term.kind]](right);
  if (term.keeps === "remainder") return left.mod(right);
  return term.keeps ? value[term.keeps === "up" ? "ceil" : "floor"]() : value;
}

export function withUnknownAs(term: Term, found: Term): Term {
  if (!isOperation(term) || !hasUnknown(term)) return term.kind === "unknown" ? found : term;
  return { ...term, left: withUnknownAs(term.left, found), right: withUnknownAs(term.right, found) };
}

/** What the unknown must be for `side` to come to `result`: each operation is undone, from the last to the first. */
export function solvedFor(side: Term, result: Term): Term | null {
  if (!isOperation(side)) return side.kind === "unknown" ? { ...result, covers: [result] } : null;
  const { kind, left, right, covers } = side;
  if (side.keeps) return null;
  if (hasUnknown(left) && hasUnknown(right)) return inEqualParts(side, result);
  const [open, known] = hasUnknown(left) ? [left, right] : [right, left];
  const isTakenFrom = open === right && (kind === "subtract" || kind === "divide");
  const undone = isTakenFrom
    ? operation(kind, known, result, open.unit)
    : operation(INVERSES[kind], result, known, open.unit);
  return solvedFor(open, { ...undone, covers, purpose: isTakenFrom ? undefined : "undo" });
}

/** Where the unknown comes in more than once, as in a bar model: take off the extra, then share out what is left. */
function inEqualParts(side: Term, result: Term): Term | null {
  const [extra, one, two] = [0, 1, 2].map((unknown) => worthOf(side, new Fraction(unknown)));
  const parts = extra && one?.sub(extra);
  if (!extra || !parts?.gt(0) || !two?.equals(extra.add(parts.mul(2)))) return null;
  const evened = extra.equals(0)
    ? result
    : operation(extra.gt(0) ? "subtract" : "add", result, given(extra.abs(), side.unit));
  const count = isWhole(parts)
    ? { ...given(parts), isCounted: extra.equals(0) }
    : { ...given(parts), share: parts.toFraction() };
  const covers = partsOf(side).filter(({ kind }) => kind === "given");
  return { ...operation("divide", evened, count), covers };
}

export function summed([first, ...rest]: Term[]): Term | null {
  return first ? rest.reduce((sum, term) => operation("add", sum, term), first) : null;
}
