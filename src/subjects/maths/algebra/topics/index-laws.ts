import Fraction from "fraction.js";
import { phrase } from "../../../../domain/words.ts";
import type { Exercise, Question } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { bounded } from "../engine/effort.ts";
import { hasNegativeIndex, isSimplest, isSinglePower } from "../engine/forms.ts";
import { degreeIn, indexOf } from "../engine/polynomial.ts";
import { isZero } from "../engine/solutions.ts";
import { numberTree, styleOf, tidied } from "../engine/tidy.ts";
import { inSigns } from "../engine/tokens.ts";
import {
  gapOf,
  has,
  hasLetters,
  isPlainNumber,
  layersOf,
  letter,
  lettersOf,
  negative,
  partsOf,
  power,
  product,
  quotient,
  replaced,
  root,
  substituted,
  type Tree,
  unsigned,
  whole,
} from "../engine/tree.ts";
import { estimateOf, numberOf, polynomialOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { rewritingFor } from "../family.ts";
import { answering } from "../marking.ts";
import { byLogarithms, logarithm } from "../methods/logarithms.ts";
import { type Rewriting, solveStatement, statementFor, unknownIn } from "../reading.ts";
import { forAge } from "../setting.ts";
import { algebraTopic, lessonOf, operationStep, type Slips, type Steps, slip, step, unasked } from "../teaching.ts";

type Power = Tree & { kind: "power" };

/** Stands for the one base of a question in numbers, so that 3¹⁰/3² is worked like x¹⁰/x². */
const BASE = "b";
const LARGEST_WRITTEN_OUT = 10n ** 9n;

export const indexLaws = algebraTopic({
  id: "index-laws",
  ages: [13, 17],
  needs: ["powers", "algebra"],
  read(question) {
    const rewriting = rewritingFor("index-laws", question);
    if (!rewriting) return bounded(() => unknownIndex(question)) ?? byLogarithms(question) ?? logarithm(question);
    if (hasLetters(rewriting.tree)) return withLetters(rewriting);
    return withOneBase(rewriting) ?? onePower(rewriting);
  },
  practice(dice, age) {
    const [m, n, a, b] = [dice.between(5, 9), dice.between(2, 4), dice.between(2, 6), dice.between(2, 5)];
    return forAge(dice, age, [
      [0, () => `Simplify x^${m} ${dice.pick(["×", "÷"])} x^${n}`],
      [13, () => `Write ${a}^${m} ${dice.pick(["×", "÷"])} ${a}^${n} as a single power`],
      [14, () => `Simplify ${dice.pick([`${a}x^${m} × ${b}x^${n}`, `${a * b}x^${m} ÷ ${b}x^${n}`])}`],
      [14, () => `Simplify (${b}x^${m})^${dice.between(2, 3)}`],
      [15, () => `Simplify ${a}^-${dice.between(1, 3)}`],
      [16, () => `Simplify ${b ** 3}^(${dice.pick([1, 2, -1, -2])}/3)`],
    ]);
  },
});

function powersIn(tree: Tree): Power[] {
  return partsOf(tree).filter((part) => part.kind === "power");
}

function withLetters({ tree, instruction }: Rewriting): Exercise | null {
  const answer = tidied(tree);
  const hasTimesSign = "hasSign" in tree && tree.hasSign;
  if (written(answer) === written(tree) || (isSimplest(tree) && !hasNegativeIndex(tree) && !hasTimesSign)) return null;
  // Where the negative index is all there is to simplify, an answer must be without it.
  const wantsPositive = instruction === "positive-indices" || (isSimplest(tree) && !hasTimesSign);
  const isFinished = (reply: Tree): boolean => isSimplest(reply) && !(wantsPositive && hasNegativeIndex(reply));
  return {
    statement: statementFor(instruction === "positive-indices" ? instruction : "simplify", tree),
    ...answering(expressionAnswer(answer, isFinished, tree)),
    teach: () =>
      lessonOf("indices", { steps: lawSteps(tree), slips: lawSlips(tree, (wrong) => written(tidied(wrong))) }),
  };
}

/** 7³/7⁵. Its value and its single power are both right, unless the power was asked for. */
function withOneBase({ tree, instruction }: Rewriting): Exercise | null {
  const base = powersIn(tree).findLast((each) => each.base.kind === "number")?.base;
  const generalised = (part: Tree): Tree =>
    replaced(part, (each) => {
      if (each.kind === "power") return power(generalised(each.base), each.exponent);
      return base && written(each) === written(base) ? letter(BASE) : undefined;
    });
  const general = generalised(tree);
  const isOneBase = base && !has(tree, "sum") && numberOf(substituted(general, { [BASE]: whole(1) })).equals(1);
  if (!isOneBase || powersIn(tree).length < 2) return null;

  const asPower = (part: Tree): Tree => substituted(tidied(part), { [BASE]: base });
  const value = bounded(() => numberOf(tree));
  const isShort = value && value.n <= LARGEST_WRITTEN_OUT && value.d <= LARGEST_WRITTEN_OUT;
  const answer = isShort && !instruction ? numberTree(value, styleOf(tree)) : asPower(general);
  const isFinished = (reply: Tree): boolean =>
    isSinglePower(reply) || (instruction !== "single-power" && isPlainNumber(reply));
  return {
    statement: statementFor(instruction === "single-power" ? instruction : instruction ? "simplify" : "work-out", tree),
    ...answering(expressionAnswer(answer, isFinished, tree)),
    hides: isPlainNumber(answer) ? undefined : [],
    teach: () =>
      lessonOf("indices", {
        steps: [...lawStep(tree), ...(isPlainNumber(answer) ? [indexStep(general, BASE, written(base))] : [])],
        slips: [
          ...lawSlips(general, (wrong) => written(asPower(wrong))),
          ...slip(
            "changed-the-base",
            () =>
              tree.kind === "product" &&
              written(substituted(tidied(general), { [BASE]: tidied(product([base, base])) })),
          ),
        ],
      }),
  };
}

/** 2⁻³, 29⁰ and 27^(2/3). Whole positive powers are ordinary arithmetic. */
function onePower({ tree, instruction }: Rewriting): Exercise | null {
  const [only, second] = powersIn(tree);
  if (!only || second || !isSinglePower(tree) || (estimateOf(only.exponent) > 0 && !has(only.exponent, "quotient")))
    return null;
  const index = numberOf(only.exponent);
  const answer = numberTree(numberOf(tree));
  const rooted = index.d > 1n && index.d < 5n ? root(only.base, Number(index.d)) : null;
  const positive = power(only.base, numberTree(index.abs()));
  const slips = [
    ...slip("zero-or-negative-index", () => index.lt(0) && written(tidied(negative(positive)))),
    ...slip(index.equals(0) ? "zero-or-negative-index" : "power-as-times", () =>
      written(tidied(product([only.base, only.exponent]))),
    ),
  ];
  const ask = (name: string, part: Tree): Steps => [
    step(name, { part: written(part) }, expressionAnswer(tidied(part), isPlainNumber), slips),
  ];
  return {
    statement: statementFor(instruction ? "simplify" : "work-out", tree),
    ...answering(
      expressionAnswer(
        answer,
        (reply) => isPlainNumber(reply) || (instruction === "positive-indices" && !hasNegativeIndex(reply)),
        tree,
      ),
    ),
    teach: () =>
      lessonOf(index.d > 1n ? "special-index" : "low-index", {
        approaches: [
          ...(rooted && index.d < 4n ? [{ names: `heard-approach-root-${index.d}`, takes: [written(only.base)] }] : []),
          ...(rooted && index.n === 2n ? [{ names: "heard-approach-square" }] : []),
          ...(index.lt(0) ? [{ names: "heard-approach-reciprocal" }] : []),
        ],
        steps: [
          ...(rooted ? ask("root-first", rooted) : []),
          ...(index.lt(0) && !index.equals(-1) ? ask("positive-first", positive) : []),
          ...(index.equals(0) ? zeroIndexStep(only) : []),
        ],
        slips,
        finish: phrase(`algebra-finish-${index.lt(0) ? "negative" : index.equals(0) ? "zero" : "fraction"}-index`),
        spareFinish: phrase(`algebra-finish-${index.gt(0) ? "root" : "special"}-index`),
      }),
  };
}

function zeroIndexStep({ base }: Power): Steps {
  // In numbers, the division itself would show the answer.
  const cube = written(power(hasLetters(base) ? base : letter("n"), whole(3)));
  return [step("zero-index", { part: `${cube} ÷ ${cube}` }, expressionAnswer(whole(0)))];
}

/** Which law is it? */
function lawStep(tree: Tree): Steps {
  const values = { part: written(tree) };
  const size = unsigned(tree);
  if (powersIn(tree).length === 0) return [];
  if (size.kind === "power")
    return numberOf(size.exponent).equals(0) ? zeroIndexStep(size) : [operationStep("law-power", values, "×")];
  return [
    size.kind === "quotient" ? operationStep("law-divide", values, "−") : operationStep("law-multiply", values, "+"),
  ];
}

function indexStep(tree: Tree, name: string, shownAs = name): Steps[number] {
  const [term] = polynomialOf(tree);
  const index = numberTree(term ? indexOf(term, name) : new Fraction(0));
  // x⁴ says as much as 4.
  const prepare = (reply: string): string => inSigns(reply).replace(`${shownAs}^`, "");
  return step(`index-${lettersOf(tree).indexOf(name)}`, { name: shownAs }, { ...expressionAnswer(index), prepare });
}

function lawSteps(tree: Tree): Steps {
  const letters = lettersOf(tree);
  if (isSimplest(tree) || powersIn(tree).some(({ exponent }) => estimateOf(exponent) === 0))
    return powersIn(tree)
      .filter(({ exponent }) => estimateOf(exponent) === 0)
      .slice(0, 1)
      .flatMap(zeroIndexStep);
  const number = tidied(substituted(tree, Object.fromEntries(letters.map((name) => [name, whole(1)]))), styleOf(tree));
  const numbers = written(number) === "1" ? [] : [step("numbers", { part: written(tree) }, expressionAnswer(number))];
  const isOnePower = numbers.length === 0 && letters.length === 1;
  const isChanged = (name: string): boolean =>
    unsigned(tree).kind === "power" || partsOf(tree).filter((part) => written(part) === name).length > 1;
  const indices = letters.filter(isChanged).map((name) => indexStep(tree, name));
  return [...numbers, ...lawStep(tree), ...(isOnePower ? indices.map(unasked) : indices)];
}

function lawSlips(tree: Tree, show: (wrong: Tree) => string): Slips {
  const [name = ""] = lettersOf(tree);
  const { above, below } = layersOf(tree);
  const holds = (part: Tree): boolean => lettersOf(part).includes(name);
  const indexIn = (part: Tree): Fraction => polynomialOf(part).map((term) => indexOf(term, name))[0] ?? new Fraction(0);
  const withIndex = (index: Fraction): string =>
    show(product([substituted(tree, { [name]: whole(1) }), power(letter(name), numberTree(index))]));
  const [first, second, third] = [...above, ...below].filter(holds).map(indexIn);
  if (first && second && !third) {
    if (!below.some(holds)) return slip("index-laws", () => withIndex(first.mul(second)));
    return [
      ...slip("index-laws", () => !second.equals(0) && withIndex(first.div(second))),
      ...slip("index-laws", () => withIndex(first.add(second))),
    ];
  }
  if (tree.kind !== "power") return [];
  const outer = numberOf(tree.exponent);
  if (outer.equals(0)) return slip("zero-or-negative-index", () => "0");
  const number = substituted(tree.base, Object.fromEntries(lettersOf(tree).map((each) => [each, whole(1)])));
  const letters = power(quotient(tree.base, number), tree.exponent);
  return [
    ...slip("index-laws", () => tree.base.kind !== "letter" && withIndex(indexIn(tree.base).add(outer))),
    ...slip("power-of-part-only", () => show(product([number, letters]))),
    ...slip("power-as-times", () => !numberOf(number).equals(1) && show(product([number, tree.exponent, letters]))),
    ...slip("zero-or-negative-index", () => outer.lt(0) && show(negative(power(tree.base, numberTree(outer.abs()))))),
  ];
}

/** 2^(x + 1) = 32. The logarithm of each side is linear, so there is one solution: it is estimated, then checked exactly. */
function unknownIndex(question: Question): Exercise | null {
  const { equation, name = "" } = unknownIn(question) ?? {};
  if (!equation) return null;
  const factors = Object.values(layersOf(quotient(equation.left, equation.right)))
    .flat()
    .filter(hasLetters);
  const isExponential = (part: Tree): part is Power =>
    part.kind === "power" &&
    !hasLetters(part.base) &&
    polynomialOf(part.exponent).every((term) => indexOf(term, name).d === 1n && indexOf(term, name).gte(0)) &&
    degreeIn(polynomialOf(part.exponent), name) === 1;
  const [first] = factors;
  if (!first || !isExponential(first) || !factors.every(isExponential)) return null;
  const [atZero = 0, atOne = 0] = [0, 1].map((at) =>
    Math.log(estimateOf(quotient(equation.left, equation.right), { [name]: at })),
  );
  const twelfths = Math.round((12 * atZero) / (atZero - atOne));
  if (!Number.isSafeInteger(twelfths)) return null;
  const value = numberTree(new Fraction(twelfths, 12));
  if (!isZero(substituted(gapOf(equation), { [name]: value }))) return null;
  const index = expressionAnswer(tidied(substituted(first.exponent, { [name]: value })));
  return {
    statement: solveStatement(writtenEquation(equation)),
    ...answering(solutionsAnswer(name, [value])),
    teach: () =>
      lessonOf("unknown-index", {
        steps:
          factors.length === 1 ? [step("same-base", { base: written(first.base), part: written(first) }, index)] : [],
      }),
  };
}
