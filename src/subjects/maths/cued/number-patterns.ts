import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { answered, fact, printed, sum, worked } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { isSame, numberText } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { expressionAnswer } from "../algebra/answers/expression.ts";
import { parseTree } from "../algebra/engine/parse.ts";
import type { Tree } from "../algebra/engine/tree.ts";
import { written } from "../algebra/engine/write.ts";
import { answering } from "../algebra/marking.ts";
import { lettersOf, parseExpression } from "../expression.ts";
import { counting } from "../numbers.ts";
import { phrase } from "../teaching.ts";
import { valueAt } from "../working/values.ts";
import { fromASet } from "./sets/picking.ts";
import { PUZZLES } from "./sets/puzzles.ts";

const MOST_LISTED = 12;

function howManyFirst(gist: Gist): number {
  return countOf(gist.after("first") ?? gist.before("first"), 2, MOST_LISTED);
}

const ABOUT_RULES = ["sequence", "nth", "rule", "expression", "term", "number"];

const termsFromRule: Kind<Exercise> = {
  needs: ["first", "term"],
  inStories: true,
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
    const bases = [...new Set(factors)];
    const timesOf = (base: string): number => factors.filter((each) => each === base).length;
    const areSmall = bases.every((base) => /^[1-9]\d?$/.test(base));
    if (!areSmall || factors.length > MOST_LISTED || bases.length === factors.length) decline();
    gist.maybe("amount", ({ text }) => text === bases.join());
    const powers = bases.map((base) => (timesOf(base) > 1 ? `${base}^${timesOf(base)}` : base));
    const isTidy = (reply: Tree): boolean => (written(reply).match(/(?<![\d^])\d+/g) ?? []).length === bases.length;
    const answer = expressionAnswer(
      parseTree(powers.join(" × ")) ?? decline(),
      (reply) => reply.kind !== "number" && isTidy(reply),
    );
    const slips = { "changed-the-base": bases.map((base) => `${timesOf(base)}^${base}`).join(" × ") };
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

/** "Write 81 as a power of 3". */
const powerOfABase: Kind<Exercise> = {
  needs: ["index-form", "of"],
  read(gist) {
    const base = countOf(gist.after("index-form"), 2, 20);
    const number = gist.count(base * base, 1e12);
    const index = Math.round(Math.log(number) / Math.log(base));
    if (base ** index !== number) decline();
    const answer = expressionAnswer(parseTree(`${base}^${index}`) ?? decline(), (reply) => reply.kind === "power");
    const another = ({ between }: Dice): string => `Write ${base ** between(2, 6)} as a power of ${base}`;
    const outline = {
      id: "power-of",
      values: { number, base },
      another,
      shown: [`${Array(index).fill(base).join(" × ")} = ${number}`],
    };
    return { ...answered(outline, answer.text), ...answering(answer), hides: [] };
  },
};

const MOVES = { add: "+", subtract: "−", times: "×", divide: "÷" };
const MOVE_NAMES = Object.keys(MOVES) as (keyof typeof MOVES)[];

/** "A sequence starts at 3 and the rule is multiply by 2. Write the first four terms". */
const termsByRule: Kind<Exercise> = {
  needs: ["start", ["term", "number"], [...MOVE_NAMES, "double"], ["first", "next"]],
  allows: ["sequence", "rule", "each"],
  read(gist) {
    const counted = gist.maybe(
      "amount",
      (amount) => means(gist.neighbour(amount, 1), "term", "number") && gist.asking.includes(amount),
    );
    const [count, which] = [countOf(counted, 2, MOST_LISTED), gist.asks("next") ? "next" : "first"];
    const move = gist.has("double") ? "times" : gist.oneOf(...MOVE_NAMES);
    const by = gist.has("double") ? 2 : (gist.after(move) ?? decline()).value;
    const start = (gist.after("start") ?? decline()).value;
    const jumps = [sum(["", ` ${MOVES[move]} `, ""], start, by)];
    while (jumps.length < (which === "next" ? count : count - 1))
      jumps.push(sum(["", ` ${MOVES[move]} `, ""], jumps.at(-1) ?? start, by));
    if (!jumps.every(({ isExact }) => isExact)) decline();
    const terms = [...(which === "next" ? [] : [start]), ...jumps.map(({ value }) => value)];
    const values = { start: numberText(start), count, move: phrase(`by-rule-${move}`, { by: numberText(by) }) };
    const outline = {
      id: "run",
      question: `by-rule-${which}`,
      values,
      steps: { first: fact(jumps[0]?.value ?? start) },
    };
    return { ...answered(outline, terms.map(numberText).join(", "), jumps), hides: [] };
  },
};

export const numberPatterns = cuedTopic({
  id: "number-patterns",
  strand: "number",
  ages: [10, 15],
  needs: ["factors", "sequences"],
  kinds: [
    fromASet,
    termsFromRule,
    commonDifference,
    commonRatio,
    asPower,
    powerOfABase,
    termsByRule,
    countingOn,
    ...PUZZLES,
  ],
  practice({ between, pick }, age) {
    const factors = `How many factors does ${between(4, 12) * pick([4, 6])} have?`;
    return age < 12
      ? factors
      : pick([factors, `List the first 4 terms of the sequence ${between(3, 9)}n + ${between(2, 9)}`]);
  },
});
