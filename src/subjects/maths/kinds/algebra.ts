import Fraction from "fraction.js";
import type { Translated } from "../../../domain/language.ts";
import { type Expression, valueOf as exactValue, lettersOf, parseExpression, partsOf, rootOf } from "../expression.ts";
import { asPolynomial, asTerm, orderedTerms, written } from "../notation.ts";
import { allOf, factorsOf, highestCommonFactor, isCounting, isPlainValue, isWhole, replaced } from "../numbers.ts";
import { phrases } from "../phrases.ts";
import { coefficientOf, degreeOf, type Polynomial, polynomialFrom, polynomialOf, quotient } from "../polynomial.ts";
import { inEach, type Question, type Reading } from "../task.ts";
import { inStyleOf } from "./arithmetic.ts";
import { rootsOf } from "./equations.ts";

const THIS = "(expression|brackets|this|la expresión|l expression|den term)";
const FULLY = "(fully|completely|and simplify|by collecting like terms|aus)";
const expanding = phrases(
  `[expand and simplify|expand & simplify|expand|multiply out and simplify|multiply out|desarrolla|expande|développe et réduis|développer|développe|multipliziere] ${THIS} {} ${FULLY}`,
);
const factorising = phrases(
  `(fully) [factorise|factorize|factor|factoriza|factoriser|faktorisiere] (fully|completely) ${THIS} {} ${FULLY}`,
);
const simplifying = phrases(
  `(fully) [simplify|collect like terms|combine like terms|simplifica|reduce|simplifie|simplifier|réduis|vereinfache] (fully|in) ${THIS} {} ${FULLY}`,
  "{} simplified",
);
const WHEN = "[when|if|where|for|given|given that|with|si|cuando|para|pour|quand|für|wenn]";
const valuesLast = phrases(`{} ${WHEN} {}`);
const valuesFirst = phrases(
  `(if|when|given|si|wenn) {} [what is value of|what is|whats|find value of|find|work out|evaluate|calculate] {}`,
  "substitute {} into {}",
);

const STATEMENTS: Record<"simplify" | "expand" | "factorise", (shown: string) => Translated> = {
  simplify: (shown) => inEach(`Simplify ${shown}`, `Simplifica ${shown}`, `Simplifie ${shown}`, `Vereinfache ${shown}`),
  expand: (shown) =>
    inEach(`Expand ${shown}`, `Desarrolla ${shown}`, `Développe ${shown}`, `Multipliziere ${shown} aus`),
  factorise: (shown) =>
    inEach(`Factorise ${shown}`, `Factoriza ${shown}`, `Factorise ${shown}`, `Faktorisiere ${shown}`),
};

export function readAlgebra({ text, isAsked }: Question): Reading | null {
  if (text.includes("=")) return substitution(valuesLast(text)) ?? substitution(valuesFirst(text)?.toReversed());
  const [toFactorise] = factorising(text) ?? [];
  const [named] = expanding(text) ?? simplifying(text) ?? [];
  const expression = parseExpression(toFactorise ?? named ?? text);
  if (!expression) return null;
  if (lettersOf(expression).length === 0) return named ? surd(expression) : null;
  const polynomial = polynomialOf(expression);
  if (!polynomial) return null;

  const hasBrackets = partsOf(expression).some((part) => part.kind === "brackets" && polynomialOf(part)?.size !== 1);
  const kind = toFactorise ? "factorise" : hasBrackets ? "expand" : "simplify";
  const answer = toFactorise ? factorised(polynomial) : asPolynomial(polynomial);
  // Without an instruction, 2x + 6 and 2(x + 3) are more likely answers than questions.
  const hasLikeTerms = !hasBrackets && termsOf(expression).length > polynomial.size;
  const hasWork = hasLikeTerms || (isAsked && (hasBrackets || /[×÷]/.test(written(expression))));
  if (!answer || answer === written(expression) || !(toFactorise || named || hasWork)) return null;
  return { task: { kind, expression }, statement: STATEMENTS[kind](written(expression)), answer, topic: "algebra" };
}

/** The pieces between + and − signs, each with its sign. */
export function termsOf(expression: Expression): Expression[] {
  if (expression.kind === "add") return [...termsOf(expression.left), expression.right];
  if (expression.kind === "subtract")
    return [...termsOf(expression.left), { kind: "negative", inner: expression.right }];
  return [expression];
}

/** The largest term that goes into every term. */
export function commonFactorOf(polynomial: Polynomial): [string, Fraction] {
  const terms = orderedTerms(polynomial);
  let letters = "";
  for (const letter of terms[0]?.[0] ?? "") {
    const wider = polynomialFrom([[letters + letter, new Fraction(1)]]);
    if (quotient(polynomial, wider)) letters += letter;
  }
  const sign = terms.every(([, value]) => value.lt(0)) ? -1 : 1;
  return [letters, highestCommonFactor([...polynomial.values()]).mul(sign)];
}

