import type Fraction from "fraction.js";
import { readNumerals } from "./maths/answers/read-numerals.ts";
import { tokenise } from "./maths/answers/tokens.ts";
import { valueOf as exactValue, parseExpression } from "./maths/expression.ts";
import { sameValue } from "./maths/mark.ts";
import { isPlainValue } from "./maths/numbers.ts";
import { oneHeard } from "./maths/phrases.ts";
import type { Reading } from "./solve.ts";
import type { Exercise } from "./subject.ts";

const SYMBOL = String.raw`[\d²³⁴-⁹()%/^√−]|\.(?=\d)`;
const LETTER = "(?<![a-z]{2})[a-z](?![a-z]{2})";
const SPACED_SIGN = String.raw` (?:[+−×÷]|${oneHeard("heard-sign-of")}) | (?=\d+/)`;
/** A stretch of maths inside a sentence. */
const NOTATION = new RegExp(String.raw`[−(√]*(?:\d|\b[a-z]\b)(?:${SYMBOL}|${LETTER}|${SPACED_SIGN})*`, "g");
/** The 2 of 2x or of cm² is not a number in its own right. */
const ATTACHED_TO_LETTER = /\d+(?=[a-z](?![a-z]{2}))(?!p)|(?<=[a-z)])[²³]/g;
const NAMED_VALUE = /\b[a-z] [=<>≤≥] /g;
const UNKNOWN = /(?<![a-z]{2})[a-z](?![a-z])(?<!\b(?:or|and))/;

/** What the built-in tutor's own words must not show. They are made from the problem's numbers, and can hit on it. */
export class Secret {
  private readonly answer: string;
  private readonly isGivenIn: Exercise["isGivenIn"];
  private readonly isAlgebra: boolean;
  private readonly values: Fraction[];
  /** Those that the problem does not show already, as 2x + 3 = 9 shows its 3. */
  private readonly unseen: Fraction[];

  constructor({ topic, exercise: { answer, hides, isGivenIn }, solved }: Reading) {
    this.answer = answer;
    this.isGivenIn = isGivenIn;
    const hasUnknown = topic.strand === "algebra" && UNKNOWN.test(answer.replace(NAMED_VALUE, ""));
    this.isAlgebra = hasUnknown || answer.includes("√");
    const hidden = hides ?? (this.isAlgebra ? [] : [answer]);
    const stated = hidden.flatMap((each) => sizesIn(each.replaceAll(":", " ; ")));
    const scale = answer.endsWith("%") ? 0.01 : /[£$€]/.test(answer) ? 100 : 1;
    this.values = [...stated, ...stated.map((value) => value.mul(scale))];
    const given = hides ? [] : sizesIn(solved.problem);
    this.unseen = this.values.filter((value) => !isAmong(value, given));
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
    if ((this.isAlgebra || this.answer.includes("→")) && this.isGivenIn) return this.isGivenIn(reply);
    if (!this.isAlgebra && sameValue(reply, this.answer)) return true;
    const expression = parseExpression(reply.replace(/^[a-z] = /, ""));
    const value = expression && exactValue(expression);
    return value ? isAmong(value, this.values) && this.answer.includes("−") === value.lt(0) : false;
  }

  private shows(text: string, values: Fraction[]): boolean {
    if (sizesIn(text).some((number) => isAmong(number, values))) return true;
    // Every line of "expand" is worth the same as its answer, so only the topic can tell which one is the answer.
    if (this.isGivenIn) return this.isGivenIn(text);
    return (text.match(NOTATION) ?? []).some(
      (piece) => piece === this.answer.replace(/^\d+$/, "") || this.isWorthOf(piece),
    );
  }

  private isWorthOf(notation: string): boolean {
    const expression = parseExpression(notation);
    if (!expression) return false;
    const value = isPlainValue(expression) && expression.kind !== "percent" ? null : exactValue(expression);
    return value !== null && isAmong(value, this.values);
  }
}

function isAmong(number: Fraction, values: Fraction[]): boolean {
  return values.some((value) => value.equals(number.abs()));
}

function sizesIn(text: string): Fraction[] {
  return readNumerals(tokenise(text.replace(ATTACHED_TO_LETTER, ""))).map(({ value }) => value.abs());
}
