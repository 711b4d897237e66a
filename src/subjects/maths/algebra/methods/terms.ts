import type { Diagram } from "../../diagram.ts";
import { choiceAnswer, expressionAnswer } from "../answers/expression.ts";
import { isCollected } from "../engine/forms.ts";
import { parseTree } from "../engine/parse.ts";
import { likenessOf, type Polynomial, plus, raised, type Term, termOf, termTimes } from "../engine/polynomial.ts";
import { polynomialTree, styleOf, termTree, tidied } from "../engine/tidy.ts";
import { has, negative, product, replaced, sum, type Tree, termsOf, unsigned } from "../engine/tree.ts";
import { numberOf, polynomialOf, sameValue } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { type Slips, type Steps, slip, step, unasked } from "../teaching.ts";

// Collecting like terms and multiplying out, for letters and surds alike.

const MOST_STEPS = 5;

function resultStep(name: string, part: Tree, slips: Slips = []): Steps[number] {
  return step(name, { part: written(part) }, expressionAnswer(tidied(part), isCollected, part), slips);
}

/** Each term multiplied out, and nothing collected across them. */
export function opened(tree: Tree): Tree {
  return sum(...termsOf(tree).flatMap((term) => termsOf(tidied(term, styleOf(tree)))));
}

function likeGroupsOf(tree: Tree): Term[][] {
  const groups = new Map<string, Term[]>();
  for (const term of termsOf(opened(tree)).flatMap(polynomialOf))
    groups.set(likenessOf(term), [...(groups.get(likenessOf(term)) ?? []), term]);
  return [...groups.values()];
}

/** The same terms, with like ones side by side. */
export function gathered(tree: Tree): string {
  return written(polynomialTree(likeGroupsOf(tree).flat(), styleOf(tree)));
}

export function collectingSteps(tree: Tree): Steps {
  const style = styleOf(tree);
  const groups = likeGroupsOf(tree);
  const [only, second] = groups;
  if (only && only.length > 1 && !second) {
    const numbers = polynomialTree(
      only.map(({ coefficient }) => ({ coefficient, powers: {} })),
      style,
    );
    return [resultStep("count", numbers)];
  }
  return groups
    .filter((group) => group.length > 1)
    .slice(0, MOST_STEPS)
    .map((group, place) => {
      const part = polynomialTree(group, style);
      return resultStep(`like-${place}`, part, collectingSlips(part));
    });
}

export function collectingSlips(tree: Tree): Slips {
  const groups = likeGroupsOf(tree);
  const show = (polynomial: Polynomial): string => written(polynomialTree(plus(polynomial), styleOf(tree)));
  const total = plus(groups.flat());
  const sizeOf = (term: Term): Term => ({ ...term, coefficient: term.coefficient.abs() });
  const indicesAdded = (group: Term[]): Term[] =>
    plus(group).map(({ coefficient }) => ({ ...group.reduce(termTimes), coefficient }));
  return [
    ...slip("joined-unlike-terms", () => {
      if (total.length !== 2) return false;
      const coefficient = total.map((term) => term.coefficient).reduce((a, b) => a.add(b));
      return show([
        termOf(
          coefficient,
          total.flatMap(({ powers }) => Object.entries(powers)),
        ),
      ]);
    }),
    ...slip("term-sign", () => show(groups.flatMap((group) => (group.length > 1 ? group.map(sizeOf) : group)))),
    ...slip("added-the-powers", () => !has(tree, "root") && show(groups.flatMap(indicesAdded))),
    ...slip("added-the-powers", () => !has(tree, "root") && show(groups.map((group) => group.reduce(termTimes)))),
    ...slip("missed-lone-letter", () => {
      const isLone = (term: Term): boolean => likenessOf(term) !== "" && term.coefficient.abs().equals(1);
      return show(groups.flatMap((group) => (group.length > 1 ? group.filter((term) => !isLone(term)) : group)));
    }),
  ];
}

/** A term's factors, with a power of a bracket written out and its sign on the first. */
function factorsIn(term: Tree): Tree[] {
  const size = unsigned(term);
  const factors = (size.kind === "product" ? size.factors : [size]).flatMap((factor) => {
    const isRepeated =
      factor.kind === "power" && factor.base.kind === "sum" && /^[1-9]\d?$/.test(written(factor.exponent));
    return isRepeated ? Array.from({ length: numberOf(factor.exponent).valueOf() }, () => factor.base) : [factor];
  });
  const brackets = factors.filter((factor) => factor.kind === "sum");
  const others = factors.filter((factor) => factor.kind !== "sum");
  if (others.length === 0 && size === term) return brackets;
  return [size === term ? product(others) : negative(product(others)), ...brackets];
}

/** A line that has all the products in it has done each of them, and leaves only the like terms. */
export function expandingSteps(tree: Tree, found: Record<string, string> = {}): Steps {
  const isOpened = (reply: Tree): boolean => !termsOf(reply).some((term) => has(term, "sum")) && sameValue(reply, tree);
  const wholeLine = step("products", {}, choiceAnswer(tree, isOpened));
  const isDone = Object.values(found).some((kept) => wholeLine.accepts?.(kept));
  const products = productSteps(tree, found).map((each) => ({
    ...each,
    accepts: (reply: string) => each.accepts?.(reply) ?? wholeLine.accepts?.(reply) ?? null,
  }));
  const isOneProduct = products.every(({ id }) => id.startsWith("product"));
  const toCollect =
    termsOf(tree).length > 1 ? tree : isOneProduct && products.length > 0 ? parseTree(writtenOut(tree)) : null;
  return [...(isDone ? [] : products), ...(toCollect ? collectingSteps(toCollect) : [])];
}

