import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Pupil, Question, Step, Topic } from "../../subject.ts";
import { asNumber, asOperand, raised } from "../notation.ts";
import { counting, isCounting, isPlainValue } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { exerciseOn, has, oneStepOf, operationsIn, sumIn } from "../sums/sum.ts";
import { type Method, method, openedWith, phrase, signSlip, slip, step, whatIs } from "../teaching.ts";
import { stepByStep } from "./order-of-operations.ts";

const MOST_COPIES = 10;
const MOST_TRIALS = 3;
const NEAREST_TRIAL = 5;

export const powers: Topic = {
  id: "powers",
  subject: "maths",
  strand: "number",
  ages: [10, 99],
  needs: ["multiplication"],
  followUps: { "cue-index-form": ({ givens: [base] }) => `${base} to the power` },
  read(question) {
    const sum = sumIn(question);
    if (!sum) return readIsSquare(question);
    if (operationsIn(sum).size > 1 || !has(sum, "power", "squareRoot", "cubeRoot")) return null;
    const { expression, value } = sum;
    if ((expression.kind === "squareRoot" || expression.kind === "cubeRoot") && isPlainValue(expression.inner)) {
      const [degree, sign] = expression.kind === "squareRoot" ? ([2, "√"] as const) : ([3, "∛"] as const);
      return {
        ...exerciseOn(sum, (pupil) => root(value, degree, pupil)),
        another: (dice) => sign + asOperand(valueLike(value, dice).pow(degree)),
      };
    }
    const one = oneStepOf(sum);
    return exerciseOn(sum, () => (one?.kind === "power" ? power(one.a, one.b, value) : stepByStep(expression)));
  },
  practice({ between, pick }, age) {
    const base = between(3, age <= 11 ? 10 : 15);
    const first = [`${base}²`, `${between(2, 6)}³`];
    return pick(age <= 10 ? first : [...first, `√${base * base}`, `${between(2, 3)}^${between(4, 5)}`]);
  },
};

const isSquare = heardPhrases("heard-is-square");

function readIsSquare({ text }: Question): Exercise | null {
  const [digits = ""] = isSquare(text) ?? [];
  if (!/^[1-9]\d{0,5}$/.test(digits)) return null;
  const side = Math.floor(Math.sqrt(Number(digits)));
  const guess = phrase("roots-guess");
  const teach = (): Method =>
    method({
      steps: [step("nearest", phrase("powers-nearest-square", { number: digits }), side, guess)],
      finish: phrase("factors-so-what"),
      hints: [guess, phrase("powers-square-of-dots", { number: digits })],
      rule: phrase("powers-rule-square"),
      working: [side, side + 1].map((each) => `${each} × ${each} = ${each * each}`),
    });
  return {
    statement: phrase("powers-is-square", { number: digits }),
    answer: side * side === Number(digits) ? "yes" : "no",
    teach,
  };
}

function power(base: Fraction, exponent: Fraction, result: Fraction): Method {
  const copies = exponent.d === 1n && exponent.gt(1) && exponent.lte(MOST_COPIES) ? exponent.valueOf() : 0;
  const shown = asOperand(base).replace(/^\d+\/\d+$/, "($&)");
  const rungs = counting(2, copies).map((count) => ({
    sum: `${asOperand(base.pow(count - 1))} × ${shown}`,
    value: base.pow(count),
  }));
  const meaning = phrase("powers-meaning");
  const countsCopies = phrase("powers-copies", { base: shown });
  const climbing = rungs
    .slice(0, -1)
    .map(({ sum, value }, index) => step(`rung-${index + 1}`, whatIs(sum), value, phrase("powers-multiply-hint")));
  const howMany = step("copies", phrase("powers-how-many-copies", { base: shown }), copies, meaning);
  return method({
    steps: copies === 2 ? [howMany] : climbing,
    finish: copies === 2 ? phrase("powers-multiply-them") : phrase("powers-again", { base: shown }),
    hints: [meaning, phrase("powers-write-out"), copies ? countsCopies : phrase("powers-step-down")],
    rule: phrase("powers-rule"),
    slips: [slip("power-as-times", base.mul(exponent), meaning), signSlip(result)],
    working: copies
      ? rungs.map(({ sum, value }) => `${sum} = ${asNumber(value)}`)
      : [`${shown}^(${asNumber(exponent)}) = ${asNumber(result)}`],
    diagram: copies === 2 ? { kind: "array", rows: base.valueOf(), columns: base.valueOf() } : null,
  });
}

/** A try at a root is no wrong answer: it is raised to the power, and compared. */
function trials(result: Fraction, degree: 2 | 3, count: number, pupil: Pupil): Step<Wording>[] {
  const [id, inside] = [`trial-${count}`, result.pow(degree)];
  const accepts = (reply: string): string | null => {
    const given = /^\d+$/.test(reply) ? new Fraction(reply) : null;
    const isFair =
      given && !given.equals(result) && !given.equals(inside.div(degree)) && given.sub(result).abs().lte(NEAREST_TRIAL);
    return isFair ? reply : null;
  };
  const next = step(id, phrase("roots-compare", { inside }), result.add(1), phrase("roots-higher-or-lower"));
  const tried = pupil.found[id];
  if (!tried) return [{ ...next, accepts }];
  const later = count < MOST_TRIALS ? trials(result, degree, count + 1, pupil) : [];
  return [{ ...next, accepts }, raising(`${id}-raised`, Number(tried), degree), ...later];
}

function raising(id: string, base: number, degree: 2 | 3): Step<Wording> {
  const asTimes = slip("power-as-times", base * degree, phrase("powers-meaning"));
  return step(id, whatIs(base + raised(degree)), base ** degree, phrase("powers-copies", { base }), asTimes);
}

function root(result: Fraction, degree: 2 | 3, pupil: Pupil): Method {
  const inside = result.pow(degree);
  const guess = [100, 20, 10, 5, 2].find((each) => result.gt(each)) ?? 5;
  const check = phrase("roots-check");
  const onward = isCounting(result) ? trials(result, degree, 1, pupil) : [];
  return method({
    steps: openedWith(phrase("roots-opening"), [raising("try", guess, degree), ...onward]),
    finish: phrase("roots-compare", { inside }),
    hints: [
      degree === 2 ? phrase("roots-square", { inside }) : phrase("roots-cube", { inside }),
      phrase("roots-undo"),
      phrase("roots-guess"),
    ],
    rule: phrase("roots-rule"),
    slips: [slip("root-as-half", inside.div(degree), check), slip("power-for-a-root", inside.pow(degree), check)],
    working: [`${Array(degree).fill(asOperand(result)).join(" × ")} = ${asNumber(inside)}`],
  });
}
