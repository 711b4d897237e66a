import { means } from "../cues/gist.ts";
import { type Finished, isAlgebra, isList } from "./finished.ts";
import { ARITHMETIC, areAlike, isLetter, isValue, type Part } from "./parts.ts";

// Which of a question's givens a new value takes the place of.

const TIE = 0.001;
const MOST_VALUES = 4;
const MOST_GIVENS = 10;
const FURTHEST_NAME = 4;
/** What counts for and against a new value's taking the place of an old one. */
const FIT = {
  name: 8,
  sameWord: 1,
  link: 2,
  askedAbout: 1.5,
  noUnit: -1,
  newUnit: -2,
  otherShape: -3,
  outOfOrder: -2,
  perDigit: -0.4,
  perFold: -0.05,
};

/** New texts for some of the question's parts, by their place. */
export type Edits = Map<number, string>;

/** "9 cm by 4 cm" gives a length and then a width, without saying so. */
function sideIn(parts: Part[], at: number): Part | undefined {
  const isBy = (step: number): boolean => means(parts[at + step], "link-by") && isValue(parts[at + 2 * step]);
  const side = isBy(1) ? "length" : "width";
  return isBy(1) === isBy(-1) ? undefined : { text: side, kind: "word", senses: [`quantity-${side}`] };
}

/** The words beside a value that say what it is: "the radius is 5", "5 friends". */
export function namesOf(parts: Part[], at: number): Part[] {
  const isWall = (part: Part): boolean => isValue(part) || /^[,.:]$/.test(part.text);
  const isName = (part: Part | undefined): part is Part => part?.kind === "word" && !means(part, "follow-light-verb");
  const before = parts.slice(Math.max(0, at - FURTHEST_NAME), at).findLast((one) => isName(one) || isWall(one));
  // The "packs" of "4 packs with 6" belongs to the 4.
  const isTaken =
    before !== undefined &&
    isValue(parts[parts.indexOf(before) - 1]) &&
    parts.indexOf(before) < at - 1 &&
    !means(parts[at - 1], "link-is");
  const after = parts[means(parts[at + 1], "link-is") ? at + 2 : at + 1];
  return [isTaken ? undefined : before, after, sideIn(parts, at)].filter(isName);
}

export function isCalled(parts: Part[], place: number, name: Part): boolean {
  return namesOf(parts, place).some((one) => areAlike(name, one));
}

function isQuantity({ senses }: Part): boolean {
  return (
    senses.some((sense) => sense.startsWith("quantity-")) && !senses.some((sense) => /^(?:setting|shape)-/.test(sense))
  );
}

export function isNameOfGiven(parts: Part[], name: Part): boolean {
  return placesOfValues(parts).some((place) => isCalled(parts, place, name));
}

/** Of "4 people" and "6 people", or "5 pens" and "8", the later is asked about. This is the earlier. */
function twinOf({ parts, asking }: Finished, place: number): number | undefined {
  const names = namesOf(parts, place);
  const isTwin = (at: number): boolean =>
    names.length > 0 ? names.some((name) => isCalled(parts, at, name)) : !parts[at]?.unit && !parts[place]?.unit;
  return place > asking ? placesOfValues(parts.slice(0, asking)).find(isTwin) : undefined;
}

