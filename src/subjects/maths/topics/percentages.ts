import type Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Question, Step, Topic } from "../../subject.ts";
import { asMixed, asNumber, placesOf } from "../notation.ts";
import { isPlainValue, plainValueIn } from "../numbers.ts";
import { heardPhrases, oneHeard } from "../phrases.ts";
import { amountSumIn, comparable } from "../sums/amounts.ts";
import { exerciseOn, has, oneStepOf, sumIn } from "../sums/sum.ts";
import {
  inTurn,
  type Method,
  method,
  notation,
  openedWith,
  phrase,
  placeSlips,
  shown,
  slip,
  step,
} from "../teaching.ts";
import { amountIn, asAmount, type Unit } from "../units.ts";
import { changingForm } from "./fractions/forms.ts";
import { stepByStep } from "./order-of-operations.ts";

const PER_CENT = new RegExp(`%|${oneHeard("heard-within-percent")}`);

export const percentages: Topic = {
  id: "percentages",
  subject: "maths",
  strand: "fractions",
  ages: [10, 99],
  needs: ["fractions", "decimals"],
  followUps: {
    "follow-off": ({ givens: [part, whole] }) => `decrease ${whole} by ${part}`,
    "follow-on": ({ givens: [part, whole] }) => `increase ${whole} by ${part}`,
  },
  read: (question) => readChange(question) ?? readAsPercent(question) ?? readSum(question),
  practice({ between, pick }, age) {
    const [percent, amount] = [pick(age <= 10 ? [10, 25, 50] : [5, 15, 20, 30, 35, 40, 60, 75]), between(2, 15) * 20];
    const share = `${percent}% of ${amount}`;
    return age <= 12 ? share : pick([share, `Increase ${amount} by ${percent}%`, `Decrease ${amount} by ${percent}%`]);
  },
};

function readSum(question: Question): Exercise | null {
  const withUnit = amountSumIn(question);
  const sum = sumIn(question) ?? withUnit;
  if (!sum || !(sum.form === "percentage" || has(sum, "percent"))) return null;
  const { expression, value, form } = sum;
  const one = oneStepOf(sum);
  return exerciseOn(sum, (pupil) => {
    if (form && isPlainValue(expression) && value.gte(0)) return changingForm(expression, value, form, pupil);
    const isShare = one?.kind === "multiply" && one.left.kind === "percent";
    return isShare ? percentOf(one.a.mul(100), one.b, withUnit?.unit ?? null) : stepByStep(expression);
  });
}

const increasing = heardPhrases("heard-increase");
const decreasing = heardPhrases("heard-decrease");

function readChange({ text }: Question): Exercise | null {
  const up = increasing(text);
  const [amountText = "", change = ""] = up ?? decreasing(text) ?? [];
  const percent = PER_CENT.test(change) ? plainValueIn(change)?.mul(100) : null;
  const start = percent && amountIn(amountText);
  if (!percent || !start) return null;
  const values = { amount: asAmount(start.value, start.unit), by: `${asNumber(percent)}%` };
  return {
    statement: up ? phrase("percent-increase", values) : phrase("percent-decrease", values),
    answer: asAmount(start.value.mul(percent.div(up ? 100 : -100).add(1)), start.unit),
    teach: () => changing(start.value, percent, start.unit, up ? 1 : -1),
  };
}

const partAndWhole = heardPhrases("heard-as-percent-of");

function readAsPercent({ text }: Question): Exercise | null {
  const pair = comparable(partAndWhole(text) ?? []);
  if (!pair?.whole.gt(0)) return null;
  const { part, whole } = pair;
  const percent = part.div(whole).mul(100);
  return {
    statement: phrase("percent-as-percent", pair.shown),
    answer: `${placesOf(percent) === null ? asMixed(percent) : asNumber(percent)}%`,
    teach: () => asPercent(part, whole),
  };
}

const BY_HALVING: Record<number, number[]> = { 5: [5], 2.5: [5, 2.5], 7.5: [5, 2.5] };

/** The easy percentages that this one is built from: 10% and 5% for 15%. */
function piecesOf(percent: Fraction): number[] {
  if (percent.equals(75)) return [25];
  if ([50, 25, 10, 1].some((easy) => percent.equals(easy))) return [];
  const [tens, ones] = [percent.div(10).floor().mul(10).valueOf(), percent.mod(10).valueOf()];
  const pieces = [10, ...(ones === 0 ? [] : [tens, ...(BY_HALVING[ones] ?? [1, ones])])];
  return [...new Set(pieces)].filter((piece) => piece > 0 && !percent.equals(piece));
}

