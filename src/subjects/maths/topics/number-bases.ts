import { type Phrase, worded } from "../../../domain/words.ts";
import type { Exercise, Question, Topic } from "../../subject.ts";
import type { Mark } from "../answers/verdict.ts";
import { anyOf, heardPhrases, heardWords, oneHeard } from "../phrases.ts";
import { bareReply, markedAs } from "../replies.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";

const DIGITS = "0123456789abcdef";
const MOST_DIGITS = 12;
const NAMED_BASES = [2, 8, 10, 16].map((base) => ({ base, names: heardWords(`heard-base-${base}`) }));
const HINT_OF_A_BASE = new RegExp(oneHeard("heard-within-base"));
const BASE_NAME = new RegExp(`\\bbas(?:e|is) \\d\\d?\\b|${anyOf(NAMED_BASES.flatMap(({ names }) => names))}`, "g");
const converting = [heardPhrases("heard-base-after-digits"), heardPhrases("heard-base-before-digits")];
const fromTen = heardPhrases("heard-write-in-base");

export const numberBases: Topic = {
  id: "number-bases",
  subject: "maths",
  strand: "number",
  ages: [12, 99],
  needs: ["place-value", "powers"],
  read: readConversion,
  practice({ between, pick }, age, wish = "") {
    const base = /hex/.test(wish) || (age >= 15 && !/bin/.test(wish) && between(0, 1) === 1) ? 16 : 2;
    const number = between(base === 2 ? 9 : 26, age <= 13 && base === 2 ? 63 : 255);
    return pick([
      `Convert ${number} from base 10 to base ${base}`,
      `Convert ${number.toString(base)} from base ${base} to base 10`,
    ]);
  },
};

function baseNamed(name: string): number | null {
  const base = Number(
    /^(?:base|basis) ?(\d\d?)$/.exec(name)?.[1] ?? NAMED_BASES.find(({ names }) => names.includes(name))?.base,
  );
  return base >= 2 && base <= DIGITS.length ? base : null;
}

function readConversion({ text }: Question): Exercise | null {
  if (!HINT_OF_A_BASE.test(text)) return null;
  // Each base becomes one word, so that a gap takes it whole.
  const named = text.replace(BASE_NAME, (name) => `base${baseNamed(name)}`);
  const gaps = [...converting.map((read) => read(named)), fromTen(named)?.toSpliced(1, 0, "base10")];
  const [digits = "", from = "", to = ""] = gaps.find((each) => each && baseNamed(each[1] ?? "")) ?? [];
  const [fromBase, toBase] = [baseNamed(from), baseNamed(to)];
  const number = fromBase && numberIn(digits, fromBase);
  if (!fromBase || !toBase || fromBase === toBase || !number) return null;
  const answer = number.toString(toBase).toUpperCase();
  const ask = (value: number): Phrase =>
    phrase("bases-convert", { digits: value.toString(fromBase).toUpperCase(), from: fromBase, to: toBase });
  const mark = (reply: string): Mark | null => {
    const given = bareReply(reply)
      .replace(BASE_NAME, "")
      .replace(/^0[xb](?=.)|\bin\b|[ ,]/g, "");
    const isDigits = /^[\da-f]+$/.test(given) && (/\d/.test(given) || given.length <= answer.length);
    return isDigits ? markedAs(given.replace(/^0+/, "").toUpperCase() === answer, given) : null;
  };
  return {
    statement: ask(number),
    answer,
    ...(toBase !== 10 && { mark }),
    teach: () => (toBase === 10 ? addingColumns(number, fromBase) : fillingColumns(number, fromBase, toBase)),
    another: ({ between }) => worded("en", ask(between(Math.ceil(number / 2) + 2, 2 * number + 5))),
  };
}

function numberIn(digits: string, base: number): number | null {
  const isInBase = [...digits].every((digit) => DIGITS.slice(0, base).includes(digit));
  return isInBase && digits.length <= MOST_DIGITS ? Number.parseInt(digits, base) : null;
}

/** Each digit with what its column is worth, from the left. */
function columnsOf(number: number, base: number): { digit: number; worth: number }[] {
  const digits = [...number.toString(base)].map((digit) => DIGITS.indexOf(digit));
  return digits.map((digit, index) => ({ digit, worth: base ** (digits.length - 1 - index) }));
}

function asColumns(number: number, base: number): string {
  const filled = columnsOf(number, base).filter(({ digit }) => digit > 0);
  return filled.map(({ digit, worth }) => (base === 2 ? worth : `${digit} × ${worth}`)).join(" + ");
}

function addingColumns(number: number, base: number): Method {
  const headings = phrase("bases-headings", { base });
  const backwards = Number.parseInt([...number.toString(base)].reverse().join(""), base);
  return method({
    steps: [step("top-column", phrase("bases-left-column"), columnsOf(number, base)[0]?.worth ?? 1, headings)],
    finish: phrase("bases-add-columns"),
    hints: [headings, ...(base > 10 ? [phrase("bases-letters")] : [])],
    rule: phrase("bases-rule-to-ten"),
    slips: [slip("columns-backwards", backwards, phrase("bases-which-end"))],
    working: [`${asColumns(number, base)} = ${number}`],
  });
}

function fillingColumns(number: number, from: number, base: number): Method {
  const headings = phrase("bases-headings", { base });
  const [{ digit, worth } = { digit: number, worth: 1 }] = columnsOf(number, base);
  return method({
    steps: [
      ...(from === 10
        ? []
        : [step("in-ten", phrase("bases-in-ten-first"), number, phrase("bases-headings", { base: from }))]),
      step("top-column", phrase("bases-biggest-column", { base }), worth, headings),
      step("left", phrase("bases-what-is-left"), number - digit * worth, phrase("bases-as-many-as-fit")),
    ],
    finish: phrase("bases-fill-the-rest"),
    hints: [headings, phrase("place-empty-column"), ...(base > 10 ? [phrase("bases-letters")] : [])],
    rule: phrase("bases-rule-from-ten"),
    slips: [slip("columns-backwards", [...number.toString(base)].reverse().join(""), phrase("bases-which-end"))],
    working: [
      ...(from === 10 ? [] : [`${asColumns(number, from)} = ${number}`]),
      `${number} = ${asColumns(number, base)}`,
    ],
  });
}