function fitOf(finished: Finished, place: number, said: Part[], at: number): number {
  const { parts, asking, maths } = finished;
  const [old, fresh] = [parts[place], said[at]];
  if (!old?.figure || !fresh?.figure) return Number.NEGATIVE_INFINITY;
  const areNumbers = [old, fresh].every(({ kind }) => ["number", "fraction", "ordinal"].includes(kind));
  const [was, is] = [old.unit?.measure, fresh.unit?.measure];
  const isOtherMeasure = is && is !== was && (was !== undefined || is === "percent" || is === "time");
  if ((old.kind !== fresh.kind && !areNumbers) || isOtherMeasure) return Number.NEGATIVE_INFINITY;
  const names = namesOf(said, at).filter((name) => said.includes(name));
  const twin = twinOf(finished, place);
  const notation = place >= maths[0] && place < maths[1] ? parts.slice(...maths) : [];
  const isInNotation = isList(notation) || isAlgebra(notation);
  const isNamed =
    !isInNotation && names.some((name) => [place, twin ?? place].some((one) => isCalled(parts, one, name)));
  const isOthers = (name: Part): boolean =>
    isLetter(name) || isNameOfGiven(parts, name) || (isQuantity(name) && parts.some((part) => areAlike(part, name)));
  if (!isNamed && (names.some(isOthers) || fresh.kind === "ordinal")) return Number.NEGATIVE_INFINITY;
  const isLink = (sense: string): boolean => /^link-(?!article|and|ask)/.test(sense);
  const [link, oldLink] = [said[at - 1], parts[place - 1]];
  const isLinked =
    link?.senses.some((sense) => isLink(sense) && means(oldLink, sense)) ||
    (means(link, "link-to", "link-from") && isCalled(parts, place, link as Part)) ||
    (means(link, ...ARITHMETIC) && means(oldLink, ...ARITHMETIC));
  // A number in a list or in algebra is changed only when it is pointed at.
  const isOtherSide = /[=<>≤≥]/.test(oldLink?.text ?? "") && place === maths[1] - 1;
  if (isInNotation && (!(isLinked || isOtherSide) || isList(notation) || isLetter(parts[place + 1])))
    return Number.NEGATIVE_INFINITY;
  // The nearer number settles "12 out of 20, what about 15?". In a bare sum or a story it would only be a guess.
  const isWorded = asking === 0 && parts.some(({ kind }) => kind === "word");
  const apart = Math.abs(Math.log(Math.abs(Number(fresh.figure) / Number(old.figure))));
  const [digits = 0, oldDigits = 0] = [fresh, old].map(({ figure = "" }) => figure.replace(/^-|[./].*/g, "").length);
  return (
    (isNamed ? FIT.name : 0) +
    (names.some((name) => namesOf(parts, place).some(({ text }) => text.trim() === name.text.trim()))
      ? FIT.sameWord
      : 0) +
    (isLinked || (link?.text.trim() === "for" && areAlike(link, oldLink)) ? FIT.link : 0) +
    (twin === undefined ? 0 : FIT.askedAbout) +
    (isWorded && Number.isFinite(apart) ? apart * FIT.perFold : 0) +
    (old.figure.includes(".") === fresh.figure.includes(".") ? 0 : FIT.perDigit) +
    (was && !is ? (was === "percent" ? FIT.otherShape : FIT.noUnit) : 0) +
    (is && !was ? FIT.newUnit : 0) +
    (old.kind === fresh.kind ? 0 : FIT.otherShape) +
    Math.abs(digits - oldDigits) * FIT.perDigit
  );
}

export function placesOfValues(parts: Part[]): number[] {
  return parts.flatMap((part, at) => (isValue(part) ? [at] : []));
}

/** A value that comes without a unit keeps the old one's. */
export function inPlaceOf(old: Part | undefined, { text, figure = "", unit }: Part): string {
  const gap = /^\s*/.exec(old?.text ?? "")?.[0];
  const written = old?.kind === "number" && old.unit ? /[-−]?([£$€]?)[\d.,]*\d/ : null;
  return unit || !written || !old ? gap + text.trim() : old.text.replace(written, (_, sign) => sign + figure);
}

/** The ways to put these values in that fit best. More than one leaves it open which was meant. */
export function placings(finished: Finished, said: Part[], values: number[], free: number[]): Edits[] {
  if (values.length > MOST_VALUES || free.length > MOST_GIVENS) return [];
  let ways = [{ places: [] as number[], fit: 0 }];
  for (const at of values) {
    const fits = free.map((place) => ({ place, fit: fitOf(finished, place, said, at) }));
    ways = ways.flatMap(({ places, fit }) =>
      fits
        .filter((one) => Number.isFinite(one.fit) && !places.includes(one.place))
        .map((one) => ({
          places: [...places, one.place],
          fit: fit + one.fit + (one.place < (places.at(-1) ?? 0) ? FIT.outOfOrder : 0),
        })),
    );
  }
  const best = Math.max(...ways.map(({ fit }) => fit));
  const textFor = (place: number, order: number): [number, string][] =>
    [said[values[order] ?? 0] ?? []].flat().map((value) => [place, inPlaceOf(finished.parts[place], value)]);
  return ways.filter(({ fit }) => best - fit < TIE).map(({ places }) => new Map(places.flatMap(textFor)));
}
