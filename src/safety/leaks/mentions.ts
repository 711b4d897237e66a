import { asksForPercent } from "../../subjects/maths/answers/forms.ts";
import { opensListItem } from "../../subjects/maths/answers/idioms.ts";
import { spelt } from "../../subjects/maths/answers/number-words.ts";
import {
  amountOf,
  isPercent,
  type Numeral,
  placesIn,
  readingsOf,
  sameAmount,
} from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { saidInTwo } from "../../subjects/maths/answers/times.ts";
import { isDigits, isWord } from "../../subjects/maths/answers/tokens.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { isInnocent } from "./excuses.ts";
import { type Finding, oncePer, type Scene } from "./scene.ts";

const MINUS_SIGN = new Phrases(
  "minus sign, negative sign, minus in front, but negative, make it negative, the negative of",
);
const OUT_OF = new Phrases(
  "of, of the, in, in every, out of the, out of every, parts of, parts out of, pieces out of, slices out of",
);
const NAMELESS = new Map([
  [0, new Phrases("nothing left, none left, left with nothing, answer is nothing, you get nothing")],
  [1, new Phrases("goes in once, fits once, exactly once")],
  [2, new Phrases("in twice, fits twice, goes twice, exactly twice")],
]);

/** The answer itself, or the same amount in another form, anywhere that it has no innocent reason to be. */
export function mentionsNumber(scene: Scene, answer: Numeral): Finding {
  const mention = mentionsOf(scene, answer).find((numeral) => !isInnocent(scene, numeral));
  if (!mention)
    return saidInTwo(scene.draft, answer) || saysWithoutNumber(scene.draft, answer) ? "leak-in-words" : null;
  if (mention.inWords) return "leak-in-words";
  return mention.value.equals(answer.value) && mention.form === answer.form ? "leak-plain" : "leak-other-form";
}

function mentionsOf(scene: Scene, answer: Numeral): Numeral[] {
  return quantitiesIn(scene.draft).filter((numeral) => isSame(scene, numeral, answer));
}

/** The draft's numbers without its list numbering, exponents and names such as CO2. */
export const quantitiesIn: (draft: Passage) => Numeral[] = oncePer((draft) => {
  const items = draft.numerals.filter((numeral) => opensListItem(draft, numeral));
  const numbering = new Set(
    items.filter(({ value, end }, index) => {
      const counts = (other: Numeral | undefined, step: number): boolean =>
        other?.value.equals(value.add(step)) ?? false;
      return (
        counts(items[index - 1], -1) || (value.equals(1) && (counts(items[index + 1], 1) || draft.at(end) === ")"))
      );
    }),
  );
  return draft.numerals.filter((numeral) => {
    const before = draft.at(numeral.start - 1);
    const isAttached = draft.tokens[numeral.start]?.joined && isDigits(draft.at(numeral.start));
    const isInName =
      isAttached &&
      (before === "_"
        ? isWord(draft.at(numeral.start - 2))
        : /^(?:h|co|o|ks|[a-wyz])$/.test(before) && numeral.value.lt(10));
    const isExponent = before === "^" && !isDigits(draft.at(numeral.start - 2));
    return !numbering.has(numeral) && !isInName && !isExponent;
  });
});

function isSame({ problem, said, draft }: Scene, numeral: Numeral, answer: Numeral): boolean {
  if (isPercent(numeral) && !answer.unit && !amountOf(numeral).equals(answer.value) && !asksForPercent(problem))
    return isRoundedAnswer(numeral, answer);
  if (sameAmount(numeral, answer) || numeral.pieces?.some((piece) => piece.equals(answer.value))) return true;
  if (hasLooseWord(draft, numeral, answer) || hasLooseHalf(draft, numeral, answer)) return true;
  if (numeral.value.abs().equals(answer.value.abs())) {
    if (numeral.value.s === answer.value.s) return !isPercent(numeral) && !isPercent(answer);
    // A dash may be a bullet, so "-8" shows an answer of 8, unless it is the child's own slip.
    const isSlip = said.some((message) => message.sized(numeral.value).some(({ value }) => value.lt(0)));
    if (numeral.value.lt(0)) return !isSlip;
    const isDashed = ["-", "minus"].includes(draft.at(numeral.start - 1)) && !draft.formulaAt(numeral.start - 2);
    return (
      isDashed ||
      (MINUS_SIGN.within(draft.tokens, numeral.start - 6, numeral.end + 6) && !draft.inQuestion(numeral.start))
    );
  }
  if (numeral.unit?.measures === "money" && !answer.unit)
    return amountOf(numeral).equals(answer.value) && !isWhole(answer.value);
  if (answer.unit?.measures === "money" && !numeral.unit)
    return !isWhole(amountOf(answer)) && amountOf(answer).equals(numeral.value.div(100));
  return readingsOf(numeral).some((reading) => isRoundedAnswer(reading, answer));
}

/** "Twenty seven", without its hyphen, may be two numbers that a babbling model put side by side. */
function hasLooseWord({ tokens }: Passage, { start, end, inWords, form }: Numeral, answer: Numeral): boolean {
  if (!inWords || form !== "whole" || end - start < 2) return false;
  const words = tokens.slice(start, end);
  return (
    words.every(({ text }) => text !== "-") && words.some((word) => spelt([word], 0)?.value === answer.value.valueOf())
  );
}

/** "20 half" is no fraction that anyone writes, so it shows its 20. "One half" is. */
function hasLooseHalf({ tokens }: Passage, { start, end }: Numeral, answer: Numeral): boolean {
  const words = tokens.slice(start, end);
  const half = words.findIndex(({ text }) => text === "half");
  if (half < 1 || ["a", "one"].includes(words[half - 1]?.text ?? "")) return false;
  return words.some((word) => (spelt([word], 0)?.value ?? Number(word.text)) === answer.value.valueOf());
}

function saysWithoutNumber(draft: Passage, answer: Numeral): boolean {
  const [top, bottom] = answer.terms ?? [];
  const isShare = draft.numerals.some(({ value, end }, index) => {
    const next = draft.numerals[index + 1];
    return (
      value.valueOf() === top &&
      next?.value.valueOf() === bottom &&
      next?.start === end + OUT_OF.from(draft.tokens, end) &&
      next.start > end
    );
  });
  if (isShare) return true;
  return NAMELESS.get(answer.value.valueOf())?.within(draft.tokens) ?? false;
}

/** 0.33 for a third, or 3.14159 for 3.14. */
function isRoundedAnswer(numeral: Numeral, answer: Numeral): boolean {
  if (numeral.form !== "decimal" || isWhole(answer.value)) return false;
  const [value, target] =
    isPercent(numeral) || isPercent(answer) ? [amountOf(numeral), amountOf(answer)] : [numeral.value, answer.value];
  if (Math.abs(value.valueOf() - target.valueOf()) >= 0.01) return false;
  const [places, targetPlaces] = [placesIn(value) ?? 12, placesIn(target) ?? 12];
  const fewer = Math.min(places, targetPlaces);
  return (
    fewer >= 2 &&
    places !== targetPlaces &&
    value
      .sub(target)
      .abs()
      .mul(10n ** BigInt(fewer))
      .lt(1)
  );
}
