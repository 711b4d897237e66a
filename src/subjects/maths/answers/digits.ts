import Fraction from "fraction.js";
import { scaleOf } from "./number-words.ts";
import type { Numeral } from "./numeral.ts";
import { phrasesHeard, wordSet } from "./phrases.ts";
import { at, type Token } from "./tokens.ts";

export const MOST_DIGITS = 40;
const TIMES = wordSet("× x *");
const RECURRING = phrasesHeard("heard-marking-recurring");

/** The number whose digits start at this token, in any country's punctuation. */
export function inDigits(tokens: readonly Token[], start: number): Numeral | null {
  const groups = [at(tokens, start)];
  if (/^[1-9]\d{0,2}$/.test(at(tokens, start))) {
    while (groups.length < 5 && /^\d{3}(?:[.,]\d{1,2})?$/.test(at(tokens, start + groups.length))) {
      groups.push(at(tokens, start + groups.length));
    }
  }
  const text = groups.join("");
  if (text.length > MOST_DIGITS) return null;
  const numeral: Numeral = { start, end: start + groups.length, inWords: false, unit: null, ...readDigits(text) };
  if (groups.length > 1) numeral.pieces = groups.map((group) => readDigits(group).value);
  return scaled(tokens, recurring(tokens, numeral));
}

function readDigits(text: string): Pick<Numeral, "value" | "otherValue" | "form" | "pieces"> {
  const groups = text.split(/[.,]/);
  const last = groups.at(-1) ?? "";
  const whole = new Fraction(BigInt(groups.join("")));
  if (groups.length === 1) return { value: whole, form: "whole" };

  const decimal = whole.div(10n ** BigInt(last.length));
  const mixesMarks = text.includes(".") && text.includes(",");
  if (groups.length > 2 && !mixesMarks) return { value: whole, form: "whole" };
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return { value: whole, otherValue: decimal, form: "whole" };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return { value: decimal, otherValue: whole, form: "decimal" };
  const pieces = /^[1-9]\d*,[1-9]\d*$/.test(text) ? groups.map((group) => new Fraction(BigInt(group))) : undefined;
  return { value: decimal, form: "decimal", pieces };
}

/** "0.3 recurring" and "0.333…" are a third. */
function recurring(tokens: readonly Token[], numeral: Numeral): Numeral {
  if (numeral.form !== "decimal") return numeral;
  const [whole, decimals = ""] = numeral.value.toString(MOST_DIGITS).split(".");
  const dots = [0, 1, 2].every((offset) => at(tokens, numeral.end + offset) === ".");
  const repeats = /^(\d*?)(\d+?)\2+$/.exec(decimals);
  const length = RECURRING.from(tokens, numeral.end) || (dots && repeats && decimals.length > 2 ? 3 : 0);
  if (!length || !/^\d+$/.test(decimals)) return numeral;
  const value = new Fraction(repeats ? `${whole}.${repeats[1]}(${repeats[2]})` : `${whole}.(${decimals})`);
  const lastDigitRepeats = new Fraction(`${whole}.${decimals.slice(0, -1)}(${decimals.slice(-1)})`);
  return { ...numeral, end: numeral.end + length, value, otherValue: lastDigitRepeats };
}

/** "3 million", "25k" and "3 × 10⁴". */
function scaled(tokens: readonly Token[], numeral: Numeral): Numeral {
  const { end, value } = numeral;
  const word = at(tokens, end);
  const scale = word === "k" && tokens[end]?.joined && (value.gte(10) || value.d > 1n) ? 1000 : scaleOf(word);
  if (scale && word !== "cent") return { ...numeral, end: end + 1, value: value.mul(scale), otherValue: value };
  // A small "5k" is more often algebra.
  if (word === "k" && tokens[end]?.joined) return { ...numeral, otherValue: value.mul(1000) };
  if (!TIMES.has(word) || at(tokens, end + 1) !== "10" || at(tokens, end + 2) !== "^") return numeral;
  const sign = at(tokens, end + 3) === "-" ? "-" : "";
  const exponent = at(tokens, end + 3 + sign.length);
  if (!/^\d{1,2}$/.test(exponent)) return numeral;
  const power = new Fraction(10).pow(Number(sign + exponent));
  return { ...numeral, end: end + 4 + sign.length, value: value.mul(power), form: "standard", pieces: [value] };
}
