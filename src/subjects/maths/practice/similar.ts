import Fraction from "fraction.js";
import type { Dice } from "../../dice.ts";
import { type Expression, valueOf as exactValue, partsOf } from "../expression.ts";
import { ruleOf } from "../kinds/list-facts.ts";
import { asClock, asNumber, placesOf, raised, written } from "../notation.ts";
import { highestCommonFactor } from "../numbers.ts";
import { degreeOf, polynomialOf } from "../polynomial.ts";
import { readProblem } from "../solve.ts";
import type { Reading, Task } from "../task.ts";
import { quadraticWith } from "./recipes.ts";

/** Numbers that say what to do, and so stay: "to 2 decimal places", "nearest 100", "= 0". */
const CHANGEABLE_NUMBER = /(?<!nearest |[\d.])(?:\d+\/\d+|\d+(?:\.\d+)?%?)(?![\d.]| decimal| significant)/g;

const MOST_TRIES = 300;

/** Other problems of the same kind with another answer: first those as hard, then any. */
export function* problemsLike(original: Reading, dice: Dice): Generator<Reading> {
  const looser: Reading[] = [];
  const seen = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const text = variedFrom(original, dice, tries > MOST_TRIES / 2);
    const candidate = seen.has(text) ? null : readProblem(text);
    seen.add(text);
    if (!candidate || candidate.answer === original.answer || candidate.task.kind !== original.task.kind) continue;
    if (candidate.topic === original.topic && styleOf(candidate) === styleOf(original)) yield candidate;
    else looser.push(candidate);
  }
  yield* looser;
}

