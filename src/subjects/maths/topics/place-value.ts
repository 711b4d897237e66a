import Fraction from "fraction.js";
import type { Language } from "../../../domain/language.ts";
import type { Phrase } from "../../../domain/words.ts";
import { readKinds } from "../../cues/kinds.ts";
import type { Exercise, Question, Topic } from "../../subject.ts";
import { inWords } from "../answers/number-words.ts";
import type { Mark } from "../answers/verdict.ts";
import { DIGIT_KINDS } from "../cued/digits.ts";
import { parseExpression } from "../expression.ts";
import { asNumber } from "../notation.ts";
import { allOf, placeParts, powerOfTen, total } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { heardPhrases, oneHeard } from "../phrases.ts";
import { digitAt, placeIn, placeName, placeNamed, placeStep } from "../places.ts";
import { bareReply, listOffered, markedAs } from "../replies.ts";
import { type Method, method, phrase, placeSlips, slip, step } from "../teaching.ts";

const LARGEST = 999_999_999;
const BETWEEN_PLACES = new RegExp(String.raw`,? (?:${oneHeard("heard-word-and")}|\+) |, |(?<=[a-z]) (?=\d)`);

export const placeValue: Topic = {
  id: "place-value",
  subject: "maths",
  strand: "number",
  ages: [6, 11],
  needs: [],
  followUps: { "cue-round": ({ givens }) => `round ${givens.at(-1)} to` },
  read: (question) =>
    readWorth(question) ??
    readDigit(question) ??
    readBuilding(question) ??
    readPartition(question) ??
    readSpelling(question) ??
    readKinds(DIGIT_KINDS, question, (exercise) => exercise),
  practice({ between, pick }, age) {
    const digits = Math.min(Math.max(age - 5, 2), 6);
    const number = String(between(10 ** (digits - 1), 10 ** digits - 1));
    const worth = `What is the value of the ${pick([...number.slice(0, -1)])} in ${number}?`;
    return pick([worth, worth, `Partition ${number}`, `Write ${number} in digits`]);
  },
};

const worthOf = heardPhrases("heard-digit-worth");
const digitIn = heardPhrases("heard-digit-in-place");
const howMany = heardPhrases("heard-how-many-of-a-place");
const madeOf = heardPhrases("heard-made-of-places");
const partition = heardPhrases("heard-partition");
const toWords = heardPhrases("heard-in-words");
const toDigits = heardPhrases("heard-in-digits");

const chart = phrase("place-chart");
const rule = phrase("place-rule");

/** A number in plain digits, as it is written. */
function numberIn(text = ""): { value: Fraction; digits: string } | null {
  const number = text ? parseExpression(text) : null;
  return number?.kind === "number" && number.value.lte(LARGEST) ? { value: number.value, digits: number.text } : null;
}

function wholeIn(text?: string): number | null {
  const number = numberIn(text);
  return number && /^[1-9]\d*$/.test(number.digits) ? number.value.valueOf() : null;
}

function readWorth({ text, opening = "" }: Question): Exercise | null {
  const [digit = "", within] = worthOf(opening.includes("value of") ? `value of ${text}` : text) ?? [];
  const number = /^[1-9]$/.test(digit) ? numberIn(within) : null;
  if (number?.digits.split(digit).length !== 2 || number.digits.length < 2) return null;
  const [point, at] = [`${number.digits}.`.indexOf("."), number.digits.indexOf(digit)];
  const place = at < point ? point - at - 1 : point - at;
  const name = placeName(place);
  if (!name) return null;
  const worth = powerOfTen(place).mul(digit);
  return {
    statement: phrase("place-worth", { digit, number: number.digits }),
    answer: asNumber(worth),
    mark(reply) {
      const bare = bareReply(reply);
      const [, count, named = ""] = /^(\d )?(.*[a-z])$/.exec(bare) ?? [];
      if (placeIn(named) !== place) return null;
      return count ? markedAs(count.trim() === digit, bare) : { verdict: "wrong_form", given: bare };
    },
    teach: () =>
      method({
        steps: [placeStep("column", phrase("place-which-column", { digit }), place, phrase("place-start-at-ones"))],
        finish: phrase("place-so-worth", { digit }),
        hints: [chart, phrase("place-start-at-ones")],
        rule,
        slips: [slip("digit-for-its-value", digit, rule), ...placeSlips(worth, "place-value")],
        working: [`${digit} × ${asNumber(powerOfTen(place))} = ${asNumber(worth)}`],
      }),
  };
}

function readDigit({ text }: Question): Exercise | null {
  const counted = howMany(text);
  const [named = "", within] = counted ?? digitIn(text) ?? [];
  const place = placeNamed(named);
  const [name, number] = place === null ? [] : [placeName(place), numberIn(within)];
  if (place === null || !name || !number || (powerOfTen(place).gt(number.value) && place > 0)) return null;
  const digit = digitAt(number.value, place);
  // "How many tens are in 347?" is 4 in one book and 34 in another.
  const isLeading = number.value.div(powerOfTen(place)).lt(10);
  if (counted && !isLeading) return null;
  const ones = step("ones", phrase("place-ones-digit"), digitAt(number.value, 0), phrase("place-start-at-ones"));
  return {
    statement: phrase("place-which-digit", { place: name, number: number.digits }),
    answer: asNumber(digit),
    hides: [asNumber(digit)],
    mark: (reply) =>
      place !== 0 && numberIn(bareReply(reply))?.value.equals(digit.mul(powerOfTen(place))) && digit.gt(0)
        ? { verdict: "wrong_form", given: bareReply(reply) }
        : null,
    teach: () =>
      method({
        steps: [ones],
        finish: phrase("place-move-along"),
        hints: [chart],
        rule,
        slips: [1, -1].map((away) => slip("place-value", digitAt(number.value, place + away), chart)),
        working: [],
      }),
  };
}

