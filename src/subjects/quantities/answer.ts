import Fraction from "fraction.js";
import type { Mark } from "../maths/answers/verdict.ts";
import { asNumber } from "../maths/notation.ts";
import { bareReply } from "../maths/replies.ts";
import {
  type Amount,
  amountText,
  exactly,
  isSame,
  isShort,
  type Precision,
  roundedTo,
  valueIn,
  withUnit,
} from "./amount.ts";
import { Vocabulary } from "./sentence.ts";
import { unitAs } from "./units.ts";

/** An amount that a reply is marked against. */
export interface Key extends Amount {
  precision: Precision | null;
  /** What it comes to with another school's π or g. */
  others: number[];
  /** It is a fall, so a minus sign in front is as good as none. */
  isFall?: boolean;
  /** The question asks for this unit, so the same amount in another is not yet the answer. */
  isUnitFixed?: boolean;
  /** It is a percentage that may be given as a decimal. */
  mayBeDecimal?: boolean;
}

const VOCABULARY = new Vocabulary(["formula-reply-word"]);
const MINUS = /[-−](?=\d)/;
/** "So the radius is 5 cm" ends in its amount. */
const CONCLUDING = /^(?:(?!\b(?:not|than|why|how|if|or)\b)\D)* (?:is|was|be|are) (?=\d)/i;
const ROOT = /^(\d+)? ?(?:√|sqrt ?|root )\(?(\d+)\)?/;
const PI_OVER = /(\d+) ?(?:π|pi) ?\/ ?(\d+)/;
const LONE_PI = /^(?:π|pi\b)/;
const FEWEST_FIGURES = 2;
/** Rounding a sine or a root on the way moves the answer about this much. */
export const DRIFT = 0.004;

export function answerText({ value, unit, precision }: Key): string {
  if (precision?.kind === "pi" && !isShort(value)) return withUnit(inTermsOfPi(value), unit);
  if (precision && precision.kind !== "pi") return withUnit(roundedTo(value, precision), unit);
  return unit?.measure === "money"
    ? withUnit(roundedTo(value, { kind: "places", count: 2 }).replace(/\.00$/, ""), unit)
    : amountText({ value, unit });
}

/** Whether "in terms of π" can be answered with one term. */
export function isMultipleOfPi(value: number): boolean {
  return isShort((value / Math.PI) * 9);
}

function inTermsOfPi(value: number): string {
  const multiple = exactly((value / Math.PI) * 9).div(9);
  if (multiple.equals(1)) return "π";
  return isShort(multiple.valueOf()) ? `${asNumber(multiple)}π` : `${multiple.n}π/${multiple.d}`;
}

/** Marks a reply that is one amount, in any unit and to any fair accuracy. Null for anything else. */
export function markAmount(reply: string, key: Key): Mark | null {
  const given = reply.split(/[=≈]/).at(-1)?.trim() ?? "";
  const unsigned = key.isFall || key.value < 0 ? given.replace(MINUS, "") : given;
  const offer = offerIn(unsigned) ?? offerIn(bareReply(unsigned)) ?? offerIn(unsigned.split(CONCLUDING).at(-1) ?? "");
  if (!offer) return null;
  if (key.value < 0 && !MINUS.test(given)) return { verdict: "wrong", given };
  const own = offer.unit && key.unit && unitAs(offer.unit, key.unit.measure);
  const isOtherMeasure = offer.unit !== null && key.unit !== null && !own;
  const unit = own ?? key.unit;
  const values = [key.value, ...key.others].map((value) => Math.abs(valueIn({ value, unit: key.unit }, unit)));
  const isKeysUnit = isSame(unit?.size ?? 1, key.unit?.size ?? 1);
  const isDecimal = key.mayBeDecimal && !offer.unit && offer.value <= 1;
  const verdict = verdictOn(
    offer,
    isDecimal ? values.map((value) => value / 100) : values,
    isKeysUnit && !isDecimal ? key : { ...key, precision: null },
  );
  if (verdict === "unsure") return { verdict };
  const isOtherForm = isOtherMeasure || (key.isUnitFixed && !isKeysUnit);
  const isUnscaled =
    key.unit?.measure === "percent" &&
    !offer.unit &&
    verdictOn(
      offer,
      values.map((value) => value / 100),
      { ...key, precision: null },
    ) === "right";
  if (verdict === "wrong")
    return isUnscaled ? { verdict: "wrong_form", given, note: "formula-note-percent" } : { verdict, given };
  if (isOtherForm)
    return { verdict: "wrong_form", given, note: isOtherMeasure ? noteOnUnit(key) : "formula-note-asked-unit" };
  if (verdict === "wrong_form")
    return { verdict, given, note: key.precision?.kind === "pi" ? "formula-note-keep-pi" : "formula-note-rounding" };
  const isByOtherConstant =
    !isDecimal && verdictOn(offer, values.slice(0, 1), isKeysUnit ? key : { ...key, precision: null }) !== "right";
  return isByOtherConstant ? { verdict, given, note: "formula-note-other-constant" } : { verdict, given };
}