function productSteps(tree: Tree, found: Record<string, string>): Steps {
  const terms = termsOf(tree);
  if (terms.length > 1) {
    const bracketed = terms.filter((term) => has(term, "sum") && term.kind !== "sum");
    return bracketed.map((term, place) => resultStep(`bracket-${place}`, term, expandingSlips(term)));
  }
  const [first, second, ...more] = factorsIn(tree);
  if (!first || !second) return [];
  if (more.length > 0) {
    const pair = product([second, ...more].slice(-2));
    return [resultStep("pair-of-brackets", pair, expandingSlips(pair))];
  }
  const stepsFor = (parts: Tree[], from: number): Steps =>
    parts
      .slice(0, MOST_STEPS)
      .map((part, place) => resultStep(`product-${from + place}`, part, [...expandingSlips(part), ...signSlips(part)]));
  const pairs = termsOf(first).flatMap((one) => termsOf(second).map((other) => product([one, other], true)));
  if (first.kind !== "sum") return stepsFor(pairs, 0);
  const rows = stepsFor(
    first.terms.map((term) => product([term, second], true)),
    0,
  );
  if (pairs.length >= MOST_STEPS) return rows;
  // A child who gives a single product is going a pair of terms at a time.
  const single = stepsFor(pairs, MOST_STEPS);
  if (rows.some(({ id }) => id in found)) return rows;
  return single.some(({ id }) => id in found) ? single : [...single.slice(0, 1).map(unasked), ...rows];
}

function signSlips(part: Tree): Slips {
  const isSingle = !has(part, "sum") && has(part, "negative");
  return slip("sign-of-product", () => isSingle && written(tidied(negative(part))));
}

/** An empty grid for multiplying out one product. */
export function gridFor(tree: Tree): Diagram | null {
  const [first, second, more] = tree.kind === "sum" ? [] : factorsIn(tree);
  if (!first || !second || more) return null;
  return { kind: "grid", down: termsOf(first).map(written), across: termsOf(second).map(written) };
}

/** Ways of getting a bracket wrong. Each gives what a term with a bracket is wrongly taken for. */
export const BRACKET_SLIPS: Record<string, (term: Tree) => Tree> = {
  "first-term-only"(term) {
    const [outside, bracket, more] = factorsIn(term);
    if (!outside || outside.kind === "sum" || bracket?.kind !== "sum" || more) return term;
    return sum(...bracket.terms.map((each, place) => (place === 0 ? product([outside, each]) : each)));
  },
  "bracket-sign"(term) {
    const [outside, bracket, more] = factorsIn(term);
    if (outside?.kind !== "negative" || bracket?.kind !== "sum" || more) return term;
    return sum(...bracket.terms.map((each, place) => product([place === 0 ? outside : outside.inner, each])));
  },
  "squared-each-term": (term) =>
    replaced(term, (part) => {
      if (part.kind !== "power" || part.base.kind !== "sum") return undefined;
      const index = numberOf(part.exponent).valueOf();
      return polynomialTree(polynomialOf(part.base).flatMap((each) => raised([each], index)));
    }),
  "missed-middle-terms"(term) {
    const [first, second, more] = factorsIn(term);
    if (first?.kind !== "sum" || second?.kind !== "sum" || more) return term;
    return sum(...first.terms.map((each, place) => product([each, second.terms[place] ?? each])));
  },
};

export function expandingSlips(tree: Tree): Slips {
  const right = written(tidied(tree));
  const slips = Object.entries(BRACKET_SLIPS).flatMap(([name, wrongly]) =>
    slip(name, () => written(tidied(sum(...termsOf(tree).map(wrongly)), styleOf(tree)))),
  );
  // A minus before a bare bracket reaches only its first term in both of the first two slips.
  const isBareMinus = termsOf(tree).some((term) => term.kind === "negative" && term.inner.kind === "sum");
  return (isBareMinus ? slips.toReversed() : slips).filter(({ value }) => value !== right);
}

/** The line of working with every product written and nothing collected. */
export function writtenOut(tree: Tree): string {
  const products = termsOf(tree).flatMap((term) =>
    factorsIn(term)
      .map((factor) => termsOf(factor).flatMap(polynomialOf))
      .reduce((sofar, next) =>
        (sofar.length > 8 ? plus(sofar) : sofar).flatMap((a) => next.map((b) => termTimes(a, b))),
      ),
  );
  return written(sum(...products.map((term) => termTree(term, styleOf(tree)))));
}

/** Each different line, as `question = line`, then `= line`. */
export function chain(question: Tree, ...lines: string[]): string[] {
  const [first, ...rest] = new Set([written(question), ...lines]);
  return rest.map((line, place) => (place === 0 ? `${first} = ${line}` : `= ${line}`));
}
