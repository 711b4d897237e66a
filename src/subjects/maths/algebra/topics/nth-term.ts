import Fraction from "fraction.js";
import { phrase, type Wording } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Exercise, Lesson } from "../../../subject.ts";
import { allOf } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { choiceIn, numberOffered } from "../../replies.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { bounded } from "../engine/effort.ts";
import { parseTree } from "../engine/parse.ts";
import { numberTree, type Style, styleOf, tidied } from "../engine/tidy.ts";
import {
  isPlainNumber,
  letter,
  lettersOf,
  negative,
  power,
  product,
  substituted,
  sum,
  type Tree,
  whole,
} from "../engine/tree.ts";
import { numberOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { puttingIn } from "../methods/putting-in.ts";
import { forAge, signed } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, type Steps, slip, step } from "../teaching.ts";

/** A sequence's rule, and the way to it. */
interface Rule {
  method: "linear-sequence" | "quadratic-sequence" | "geometric-sequence";
  formula: Tree;
  steps(): Steps;
  slips(): Slips;
}

const termOf = heardPhrases("heard-algebra-term-of");
const termFrom = heardPhrases("heard-algebra-term-from");
const NTH = /^(?:n ?-?(?:th|ieme|te[ns]?|esimo)?|general|allgemeine)$/;
const ORDINAL = /^([1-9]\d{0,3})(?:st|nd|rd|th|e|eme|ieme|o|te)?$/;
const N = letter("n");

export const nthTerm = algebraTopic({
  id: "nth-term",
  ages: [11, 17],
  needs: ["sequences", "substitution"],
  read({ text }) {
    const [stated, wantedFrom] = termFrom(text) ?? [];
    if (stated) return fromRule(parseTree(stated), wantedFrom);
    const [wanted = "", list = ""] = termOf(text) ?? [];
    const trees = allOf(list.split(list.includes(", ") ? ", " : /[, ]/).map(parseTree)) ?? [];
    if (trees.length < 3 || !trees.every(isPlainNumber)) return null;
    const [values, style] = [trees.map(numberOf), styleOf(...trees)];
    const rule = linear(values, style) ?? geometric(values, style) ?? quadratic(values, style);
    const sequence = trees.map(written).join(", ");
    const position = ORDINAL.exec(wanted)?.[1];
    if (!rule || (!position && !NTH.test(wanted))) return null;
    const lesson = (): Lesson<Wording> => lessonOf(rule.method, { steps: rule.steps(), slips: rule.slips() });
    const similar = (dice: Dice): string => EXAMPLES[rule.method](dice).join(", ");
    if (!position) {
      return {
        statement: phrase("algebra-task-nth-term", { sequence }),
        ...answering(expressionAnswer(rule.formula, () => true)),
        teach: lesson,
        another: (dice) => `Find the nth term of ${similar(dice)}`,
      };
    }
    const ruleStep = step(
      "nth-term",
      { sequence },
      expressionAnswer(rule.formula, () => true),
      bounded(rule.slips) ?? [],
    );
    return {
      statement: phrase("algebra-task-term", { position, sequence }),
      answer: written(numberTree(numberOf(substituted(rule.formula, { n: whole(Number(position)) })), style)),
      teach: () =>
        lessonOf(rule.method, {
          steps: [...rule.steps(), ruleStep],
          finish: phrase("algebra-finish-term", { position }),
        }),
      another: (dice) => `Find term ${position} of ${similar(dice)}`,
    };
  },
  practice(dice, age) {
    const sequence = forAge(dice, age, [
      [0, () => EXAMPLES["linear-sequence"](dice).join(", ")],
      [13, () => EXAMPLES["linear-sequence"](dice, -1).join(", ")],
      [15, () => EXAMPLES["quadratic-sequence"](dice).join(", ")],
      [16, () => EXAMPLES["geometric-sequence"](dice).join(", ")],
    ]);
    return `Find the nth term of ${sequence}`;
  },
});

function firstTerms(term: (n: number) => number): number[] {
  return [1, 2, 3, 4, 5].map(term);
}

const EXAMPLES = {
  "linear-sequence"(dice: Dice, direction = 1): number[] {
    const [gap, start] = [dice.between(2, 9), direction > 0 ? dice.between(1, 12) : dice.between(30, 50)];
    return firstTerms((n) => start + direction * gap * (n - 1));
  },
  "quadratic-sequence"(dice: Dice): number[] {
    const [a, b, c] = [dice.between(1, 3), dice.between(0, 4), signed(dice, 1, 5)];
    return firstTerms((n) => a * n * n + b * n + c);
  },
  "geometric-sequence"(dice: Dice): number[] {
    const [start, ratio] = [dice.between(2, 7), dice.between(2, 4)];
    return firstTerms((n) => start * ratio ** (n - 1));
  },
};

function fromRule(formula: Tree | null, wanted = ""): Exercise | null {
  const position = ORDINAL.exec(wanted)?.[1];
  if (!formula || !position || lettersOf(formula).join() !== "n") return null;
  return {
    statement: phrase("algebra-task-term-from", { formula: written(formula), position }),
    ...puttingIn(formula, { n: whole(Number(position)) }),
  };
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
      numberStep("second-gap", second, style),
      numberStep("squares-front", front, style, { gap: written(numberTree(second, style)) }),
      step(
        "left-over",
        { part: written(tidied(squares(front), style)) },
        expressionAnswer(rest, () => true),
      ),
    ],
    slips: () => slip("did-not-halve", () => written(withFront(second))),
  };
}
