import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { answered, coefficientsOf, fact, printed, sum, worked } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { isSame, numberText } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { expressionAnswer } from "../algebra/answers/expression.ts";
import { parseTree } from "../algebra/engine/parse.ts";
import { answering } from "../algebra/marking.ts";
import { lettersOf, parseExpression } from "../expression.ts";
import { counting, factorsOf } from "../numbers.ts";
import { phrase } from "../teaching.ts";
import { valueAt } from "../working/values.ts";
import { areEquivalent, fromAList, multiplesBetween } from "./picking.ts";

const MOST_LISTED = 12;
const FAMILIES = {
  "square-numbers": (place: number) => place ** 2,
  "cube-numbers": (place: number) => place ** 3,
  "triangular-numbers": (place: number) => (place * (place + 1)) / 2,
  prime: (place: number) => counting(2, 40).filter((number) => factorsOf(number).length === 2)[place - 1] ?? 0,
};
const FAMILY_NAMES = Object.keys(FAMILIES) as (keyof typeof FAMILIES)[];

function howManyFirst(gist: Gist): number {
  return countOf(gist.after("first") ?? gist.before("first"), 2, MOST_LISTED);
}

const firstFew: Kind<Exercise> = {
  needs: [FAMILY_NAMES, "first"],
  read(gist) {
    const [family, count] = [gist.oneOf(...FAMILY_NAMES), howManyFirst(gist)];
    const outline = {
      id: "first-few",
      question: `first-few-${family}`,
      rule: phrase(`first-few-rule-${family}`),
      values: { count },
    };
    return answered(outline, counting(1, count).map(FAMILIES[family]).join(", "));
  },
};

const ABOUT_RULES = ["sequence", "nth", "rule", "expression", "term", "number"];

const termsFromRule: Kind<Exercise> = {
  needs: ["first", "term"],
  allows: ABOUT_RULES,
  read(gist) {
    const [count, { text }] = [howManyFirst(gist), gist.take("notation")];
    const rule = parseExpression(text) ?? decline();
    if (lettersOf(rule).join() !== "n") decline();
    const terms = counting(1, count).map((n) => fact(valueAt(rule, { n })));
    const outline = { id: "terms", values: { count, rule: printed(text) }, steps: { first: terms[0] ?? decline() } };
    return { ...answered(outline, terms.map(({ value }) => numberText(value)).join(", ")), hides: [] };
  },
};

const isTerm: Kind<Exercise> = {
  needs: ["sequence", "is"],
  allows: ABOUT_RULES,
  read(gist) {
    const [number, { text }] = [gist.amount("number"), gist.take("notation")];
    if (gist.has("ask")) decline();
    const [gap = 1, shift = 0] = coefficientsOf(text, "n", 1);
    const position = sum`(${number} − ${shift}) ÷ ${gap}`;
    const outline = {
      id: "is-term",
      values: { number: numberText(number.value), rule: printed(text) },
      steps: { position },
    };
    return answered(outline, position.value > 0 && isSame(position.value, Math.round(position.value)) ? "yes" : "no");
  },
};

function anyLinear({ between }: Dice): string {
  const [start, gap] = [between(10, 30), between(3, 9)];
  return `Find the common difference of ${counting(0, 3)
    .map((place) => start + place * gap)
    .join(", ")}`;
}

function anyGeometric({ between }: Dice): string {
  const [start, ratio] = [between(5, 9), between(2, 5)];
  return `Find the common ratio of ${counting(0, 3)
    .map((place) => start * ratio ** place)
    .join(", ")}`;
}

const commonDifference: Kind<Exercise> = {
  needs: ["common-difference"],
  allows: ["sequence"],
  read(gist) {
    const terms = gist.list(3).map(({ value, unit }) => (unit ? decline() : value));
    const [first = 0, second = 0] = terms;
    const gap = sum`${second} − ${first}`;
    if (!terms.every((term, at) => Math.abs(first + at * gap.value - term) < 1e-9)) decline();
    const values = { list: terms.map(numberText).join(", ") };
    return worked({ id: "common-difference", values, another: anyLinear, slips: { "wrong-sign": -gap.value } }, gap);
  },
};

const commonRatio: Kind<Exercise> = {
  needs: ["common-ratio"],
  allows: ["sequence", "geometric"],
  read(gist) {
    const terms = gist.list(3).map(({ value, unit }) => (unit ? decline() : value));
    const [first = 0, second = 0] = terms;
    const ratio = sum`${second} ÷ ${first}`;
    if (!ratio.isExact || !terms.every((term, at) => isSame(first * ratio.value ** at, term))) decline();
    const values = { list: terms.map(numberText).join(", ") };
    return worked(
      { id: "common-ratio", values, another: anyGeometric, slips: { "added-the-difference": second - first } },
      ratio,
    );
  },
};

const asPower: Kind<Exercise> = {
  needs: ["index-form"],
  read(gist) {
    const factors = gist.take("notation").text.split(/ ?[×x*] ?/);
    const [base = ""] = factors;
    if (!/^[1-9]\d?$/.test(base) || factors.length > MOST_LISTED || factors.some((each) => each !== base)) decline();
    gist.maybe("amount", ({ text }) => text === base);
    const power = parseTree(`${base}^${factors.length}`) ?? decline();
    const answer = expressionAnswer(power, (reply) => reply.kind === "power");
    const slips = { "changed-the-base": `${factors.length}^${base}` };
    const exercise = answered({ id: "as-power", values: { product: factors.join(" × ") }, slips }, answer.text);
    return { ...exercise, ...answering(answer), hides: [] };
  },
};

const countingOn: Kind<Exercise> = {
  needs: [["count-on", "count-back"], "next"],
  allows: ["number", "term", "steps"],
  read(gist) {
    const way = gist.oneOf("count-on", "count-back");
    const counted = gist.maybe("amount", (amount) => means(gist.neighbour(amount, 1), "number", "term"));
    const start = gist.after("from", "start") ?? decline();
    const step = gist.take("amount");
    // "5s" looks like seconds.
    if (start.unit || (step.unit && step.unit.symbol !== "s") || step.value === 0) decline();
    const [gap, count] = [way === "count-on" ? step.value : -step.value, countOf(counted, 2, MOST_LISTED)];
    const jumps = counting(0, count - 1).map((place) => sum`${start.value + place * gap} + ${gap}`);
    const terms = jumps.map(({ value }) => numberText(value));
    const outline = {
      id: "run",
      values: { start: start.text, gap: numberText(gap), count },
      steps: { first: fact(start.value + gap) },
    };
    return { ...answered(outline, terms.join(", "), jumps), hides: [] };
  },
};

const factorCount: Kind<Exercise> = {
  needs: ["how-many", "factors"],
  allows: ["number"],
  read(gist) {
    const number = gist.count(2, 10_000);
    const factors = factorsOf(number);
    return worked({ id: "factor-count", values: { number }, shown: [factors.join(", ")] }, fact(factors.length));
  },
};

export const numberPatterns = cuedTopic({
  id: "number-patterns",
  strand: "number",
  ages: [10, 15],
  needs: ["factors", "sequences"],
  kinds: [
    firstFew,
    termsFromRule,
    isTerm,
    commonDifference,
    commonRatio,
    asPower,
    countingOn,
    factorCount,
    fromAList,
    multiplesBetween,
    areEquivalent,
  ],
  practice({ between, pick }, age) {
    const factors = `How many factors does ${between(4, 12) * pick([4, 6])} have?`;
    return age < 12
      ? factors
      : pick([factors, `List the first 4 terms of the sequence ${between(3, 9)}n + ${between(2, 9)}`]);
  },
});