/** Null unless the result is sure to be fully factorised. */
function factorised(polynomial: Polynomial): string | null {
  if (polynomial.size < 2 || ![...polynomial.values()].every(isWhole)) return null;
  const [letters, value] = commonFactorOf(polynomial);
  const rest = quotient(polynomial, polynomialFrom([[letters, value]]));
  if (!rest) return null;
  const outside = (factor: Fraction): string => asTerm(letters, factor).replace(/^(−?)1$/, "$1");
  const [letter = "", ...others] = new Set([...rest.keys()].join(""));

  const roots = others.length === 0 ? rootsOf(rest, letter) : null;
  if (roots) {
    const brackets = roots.toReversed().map(
      (root) =>
        `(${asPolynomial(
          polynomialFrom([
            [letter, new Fraction(root.d)],
            ["", root.mul(-root.d)],
          ]),
        )})`,
    );
    return (
      outside(value.mul(coefficientOf(rest, letter + letter).s)) +
      (brackets[0] === brackets[1] ? `${brackets[0]}²` : brackets.join(""))
    );
  }
  const squares = differenceOfSquares(rest);
  if (squares) return outside(value) + squares;
  const isLinearInALetter = [...rest.keys()].every((each) => !/(.)\1/.test(each)) && rest.size < 4;
  const isFinished = isLinearInALetter || (others.length === 0 && degreeOf(rest) === 2);
  return isFinished && outside(value) ? `${outside(value)}(${asPolynomial(rest)})` : null;
}

function differenceOfSquares(polynomial: Polynomial): string | null {
  const terms = [...polynomial].sort(([, a], [, b]) => b.compare(a));
  const sides = allOf(
    terms.map(([letters, value]) => {
      const root = rootOf(value.abs(), 2n);
      return root && /^(.)\1$/.test(letters) ? asTerm(letters.charAt(0), root) : null;
    }),
  );
  return sides?.length === 2 && terms[0]?.[1].s !== terms[1]?.[1].s
    ? `(${sides.join(" + ")})(${sides.join(" − ")})`
    : null;
}

function surd(expression: Expression): Reading | null {
  if (expression.kind !== "squareRoot") return null;
  const inside = exactValue(expression.inner);
  if (!inside || !isCounting(inside) || inside.gt(1_000_000) || rootOf(inside, 2n)) return null;
  const square = factorsOf(inside.valueOf()).findLast((factor) => Number.isInteger(Math.sqrt(factor))) ?? 1;
  if (square === 1) return null;
  const outside = new Fraction(Math.sqrt(square));
  const answer = `${outside}√${inside.div(square)}`;
  return {
    task: { kind: "surd", inside, outside },
    statement: STATEMENTS.simplify(`√${inside}`),
    answer,
    topic: "powers",
  };
}

function substitution(slots?: string[] | null): Reading | null {
  const [body = "", givens = ""] = slots ?? [];
  const expression = parseExpression(body);
  const values = new Map<string, Expression>();
  for (const given of givens.split(/,? (?:and|et|und) |, |(?<=\d) y (?=[a-z])/)) {
    const [, letter, number = ""] = /^([a-z]) ?= ?(.+)$/.exec(given) ?? [];
    const value = parseExpression(number);
    if (!letter || !value || !isPlainValue(value)) return null;
    values.set(letter, value);
  }
  if (!expression || expression.kind === "letter" || lettersOf(expression).length === 0) return null;
  const filled = withValues(expression, values);
  const value = exactValue(filled);
  if (!value) return null;
  const [shown, list] = [
    written(expression),
    [...values].map(([letter, each]) => `${letter} = ${written(each)}`).join(", "),
  ];
  return {
    task: { kind: "substitute", filled, value },
    statement: inEach(
      `Work out ${shown} when ${list}`,
      `Calcula ${shown} si ${list}`,
      `Calcule ${shown} pour ${list}`,
      `Berechne ${shown} für ${list}`,
    ),
    answer: inStyleOf(filled, value),
    topic: "algebra",
  };
}

function withValues(expression: Expression, values: Map<string, Expression>): Expression {
  return replaced(expression, (part) => {
    if (part.kind === "multiply")
      return { kind: "multiply", left: withValues(part.left, values), right: withValues(part.right, values) };
    if (part.kind === "divide" && part.right.kind === "multiply") {
      return {
        kind: "divide",
        left: withValues(part.left, values),
        right: { kind: "brackets", inner: withValues(part.right, values) },
      };
    }
    const value = part.kind === "letter" ? values.get(part.name) : undefined;
    return value && value.kind !== "number" ? { kind: "brackets", inner: value } : value;
  });
}
