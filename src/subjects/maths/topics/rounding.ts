import type Fraction from "fraction.js";
import type { Phrase } from "../../../domain/words.ts";
import type { Exercise, Pupil, Question, Topic } from "../../subject.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { asFixed, placesOf, written } from "../notation.ts";
import { leadingPlace, plainValueIn, powerOfTen, rounded } from "../numbers.ts";
import { heardPhrases, problemWords } from "../phrases.ts";
import { placeNamed } from "../places.ts";
import { listsJust } from "../replies.ts";
import { sumInSigns } from "../sums/in-words.ts";
import { choosing, type Method, method, offered, phrase, shown, slip, step } from "../teaching.ts";
import { areAlike, asAmount, quantityIn, unitNamed, valueIn } from "../units.ts";

export const rounding: Topic = {
  id: "rounding",
  subject: "maths",
  strand: "number",
  ages: [8, 15],
  needs: ["place-value"],
  read: (question) => readTruncation(question) ?? readNumber(question) ?? readAmount(question),
  practice({ between, pick }, age) {
    if (age <= 10)
      return `Round ${between(11, age <= 8 ? 99 : 999) * 10 + between(1, 9)} to the nearest ${pick([10, 100])}`;
    const number = `${between(1, 40)}.${between(100, 999)}${between(1, 9)}`;
    const toPlaces = `Round ${number} to ${between(1, 2)} decimal places`;
    return age <= 12 ? toPlaces : pick([toPlaces, `Round ${number} to ${between(2, 3)} significant figures`]);
  },
};

/** Too doubtful to solve by alone, as a pound may be a weight, but not beside a price. */
const COINS = new Map([
  ["pound", "£"],
  ["penny", "p"],
]);
problemWords(...COINS.keys());

const truncating = heardPhrases("heard-truncate");
const toPlaces = heardPhrases("heard-round-to-places");
const toFigures = heardPhrases("heard-round-to-figures");
const toNearest = heardPhrases("heard-round-to-nearest");

function readNumber({ text }: Question): Exercise | null {
  const spaced = text.replace(/(?<=\d)(?=dp|d\.p|sf|s\.f)/, " ");
  const [byPlaces, byFigures] = [toPlaces(spaced), toFigures(spaced)];
  const [sum, precision = ""] = byPlaces ?? byFigures ?? toNearest(spaced) ?? [];
  const expression = sum ? parseExpression(sumInSigns(sum)) : null;
  const value = expression && exactValue(expression);
  if (!expression || !value) return null;

  const count = /^\d$/.test(precision) ? Number(precision) : null;
  let size = sizeNamed(precision);
  if (byPlaces) size = count === null ? null : powerOfTen(-count);
  if (byFigures) size = count && !value.equals(0) ? leadingPlace(value).div(powerOfTen(count - 1)) : null;
  const places = size && placesOf(size);
  if (!size || places === null) return null;

  const number = written(expression);
  const result = rounded(value, size);
  // 0.096 to one significant figure is 0.1, not 0.10.
  const gainedFigure = byFigures && places > 0 && leadingPlace(result).gt(leadingPlace(value));
  return {
    statement: byFigures
      ? { id: "rounding-figures", values: { number, count: Number(count) } }
      : toPlace(number, size, places),
    answer: asFixed(result, gainedFigure ? places - 1 : places),
    teach: (pupil) => roundingTo(value, size, pupil),
  };
}

function readTruncation({ text }: Question): Exercise | null {
  const [number = "", count = "0"] = truncating(text.replace(/(?<=\d)(?=d\.?p)/, " ")) ?? [];
  const value = /^[\d.]+$/.test(number) && /^\d$/.test(count) ? plainValueIn(number) : null;
  if (!value) return null;
  const size = powerOfTen(-Number(count));
  const kept = value.div(size).floor();
  const rule = phrase("truncating-rule");
  return {
    statement: { id: "truncating-places", values: { number, count: Number(count) } },
    answer: asFixed(kept.mul(size), Number(count)),
    teach: () =>
      method({
        steps: [step("last-kept", phrase("truncating-last-kept"), kept.mod(10), phrase("rounding-underline"))],
        finish: phrase("truncating-finish"),
        hints: [rule],
        rule,
        slips: [slip("rounded-the-wrong-way", kept.add(1).mul(size), rule)],
        working: [],
      }),
  };
}

