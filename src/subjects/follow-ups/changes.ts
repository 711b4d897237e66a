import { say } from "../../domain/words.ts";
import { storyProblems } from "../maths/topics/stories/story-problems.ts";
import { type Finished, isAlgebra, isList, precisionIn } from "./finished.ts";
import { ARITHMETIC, areAlike, isLetter, isValue, means, type Part, partsOf, SIGN_OF, textOf } from "./parts.ts";
import type { Said } from "./said.ts";

// The same question with something changed: a given, or one word for its fellow. Every word of the message has to
// make a change or say where one goes.

const cues = (names: string): string[] => names.split(" ").map((name) => `cue-${name}`);
/** Any of a row can take the place of another. An entry that ends in a dash stands for all that start that way. */
const FELLOWS = [
  ARITHMETIC,
  cues("squared cubed"),
  cues("square-root cube-root"),
  cues("mean median mode range interquartile lower-quartile upper-quartile"),
  cues("hcf lcm"),
  cues("prime square-numbers cube-numbers odd even"),
  cues("decimal percent fraction mixed improper standard ordinary"),
  ["follow-lower", "follow-upper", ...cues("lower-bound upper-bound")],
  cues("ascending descending"),
  cues("larger smaller"),
  cues("biggest smallest"),
  cues("after before"),
  cues("x-axis y-axis"),
  cues("clockwise anticlockwise"),
  cues("parallel perpendicular"),
  cues("sin cos tan"),
  ["setting-rise", "setting-fall", ...cues("rise fall up down")],
  ["setting-series", "setting-parallel"],
  ["follow-directly", "follow-inversely"],
  ["follow-simple", "setting-compound-interest"],
  ["follow-interior", "follow-exterior"],
  ["shape-", "setting-circle", "setting-semicircle", "setting-quarter-circle", "setting-hemisphere"],
];
/** These name a given, so they change only along with a value. Alone they are asked for. */
const FELLOW_NAMES = [cues("radius diameter")];
const FACTORS: Record<string, number> = { "cue-double": 2, "clue-twice-as": 2, "clue-treble": 3, "cue-halve": 0.5 };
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
type Edits = Map<number, string>;

function edited({ parts }: Finished, edits: Edits): string {
  return textOf(parts.map((part, at) => ({ ...part, text: edits.get(at) ?? part.text })));
}

/** "9 cm by 4 cm" gives a length and then a width, without saying so. */
function sideIn(parts: Part[], at: number): Part | undefined {
  const isBy = (step: number): boolean => means(parts[at + step], "link-by") && isValue(parts[at + 2 * step]);
  const side = isBy(1) ? "length" : "width";
  return isBy(1) === isBy(-1) ? undefined : { text: side, kind: "word", senses: [`quantity-${side}`] };
}

