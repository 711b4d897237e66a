import Fraction from "fraction.js";
import type { Dice } from "../../../dice.ts";
import type { Exercise, Pupil, Question, Topic } from "../../../subject.ts";
import { asFraction } from "../../notation.ts";
import { counting, isCounting, isPlainValue, plainValueIn } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { amountSumIn, comparable } from "../../sums/amounts.ts";
import { exerciseOn, has, oneStepOf, type Sum, sumIn } from "../../sums/sum.ts";
import { signWished } from "../../sums/wishes.ts";
import { type Method, method, phrase, signSlip, slip, step } from "../../teaching.ts";
import { withSigns } from "../negatives.ts";
import { stepByStep } from "../order-of-operations.ts";
import { addingFractions } from "./adding.ts";
import { changingForm } from "./forms.ts";
import { dividingFractions, fractionOfAmount, multiplyingFractions } from "./multiplying.ts";
import { readAnyEquivalent, readKindOfFraction, readPart } from "./parts.ts";
import { simplified, termsOf } from "./terms.ts";
import { orWholesFirst } from "./wholes-first.ts";

export const fractions: Topic = {
  id: "fractions",
  subject: "maths",
  strand: "fractions",
  ages: [7, 99],
  needs: ["addition", "subtraction", "multiplication", "division"],
  read: (question) =>
    readKindOfFraction(question) ??
    readSum(question) ??
    readShareOfAmount(question) ??
    readFractionOf(question) ??
    readReciprocal(question) ??
    readPart(question) ??
    readAnyEquivalent(question),
  practice(dice, age, wish = "") {
    const { between, pick } = dice;
    const bottom = pick(age <= 8 ? [2, 3, 4] : [3, 4, 5, 6, 8, 10]);
    const [a, b] = [fractionWith(bottom, dice), fractionWith(pick([2, 3, 4, 5, 6]), dice)];
    const [first, second] = [a, b].map(asFraction);
    const [scale, alike] = [between(2, 6), pick([5, 7, 9, 11])];
    const easiestFirst = [
      `${first} of ${bottom * between(2, age <= 8 ? 6 : 12)}`,
      `${between(1, (alike - 1) / 2)}/${alike} + ${between(1, (alike - 1) / 2)}/${alike}`,
      `Simplify ${Number(a.n) * scale}/${bottom * scale}`,
      `${first} + ${second}`,
      a.equals(b) ? `1 − ${first}` : a.gt(b) ? `${first} − ${second}` : `${second} − ${first}`,
      `${first} × ${second}`,
      `${first} ÷ ${second}`,
    ];
    const forAge = easiestFirst.slice(age >= 12 ? 3 : 0, Math.max(1, age - 6) + (age >= 10 ? 1 : 0));
    const sign = signWished(wish);
    const wished =
      sign &&
      [forAge, easiestFirst].map((list) => list.filter((sum) => sum.includes(sign))).find(({ length }) => length > 0);
    return pick(wished || forAge);
  },
};

/** A proper fraction in its lowest terms. */
function fractionWith(bottom: number, { pick }: Dice): Fraction {
  const all = counting(1, bottom - 1).map((top) => new Fraction(top, bottom));
  return pick(all.filter((each) => each.d === BigInt(bottom)));
}

function readSum(question: Question): Exercise | null {
  const sum = sumIn(question);
  if (!sum || !(has(sum, "fraction") || (sum.form && isPlainValue(sum.expression)))) return null;
  const exercise = exerciseOn(sum, (pupil) => withFractions(sum, pupil));
  const { expression, form } = sum;
  if (form !== "simplest" || expression.kind !== "fraction") return exercise;
  const another = ({ between }: Dice): string => {
    const [scale, bottom] = [between(2, 6), between(3, 9)];
    const top = expression.top < expression.bottom ? between(1, bottom - 1) : between(bottom + 1, 15);
    return `Simplify ${top * scale}/${bottom * scale}`;
  };
  return { ...exercise, another };
}

/** 3/4 of £20. */
function readShareOfAmount(question: Question): Exercise | null {
  const sum = amountSumIn(question);
  const one = sum?.changed.length === 0 ? oneStepOf(sum) : null;
  if (!sum || one?.written !== "of" || one.left.kind !== "fraction") return null;
  return exerciseOn(sum, (pupil) => withFractions(sum, pupil));
}

const partAndWhole = heardPhrases("heard-as-fraction-of");

/** "What fraction of an hour is 20 minutes?" */
function readFractionOf({ text }: Question): Exercise | null {
  const pair = comparable(partAndWhole(text) ?? []);
  if (!pair || !isCounting(pair.part) || !isCounting(pair.whole)) return null;
  const { part, whole, shown } = pair;
  return {
    statement: phrase("fractions-as-fraction-of", shown),
    answer: asFraction(part.div(whole)),
    teach: () =>
      method({
        steps: [step("whole", phrase("fractions-whole-in-same-unit"), whole, phrase("percent-whole-hint"))],
        finish: phrase("fractions-top-over-it"),
        hints: [phrase("percent-part-or-whole"), phrase("measures-same-unit")],
        rule: phrase("fractions-rule-part-over-whole"),
        slips: [slip("wrong-way-round", asFraction(whole.div(part)), phrase("percent-part-or-whole"))],
        working: [`${part} ÷ ${whole} = ${simplified(part.n, whole.n)}`],
      }),
  };
}

const reciprocalOf = heardPhrases("heard-reciprocal");

function readReciprocal({ text }: Question): Exercise | null {
  const value = plainValueIn(reciprocalOf(text)?.[0] ?? "");
  if (!value || value.equals(0)) return null;
  return {
    statement: phrase("fractions-reciprocal", { number: asFraction(value) }),
    answer: asFraction(value.inverse()),
    teach: () =>
      method({
        hints: [phrase("fractions-flip-hint")],
        rule: phrase("fractions-rule-reciprocal"),
        slips: [signSlip(value.inverse())],
        working: [`${asFraction(value)} × (${asFraction(value.inverse())}) = 1`],
      }),
  };
}

function withFractions(sum: Sum, pupil: Pupil): Method {
  const { expression, value, form } = sum;
  if (form && isPlainValue(expression) && value.gte(0)) return changingForm(expression, value, form, pupil);
  const one = oneStepOf(sum);
  if (!one || one.kind === "power") return stepByStep(expression);
  if (one.a.lt(0) || one.b.lt(0)) return withSigns(one, value, pupil);
  const [a, b] = [termsOf(one.left), termsOf(one.right)];
  if (one.kind === "add" || one.kind === "subtract")
    return orWholesFirst(addingFractions(one.kind, a, b, pupil), one.kind, a, b, pupil);
  if (one.kind === "divide") return dividingFractions(a, b);
  const isOfAmount =
    one.left.kind === "fraction" && one.right.kind === "number" && (one.written === "of" || one.b.divisible(a.bottom));
  return isOfAmount ? fractionOfAmount(a, one.b) : multiplyingFractions(a, b);
}
