import type Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Question, Step, Topic } from "../../subject.ts";
import {
  type Expression,
  valueOf as exactValue,
  lettersOf,
  type Operation,
  operate,
  parseExpression,
  partsOf,
} from "../expression.ts";
import { asFraction, asNumber, asOperand, SIGNS, written } from "../notation.ts";
import { isPlainValue, isWhole, plainValueIn, replaced } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, markedAs } from "../replies.ts";
import { operationStep } from "../sums/operations.ts";
import { sizedFor, tableFor } from "../sums/whole-numbers.ts";
import { type Method, method, notation, phrase, slip, step, whatIs } from "../teaching.ts";
import { readMissingBrackets, readMissingSign } from "./missing-signs.ts";

const BOX = "□";

export const missingNumbers: Topic = {
  id: "missing-numbers",
  subject: "maths",
  strand: "number",
  ages: [6, 10],
  needs: ["addition", "subtraction"],
  read: (question) => readMissingNumber(question) ?? readMissingSign(question) ?? readMissingBrackets(question),
  practice(dice, age) {
    const [a, b, table] = [sizedFor(Math.min(age, 8), dice), sizedFor(Math.min(age, 8), dice), tableFor(age, dice)];
    const adding = [`${a} + □ = ${a + b}`, `${a + b} − □ = ${a}`];
    return dice.pick(age <= 7 ? adding : [...adding, `□ × ${table} = ${table * dice.between(2, 10)}`]);
  },
};

/** One operation undone: the sum that does it, and what the part with the box must then be. */
interface Undoing {
  kind: Operation["kind"];
  sum: string;
  part: Expression;
  value: Fraction;
}

const IN_WORDS = [
  { read: heardPhrases("heard-add-to-make"), sign: "+" },
  { read: heardPhrases("heard-take-to-leave"), sign: "-" },
  { read: heardPhrases("heard-multiply-to-make"), sign: "×" },
];

const partOfNumber = heardPhrases("heard-part-of-a-number");
const riddle = heardPhrases("heard-number-riddle");
const MOVES = Object.entries({ add: "+", subtract: "-", multiply: "×", divide: "÷" }).map(([name, sign]) => {
  return { sign, read: heardPhrases(`heard-riddle-${name}`) };
});

/** "What do I add to 37 to make 100?" is 37 + □ = 100. */
function inSigns(text: string): string {
  for (const { read, sign } of IN_WORDS) {
    const gaps = read(text);
    if (gaps?.every(plainValueIn)) return gaps.join(` ${sign} ${BOX} = `);
  }
  const [part, result] = partOfNumber(text) ?? [];
  if (part && result && plainValueIn(part)) return `${part} of ${BOX} = ${result}`;
  return riddleInSigns(text) ?? text;
}

/** "I think of a number, double it and add 4. The answer is 18" is □ × 2 + 4 = 18. */
function riddleInSigns(text: string): string | null {
  const [moves, result] = riddle(text) ?? [];
  let sum = BOX;
  for (const move of moves?.split(/,? (?:and then|and|then) |, /) ?? []) {
    const known = MOVES.find(({ read }) => read(move));
    const [by = "2"] = known?.read(move) ?? [];
    if (!known || !plainValueIn(by)) return null;
    const needsBrackets = "×÷".includes(known.sign) && /[-+] [^ )]+$/.test(sum);
    sum = `${needsBrackets ? `(${sum})` : sum} ${known.sign} ${by}`;
  }
  return result ? `${sum} = ${result}` : null;
}

function readMissingNumber({ text }: Question): Exercise | null {
  const equation = inSigns(text);
  if (equation.split(BOX).length !== 2) return null;
  const [left, right, third] = equation.split("=").map(withBox);
  if (!left || !right || third !== undefined) return null;
  const [unknown, known] = hasBox(left) ? [left, right] : [right, left];
  const target = exactValue(known);
  const undone = target && unknown.kind !== "letter" ? undoings(unknown, target) : null;
  const value = undone?.at(-1)?.value;
  if (!target || !undone || !value || !exactValue(filled(unknown, value))?.equals(target)) return null;
  const hasFraction = [left, right].flatMap(partsOf).some(({ kind }) => kind === "fraction");
  const filledIn = written(filled(unknown, value)).replace(" ÷ ", "/");
  const check = `${written(filled(left, value))} = ${written(filled(right, value))}`;
  return {
    statement: notation(`${written(left)} = ${written(right)}`),
    answer: hasFraction ? asFraction(value) : asNumber(value),
    // "8/12" for 2/3 = □/12.
    mark: (reply) => (hasFraction && bareReply(reply) === filledIn ? markedAs(true, filledIn) : null),
    teach: () => ({
      ...(equalFractions(unknown, known, value) ?? workingBackwards(undone, known, target, check)),
      diagram: { kind: "balance", left: written(left), right: written(right) },
    }),
  };
}

