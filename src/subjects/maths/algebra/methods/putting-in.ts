import type { Exercise } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { numberTree, styleOf, tidied } from "../engine/tidy.ts";
import {
  type Equation,
  has,
  hasLetters,
  isPlainNumber,
  negative,
  partsOf,
  power,
  product,
  replaced,
  substituted,
  sum,
  type Tree,
  termsOf,
  unsigned,
  whole,
} from "../engine/tree.ts";
import { numberOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { lessonOf, type Slips, type Steps, slip, step } from "../teaching.ts";
import { chain } from "./terms.ts";

type Values = Record<string, Tree>;

const MOST_STEPS = 4;

/** With the times signs that algebra leaves out. */
function filled(tree: Tree, values: Values): Tree {
  const spelt = (part: Tree): Tree =>
    replaced(part, (each) => (each.kind === "product" ? product(each.factors.map(spelt), true) : undefined));
  return substituted(spelt(tree), values);
}

/** An equation with some of its letters given. Each term is worked out, and no terms are collected. */
export function withValues({ left, right }: Equation, values: Values): Equation {
  const put = (side: Tree): Tree =>
    sum(
      ...termsOf(side).map((term) => {
        const known = substituted(term, values);
        return has(term, "sum") && hasLetters(known) ? known : tidied(known);
      }),
    );
  return { left: put(left), right: put(right) };
}

/** The value of an expression once its letters are given. It is a number, which the general marker judges. */
export function puttingIn(tree: Tree, values: Values): Omit<Exercise, "statement"> {
  const sums = filled(tree, values);
  const answer = written(
    numberTree(numberOf(sums), { inDecimals: styleOf(sums).inDecimals || !has(sums, "quotient") }),
  );
  const worked = sum(...termsOf(sums).map((term) => tidied(term, styleOf(sums))));
  return {
    answer,
    teach: () =>
      lessonOf("substitute", {
        steps: stepsFor(tree, values),
        slips: slipsFor(tree, values),
        working: [
          ...chain(tree, written(sums)),
          ...termsOf(sums)
            .map(unsigned)
            .flatMap((term) => chain(term, written(tidied(term, styleOf(sums))))),
          ...chain(worked, answer),
        ],
      }),
  };
}

/** Powers and brackets first, then each term. */
function stepsFor(tree: Tree, values: Values): Steps {
  const inner = partsOf(tree).filter((part) => part.kind === "power" || part.kind === "sum");
  const parts = new Set([...inner.toReversed(), ...termsOf(tree).map(unsigned)]);
  const worthAsking = [...parts].filter(
    (part) => part !== unsigned(tree) && hasLetters(part) && part.kind !== "letter",
  );
  return worthAsking.slice(0, MOST_STEPS).map((part, place) => {
    const sums = filled(part, values);
    const answer = expressionAnswer(tidied(sums), isPlainNumber);
    return step(`value-${place}`, { part: written(part), sums: written(sums) }, answer, slipsFor(part, values));
  });
}

function slipsFor(tree: Tree, values: Values): Slips {
  const valueIf = (misread: (part: Tree) => Tree | undefined) => (): string | false => {
    const [wrong, right] = [replaced(tree, misread), tree].map((each) => written(tidied(substituted(each, values))));
    return wrong !== right && (wrong ?? false);
  };
  const isTouching = (part: Tree): part is Tree & { kind: "product" } => part.kind === "product" && !part.hasSign;
  const sideBySide = (part: Tree): Tree | undefined => {
    const digits = isTouching(part) ? part.factors.map((factor) => written(substituted(factor, values))).join("") : "";
    return /^\d{1,9}$/.test(digits) ? whole(Number(digits)) : undefined;
  };
  const powerOfProduct = (part: Tree): Tree | undefined => {
    const [number, raised] = isTouching(part) ? part.factors : [];
    return number && raised?.kind === "power" ? power(product([number, raised.base]), raised.exponent) : undefined;
  };
  const signOutside = (part: Tree): Tree | undefined => {
    const base = part.kind === "power" ? substituted(part.base, values) : undefined;
    return part.kind === "power" && base?.kind === "negative" ? negative(power(base.inner, part.exponent)) : undefined;
  };
  const signDropped = (part: Tree): Tree | undefined => {
    const value = part.kind === "negative" ? tidied(substituted(part.inner, values)) : undefined;
    return part.kind === "negative" && value?.kind === "negative" ? part.inner : undefined;
  };
  return [
    ...slip("negative-signs", valueIf(signDropped)),
    ...slip("hidden-times-sign", valueIf(sideBySide)),
    ...slip(
      "hidden-times-sign",
      valueIf((part) => (isTouching(part) ? sum(...part.factors) : undefined)),
    ),
    ...slip("negative-signs", valueIf(signOutside)),
    ...slip("wrong-order", valueIf(powerOfProduct)),
    ...slip(
      "power-as-times",
      valueIf((part) => (part.kind === "power" ? product([part.base, part.exponent]) : undefined)),
    ),
  ];
}
