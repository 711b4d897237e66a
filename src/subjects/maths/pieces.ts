import Fraction from "fraction.js";
import {
  type Expression,
  valueOf as exactValue,
  lettersOf,
  type Operation,
  operate,
  parseExpression,
  partsOf,
} from "./expression.ts";
import { asNumber, SIGNS, written } from "./notation.ts";
import { isPlainValue, leadingPlace, placeParts, replaced, total } from "./numbers.ts";

// What a child may find on the way through a sum, by any of the usual routes.

export interface Piece {
  doing: string;
  result: string;
}

type Sum = [left: Fraction, kind: Operation["kind"], right: Fraction];

const [TWO, TEN] = [new Fraction(2), new Fraction(10)];
const LARGEST_SPLIT = 1_000_000;
const EASY_PERCENTAGES = [1, 5, 10, 20, 25, 50];
const PERCENTAGE = /(\d+(?:\.\d+)?) ?%/g;
const PLAIN_NUMBER = /\d+(?:\.\d+)?(?![\d.]* ?%)/g;

/** 346.5 is 300, 40, 6 and 0.5. */
function split(value: Fraction): Fraction[] {
  const parts = [...placeParts(value.floor().valueOf()).map((part) => new Fraction(part)), value.sub(value.floor())];
  return parts.filter((part) => part.gt(0));
}

/** 346 is reached by way of 300 and 340. */
function firstParts(value: Fraction): Fraction[] {
  return split(value).map((_, place, parts) => total(parts.slice(0, place + 1)));
}

function roundedUp(value: Fraction): Fraction[] {
  return [new Fraction(1), TEN, leadingPlace(value)].map((step) => value.div(step).ceil().mul(step));
}

/** 50 for 48, where it is easier to go past and come back. */
function nearlyRound(value: Fraction): Fraction[] {
  return roundedUp(value).filter((stop) => stop.gte(10) && stop.gt(value) && stop.sub(value).lte(2));
}

function columns(left: Fraction, kind: Operation["kind"], right: Fraction): Sum[] {
  return split(left).flatMap((top) =>
    split(right).flatMap((bottom): Sum[] =>
      leadingPlace(top).equals(leadingPlace(bottom)) ? [[top, kind, bottom]] : [],
    ),
  );
}

function smallerSums(left: Fraction, kind: Operation["kind"], right: Fraction): Sum[] {
  const withEach = (first: Fraction, others: Fraction[]): Sum[] => others.map((other) => [first, kind, other]);
  switch (kind) {
    case "add":
      return [
        ...columns(left, kind, right),
        ...withEach(left, [...firstParts(right), ...nearlyRound(right)]),
        ...withEach(right, [...firstParts(left), ...nearlyRound(left)]),
      ];
    case "subtract": {
      const countingUp = roundedUp(right).map((stop): Sum => [stop, kind, right]);
      return [
        ...columns(left, kind, right),
        ...withEach(left, [...firstParts(right), ...roundedUp(right)]),
        ...countingUp,
      ];
    }
    case "multiply": {
      const zerosOff = right.gt(10) && split(right).length === 1 ? [right.div(leadingPlace(right))] : [];
      const grid = [left, ...split(left)].flatMap((part) => withEach(part, [right, ...split(right)]));
      const overshot = [...withEach(left, nearlyRound(right)), ...withEach(right, nearlyRound(left))];
      return [...grid, ...withEach(left, zerosOff), ...overshot];
    }
    case "divide": {
      const shares = [...split(left), ...firstParts(left)].map((part): Sum => [part, kind, right]);
      const halved = withEach(left, [TWO, TWO.mul(2)]).filter(([, , by]) => right.divisible(by));
      const fitting = [TWO, new Fraction(5), TEN, left.div(right).floor()].filter((count) => count.mul(right).lt(left));
      const groups = fitting.map((count): Sum => [count, "multiply", right]);
      return [
        ...groups,
        ...[...shares, ...halved].filter(([part, , by]) => (part.lt(1) ? part.mul(100) : part).divisible(by)),
      ];
    }
    default:
      return [];
  }
}

function asPiece([left, kind, right]: Sum): Piece[] {
  const result = operate(kind, left, right);
  return result?.gt(0)
    ? [{ doing: `${asNumber(left)} ${SIGNS[kind]} ${asNumber(right)}`, result: asNumber(result) }]
    : [];
}

/** 3/4 of 28 goes by way of 28 ÷ 4, 28 ÷ 2 or 28 × 3. */
function sharesOf(top: bigint, bottom: bigint, amount: Fraction): Sum[] {
  const shares = [new Fraction(bottom), ...(bottom % 2n === 0n ? [TWO] : [])];
  return [...shares.map((by): Sum => [amount, "divide", by]), [amount, "multiply", new Fraction(top)]];
}