/** For a key that came with no exercise, such as a model's "5 N". Null unless it is a number, a space and a unit. */
export function keyIn(answer: string): Key | null {
  const amount = /^[\d.]+ \S+$/.test(answer) ? offerIn(answer) : null;
  return amount?.unit ? { value: amount.value, unit: amount.unit, precision: null, others: [] } : null;
}

function noteOnUnit({ unit }: Key): string {
  return ["length", "area", "volume"].includes(unit?.measure ?? "") ? "formula-note-size-unit" : "formula-note-unit";
}

interface Offer extends Amount {
  /** Null when it is exact: a fraction, a root or a multiple of π. */
  digits: string | null;
  hasPi: boolean;
}

function offerIn(text: string): Offer | null {
  const [, factor = "1", inside] = ROOT.exec(text) ?? [];
  const exact = text.replace(ROOT, "1").replace(PI_OVER, "$1/$2 π").replace(LONE_PI, "1 π");
  const items = VOCABULARY.read(exact).filter(
    (item) => item.amount || (item.tags.length === 0 && !/^[.,?!]$/.test(item.text)),
  );
  const [{ amount, text: written = "" } = {}, other] = items;
  if (!amount || other) return null;
  const value = inside ? Number(factor) * Math.sqrt(Number(inside)) : amount.value;
  const isExact = inside !== undefined || amount.isMultipleOfPi || /\d\/\d|10 ?\^/.test(written);
  const places = /[.,](\d+)(?![\d.,])/.exec(written)?.[1]?.length ?? 0;
  const digits =
    isShort(value) && Number.isInteger(value) && places === 3 ? String(value) : value.toFixed(Math.min(places, 20));
  return { value, unit: amount.unit, digits: isExact ? null : digits, hasPi: amount.isMultipleOfPi };
}

function verdictOn(
  offer: Offer,
  values: number[],
  { precision, unit }: Key,
): "right" | "wrong" | "wrong_form" | "unsure" {
  const [truth = Number.NaN] = values;
  const isExact = values.some((value) => isSame(value, offer.value));
  const isRounding = values.some((value) => isRoundingOf(offer, value));
  if (precision?.kind === "pi" && !isShort(truth))
    return isExact && offer.hasPi ? "right" : isExact || isRounding ? "wrong_form" : "wrong";
  if (precision && precision.kind !== "pi") {
    if (values.some((value) => isSame(new Fraction(roundedTo(value, precision)).valueOf(), offer.value)))
      return "right";
    return isExact || isRounding ? "wrong_form" : "wrong";
  }
  if (isExact) return "right";
  const mayRound = !isShort(truth) || (offer.digits?.replace(/^[0.]+|\./g, "").length ?? 0) > FEWEST_FIGURES;
  const isToThePenny = unit?.measure !== "money" || Math.abs(offer.value - truth) < 0.0051;
  if (isRounding)
    return mayRound && isToThePenny && (!isShort(truth) || !Number.isInteger(offer.value)) ? "right" : "unsure";
  return !isShort(truth) && Math.abs(offer.value / truth - 1) < DRIFT ? "unsure" : "wrong";
}

function isRoundingOf({ digits, value }: Offer, exact: number): boolean {
  if (digits === null) return false;
  const figures = digits.replace(/^[0.]+|\./g, "");
  const counts = digits.includes(".")
    ? [figures.length]
    : [figures.length, Math.max(3, figures.replace(/0+$/, "").length)];
  const isRoundedTo = (count: number): boolean => isSame(Number(roundedTo(exact, { kind: "figures", count })), value);
  return counts.some((count) => count >= FEWEST_FIGURES && count <= 12 && isRoundedTo(count));
}
