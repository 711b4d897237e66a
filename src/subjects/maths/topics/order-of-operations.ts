import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Slip, Topic } from "../../subject.ts";
import {
  type Expression,
  valueOf as exactValue,
  type Operation,
  operate,
  parseExpression,
  partsOf,
} from "../expression.ts";
import { written } from "../notation.ts";
import { isPlainValue, isWhole, replaced } from "../numbers.ts";
import { exerciseOn, inStyleOf, operationsIn, sumIn } from "../sums/sum.ts";
import { type Method, method, notation, openedWith, phrase, slip, step, whatIs } from "../teaching.ts";

export const orderOfOperations: Topic = {
  id: "order-of-operations",
  subject: "maths",
  strand: "number",
  ages: [10, 14],
  needs: ["addition", "subtraction", "multiplication", "division"],
  read(question) {
    const sum = sumIn(question);
    return sum && operationsIn(sum).size > 1 ? exerciseOn(sum, () => stepByStep(sum.expression)) : null;
  },
  practice({ between, pick }) {
    const [a, b, c] = [between(2, 12), between(2, 9), between(2, 9)];
    return pick([`${a} + ${b} × ${c}`, `(${a} + ${b}) × ${c}`, `${a + b * c} − ${b} × ${c}`, `${a} + ${b * c} ÷ ${c}`]);
  },
};

/** One piece of a sum, and what it comes to. */
interface Piece {
  sum: string;
  result: string;
}

const PRIORITY: Partial<Record<Expression["kind"], number>> = {
  squareRoot: 1,
  cubeRoot: 1,
  power: 1,
  multiply: 2,
  divide: 2,
  add: 3,
  subtract: 3,
};

/** The method for any sum that has no better one. */
export function stepByStep(expression: Expression): Method {
  const pieces = piecesOf(expression);
  const order = phrase("order-which-first");
  const [start = ""] = /^\d+ [+−] \d+(?= [×÷])/.exec(written(expression)) ?? [];
  const firstPair = start && exactValue(parseExpression(start) ?? expression);
  const steps = pieces.slice(0, -1).map(({ sum, result }, index) => {
    const tooSoon = index === 0 && firstPair ? [slip("wrong-order", firstPair, order)] : [];
    return step(
      `piece-${index + 1}`,
      whatIs(sum),
      result,
      phrase("order-piece-hint", { sum }),
      ...tooSoon,
      ...powerAsTimes(sum),
    );
  });
  const bare = parseExpression(written(expression).replace(/[()]/g, ""));
  const misreadings = [leftToRight(expression), bare && exactValue(bare)].filter((value) => value !== null);
  const ranks = new Set([...operationsIn({ expression })].map((kind) => PRIORITY[kind as Expression["kind"]]));
  const isMixed = ranks.size > 1 || /\([^−]/.test(written(expression));
  return method({
    steps: openedWith(phrase("order-opening"), steps),
    finish: phrase("order-finish"),
    hints: [...(isMixed ? [order] : []), phrase("order-write-again"), phrase("order-left-to-right")],
    rule: isMixed ? phrase("order-rule") : phrase("order-rule-in-turn"),
    slips: misreadings.map((value) => slip("wrong-order", value, order)),
    working: pieces.map(({ sum, result }) => notation(`${sum} = ${result}`)),
  });
}

function powerAsTimes(sum: string): Slip<Wording>[] {
  const [, base, raised] = /^(\d+)([²³])$/.exec(sum) ?? [];
  return base ? [slip("power-as-times", Number(base) * (raised === "²" ? 2 : 3), phrase("powers-meaning"))] : [];
}

/** The piece to work out next: brackets, then powers, then × and ÷, then + and −. */
function nextPiece(expression: Expression): Expression | undefined {
  const brackets = partsOf(expression).find((part) => part.kind === "brackets" && !isPlainValue(part));
  if (brackets && "inner" in brackets) return nextPiece(brackets.inner);
  const isReady = (part: Expression): boolean => !isPlainValue(part) && partsOf(part).slice(1).every(isPlainValue);
  const ready = partsOf(expression).filter((part) => PRIORITY[part.kind] && isReady(part));
  return ready.sort((a, b) => (PRIORITY[a.kind] ?? 0) - (PRIORITY[b.kind] ?? 0))[0];
}

function piecesOf(expression: Expression): Piece[] {
  const piece = nextPiece(expression);
  const value = piece && exactValue(piece);
  const result = value && inStyleOf(expression, value);
  const number = result && parseExpression(value.lt(0) || !isWhole(value) ? `(${result})` : result);
  if (!piece || !result || !number) return [];
  const rest = replaced(expression, (part) =>
    part === piece || (part.kind === "brackets" && part.inner === piece) ? number : undefined,
  );
  const spelledOut =
    piece.kind === "multiply" && piece.written === "touching" ? { ...piece, written: undefined } : piece;
  return [{ sum: written(spelledOut), result }, ...piecesOf(rest)];
}

/** What comes of working straight through from the left, ignoring brackets. */
function leftToRight(expression: Expression): Fraction | null {
  const apply = (sofar: Fraction | null, kind: Operation["kind"], next: Expression): Fraction | null => {
    if (next.kind === "brackets" && !isPlainValue(next)) return apply(sofar, kind, next.inner);
    if ("left" in next && next.kind !== "power") return apply(apply(sofar, kind, next.left), next.kind, next.right);
    const value = exactValue(next);
    return sofar && value && operate(kind, sofar, value);
  };
  return apply(new Fraction(0), "add", expression);
}
