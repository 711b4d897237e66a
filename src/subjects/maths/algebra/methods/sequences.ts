import Fraction from "fraction.js";
import { choiceIn, numberOffered } from "../../replies.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { bounded } from "../engine/effort.ts";
import { numberTree, type Style, styleOf, tidied } from "../engine/tidy.ts";
import { isPlainNumber, letter, negative, power, product, sum, type Tree, whole } from "../engine/tree.ts";
import { numberOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { type Slips, type Steps, slip, step } from "../teaching.ts";

/** A sequence's rule, and the way to it. */
export interface Rule {
  method: "linear-sequence" | "quadratic-sequence" | "geometric-sequence";
  formula: Tree;
  steps(): Steps;
  slips(): Slips;
}

const N = letter("n");

/** The rule of a linear, geometric or quadratic sequence. */
export function ruleOf(terms: Tree[]): Rule | null {
  if (terms.length < 3 || !terms.every(isPlainNumber)) return null;
  const [values, style] = [terms.map(numberOf), styleOf(...terms)];
  return linear(values, style) ?? geometric(values, style) ?? quadratic(values, style);
}

/** The steps to a rule, and the rule itself, for a question that goes on to use it. */
export function stepsToRule(rule: Rule): Steps {
  const answer = expressionAnswer(rule.formula, () => true);
  return [...rule.steps(), step("nth-term", {}, answer, bounded(rule.slips) ?? [])];
}

function gapsIn(values: Fraction[]): Fraction[] {
  return values.slice(1).map((value, place) => value.sub(values[place] ?? 0));
}

/** The one value that a list repeats, unless it is zero. */
function steady([first, ...others]: Fraction[]): Fraction | null {
  return first && !first.equals(0) && others.length > 0 && others.every((each) => each.equals(first)) ? first : null;
}

function numberStep(name: string, value: Fraction, style: Style, values = {}): Steps[number] {
  return step(name, values, expressionAnswer(numberTree(value, style)));
}

/** Answered by the whole row, or its first few. */
function listStep(name: string, row: Fraction[], style: Style, values = {}): Steps[number] {
  const text = row.map((value) => written(numberTree(value, style))).join(", ");
  const accepts = (reply: string): string | null => {
    const given = reply.match(/-?\d+(?:\.\d+)?/g) ?? [];
    return given.length > 1 && !/n\b/.test(reply) && given.every((each, place) => row[place]?.equals(each))
      ? text
      : null;
  };
  return { ...step(name, values, { text, letters: [], judge: () => "wrong" }), accepts };
}

/** "2n²" says as much as "2". */
function asFront(reply: string): string {
  return reply.replace(/^n ?(?:\^ ?2|²|squared)$/, "1").replace(/(?<=\d) ?n ?(?:\^ ?2|²|squared)$/, "");
}

/** Takes the gap in words too: "it goes down in 3s". */
function gapStep(gap: Fraction, style: Style): Steps[number] {
  const asked = numberStep("gap", gap, style);
  const accepts = (reply: string): string | null => {
    const way = choiceIn(reply, ["up", "add", "down", "subtract"]);
    const size = way && numberOffered(reply)?.abs();
    const isRight = size && gap.equals(["up", "add"].includes(way) ? size : size.neg());
    return isRight ? asked.answer : (asked.accepts?.(reply) ?? null);
  };
  return { ...asked, accepts };
}

function linear(values: Fraction[], style: Style): Rule | null {
  const [gap, first = new Fraction(0)] = [steady(gapsIn(values)), values[0]];
  if (!gap) return null;
  const line = (slope: Fraction, number: Fraction): Tree =>
    tidied(sum(product([numberTree(slope), N]), numberTree(number)), style);
  const table = {
    table: written(line(gap, new Fraction(0))),
    first: written(numberTree(first, style)),
    gap: written(numberTree(gap, style)),
  };
  return {
    method: "linear-sequence",
    formula: line(gap, first.sub(gap)),
    steps: () => [gapStep(gap, style), numberStep("shift", first.sub(gap), style, table)],
    slips: () => [
      ...slip("gave-term-to-term-rule", () => written(line(new Fraction(1), gap))),
      ...slip("used-first-term", () => written(line(gap, first))),
      ...slip("forgot-to-shift", () => table.table),
    ],
  };
}

function geometric(values: Fraction[], style: Style): Rule | null {
  const [first] = values;
  if (!first || values.some((value) => value.equals(0))) return null;
  const ratio = steady(values.slice(1).map((value, place) => value.div(values[place] ?? 1)));
  if (!ratio || ratio.equals(1)) return null;
  const times = (start: Fraction, index: Tree): Tree =>
    product([...(start.equals(1) ? [] : [numberTree(start, style)]), power(numberTree(ratio, style), index)], true);
  return {
    method: "geometric-sequence",
    formula: first.equals(ratio) ? times(new Fraction(1), N) : times(first, sum(N, negative(whole(1)))),
    steps: () => [numberStep("ratio", ratio, style), numberStep("multiplications", new Fraction(3), style)],
    slips: () => slip("one-power-too-many", () => written(times(first, N))),
  };
}

function quadratic(values: Fraction[], style: Style): Rule | null {
  const second = steady(gapsIn(gapsIn(values)));
  if (!second) return null;
  const squares = (front: Fraction): Tree => product([numberTree(front), power(N, whole(2))]);
  const withFront = (front: Fraction): Tree => {
    const [one = front, two = front] = values.map((value, place) => value.sub(front.mul((place + 1) ** 2)));
    return tidied(sum(squares(front), product([numberTree(two.sub(one)), N]), numberTree(one.mul(2).sub(two))), style);
  };
  const front = second.div(2);
  const rest = tidied(sum(withFront(front), negative(squares(front))), style);
  return {
    method: "quadratic-sequence",
    formula: withFront(front),
    steps: () => [
      listStep("gaps", gapsIn(values), style),
      numberStep("second-gap", second, style),
      step(
        "squares-front",
        { gap: written(numberTree(second, style)) },
        { ...expressionAnswer(numberTree(front, style)), prepare: asFront },
      ),
      listStep(
        "rest",
        values.map((value, place) => value.sub(front.mul((place + 1) ** 2))),
        style,
        { part: written(tidied(squares(front), style)) },
      ),
      step(
        "rule-of-rest",
        { part: written(tidied(squares(front), style)) },
        expressionAnswer(rest, () => true),
      ),
    ],
    slips: () => slip("did-not-halve", () => written(withFront(second))),
  };
}