/** In 16 × 4 ÷ 2, either number may be halved first. */
function inAnotherOrder({ kind, left, right }: Operation): Sum[] {
  const by = exactValue(right);
  if (!by || left.kind !== "multiply" || (kind !== "multiply" && kind !== "divide")) return [];
  return [left.left, left.right].flatMap((factor) => exactValue(factor) ?? []).map((value) => [value, kind, by]);
}

function waysInto(part: Expression): Sum[] {
  if (!("left" in part)) return [];
  const { left, right, kind } = part;
  if (left.kind === "fraction" && right.kind === "fraction") {
    const isAlike = left.bottom === right.bottom && (kind === "add" || kind === "subtract");
    return isAlike ? [[new Fraction(left.top), kind, new Fraction(right.top)]] : [];
  }
  if (right.kind !== "number" || right.value.equals(0)) return [];
  if (left.kind === "fraction") return kind === "multiply" ? sharesOf(left.top, left.bottom, right.value) : [];
  if (left.kind !== "number") return inAnotherOrder(part);
  // Nobody splits a number to move its point.
  const movesPoint = /^10+$/.test(right.text) && (kind === "multiply" || kind === "divide");
  const isSplittable = [left.value, right.value].every((value) => value.gt(0) && value.lt(LARGEST_SPLIT));
  return movesPoint || !isSplittable ? [] : smallerSums(left.value, kind, right.value);
}

function worked(part: Expression): Piece[] {
  const value = "left" in part && !isPlainValue(part) ? exactValue(part) : null;
  return value ? [{ doing: written(part), result: asNumber(value) }] : [];
}

/** "6 × 45" for "6 × 45p". */
export function withoutUnits(sum: string): string {
  return sum.replace(/(?<=\d)(?:p| [ck]?m| k?g| m?l)\b/g, "");
}

/** The parts of a longer sum, and the smaller sums that each can be split into. */
export function piecesOfSum(sum: string): Piece[] {
  const expression = parseExpression(
    withoutUnits(sum)
      .replace(/[£$€°]/g, "")
      .replaceAll("π", "3.14"),
  );
  const parts = expression ? partsOf(expression) : [];
  return [...parts.flatMap(worked), ...parts.flatMap(waysInto).flatMap(asPiece)];
}

/** What a sum of two numbers comes to with the wrong operation: 12 for 6². */
export function mixUpsOf(sum: string): string[] {
  const whole = parseExpression(sum);
  if (!whole || !("left" in whole) || !isPlainValue(whole.left) || !isPlainValue(whole.right)) return [];
  const [left, right] = [exactValue(whole.left), exactValue(whole.right)];
  const kinds = (["add", "subtract", "multiply"] as const).filter((kind) => kind !== whole.kind);
  const results = kinds.flatMap((kind) => (left && right && operate(kind, left, right)) ?? []);
  return results.map((result) => asNumber(result).replace("−", "-"));
}

/** What each side of an equation in one letter comes to with this number in the letter's place. */
export function sidesWith(equation: string, number: string): [string, string] | null {
  const value = parseExpression(number);
  const sides = equation.split("=").map((side) => parseExpression(side));
  if (!value || new Set(sides.flatMap((side) => (side ? lettersOf(side) : []))).size !== 1) return null;
  const filled = (side: Expression): Expression =>
    replaced(side, (part) => (part.kind === "letter" ? { kind: "brackets", inner: value } : undefined));
  const [left, right] = sides.map((side) => side && exactValue(filled(side)));
  return left && right && sides.length === 2 ? [asNumber(left), asNumber(right)] : null;
}

/** The multipliers for a question's one percentage, and the easy shares of the amount that it is a percentage of. */
export function percentagePieces(statement: string, answer: string): Piece[] {
  const [percentage, ...others] = [...statement.matchAll(PERCENTAGE)].map(([, digits = ""]) => new Fraction(digits));
  if (!percentage || others.length > 0) return [];
  const amountsIn = (text: string): Fraction[] =>
    (text.match(PLAIN_NUMBER) ?? []).map((digits) => new Fraction(digits));
  const [result] = amountsIn(answer);
  const shares = [percentage, percentage.add(100), percentage.neg().add(100)];
  // In a reverse percentage, a share of the amount that is given is the usual mistake.
  const isShared = (amount: Fraction): boolean => shares.some((share) => result?.equals(amount.mul(share).div(100)));
  const whole = amountsIn(statement).find(isShared);
  const easy = whole ? [percentage, ...EASY_PERCENTAGES.map((share) => new Fraction(share))] : [];
  const relates = (share: Fraction): boolean =>
    amountsIn(statement).some((amount) =>
      [amount.mul(share).div(100), ...(share.gt(0) ? [amount.mul(100).div(share)] : [])].some((one) =>
        result?.equals(one),
      ),
    );
  return [
    ...shares.filter(relates).map((share) => ({ doing: `${asNumber(share)}%`, result: asNumber(share.div(100)) })),
    ...easy.map((share) => ({
      doing: `${asNumber(share)}% of ${asNumber(whole ?? share)}`,
      result: asNumber(share.mul(whole ?? 0).div(100)),
    })),
  ];
}