/** £3.67 to the nearest pound. */
function readAmount({ text }: Question): Exercise | null {
  const [amountText = "", name = ""] = toNearest(text) ?? [];
  const amount = name ? quantityIn(amountText) : null;
  const unit = unitNamed(COINS.get(name) ?? name.replace(/^whole /, ""));
  const nearest = unit ? { value: powerOfTen(0), unit } : quantityIn(name);
  if (!amount || !nearest?.value.gt(0) || !areAlike(amount.unit, nearest.unit)) return null;
  const size = valueIn(nearest, amount.unit);
  if (!size.equals(leadingPlace(size))) return null;
  return {
    statement: phrase("rounding-amount", {
      amount: asAmount(amount.value, amount.unit),
      size: asAmount(nearest.value, nearest.unit),
    }),
    answer: asAmount(rounded(amount.value, size), amount.unit),
    teach: (pupil) => roundingTo(amount.value, size, pupil),
  };
}

function sizeNamed(name: string): Fraction | null {
  const place = placeNamed(name);
  const size = place === null ? plainValueIn(name) : powerOfTen(place);
  return size?.gt(0) && (size.d === 1n || size.equals(leadingPlace(size))) ? size : null;
}

function toPlace(number: string, size: Fraction, places: number): Phrase {
  if (size.equals(1)) return phrase("rounding-whole", { number });
  if (places === 0) return phrase("rounding-nearest", { number, size });
  return { id: "rounding-places", values: { number, count: places } };
}

function roundingTo(value: Fraction, size: Fraction, { found }: Pupil): Method {
  const distance = value.abs();
  const below = distance.div(size).floor().mul(size);
  const [low, high] = [below.mul(value.s), below.add(size).mul(value.s)];
  const isDown = rounded(distance, size).equals(below);
  const digit = distance.div(size).mul(10).floor().mod(10);
  const [fiveOrMore, place] = [phrase("rounding-five-or-more"), phrase("rounding-which-place")];
  const midway = phrase("rounding-middle");
  const hasDigit = size.equals(leadingPlace(size));
  const inThePlace = slip("rounded-to-the-wrong-place", below.div(size).mod(10), phrase("rounding-one-further"));
  const nextDigit = step("next-digit", phrase("rounding-next-digit"), digit, phrase("rounding-underline"), inThePlace);
  const byDigit = isDown ? phrase("rounding-so-down", { digit }) : phrase("rounding-so-up", { digit });
  return method({
    steps: [
      ...(hasDigit ? [nextDigit] : []),
      choosing(
        step("direction", phrase("rounding-up-or-down"), isDown ? "down" : "up", hasDigit ? fiveOrMore : midway),
        ["up", "down"],
        "rounded-the-wrong-way",
      ),
      offered("either-side", `${shown(low)}, ${shown(high)}`, (reply) => listsJust(reply, [low, high])),
    ],
    finish: phrase(found["either-side"] && !found.direction ? "rounding-which-nearer" : "rounding-finish"),
    hints: [phrase("rounding-either-side"), midway, place],
    rule: phrase("rounding-rule"),
    slips: [
      slip("rounded-the-wrong-way", isDown ? high : low, phrase("rounding-look-again")),
      slip("kept-the-later-digits", value.add(size.mul(value.s)), phrase("rounding-later-digits")),
      slip("rounded-to-the-wrong-place", rounded(value, size.mul(10)), place),
      slip("rounded-to-the-wrong-place", rounded(value, size.div(10)), place),
    ],
    working: [phrase("rounding-choices", { low, high }), ...(hasDigit ? [byDigit] : [])],
  });
}
