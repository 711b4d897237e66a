import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Question, Step, Topic } from "../../subject.ts";
import {
  BOX,
  type Expression,
  valueOf as exactValue,
  INVERSES,
  lettersOf,
  type Operation,
  operate,
  parseExpression,
  partsOf,
} from "../expression.ts";
import { asFraction, asNumber, asOperand, SIGNS, written } from "../notation.ts";
import { allOf, isCounting, isPlainValue, isWhole, plainValueIn, replaced, total } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, markedAs, mentions } from "../replies.ts";
import { operationStep } from "../sums/operations.ts";
import { sizedFor, tableFor } from "../sums/whole-numbers.ts";
import { type Method, method, notation, phrase, slip, step, whatIs } from "../teaching.ts";
import { readMissingBrackets, readMissingDigit, readMissingSign } from "./missing-signs.ts";

export const missingNumbers: Topic = {
  id: "missing-numbers",
  subject: "maths",
  strand: "number",
  ages: [6, 10],
  needs: ["addition", "subtraction"],
  read: (question) =>
    readMissingNumber(question) ??
    readMissingSign(question) ??
    readMissingDigit(question) ??
    readMissingBrackets(question),
  practice(dice, age, wish = "") {
    const bond = Number(/\b(?:10|20|50|100|1000)\b/.exec(wish)?.[0]);
    if (bond) return `${dice.between(1, bond - 1)} + □ = ${bond}`;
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

/** "12 is 4 more than what?" gives the result first. */
const RESULT_FIRST = Object.entries({
  more: (by: string) => `${BOX} + ${by}`,
  less: (by: string) => `${BOX} - ${by}`,
  times: (by: string) => `${BOX} × ${by}`,
}).map(([name, write]) => ({ read: heardPhrases(`heard-result-first-${name}`), write }));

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
  for (const { read, write } of RESULT_FIRST) {
    const [result, by = "2"] = read(text.replace(/□$/, "what")) ?? [];
    if (result && [result, by].every(plainValueIn)) return `${write(by)} = ${result}`;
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
    mark: (reply) => (filledIn.includes("/") && bareReply(reply) === filledIn ? markedAs(true, filledIn) : null),
    teach: () => ({
      ...(equalFractions(unknown, known, value) ??
        fromAPart(unknown, target) ??
        fromTheParts(unknown, target) ??
        byCounting(unknown, known) ??
        workingBackwards(undone, known, target, check)),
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

/** Peels the operations off the box, outermost first. Null where no one number fits. */
function undoings(side: Expression, target: Fraction): Undoing[] | null {
  if (side.kind === "letter") return [];
  if (side.kind === "brackets") return undoings(side.inner, target);
  if (!("left" in side) || side.kind === "power") return null;
  const isFirst = hasBox(side.left);
  const [part, known] = isFirst ? [side.left, exactValue(side.right)] : [side.right, exactValue(side.left)];
  // 9 − □ = 4 and 24 ÷ □ = 6 keep their operation and swap their numbers.
  const swaps = !isFirst && (side.kind === "subtract" || side.kind === "divide");
  const kind = swaps ? side.kind : INVERSES[side.kind];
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
    ...(only ? [orCountingUp(operationStep("operation", phrase("missing-which-operation"), only.kind, bar))] : []),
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

/** Counting on finds a difference, and counting in steps divides. */
function orCountingUp(asked: Step<Wording>): Step<Wording> {
  const counts = (reply: string): boolean =>
    /^(?:subtract|divide)$/.test(asked.answer) && mentions(reply, `heard-counting-to-${asked.answer}`);
  return { ...asked, accepts: (reply) => (counts(reply) ? asked.answer : (asked.accepts?.(reply) ?? null)) };
}

/** 3/5 of □ = 24 goes by way of one fifth, and 30% by way of 10%. */
function fromAPart(unknown: Expression, target: Fraction): Method | null {
  const share =
    unknown.kind === "multiply" && unknown.written === "of" && unknown.right.kind === "letter" ? unknown.left : null;
  const size = share && share.kind !== "number" ? exactValue(share) : null;
  if (!share || !size?.gt(0)) return null;
  const tenths = size.mul(10);
  const [have, inWhole] = share.kind === "percent" && isWhole(tenths) ? [tenths.n, 10n] : [size.n, size.d];
  const piece = share.kind === "percent" ? `${asNumber(new Fraction(100).div(inWhole))}%` : `1/${inWhole}`;
  const [each, rule] = [target.div(have), phrase("missing-rule-part")];
  const onePiece = step("one-piece", phrase("missing-one-piece", { share: written(share), target, piece }), each, rule);
  const pieces = step("pieces", phrase("percent-how-many-make-whole", { wanted: piece }), inWhole, rule);
  return method({
    steps: have > 1n ? [onePiece, pieces] : [pieces],
    finish: phrase("missing-build-whole"),
    hints: [phrase("missing-bar"), rule],
    rule,
    slips: [slip("did-not-work-backwards", target.mul(size), phrase("missing-put-back"))],
    working: [
      ...(have > 1n ? [`${asNumber(target)} ÷ ${have} = ${asNumber(each)}`] : []),
      `${asNumber(each)} × ${inWhole} = ${asNumber(target.div(size))}`,
    ],
  });
}

/** 5000 + □ + 30 + 2 starts from the parts that are there. */
function fromTheParts(unknown: Expression, target: Fraction): Method | null {
  const termsOf = (sum: Expression): Expression[] => (sum.kind === "add" ? [...termsOf(sum.left), sum.right] : [sum]);
  const terms = termsOf(unknown);
  const known = allOf(terms.filter(({ kind }) => kind !== "letter").map(exactValue));
  if (!known || known.length < 2) return null;
  const [sum, rule] = [known.map(asOperand).join(" + "), phrase("missing-rule")];
  return method({
    steps: [step("known", whatIs(sum), total(known), phrase("missing-bar"))],
    finish: phrase("missing-how-much-more", { target }),
    hints: [phrase("missing-bar"), phrase("missing-try")],
    rule,
    working: [
      `${sum} = ${asNumber(total(known))}`,
      `${asNumber(target)} − ${asOperand(total(known))} = ${asNumber(target.sub(total(known)))}`,
    ],
  });
}

const LARGEST_BOND = 20;
const LARGEST_TABLE = 12;

/** 6 + □ = 10 is counted on, and □ × 6 = 42 is found in the times table. Neither needs undoing. */
function byCounting(unknown: Expression, known: Expression): Method | null {
  if ((unknown.kind !== "add" && unknown.kind !== "multiply") || known.kind !== "number") return null;
  const [box, given] = unknown.left.kind === "letter" ? [unknown.left, unknown.right] : [unknown.right, unknown.left];
  if (box.kind !== "letter" || given.kind !== "number" || !isCounting(given.value)) return null;
  const [from, to] = [given.value, known.value];
  const isBond = unknown.kind === "add";
  const found = isBond ? to.sub(from) : to.div(from);
  if (!isCounting(found) || (isBond ? to.gt(LARGEST_BOND) : found.gt(LARGEST_TABLE) || from.gt(LARGEST_TABLE)))
    return null;
  const putBack = phrase("missing-put-back");
  return method({
    hints: [
      phrase(isBond ? "missing-count-on" : "missing-count-in", { from, to }),
      phrase("missing-try"),
      phrase("missing-bar"),
    ],
    rule: phrase(isBond ? "missing-rule-count-on" : "missing-rule-count-in"),
    slips: [from.add(to), from.mul(to), to.sub(from)].map((value) => slip("did-not-work-backwards", value, putBack)),
    working: [`${asNumber(to)} ${SIGNS[INVERSES[unknown.kind]]} ${asNumber(from)} = ${asNumber(found)}`],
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
    hints: [phrase("missing-see-the-scale", { from, to: given.value }), phrase("fractions-same-to-both")],
    rule,
    slips: [slip("added-to-top-and-bottom", given.value.sub(from).add(other), rule)],
    working: [
      `${from} ${sign} ${asNumber(by)} = ${given.text}`,
      `${other} ${sign} ${asNumber(by)} = ${asNumber(value)}`,
    ],
  });
}
