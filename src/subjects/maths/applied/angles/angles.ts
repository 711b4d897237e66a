import { unlessDeclined } from "../../../cues/gist.ts";
import type { Amount } from "../../../quantities/amount.ts";
import { has, type Item, tagged, Vocabulary } from "../../../quantities/sentence.ts";
import type { Exercise, Topic } from "../../../subject.ts";
import { bounded } from "../../algebra/engine/effort.ts";
import {
  atCentre,
  besideExterior,
  EQUAL_PAIRS,
  equalTo,
  inIsosceles,
  missingAngle,
  recalled,
  type Said,
  SIDES,
  TOTALS,
  WITH_RIGHT_ANGLE,
} from "./facts.ts";
import { termsIn, withAlgebra } from "./in-letters.ts";
import { inPolygon, sidesFrom, sidesFromSum } from "./polygons.ts";

/** "95 110" is two angles, and no number of thousands. */
const SIDE_BY_SIDE = /(\d{2}) (?=\d{3}\b)/g;
const PLACES = [...new Set([...Object.keys(TOTALS), ...EQUAL_PAIRS, "polygon", "crossing"])];
const WORDS = [
  "angle",
  "right",
  "isosceles",
  "apex",
  "base",
  "regular",
  "interior",
  "exterior",
  "sum",
  "sides",
  "doubt",
  "equilateral",
  "centre",
  "edge",
  "opposite",
  "next",
  "reflex",
  "largest",
  "smallest",
  "each",
];
const VOCABULARY = new Vocabulary([
  ...PLACES.map((place) => `angles-in-${place}`),
  ...WORDS.map((word) => `angles-${word}`),
  "formula-ask",
]);

export const angles: Topic = {
  id: "angles",
  subject: "maths",
  strand: "shape",
  ages: [10, 99],
  needs: ["subtraction"],
  readsSentences: true,
  followUps: {
    "follow-angle-sum": ({ statement, thing }) =>
      `sum of the ${statement.includes("exterior") ? "exterior" : "interior"} angles of ${thing}`,
  },
  read({ written }) {
    if (!written) return null;
    const plain = withCentreNamed(written)
      .replace(SIDE_BY_SIDE, "$1, ")
      .replace(/\b\d(?:nd|rd|th)\b/g, "");
    return bounded(() => unlessDeclined(() => readAngles(plain)));
  },
  practice({ between, pick }, age) {
    const [first, second] = [between(31, 58), between(61, 79)];
    const questions = [
      `Two angles on a straight line are ${first}° and x. Find x`,
      `Two angles of a triangle are ${first}° and ${second}°. Find the third angle`,
      `Angles around a point are ${first + 60}°, ${second + 70}° and x. Find x`,
      `Find each interior angle of a regular polygon with ${pick([5, 8, 9, 10, 12, 15, 18, 20])} sides`,
    ];
    return pick(age < 12 ? questions.slice(0, 3) : questions);
  },
};

function readAngles(written: string): Exercise | null {
  const all = VOCABULARY.read(written);
  if (!all.some(({ tags }) => tags.some((tag) => tag.startsWith("angles-")))) return null;
  const { terms, rest } = termsIn(written);
  const items = terms.length > 0 ? VOCABULARY.read(rest) : all;
  const ask = askIn(items);
  const among = (some: Item[]) => (word: string) => some.some((item) => has(item, `angles-${word}`));
  const said: Said = { says: among(items), asks: among(items.slice(ask)) };
  const { says } = said;
  const sideCount = items.find((item, at) => item.amount && has(items[at + 1], "angles-sides"));
  const amounts = anglesIn(items, sideCount, said);
  const place = placeIn(items, said) ?? (sideCount ? "polygon" : null);
  const isEqualPair = terms.length > 1 && EQUAL_PAIRS.includes(place ?? "");
  if (!(isEqualPair || isAboutAngles(place ?? "", items, amounts, said)) || isInDoubt(items, amounts, said))
    return null;
  const known = amounts.map(({ value }) => value);
  const [only, second] = known;
  if (says("centre") && says("edge")) return only && !second && terms.length === 0 ? atCentre(only, items, ask) : null;
  if (!place || says("centre")) return null;
  if (terms.length > 0)
    return ["isosceles", "exterior", "regular"].some(says) ? null : withAlgebra(place, terms, known, said);
  if (says("largest") || says("smallest")) return null;
  return inNumbers(place, sideCount?.amount?.value ?? SIDES[place] ?? 0, known, items, said);
}

/** Where the question starts to ask. */
function askIn(items: Item[]): number {
  const ask = items.findLastIndex((item) => has(item, "formula-ask"));
  return Math.max(0, ask);
}

/** The angles given: not the 3 of "3 angles", and twice the 50° of "both 50°". */
function anglesIn(items: Item[], sideCount: Item | undefined, { says }: Said): Amount[] {
  return items.flatMap((item, at) => {
    const isCount = !item.amount?.unit && (item.amount?.value ?? 0) < 9 && has(items[at + 1], "angles-angle");
    if (!item.amount || item === sideCount || isCount) return [];
    const isListed = /^(?:and|,)$/.test(items[at + 1]?.text ?? "") && items[at + 2]?.amount !== undefined;
    const isPair = /^(?:two angles of|both)$/.test(items[at - 1]?.text ?? "") && !isListed && !says("isosceles");
    return isPair ? [item.amount, item.amount] : [item.amount];
  });
}