function pieceStep(piece: number, amount: Fraction, unit: Unit | null): Step<Wording> {
  const ask = phrase("percent-what-is", { percent: piece, amount: asAmount(amount, unit) });
  const value = amount.mul(piece).div(100);
  const shareOut = phrase("percent-share-out", { piece, parts: 100 / piece });
  const hint = [50, 25, 10, 1].includes(piece) ? shareOut : phrase("percent-from-earlier", { piece });
  return step(`percent-${piece}`, ask, asAmount(value, unit), hint, ...placeSlips(value, "decimal-point"));
}

function percentOf(percent: Fraction, amount: Fraction, unit: Unit | null): Method {
  const pieces = piecesOf(percent);
  const result = amount.mul(percent).div(100);
  const wanted = `${asNumber(percent)}%`;
  const meaning = phrase("percent-meaning");
  const steps = openedWith(
    phrase("percent-opening"),
    pieces.map((piece) => pieceStep(piece, amount, unit)),
  );
  const easy = pieces[0] ?? percent.valueOf();
  const parts = step(
    "parts",
    phrase("percent-how-many-make-whole", { wanted }),
    100 / easy,
    phrase("percent-whole-is-100"),
  );
  const line = (piece: Fraction | number): Wording =>
    notation(`${shown(piece)}% of ${asNumber(amount)} = ${asNumber(amount.mul(piece).div(100))}`);
  return method({
    steps: pieces.length > 0 ? steps : [parts],
    finish: pieces.length > 0 ? phrase("percent-build", { wanted }) : phrase("percent-share-now"),
    hints: [phrase("percent-as-fraction", { wanted }), meaning, phrase("percent-as-decimal")],
    rule: phrase("percent-rule"),
    slips: [
      slip("percent-as-amount", amount.sub(percent), meaning),
      slip("found-what-is-left", amount.sub(result), meaning),
      ...(percent.equals(0) ? [] : [slip("divided-by-the-percentage", amount.div(percent), meaning)]),
      ...placeSlips(result, "decimal-point"),
    ],
    working: [
      ...pieces.map(line),
      ...(pieces.length > 0 || percent.equals(0) ? [] : [`${asNumber(amount)} ÷ ${100 / easy} = ${asNumber(result)}`]),
      line(percent),
    ],
    diagram: { kind: "fraction-bars", bars: [{ parts: 100 / easy, shaded: 1, label: asNumber(amount) }] },
  });
}

function changing(amount: Fraction, percent: Fraction, unit: Unit | null, direction: 1 | -1): Method {
  const share = percentOf(percent, amount, unit);
  const change = amount.mul(percent).div(100);
  const apply = (by: Fraction): Fraction => amount.add(by.mul(direction));
  const whichWay = phrase("percent-which-way");
  const rule = phrase("percent-rule-change");
  const pieces = share.steps.filter(({ id }) => id !== "parts");
  const ofIt = phrase("percent-what-is", { percent, amount: asAmount(amount, unit) });
  const ask = pieces.length > 0 ? ofIt : inTurn(phrase("percent-change-first"), ofIt);
  const hint =
    pieces.length > 0
      ? share.rule
      : phrase("percent-share-out", { piece: percent, parts: percent.equals(0) ? 1 : percent.inverse().mul(100) });
  const opened = openedWith(phrase("percent-find-first", { percent }), pieces);
  return {
    ...share,
    steps: [...opened, step("change", ask, asAmount(change, unit), hint)],
    finish: phrase("percent-new-amount"),
    hints: [whichWay, ...share.hints],
    rule,
    slips: [
      slip("changed-the-wrong-way", apply(change.neg()), whichWay),
      slip("percent-as-amount", apply(percent), rule),
    ],
    working: [
      ...share.working,
      `${asNumber(amount)} ${direction > 0 ? "+" : "−"} ${asNumber(change)} = ${asNumber(apply(change))}`,
    ],
  };
}

function asPercent(part: Fraction, whole: Fraction): Method {
  const which = phrase("percent-part-or-whole");
  const share = part.div(whole);
  return method({
    steps: [step("whole", phrase("percent-which-is-whole"), whole, phrase("percent-whole-hint"))],
    finish: phrase("percent-over-whole"),
    hints: [phrase("percent-to-hundredths"), phrase("percent-whole-on-bottom", { whole })],
    rule: phrase("percent-rule-as-percent"),
    slips: part.equals(0) ? [] : [slip("wrong-way-round", `${asNumber(whole.div(part).mul(100))}%`, which)],
    working: [
      `${asNumber(part)} ÷ ${asNumber(whole)} = ${asNumber(share)}`,
      `${asNumber(share)} × 100 = ${asNumber(share.mul(100))}`,
    ],
  });
}
