import type Fraction from "fraction.js";
import { readNumerals } from "../answers/read-numerals.ts";
import { tokenise } from "../answers/tokens.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import { polynomialOf, samePolynomial } from "../polynomial.ts";
import type { Reading } from "../task.ts";

const NOTATION =
  /[−(√]*(?:\d|\b[a-z]\b)(?:[\d²³⁴⁵⁶⁷⁸⁹()%/^√−]|\.(?=\d)|(?<![a-z]{2})[a-z](?![a-z]{2})| (?:[+−×÷]|of|de|von) | (?=\d+\/))*/g;

/** What the built-in tutor's own words must not show. Its hints are made from the problem's numbers, and can hit on it. */
export class Secret {
  private readonly values: Fraction[];
  private readonly answer: string;
  private readonly isAlgebra: boolean;

  constructor({ answer, task }: Reading) {
    this.answer = answer;
    this.isAlgebra = ["simplify", "expand", "factorise", "rearrange", "surd"].includes(task.kind);
    const isList = task.kind === "list" && ["factors", "primeFactors"].includes(task.question);
    const stated = this.isAlgebra || isList ? [] : numbersIn(answer.replace(/[²³]$/, "").replace(":", " : "));
    const isPercentage = answer.endsWith("%");
    this.values = isPercentage ? [...stated, ...stated.map((value) => value.div(100))] : stated;
  }

  /** As a number, in words, or as a sum that comes to it. */
  isIn(text: string): boolean {
    if (this.isAlgebra && text.replaceAll(" ", "").includes(this.answer.replaceAll(" ", ""))) return true;
    const withoutCoefficients = text.replace(/\d+(?=[a-z](?![a-z]{2}))/g, "");
    if (numbersIn(withoutCoefficients).some((number) => this.holds(number))) return true;
    return (text.match(NOTATION) ?? []).some((piece) => this.isWorthOfSum(piece));
  }

  /** Whether a reply is the answer, or the same thing in another form. */
  isSameAs(reply: string): boolean {
    if (reply === this.answer) return true;
    const expression = parseExpression(reply.replace(/^[a-z] = /, ""));
    const value = expression && exactValue(expression);
    if (value && this.values.some((each) => each.equals(value.abs()) && this.answer.includes("−") === value.lt(0)))
      return true;
    return this.isAlgebra && this.isWorthOfSum(reply);
  }

  private holds(number: Fraction): boolean {
    return this.values.some((value) => value.equals(number.abs()));
  }

  private isWorthOfSum(notation: string): boolean {
    const expression = parseExpression(notation);
    if (!expression) return false;
    const value = isPlainValue(expression) && expression.kind !== "percent" ? null : exactValue(expression);
    if (!this.isAlgebra) return value !== null && this.holds(value);
    const answer = parseExpression(this.answer);
    const [a, b] = [polynomialOf(expression), answer && polynomialOf(answer)];
    return Boolean(a && b && samePolynomial(a, b));
  }
}

function numbersIn(text: string): Fraction[] {
  return readNumerals(tokenise(text)).map(({ value }) => value.abs());
}
