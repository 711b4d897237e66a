import type Fraction from "fraction.js";
import { readNumerals } from "../answers/read-numerals.ts";
import { tokenise } from "../answers/tokens.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import { polynomialOf, samePolynomial } from "../polynomial.ts";
import type { Reading } from "../task.ts";

const SYMBOL = String.raw`[\d²³⁴-⁹()%/^√−]|\.(?=\d)`;
const LETTER = "(?<![a-z]{2})[a-z](?![a-z]{2})";
const SPACED_SIGN = String.raw` (?:[+−×÷]|of|de|von) | (?=\d+/)`;
/** A stretch of maths inside a sentence. */
const NOTATION = new RegExp(String.raw`[−(√]*(?:\d|\b[a-z]\b)(?:${SYMBOL}|${LETTER}|${SPACED_SIGN})*`, "g");
/** The 2 of 2x or of cm² is not a number in its own right. */
const ATTACHED_TO_LETTER = /\d+(?=[a-z](?![a-z]{2}))(?!p)|(?<=[a-z)])[²³]/g;
const ALGEBRA = ["simplify", "expand", "factorise", "rearrange", "surd"];

/** What the built-in tutor's own words must not show. They are made from the problem's numbers, and can hit on it. */
export class Secret {
  private readonly answer: string;
  private readonly isAlgebra: boolean;
  private readonly values: Fraction[];
  /** Those that the problem does not show already, as 2x + 3 = 9 shows its 3. */
  private readonly unseen: Fraction[];

  constructor({ answer, task, statement }: Reading) {
    this.answer = answer;
    this.isAlgebra = ALGEBRA.includes(task.kind);
    const isList = task.kind === "list" && ["factors", "primeFactors"].includes(task.question);
    const stated = this.isAlgebra || isList ? [] : numbersIn(answer.replaceAll(":", " ; "));
    const scale = answer.endsWith("%") ? 0.01 : /[£$€]/.test(answer) ? 100 : 1;
    this.values = [...stated, ...stated.map((value) => value.mul(scale))];
    const given = task.kind === "linear" || task.kind === "calculate" ? numbersIn(statement.en) : [];
    const isRewriting = task.kind === "calculate" && (task.form !== null || statement.en.includes("%"));
    this.unseen = this.values.filter((value) => isRewriting || !given.some((number) => number.equals(value)));
  }

  /** As a number, in words, or as a sum that comes to it. */
  isIn(text: string): boolean {
    return this.shows(text, this.values);
  }

  /** The same, except that a hint may use the problem's own numbers. */
  isInHint(text: string): boolean {
    return this.shows(text, this.unseen);
  }

  /** Whether a reply is the answer, or the same thing in another form. */
  isSameAs(reply: string): boolean {
    if (reply === this.answer) return true;
    const expression = parseExpression(reply.replace(/^[a-z] = /, ""));
    const value = expression && exactValue(expression);
    if (value && isAmong(value, this.values) && this.answer.includes("−") === value.lt(0)) return true;
    return this.isAlgebra && this.isWorthOf(reply);
  }

  private shows(text: string, values: Fraction[]): boolean {
    if (numbersIn(text).some((number) => isAmong(number, values))) return true;
    return (text.match(NOTATION) ?? []).some(
      (piece) => piece === this.answer.replace(/^\d+$/, "") || this.isWorthOf(piece),
    );
  }

  private isWorthOf(notation: string): boolean {
    const expression = parseExpression(notation);
    if (!expression) return false;
    if (!this.isAlgebra) {
      const value = isPlainValue(expression) && expression.kind !== "percent" ? null : exactValue(expression);
      return value !== null && isAmong(value, this.values);
    }
    const answer = parseExpression(this.answer);
    const [a, b] = [polynomialOf(expression), answer && polynomialOf(answer)];
    return Boolean(a && b && samePolynomial(a, b));
  }
}

function isAmong(number: Fraction, values: Fraction[]): boolean {
  return values.some((value) => value.equals(number.abs()));
}

function numbersIn(text: string): Fraction[] {
  return readNumerals(tokenise(text.replace(ATTACHED_TO_LETTER, ""))).map(({ value }) => value.abs());
}
