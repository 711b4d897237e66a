import { phrase, type Wording } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Exercise } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { verbalAnswer } from "../answers/words.ts";
import { type Factors, factorsOf } from "../engine/factors.ts";
import { isFactorised } from "../engine/forms.ts";
import { parseTree } from "../engine/parse.ts";
import { commonFactorOf, isOrdinary, numberIn, type Polynomial, plus, scaled } from "../engine/polynomial.ts";
import { factorsTree, numberTree, polynomialTree } from "../engine/tidy.ts";
import { has, hasLetters, lettersOf, type Tree, termsOf } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { algebraIn, algebraKind, treeFrom } from "../givens.ts";
import { answering } from "../marking.ts";
import { factoringSteps, patternOf } from "../methods/factoring.ts";
import { rewritingIn, statementFor } from "../reading.ts";
import { forAge, quadratic, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, slip, step } from "../teaching.ts";

export const factorising = algebraTopic({
  id: "factorising",
  ages: [12, 17],
  needs: ["expanding", "factors"],
  read({ text }) {
    const { tree, instruction } = rewritingIn(text) ?? {};
    if (!tree || instruction !== "factorise") return null;
    const polynomial = polynomialOf(tree);
    const hasFractions = polynomial.some(({ coefficient }) => coefficient.d > 1n);
    if (polynomial.length < 2 || !isOrdinary(polynomial)) return null;
    const factors = factorsOf(polynomial);
    const isPrime = factors.brackets.length === 1 && numberIn([factors.outside])?.abs().equals(1);
    const answer = factorsTree(factors);
    if (written(answer) === written(tree) && !isPrime) return null;
    // (x + 1/2)(x − 1/2) is as good as a quarter of (2x + 1)(2x − 1).
    const form = hasFractions ? (reply: typeof tree) => isFactorised(reply, true) : isFactorised;
    const pattern = isPrime ? "any-factors" : patternOf(polynomial);
    return {
      statement: statementFor("factorise", tree),
      ...answering(
        isPrime ? verbalAnswer("does not factorise", lettersOf(tree)) : expressionAnswer(answer, form, tree),
      ),
      teach: ({ found }) =>
        lessonOf(
          pattern,
          isPrime
            ? {}
            : {
                steps: factoringSteps(polynomial, found),
                slips: slipsFor(polynomial, factors),
                finish: finishFrom(found),
              },
        ),
      another: (dice) =>
        `Factorise ${(pattern === "any-factors" ? EXAMPLES.trinomial : EXAMPLES[pattern])(dice, isMonic(factors))}`,
    };
  },
  kinds: [
    algebraKind({ needs: ["hcf"], allows: ["term"], read: (gist) => commonFactor(algebraIn(gist).map(treeFrom)) }),
  ],
  practice: (dice, age) =>
    `Factorise ${forAge(dice, age, [
      [0, () => EXAMPLES["common-factor"](dice, true)],
      [13, () => EXAMPLES["common-factor"](dice, false)],
      [14, () => EXAMPLES.trinomial(dice, true)],
      [15, () => EXAMPLES.squares(dice, dice.pick([true, false]))],
      [15, () => EXAMPLES.trinomial(dice, false)],
      [16, () => EXAMPLES.grouping(dice)],
      [17, () => EXAMPLES.cubes(dice)],
    ])}`,
});

const EXAMPLES = {
  "common-factor"(dice: Dice, isEasy: boolean): string {
    const [factor, a] = [dice.between(2, 9), dice.between(1, 5)];
    const b = dice.pick([a + 1, 2 * a + 1, -a - 1]);
    return isEasy ? terms([factor * a, "x"], factor * b) : terms([factor * a, "x²"], [factor * b, "x"]);
  },
  trinomial: (dice: Dice, isEasy: boolean): string =>
    quadratic(
      isEasy ? 1 : dice.pick([2, 3, 5]),
      isEasy ? signed(dice, 1, 9) : dice.pick([1, -1, 7]),
      1,
      signed(dice, 2, 6),
    ),
  squares: (dice: Dice, isEasy: boolean): string =>
    terms(
      [isEasy ? 1 : dice.pick([4, 9, 16]), "x²"],
      -((isEasy ? dice.between(2, 12) : dice.pick([1, 5, 7, 11])) ** 2),
    ),
  cubes: (dice: Dice): string => terms([1, "x³"], signed(dice, 1, 5) ** 3),
  grouping(dice: Dice): string {
    const [a, b] = [signed(dice, 2, 7), signed(dice, 2, 7)];
    return terms([1, "xy"], [b, "x"], [a, "y"], a * b);
  },
};

/** The highest common factor of two or three terms. */
function commonFactor(trees: Tree[]): Exercise | null {
  const all = trees.flatMap(polynomialOf);
  const isPlain = all.every(({ coefficient }) => coefficient.d === 1n && coefficient.gt(0)) && isOrdinary(all);
  if (trees.length < 2 || all.length !== trees.length || !trees.every(hasLetters) || !isPlain) return null;
  const factor = commonFactorOf(all);
  const numbers = all.map(({ coefficient }) => coefficient.toString()).join(", ");
  const steps = [step("numbers-in-common", { numbers }, expressionAnswer(numberTree(factor.coefficient)))];
  return {
    statement: phrase("algebra-task-common-factor", { terms: trees.map(written).join(", ") }),
    ...answering(expressionAnswer(polynomialTree([factor]))),
    teach: () => lessonOf("terms-in-common", { steps }),
  };
}

/** A child who has split the middle term goes on in pairs. */
function finishFrom(found: Record<string, string>): Wording | undefined {
  const lines = Object.values(found)
    .flatMap((kept) => parseTree(kept) ?? [])
    .map(termsOf);
  if (lines.some((line) => line.length === 2 && line.every((term) => has(term, "sum"))))
    return phrase("algebra-finish-grouping");
  if (lines.some((line) => line.length === 4)) return phrase("algebra-finish-in-pairs");
  return "split" in found ? phrase("algebra-finish-split") : undefined;
}

function isMonic({ outside, brackets }: Factors): boolean {
  if (brackets.length === 1) return numberIn([outside]) !== null;
  return brackets.every((bracket) => bracket[0]?.coefficient.equals(1));
}

function slipsFor(polynomial: Polynomial, { outside, brackets }: Factors): Slips {
  const [first = [], second] = brackets;
  const instead = (...wrong: Polynomial[]): string => written(factorsTree({ outside, brackets: wrong }));
  const turned = (bracket: Polynomial): Polynomial => plus(bracket.slice(0, 1), scaled(bracket.slice(1), -1));
  if (!second) {
    return [
      ...slip("factor-from-one-term", () => instead([...first.slice(0, 1), ...polynomial.slice(1)])),
      ...slip("dropped-the-one", () => {
        const kept = first.filter((term) => !numberIn([term])?.abs().equals(1));
        return kept.length < first.length && `${written(polynomialTree([outside]))}(${written(polynomialTree(kept))})`;
      }),
    ];
  }
  if (patternOf(polynomial) === "squares") return slip("signs-in-brackets", () => instead(second, second));
  return [
    ...slip("signs-in-brackets", () => instead(...brackets.map(turned))),
    ...slip("signs-in-brackets", () => instead(turned(first), ...brackets.slice(1))),
    ...slip("signs-in-brackets", () => instead(first, ...brackets.slice(1).map(turned))),
  ];
}