/** "Line" and "point" are also the words of coordinates. */
function isAboutAngles(place: string, items: Item[], amounts: Amount[], { says }: Said): boolean {
  if (["angle", "interior", "exterior"].some(says) || amounts.some(({ unit }) => unit)) return true;
  const isOnGraph = items.some(({ text }) => /^[(=]|^(?:gradient|slope|points)$/.test(text));
  return TOTALS[place]?.count === 2 || (["line", "point"].includes(place) && !isOnGraph && amounts.length > 0);
}

function isInDoubt(items: Item[], amounts: Amount[], { says }: Said): boolean {
  const hasSum = items.some(({ text }, at) => /^[-+×/^]/.test(text) && (text !== "-" || items[at + 1]?.amount));
  return says("doubt") || hasSum || amounts.some(({ unit, value }) => (unit && unit.measure !== "angle") || value <= 0);
}

/** Picks the fact that finds what is asked, where every angle given is a number. */
function inNumbers(place: string, sides: number, known: number[], items: Item[], said: Said): Exercise | null {
  const { says, asks } = said;
  const [only, second] = known;
  const ask = askIn(items);
  if (only === undefined && says("exterior") && says("sum") && !says("interior")) return recalled("outside", says);
  if (only === undefined)
    return sides > 0 && !(place === "triangle" && says("sum")) ? inPolygon(sides, says) : recalled(place, says);
  if (place === "polygon" && asks("sides"))
    return second ? null : says("sum") ? sidesFromSum(only, says) : sidesFrom(only, says);
  if (says("exterior")) return says("sum") || says("isosceles") ? null : besideExterior(place, known, said, items);
  if (["regular", "sides", "equilateral"].some(says) && !says("isosceles") && !WITH_RIGHT_ANGLE.includes(place))
    return null;
  if (asks("sum") && ask > 0) return null;
  if (says("isosceles")) return place === "triangle" && !says("right") && !second ? inIsosceles(only, said) : null;
  if (EQUAL_PAIRS.includes(place)) return second ? null : equalTo(place, only);
  const unknowns = items.slice(0, ask || undefined).filter(({ text }) => /^[b-df-hj-np-xz]$/.test(text));
  if (TOTALS[place]?.count === undefined && unknowns.length > 1) return null;
  const hasRightAngle = (says("right") && place !== "complementary") || WITH_RIGHT_ANGLE.includes(place);
  return missingAngle(place, hasRightAngle && !known.includes(90) ? [90, ...known] : known);
}

/** In a circle with centre O, "angle AOB" is at the centre and "angle ACB" at the circumference. */
function withCentreNamed(written: string): string {
  const [, centre] =
    /\bcent(?:re|er),? (?:at )?([A-Z])\b|\b([A-Z]) is the cent(?:re|er)/.exec(written)?.filter(Boolean) ?? [];
  const names: string[] = centre ? (written.match(/\b[A-Z]{3}\b/g) ?? []) : [];
  const [first = "", second = ""] = names;
  const endsOf = (name: string): string => [name[0], name[2]].sort().join("");
  if (names.length !== 2 || endsOf(first) !== endsOf(second) || /minor/.test(written)) return written;
  return written.replace(/\b[A-Z]{3}\b/g, (name) => (name[1] === centre ? "central angle" : "inscribed angle"));
}

/** The fact that the question turns on. A circle's or a parallelogram's comes before its plainer shapes. */
function placeIn(items: Item[], { says, asks }: Said): string | null {
  const places = new Set(items.flatMap((item) => tagged(item, "angles-in-")));
  if (places.has("cyclic")) return says("opposite") || areOppositeCorners(items) ? "cyclic" : null;
  if (places.has("crossing") && places.size === 1)
    return says("next") === says("opposite") ? null : says("next") ? "line" : "vertically-opposite";
  places.delete("crossing");
  if (places.has("parallelogram") || places.has("neighbours"))
    return says("next") === says("opposite") ? null : says("next") ? "neighbours" : "parallelogram";
  const inCircle = ["alternate-segment", "same-segment", ...WITH_RIGHT_ANGLE].find((place) => places.has(place));
  if (inCircle) return inCircle;
  if (places.size > 1) places.delete("polygon");
  if (says("reflex")) return places.size === 0 || places.has("point") ? "point" : null;
  if (places.size > 0) return places.size === 1 ? ([...places][0] ?? null) : null;
  if (says("isosceles") || says("equilateral")) return "triangle";
  return says("exterior") || says("interior") !== asks("interior") ? "polygon" : null;
}

/** A and C, or B and D, in "ABCD". */
function areOppositeCorners(items: Item[]): boolean {
  const corners =
    items.find(({ text }) => /^[a-z]{4}$/.test(text) && "abcdefghijklmnopqrstuvwxyz".includes(text))?.text ?? "";
  const named = items.filter(({ text }, at) => has(items[at - 1], "angles-angle") && [1, 3].includes(text.length));
  const [first = -1, second = -1] = named.map(({ text }) => corners.indexOf(text.charAt(text.length === 3 ? 1 : 0)));
  return named.length === 2 && Math.min(first, second) >= 0 && Math.abs(first - second) === 2;
}