/** Next to a box, x can only mean times. */
function withBox(side: string): Expression | null {
  if (/\d□|□\d/.test(side)) return null;
  const expression = parseExpression(side.replaceAll("x", "×").replace(BOX, " n "));
  const letters = expression ? partsOf(expression).filter(({ kind }) => kind === "letter") : [];
  if (!expression || letters.length !== Number(side.includes(BOX))) return null;
  return replaced(expression, (part) => (part.kind === "letter" ? { kind: "letter", name: BOX } : undefined));
}

function hasBox(expression: Expression): boolean {
  return lettersOf(expression).length > 0;
}

function filled(side: Expression, value: Fraction): Expression {
  return replaced(side, (part) =>
    part.kind === "letter" ? { kind: "number", value, text: asOperand(value) } : undefined,
  );
}

const OPPOSITE = { add: "subtract", subtract: "add", multiply: "divide", divide: "multiply" } as const;

/** Peels the operations off the box, outermost first. Null where no one number fits. */
function undoings(side: Expression, target: Fraction): Undoing[] | null {
  if (side.kind === "letter") return [];
  if (side.kind === "brackets") return undoings(side.inner, target);
  if (!("left" in side) || side.kind === "power") return null;
  const isFirst = hasBox(side.left);
  const [part, known] = isFirst ? [side.left, exactValue(side.right)] : [side.right, exactValue(side.left)];
  // 9 − □ = 4 and 24 ÷ □ = 6 keep their operation and swap their numbers.
  const swaps = !isFirst && (side.kind === "subtract" || side.kind === "divide");
  const kind = swaps ? side.kind : OPPOSITE[side.kind];
  const [a, b] = swaps ? [known, target] : [target, known];
  const value = a && b && operate(kind, a, b);
  const rest = value && undoings(part, value);
  return (
    a && b && value && rest && [{ kind, sum: `${asOperand(a)} ${SIGNS[kind]} ${asOperand(b)}`, part, value }, ...rest]
  );
}

function workingBackwards(undone: Undoing[], known: Expression, target: Fraction, check: string): Method {
  const rule = phrase("missing-rule");
  const bar = phrase("missing-bar");
  const sameWorth = phrase("missing-same-worth");
  const [only] = undone.length === 1 ? undone : [];
  const steps: Step<Wording>[] = [
    ...(isPlainValue(known) ? [] : [step("other-side", whatIs(written(known)), target, sameWorth)]),
    ...undone
      .slice(0, -1)
      .map(({ part, value }, index) =>
        step(`undo-${index + 1}`, phrase("missing-what-must", { part: written(part) }), value, rule),
      ),
    ...(only ? [operationStep("operation", phrase("missing-which-operation"), only.kind, bar)] : []),
  ];
  const [a, b] = only?.sum.split(/ [-−+×÷] /).map(plainValueIn) ?? [];
  const putBack = phrase("missing-put-back");
  const misread = a && b ? [a.add(b), a.sub(b).abs(), a.mul(b)] : [];
  return method({
    steps,
    finish: phrase("missing-finish"),
    hints: [phrase("missing-try"), phrase("missing-backwards"), sameWorth],
    rule,
    slips: misread.map((value) => slip("did-not-work-backwards", value, putBack)),
    working: [...undone.map(({ sum, value }) => `${sum} = ${asNumber(value)}`), notation(check)],
  });
}

/** 3/4 = □/12 is about scaling, not undoing. */
function equalFractions(unknown: Expression, known: Expression, value: Fraction): Method | null {
  if (known.kind !== "fraction" || known.whole || known.top === 0n || unknown.kind !== "divide") return null;
  const isTop = unknown.left.kind === "letter";
  const given = isTop ? unknown.right : unknown.left;
  if (given.kind !== "number" || (!isTop && unknown.right.kind !== "letter")) return null;
  const [from, other] = isTop ? [known.bottom, known.top] : [known.top, known.bottom];
  const scale = given.value.div(from);
  const [id, by, sign] = isWhole(scale)
    ? ["missing-multiplied-by", scale, "×"]
    : ["missing-divided-by", scale.inverse(), "÷"];
  const rule = phrase("missing-rule-equal-fractions");
  return method({
    steps: [step("scale", phrase(id, { from, to: given.value }), by, phrase("missing-scale-hint"))],
    finish: phrase("missing-same-to-other"),
    hints: [phrase("fractions-same-to-both")],
    rule,
    slips: [slip("added-to-top-and-bottom", given.value.sub(from).add(other), rule)],
    working: [
      `${from} ${sign} ${asNumber(by)} = ${given.text}`,
      `${other} ${sign} ${asNumber(by)} = ${asNumber(value)}`,
    ],
  });
}