/** The problem's statement with other numbers. `isFree` gives up keeping their size and style. */
function variedFrom({ task, statement }: Reading, dice: Dice, isFree: boolean): string {
  const built = isFree ? null : builtBackwards(task, dice);
  if (built) return built(statement.en);
  const bottoms = new Map<string, number>();
  const text = statement.en.replace(CHANGEABLE_NUMBER, (number) => {
    if (isFree && Number(number) <= 100) return String(dice.between(2, 12));
    if (isFree && /^100+$/.test(number)) return number.replace("1", String(dice.between(1, 9)));
    const [top = "", bottom] = number.split("/");
    if (!bottom) return numberLike(number, dice);
    // Fractions that shared a denominator still do.
    const newBottom = bottoms.get(bottom) ?? dice.between(Math.max(2, Number(bottom) - 3), Number(bottom) + 4);
    bottoms.set(bottom, newBottom);
    return `${Number(top) < Number(bottom) ? dice.between(1, newBottom - 1) : dice.between(newBottom + 1, 4 * newBottom)}/${newBottom}`;
  });
  const hasOwnNumbers = text !== statement.en && !isFree;
  if (hasOwnNumbers || !("expression" in task) || task.kind === "calculate") return text;
  return /[²³⁴-⁹]/.test(text)
    ? text.replace(/[²³⁴-⁹]/g, () => raised(dice.between(2, 7)))
    : text.replace(/(?<=[ (])[a-z](?![a-z])/, `${dice.between(2, 6)}$&`);
}

/** As many digits, and the same zeros at the end. */
function numberLike(number: string, { between, pick }: Dice): string {
  if (/^(?:0|100+)$/.test(number)) return number;
  if (number.endsWith("%") && Number.parseFloat(number) % 5 === 0)
    return `${pick([5, 10, 15, 20, 25, 30, 40, 60, 75])}%`;
  if (/^\d$/.test(number)) return String(between(Math.max(2, Number(number) - 4), Math.min(9, Number(number) + 4)));
  if (/^1[0-2]$/.test(number)) return String(between(8, 12));
  return number.replace(/[1-9]/g, (digit, index: number) =>
    String(index ? between(1, 9) : between(Math.max(1, Number(digit) - 2), Math.min(9, Number(digit) + 2))),
  );
}

/** Some problems come out neatly only when they are made from their answer. */
function builtBackwards(task: Task, dice: Dice): ((statement: string) => string) | null {
  const like = (value: Fraction): Fraction =>
    new Fraction(numberLike(asNumber(value.abs().round(4)), dice)).mul(value.s);
  const small = (sign: bigint): number => dice.between(1, 9) * Number(sign);
  switch (task.kind) {
    case "calculate":
    case "amounts":
      return task.kind === "calculate" && task.form
        ? simplifiable(task.expression, task.form === "simplest", dice)
        : undone(task.expression, task.value, like);
    case "quadratic": {
      const [p = 1, q = 1] = task.roots.map((root) => -small(root.s));
      const isSquare = task.roots[0]?.neg().equals(task.roots[1] ?? 0);
      return () =>
        isSquare ? `${task.letter}² = ${(Math.abs(p) + 1) ** 2}` : `${quadraticWith(task.letter, 1, p, q)} = 0`;
    }
    case "factorise": {
      const polynomial = polynomialOf(task.expression);
      const [letter = "x", other] = new Set([...(polynomial?.keys() ?? [])].join(""));
      if (!polynomial?.has("") || other || degreeOf(polynomial) !== 2) return null;
      const [lead, p] = [polynomial.get(letter + letter)?.valueOf() ?? 1, small(polynomial.get(letter)?.s ?? 1n)];
      const q = polynomial.has(letter) ? small((polynomial.get("")?.s ?? 1n) * BigInt(Math.sign(p))) : -p;
      return () => `Factorise ${quadraticWith(letter, lead, p, q)}`;
    }
    case "list": {
      const [rule, first] = [task.question === "next" ? ruleOf(task.values) : null, task.values[0]];
      if (task.question === "mode") {
        const shift = dice.between(1, 9);
        return () => `mode of ${task.values.map((value) => asNumber(value.add(shift))).join(", ")}`;
      }
      if (!rule || !first) return null;
      const [start, by] = [like(first), rule.kind === "add" ? like(rule.by) : rule.by];
      return () =>
        `next number in ${task.values.map((_, index) => asNumber(rule.kind === "add" ? start.add(by.mul(index)) : start.mul(by.pow(index)))).join(", ")}`;
    }
    case "duration": {
      const start = dice.between(7 * 12, 15 * 12) * 5;
      return () =>
        `How long is it from ${asClock(start)} to ${asClock(start + task.end - task.start + dice.between(-3, 6) * 5)}?`;
    }
    default:
      return null;
  }
}

function simplifiable(expression: Expression, isToSimplify: boolean, { between }: Dice): (() => string) | null {
  if (!isToSimplify || expression.kind !== "fraction") return null;
  const [scale, bottom] = [between(2, 6), between(3, 9)];
  return () =>
    `Simplify ${(expression.top < expression.bottom ? between(1, bottom - 1) : between(bottom + 1, 15)) * scale}/${bottom * scale}`;
}

/** A division or a root, made by multiplying. */
function undone(
  expression: Expression,
  value: Fraction,
  like: (value: Fraction) => Fraction,
): ((statement: string) => string) | null {
  if (placesOf(value) === null || partsOf(expression).some((part) => part.kind === "fraction")) return null;
  if (expression.kind === "squareRoot") return () => `√${asNumber(like(value).pow(2))}`;
  if (expression.kind === "cubeRoot") return () => `∛${asNumber(like(value).pow(3))}`;
  const divisor =
    expression.kind === "divide" && expression.left.kind === "number" ? exactValue(expression.right) : null;
  if (!divisor) return null;
  const by = like(divisor);
  return (statement) =>
    statement === written(expression)
      ? `${asNumber(like(value).mul(by))} ÷ ${asNumber(by)}`
      : statement.replace(CHANGEABLE_NUMBER, (number) => asNumber(like(new Fraction(number))));
}

/** The same for two problems that call for the same method and have the same sort of answer. */
function styleOf({ task, answer, statement }: Reading): string {
  const shape = answer
    .replace(/\d+/g, "9")
    .replace(/9(?=[a-z(])/g, "")
    .replace(/[²³⁴-⁹¹⁰]+/g, "");
  const size = "value" in task ? task.value.abs() : null;
  const digits = [size?.lte(1), task.kind === "linear" && size?.gt(20)];
  const fractions = [...statement.en.matchAll(/(\d+)\/(\d+)/g)].map(([, top = "", bottom = ""]) => ({
    top: BigInt(top),
    bottom: BigInt(bottom),
  }));
  const simplest = fractions.map(({ top, bottom }) => bottom > 0n && new Fraction(top, bottom).d === bottom);
  const isPlaces = /\.\d{3}/.test(answer);
  return [
    shape,
    digits,
    simplest,
    new Set(fractions.map(({ bottom }) => bottom)).size,
    isPlaces,
    needsExtraStep(task),
  ].join("|");
}

/** Carrying, exchanging, or a factor in common. */
function needsExtraStep(task: Task): boolean {
  if (task.kind === "simplifyRatio") return highestCommonFactor(task.parts).gt(1);
  if (task.kind === "list")
    return (task.question === "hcf" || task.question === "lcm") && highestCommonFactor(task.values).gt(1);
  if (task.kind !== "calculate" || !("left" in task.expression)) return false;
  const { kind, left, right } = task.expression;
  if (left.kind !== "number" || right.kind !== "number") return false;
  const [a, b] = [left.value.mod(10), right.value.mod(10)];
  return (kind === "add" && a.add(b).gte(10)) || (kind === "subtract" && a.lt(b));
}
