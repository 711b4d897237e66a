import { choiceAnswer, expressionAnswer } from "../answers/expression.ts";
import { isCollected, isFactorised, isLowestFraction, isSimplest } from "../engine/forms.ts";
import { parseTree } from "../engine/parse.ts";
import { likenessOf, minus } from "../engine/polynomial.ts";
import { polynomialTree, ratioTree, tidied } from "../engine/tidy.ts";
import {
  has,
  layersOf,
  lettersOf,
  negative,
  product,
  quotient,
  sum,
  type Tree,
  termsOf,
  unsigned,
} from "../engine/tree.ts";
import { polynomialOf, ratioOf, sameValue } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { rewritingFor } from "../family.ts";
import { answering } from "../marking.ts";
import { commonDenominatorOf, isCommonDenominator } from "../methods/denominators.ts";
import { factorised, patternOf } from "../methods/factoring.ts";
import { statementFor } from "../reading.ts";
import { forAge, quadratic, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, type Steps, slip, step, unasked } from "../teaching.ts";

export const algebraicFractions = algebraTopic({
  id: "algebraic-fractions",
  ages: [14, 17],
  needs: ["factorising", "fractions"],
  read(question) {
    const { tree, instruction } = rewritingFor("algebraic-fractions", question) ?? {};
    if (!tree || isLowestFraction(tree)) return null;
    const answer = ratioTree(ratioOf(tree));
    if (written(answer) === written(tree)) return null;
    const wantsOneFraction = has(answer, "quotient") && (instruction === "single-fraction" || isCollected(tree));
    return {
      statement: statementFor(instruction === "single-fraction" ? instruction : "simplify", tree),
      ...answering(expressionAnswer(answer, wantsOneFraction ? isLowestFraction : isSimplest, tree)),
      teach: ({ found }) =>
        tree.kind === "sum"
          ? lessonOf("add-fractions", { steps: addingSteps(tree.terms, found), slips: addingSlips(tree.terms) })
          : lessonOf("cancel", {
              approaches: hasSquares(tree) ? [{ names: "heard-algebra-rule-squares" }] : [],
              steps: cancellingSteps(tree),
              slips: cancellingSlips(tree),
            }),
    };
  },
  practice(dice, age) {
    const [a, b, c] = [dice.between(1, 6), signed(dice, 7, 9), dice.between(2, 5)];
    const bracket = (constant: number): string => `(${terms([1, "x"], constant)})`;
    return `Simplify ${forAge(dice, age, [
      [0, () => `x/${c} + x/${c + 1}`],
      [14, () => `${bracket(a)}/${c} ${dice.pick(["+", "-"])} ${bracket(b)}/${c + 1}`],
      [15, () => `(${quadratic(1, a, 1, b)})/(${terms([c, "x"], c * a)})`],
      [15, () => `${c}/${bracket(a)} ${dice.pick(["+", "-"])} ${a}/${bracket(b)}`],
      [16, () => `(${quadratic(1, a, 1, -a)})/(${quadratic(1, a, 1, b)})`],
    ])}`;
  },
});

function addingSteps(fractions: Tree[], found: Record<string, string>): Steps {
  const least = commonDenominatorOf(fractions);
  const bottom = parseTree(found["common-denominator"] ?? "") ?? least;
  const tops = fractions.map((fraction) => tidied(product([fraction, bottom])));
  const ownBottoms = fractions.map((fraction) => written(product(layersOf(fraction).below)));
  const common = choiceAnswer(least, (reply) => isCommonDenominator(reply, fractions), lettersOf(...fractions));
  const rewritten = fractions.flatMap((fraction, place) => {
    const top = tidied(product([unsigned(fraction), bottom]));
    const values = { part: written(unsigned(fraction)), bottom: written(bottom) };
    const asFraction = quotient(top, bottom);
    const answer = choiceAnswer(
      top,
      (reply) =>
        [top, asFraction].some((each) => ratioOf(sum(reply, negative(each))).top.length === 0) &&
        written(reply) !== values.part,
      lettersOf(...fractions),
    );
    return ownBottoms[place] === written(bottom) ? [] : [step(`over-common-${place}`, values, answer)];
  });
  const joined = sum(
    ...fractions.map((fraction, place) =>
      fraction.kind === "negative" ? negative(tidied(negative(tops[place] ?? fraction))) : (tops[place] ?? fraction),
    ),
  );
  const joining = step("join-tops", { part: written(joined) }, expressionAnswer(tidied(joined), isCollected, joined));
  const bothTops = unasked(
    step(
      "join-tops-0",
      { part: written(joined) },
      choiceAnswer(joined, (reply) => !isCollected(reply) && sameValue(reply, joined)),
    ),
  );
  if (new Set(ownBottoms).size === 1) return [joining];
  return [step("common-denominator", { part: written(sum(...fractions)) }, common), ...rewritten, bothTops, joining];
}