/** The words beside a value that say what it is: "the radius is 5", "5 friends". */
function namesOf(parts: Part[], at: number): Part[] {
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

function isCalled(parts: Part[], place: number, name: Part): boolean {
  return namesOf(parts, place).some((one) => areAlike(name, one));
}

function isQuantity({ senses }: Part): boolean {
  return (
    senses.some((sense) => sense.startsWith("quantity-")) && !senses.some((sense) => /^(?:setting|shape)-/.test(sense))
  );
}

function isNameOfGiven(parts: Part[], name: Part): boolean {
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

function placesOfValues(parts: Part[]): number[] {
  return parts.flatMap((part, at) => (isValue(part) ? [at] : []));
}

/** A value that comes without a unit keeps the old one's. */
function inPlaceOf(old: Part | undefined, { text, figure = "", unit }: Part): string {
  const gap = /^\s*/.exec(old?.text ?? "")?.[0];
  const written = old?.kind === "number" && old.unit ? /[-−]?([£$€]?)[\d.,]*\d/ : null;
  return unit || !written || !old ? gap + text.trim() : old.text.replace(written, (_, sign) => sign + figure);
}

/** The ways to put these values in that fit best. More than one leaves it open which was meant. */
function placings(finished: Finished, said: Part[], values: number[], free: number[]): Edits[] {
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

/** "26 instead of 20" and "what if the 8 was 10" point at a given by its old value. */
function byOldValue({ parts }: Finished, said: Part[]): Edits | null {
  const [first = 0, second, more] = placesOfValues(said);
  if (second === undefined || more !== undefined) return null;
  const isBetween = (...senses: string[]): boolean => said.slice(first, second).some((part) => means(part, ...senses));
  const isNewFirst = isBetween("follow-instead-of");
  const isNamed = said.slice(first, second).some((part) => isLetter(part) && part.kind === "word");
  if (isNamed || (!isNewFirst && !isBetween("link-is", "link-to", "follow-becomes"))) return null;
  const [old, fresh] = isNewFirst ? [said[second], said[first]] : [said[first], said[second]];
  const [place, other] = placesOfValues(parts).filter((at) => parts[at]?.figure === old?.figure);
  if (place === undefined || other !== undefined || !fresh) return null;
  return new Map([[place, inPlaceOf(parts[place], fresh)]]);
}

/** "What if the radius is doubled?" */
function byFactor({ parts }: Finished, said: Part[]): Edits | null {
  const factor = Object.entries(FACTORS).find(([sense]) => said.some((part) => means(part, sense)))?.[1];
  const isNamed = (at: number): boolean => said.some((name) => isCalled(parts, at, name));
  const [place, other] = placesOfValues(parts).filter(isNamed);
  const old = parts[place ?? -1];
  if (!factor || place === undefined || other !== undefined || old?.kind !== "number") return null;
  const figure = String(Number(old.figure) * factor);
  return new Map([[place, inPlaceOf(old, { ...old, text: figure, unit: undefined, figure })]]);
}

/** "What if y is 60?" gives what was sought. So it changes places with a given, which is now sought. */
function turnedRound(finished: Finished, said: Part[]): Edits[] {
  const { parts, asking } = finished;
  const sought = parts.findIndex((part, at) => at > asking && (part.kind === "word" || isLetter(part)));
  const values = placesOfValues(said);
  const given = values.find(
    (at) => said[at - 1]?.text !== "(" && namesOf(said, at).some((name) => areAlike(name, parts[sought])),
  );
  const nameOf = (at: number): Part | undefined =>
    means(parts[at - 1], "link-is") && parts[at - 2]?.kind === "word" ? parts[at - 2] : undefined;
  const labelled = placesOfValues(parts).filter(nameOf);
  const inAsking = labelled.filter((at) => at > asking);
  const others = inAsking.length > 0 ? inAsking : labelled;
  if (asking === 0 || given === undefined || others.some((at) => areAlike(nameOf(at), parts[sought]))) return [];

  const rest = values.filter((at) => at !== given);
  const [edits = new Map<number, string>()] = placings(finished, said, rest, others);
  const free = others.filter((at) => !edits.has(at));
  const asked = free.filter((at) => said.some((part) => areAlike(part, nameOf(at))));
  const unit = parts.findLastIndex((part, at) => at > sought && part.unit && means(parts[at - 1], "link-in"));
  const value = said[given];
  const text = ` ${value?.text.trim()}${value?.unit ? "" : (parts[unit]?.text ?? "")}`;
  const withoutUnit: [number, string][] = unit < 0 ? [] : [unit - 1, unit].map((at) => [at, ""]);
  return (edits.size < rest.length ? [] : asked.length === 1 ? asked : free).map(
    (at) =>
      new Map([
        ...edits,
        ...withoutUnit,
        [at, text],
        [at - 2, parts[sought]?.text ?? ""],
        [sought, nameOf(at)?.text ?? ""],
      ]),
  );
}

function senseIn(row: string[], { senses }: Part): string | undefined {
  return row.flatMap((one) => senses.filter((sense) => (one.endsWith("-") ? sense.startsWith(one) : sense === one)))[0];
}

/** Where a word's fellow stands in the question, and what to put there. */
function swapFor({ parts }: Finished, word: Part, rows: string[][]): [number, string] | null {
  if (word.unit) {
    const place = parts.findLastIndex((part) => !isValue(part) && part.unit?.measure === word.unit?.measure);
    if (place >= 0) return [place, ` ${word.unit.symbol}`];
  }
  for (const row of rows) {
    const sense = senseIn(row, word);
    const fellows = sense ? parts.filter((part) => senseIn(row, part)) : [];
    const [fellow] = fellows.slice(-1);
    if (!sense || !fellow || (row === ARITHMETIC && fellows.length > 1)) continue;
    const [english] = say("en", `heard-${sense}`).split(",");
    const text = fellow.kind === "sign" ? SIGN_OF[sense] : english?.trim();
    return [parts.indexOf(fellow), ` ${text} `];
  }
  // A word that means nothing here may name a substance, which is for the solver to say.
  const [formula, other] = parts.filter(({ kind }) => kind === "formula");
  return formula && !other && word.senses.length === 0 ? [parts.indexOf(formula), ` ${word.text} `] : null;
}

/** The words' own changes. Null if a word is left that neither changes anything nor is in the question. */
function swapsIn(finished: Finished, said: Part[]): Edits | null {
  const hasValues = said.some(isValue);
  const swaps: Edits = new Map();
  for (const word of said.filter((part) => part.kind === "word" || means(part, ...ARITHMETIC))) {
    const swap = swapFor(finished, word, hasValues ? [...FELLOWS, ...FELLOW_NAMES] : FELLOWS);
    const isKnown = finished.parts.some((part) => areAlike(part, word));
    const isHow = means(
      word,
      "follow-instead-of",
      "follow-becomes",
      "follow-light-verb",
      "cue-another",
      ...Object.keys(FACTORS),
    );
    // Of "take away, not add" only the first is meant.
    if (swap && !swaps.has(swap[0]) && !(hasValues && isKnown && !senseIn(FELLOWS.flat(), word))) swaps.set(...swap);
    else if (!swap && !isKnown && !isHow) return null;
  }
  return swaps;
}

/** "At 6", "year 7" and "10 out of 10" have numbers, and nothing to do with the question. */
function isChat({ parts, statement }: Finished, { parts: said, opening }: Said): boolean {
  const [first, second] = said;
  const isLabelled = first?.kind === "word" ? first.unit !== undefined : /^(?:at|for|in)$/.test(first?.text ?? "");
  const isStray =
    isLabelled && isValue(second) && !parts.some(({ unit }) => unit && unit.measure === second?.unit?.measure);
  const isScore = said.some((part) => means(part, "cue-out-of")) && !statement.includes(" of ");
  return isScore || (opening === "none" && isStray);
}

/** Each question that the message could mean. `kept` are givens that it may not change. */
export function changedBy(finished: Finished, message: Said, kept: number[] = []): string[] {
  const said = message.parts.filter((part) => message.opening !== "then" || !means(part, "cue-more"));
  if (isChat(finished, message)) return [];
  const swaps = swapsIn(finished, said);
  const isNotation = (part: Part): boolean =>
    part.kind === "sign" && !/[-+−×*÷,.=()]/.test(part.text) && !finished.statement.includes(part.text.trim());
  // "How many for £6?" is another question than "how much for 8?".
  const asksOther = (part: Part): boolean =>
    means(part, "follow-how") && !finished.statement.toLowerCase().includes(part.text.trim());
  if (!swaps || said.some(isNotation) || (said.some(isValue) && said.some(asksOther))) return [];
  const isPointed = said.some((part) => means(part, "follow-instead-of"));
  const isScaled = said.some((part) => means(part, ...Object.keys(FACTORS)));
  const values = placesOfValues(said);
  const pointed = isScaled && values.length === 0 ? byFactor(finished, said) : byOldValue(finished, said);
  const isOtherChange = said.some(
    (part) => means(part, "follow-becomes") && means(said[said.indexOf(part) - 1], "follow-how"),
  );
  if (!pointed && (isScaled || isOtherChange || (isPointed && values.length > 1))) return [];

  const turned = pointed ? [] : turnedRound(finished, said);
  if (turned.length > 0) return turned.map((edits) => edited(finished, edits));
  // "How far in 4 hours?" names a given without giving it, and so asks for it.
  const named = values.flatMap((at) => namesOf(said, at));
  const isAsked = (part: Part): boolean =>
    part.kind === "word" &&
    !means(part, "follow-light-verb") &&
    !named.includes(part) &&
    !swapFor(finished, part, FELLOWS) &&
    isNameOfGiven(finished.parts, part);
  if (!pointed && said.some(isAsked)) return [];
  // After "what about times 9", the 9 follows the sign.
  const sign = [...swaps.keys()].find((at) => means(finished.parts[at], ...ARITHMETIC));
  const first = sign !== undefined && values.length === 1 ? sign : 0;
  const free = placesOfValues(finished.parts.slice(0, precisionIn(finished.parts)));
  const places = free.filter((at) => at >= first && !kept.includes(at));
  const ways = pointed ? [pointed] : placings(finished, said, values, places);
  return ways.map((edits) => edited(finished, new Map([...swaps, ...edits])).replace(/ +/g, " "));
}

/** "Then it drops by 7": the answer takes the place of the first of two givens, and the rest changes as they say. */
export function changedFromAnswer(finished: Finished, said: Said): string[] {
  const { parts, answer } = finished;
  const [value, more] = partsOf(answer ?? "");
  const first = parts.findIndex((part) => isValue(part) && part.unit?.measure === value?.unit?.measure);
  const isChain = said.opening === "then" && said.words.some(isValue) && parts.filter(isValue).length === 2;
  if (!isChain || finished.topic === storyProblems.id || !value?.figure || more || first < 0) return [];
  return changedBy({ ...finished, parts: parts.with(first, { ...value, text: ` ${value.text}` }) }, said, [first]);
}
