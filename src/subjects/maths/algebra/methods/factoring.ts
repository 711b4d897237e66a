import { phrase } from "../../../../domain/words.ts";
import { choiceAnswer, expressionAnswer } from "../answers/expression.ts";
import { setAnswer } from "../answers/values.ts";
import { beyond, bounded } from "../engine/effort.ts";
import { factorsOf } from "../engine/factors.ts";
import { isCollected, isFactorised, isTidyTerm } from "../engine/forms.ts";
import { parseTree } from "../engine/parse.ts";
import {
  commonFactorOf,
  isOrdinary,
  isSame,
  numberIn,
  overTerm,
  type Polynomial,
  type Term,
  termRoot,
  termTimes,
} from "../engine/polynomial.ts";
import { factorsTree, numberTree, polynomialTree, termTree } from "../engine/tidy.ts";
import { lettersOf, negative, type Tree, whole } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { markAgainst } from "../marking.ts";
import { type Steps, step } from "../teaching.ts";

export type Pattern = "common-factor" | "trinomial" | "squares" | "cubes" | "grouping";

export function factorised(polynomial: Polynomial): Tree {
  return factorsTree(factorsOf(polynomial));
}

export function shown(polynomial: Polynomial): string {
  return written(polynomialTree(polynomial));
}

/** What splits the polynomial, once any common factor is out. */
export function patternOf(polynomial: Polynomial): Pattern {
  const rest = overTerm(polynomial, commonFactorOf(polynomial));
  if (factorsOf(rest).brackets.length < 2) return "common-factor";
  if (rest.length === 2) return rootsOf(rest, 2n) ? "squares" : "cubes";
  return rest.length === 3 ? "trinomial" : "grouping";
}

function rootsOf(polynomial: Polynomial, degree: bigint): Term[] | null {
  const roots = polynomial.map((term) => termRoot({ ...term, coefficient: term.coefficient.abs() }, degree));
  return isOrdinary(roots) ? roots : null;
}

export function factoringSteps(polynomial: Polynomial, found: Record<string, string>): Steps {
  const highest = commonFactorOf(polynomial);
  const rest = overTerm(polynomial, highest);
  const steps = numberIn([highest])?.equals(1) ? [] : commonFactorSteps(polynomial, highest, found);
  const pattern = patternOf(polynomial);
  if (pattern === "trinomial") return [...steps, ...trinomialSteps(rest)];
  if (pattern === "grouping") return [...steps, ...groupingSteps(rest)];
  if (pattern === "common-factor") return steps;
  const roots = rootsOf(rest, pattern === "squares" ? 2n : 3n) ?? [];
  const rootSteps = roots.map((root, place) => {
    const term = rest[place] ?? beyond();
    const part = written(termTree({ ...term, coefficient: term.coefficient.abs() }));
    return step(`${pattern}-${place}`, { part }, expressionAnswer(termTree(root)));
  });
  return [...steps, ...rootSteps];
}

/** A child who finds a smaller common factor is right, and is asked for the rest of it. */
function commonFactorSteps(polynomial: Polynomial, highest: Term, found: Record<string, string>): Steps {
  const letters = lettersOf(polynomialTree(polynomial));
  const isCommon = (reply: Tree): boolean => {
    const [term] = isTidyTerm(reply) ? polynomialOf(reply) : [];
    const left = term ? overTerm([highest], term) : [];
    return (
      !!term &&
      !numberIn([term])?.equals(1) &&
      isOrdinary([term, ...left]) &&
      left[0]?.coefficient.d === 1n &&
      term.coefficient.d === 1n
    );
  };
  const first = step("common", { part: shown(polynomial) }, choiceAnswer(termTree(highest), isCommon, letters));
  const isAll = (term: Term): boolean =>
    numberIn(overTerm([highest], term))
      ?.abs()
      .equals(1) ?? false;
  const takenAt = (id: string): Term => polynomialOf(parseTree(found[id] ?? "") ?? termTree(highest))[0] ?? highest;
  const values = { part: shown(polynomial), factor: written(termTree(highest)) };
  const askForMore = (id: string, taken: Term): Steps => {
    if (isAll(taken)) return [];
    const asked = step(id, { ...values, factor: shown([taken]) }, choiceAnswer(termTree(highest), isCommon, letters));
    const reached = (reply: string): string | null => {
      const [more] = polynomialOf(parseTree(asked.accepts?.(reply) ?? "") ?? whole(0));
      // "x as well" names only what is still to come out.
      const all = more && (isCommon(termTree(termTimes(more, taken))) && !isAll(more) ? termTimes(more, taken) : more);
      return all && !isSame([all], [taken]) ? shown([all]) : null;
    };
    return [
      { ...asked, accepts: (reply) => bounded(() => reached(reply)) },
      ...(id === "highest" ? askForMore("highest-2", takenAt(id)) : []),
    ];
  };
  const insides = polynomial.map((term, place) =>
    step(
      `first-inside-${place}`,
      { ...values, part: shown([term]) },
      expressionAnswer(polynomialTree(overTerm([term], highest))),
    ),
  );
  const rest = step("inside", values, expressionAnswer(polynomialTree(overTerm(polynomial, highest)), isCollected));
  const more = askForMore("highest", takenAt("common"));
  // Until the factor is out, a number from inside the bracket is only a wrong factor.
  const isOut = "common" in found && more.every(({ id }) => id in found);
  const inside = patternOf(polynomial) === "common-factor" ? insides.slice(0, isOut ? undefined : 1) : [rest];
  return [first, ...more, ...inside];
}

/** Asked for a pair, "5 -3" is two numbers. */
function apart(reply: string): string {
  return reply.replace(/^([-+]?\d+) (?=[-+]? ?\d+$)/, "$1, ");
}

function trinomialSteps(trinomial: Polynomial): Steps {
  const [a, b, c] = trinomial.map(({ coefficient }) => coefficient);
  if (!a || !b || !c) return [];
  const discriminant = b.mul(b).sub(a.mul(c).mul(4));
  const gap = discriminant.gt(0) ? numberIn([termRoot({ coefficient: discriminant, powers: {} }, 2n)]) : discriminant;
  if (!gap || gap.lt(0)) return [];
  const pair = [b.add(gap).div(2), b.sub(gap).div(2)].map((value) => numberTree(value));
  const values = { part: shown(trinomial), product: written(numberTree(a.mul(c))), sum: written(numberTree(b)) };
  const wrongPair = {
    id: "wrong-pair",
    value: pair.map((each) => written(negative(each))).join(", "),
    isBehind: (reply: string) =>
      /^-?\d+(?:,| and| &)? [-+]?\d+$/.test(reply) && markAgainst(setAnswer(pair), apart(reply)).verdict === "wrong",
    hint: phrase("algebra-slip-wrong-pair"),
  };
  const multiply = step("first-times-last", values, expressionAnswer(numberTree(a.mul(c))));
  return [
    ...(a.equals(1) ? [] : [multiply]),
    step(a.equals(1) ? "pair" : "split", values, { ...setAnswer(pair), prepare: apart }, [wrongPair]),
  ];
}

function groupingSteps(polynomial: Polynomial): Steps {
  if (polynomial.length !== 4) return [];
  return [polynomial.slice(0, 2), polynomial.slice(2)].flatMap((pair, place) => {
    const [result, part] = [factorised(pair), polynomialTree(pair)];
    if (written(result) === written(part)) return [];
    return [step(`group-${place}`, { part: written(part) }, expressionAnswer(result, isFactorised, part))];
  });
}