function addingSlips([first, second, third]: Tree[]): Slips {
  const [a, b] = [first, second && unsigned(second)];
  if (!second || third || a?.kind !== "quotient" || b?.kind !== "quotient") return [];
  const signedAs = (part: Tree): Tree => (second.kind === "negative" ? negative(part) : part);
  const tops = tidied(sum(a.top, signedAs(b.top)));
  return [
    ...slip("added-bottoms", () => written(quotient(tops, tidied(sum(a.bottom, signedAs(b.bottom)))))),
    ...slip("changed-bottom-only", () => written(quotient(tops, product([a.bottom, b.bottom])))),
    ...slip("bracket-sign", () => {
      const bottom = commonDenominatorOf([a, b]);
      const [lead, ...rest] = termsOf(tidied(product([b, bottom])));
      return (
        second.kind === "negative" &&
        lead &&
        written(ratioTree(ratioOf(sum(a, quotient(sum(negative(lead), ...rest), bottom)))))
      );
    }),
  ];
}

function cancellingSteps(tree: Tree): Steps {
  const { above, below } = layersOf(tree);
  const turning =
    tree.kind === "quotient" && tree.bottom.kind === "quotient"
      ? [
          step(
            "turn-over",
            { part: written(tree.bottom) },
            choiceAnswer(
              quotient(tree.bottom.bottom, tree.bottom.top),
              (reply) => written(tidied(product([reply, tree.bottom]))) === "1",
            ),
          ),
        ]
      : [];
  const parts = [...above, ...below].filter((part) => part.kind === "sum");
  const tidying = parts.flatMap((part, place) => {
    const isStacked = has(part, "quotient");
    const result = isStacked ? ratioTree(ratioOf(part)) : factorised(polynomialOf(part));
    const answer = expressionAnswer(result, isStacked ? isLowestFraction : isFactorised, part);
    return !isStacked && isFactorised(part)
      ? []
      : [step(`${isStacked ? "one-fraction" : "factorise"}-${place}`, { part: written(part) }, answer)];
  });
  return [...turning, ...tidying];
}

function hasSquares(tree: Tree): boolean {
  const sums = Object.values(layersOf(tree)).flatMap((layer) => layer.filter((part) => part.kind === "sum"));
  return sums.some((part) => !has(part, "quotient") && patternOf(polynomialOf(part)) === "squares");
}

function cancellingSlips(tree: Tree): Slips {
  if (tree.kind !== "quotient") return [];
  return [
    ...slip("cancelled-terms", () => {
      const [top, bottom] = [polynomialOf(tree.top), polynomialOf(tree.bottom)];
      const shared = top.filter((a) =>
        bottom.some((b) => likenessOf(a) === likenessOf(b) && a.coefficient.equals(b.coefficient)),
      );
      const [above, below] = [minus(top, shared), minus(bottom, shared)];
      return (
        shared.length > 0 &&
        above.length * below.length > 0 &&
        written(quotient(polynomialTree(above), polynomialTree(below)))
      );
    }),
    ...slip(
      "forgot-to-flip",
      () => tree.bottom.kind === "quotient" && written(ratioTree(ratioOf(product([tree.top, tree.bottom])))),
    ),
  ];
}