/** 3 hundreds, 4 tens and 5 ones. */
function readBuilding({ text, isAsked }: Question): Exercise | null {
  const [body] = madeOf(text) ?? (isAsked ? [text] : []);
  const items = body && /^\d+ [a-z]{4}/.test(body) ? body.split(BETWEEN_PLACES) : [];
  const parts = allOf(
    items.map((item) => {
      const [, count, named = ""] = /^(\d{1,3}) (.+)$/.exec(item) ?? [];
      const place = placeNamed(named);
      const name = place === null ? null : placeName(place);
      return count && place !== null && name ? { count, name, value: powerOfTen(place).mul(count) } : null;
    }),
  );
  if (!parts?.length) return null;
  const said = parts.map(({ count, name }) => phrase("maths-in-turn", { first: count, second: name }));
  const list = said.reduce((first: Phrase, second) => phrase("place-and-then", { first, second }));
  const values = parts.map(({ value }) => value);
  const steps = said
    .slice(0, -1)
    .map((part, index) => step(`part-${index + 1}`, phrase("maths-what-is", { sum: part }), values[index] ?? 0, chart));
  return {
    statement: phrase("place-made-of", { list }),
    answer: asNumber(total(values)),
    teach: () =>
      method({
        steps,
        finish: phrase("place-put-together"),
        hints: [chart, phrase("place-empty-column")],
        rule,
        slips: [slip("dropped-a-zero", parts.map(({ count }) => count).join(""), phrase("place-empty-column"))],
        working: values.length > 1 ? [`${values.map(asNumber).join(" + ")} = ${asNumber(total(values))}`] : [],
      }),
  };
}

/** 3.45 as 3, 0.4 and 0.05. */
function partsOf(number: number): number[] {
  const scale = 10 ** (String(number).split(".")[1]?.length ?? 0);
  return placeParts(Math.round(number * scale)).map((part) => part / scale);
}

function firstDigit(number: number, finish: Phrase): Method {
  const parts = partsOf(number);
  return method({
    steps: [step("first-digit", phrase("place-first-digit"), parts[0] ?? 0, chart)],
    finish,
    hints: [chart, phrase("place-start-at-ones")],
    rule,
    working: [`${number} = ${parts.join(" + ")}`],
  });
}

function readPartition({ text }: Question): Exercise | null {
  const given = numberIn(partition(text)?.[0]);
  const number = given && /^\d+(?:\.\d{1,3})?$/.test(given.digits) ? given.value.valueOf() : null;
  const parts = number ? partsOf(number) : [];
  if (!number || parts.length < 2) return null;
  const mark = (reply: string): Mark | null => {
    const inDigits = bareReply(reply).replace(
      /(\d) (?:× |x )(10*)\b|(\d) ([a-z]+)/g,
      (whole, times, size, count, name) => {
        const place = placeNamed(name ?? "");
        return times ? String(times * size) : place === null ? whole : asNumber(powerOfTen(place).mul(count));
      },
    );
    const given = listOffered(inDigits).filter((value) => !value.equals(0) && !value.equals(number));
    if (given.length < 2) return null;
    if (given.toSorted((a, b) => b.compare(a)).join() === parts.join()) return markedAs(true, inDigits);
    return total(given).equals(number) ? { verdict: "wrong_form", given: inDigits } : markedAs(false, inDigits);
  };
  return {
    statement: phrase("place-partition", { number }),
    answer: parts.join(" + "),
    hides: [],
    mark,
    teach: () => ({
      ...firstDigit(number, phrase("place-other-digits")),
      steps: parts.map((part, at) =>
        step(
          `digit-${at + 1}`,
          phrase(at === 0 ? "place-first-digit" : "place-next-digit", { digit: String(part).replace(/[0.]/g, "") }),
          part,
          chart,
        ),
      ),
    }),
  };
}

function readSpelling({ text }: Question): Exercise | null {
  const isToWords = toWords(text) !== null;
  const number = wholeIn((isToWords ? toWords : toDigits)(text)?.[0]);
  if (!number) return null;
  const words = (language: Language): string => inWords(number, language);
  if (isToWords) {
    return {
      statement: phrase("place-in-words", { number }),
      answer: words("en"),
      answerShown: phrase("maths-as-it-is", { text: words }),
      teach: () => firstDigit(number, phrase("place-say-it")),
    };
  }
  const [empty, figures] = [phrase("place-empty-column"), String(number).replaceAll("0", "")];
  return {
    statement: phrase("place-in-digits", { words }),
    answer: String(number),
    hides: [String(number)],
    another: (dice) => `Write ${asNumber(valueLike(new Fraction(number), dice))} in digits`,
    teach: () => ({
      ...firstDigit(number, phrase("place-fill-columns")),
      steps: [step("length", phrase("place-how-many-digits"), String(number).length, chart)],
      hints: [chart, empty],
      slips: [
        slip("wrote-it-as-it-sounds", `${placeParts(number)[0]}${number - (placeParts(number)[0] ?? 0)}`, chart),
        { ...slip("dropped-a-zero", figures, empty), isBehind: (reply) => reply.replace(/[0, ]/g, "") === figures },
      ],
    }),
  };
}
