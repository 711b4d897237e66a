import type { Wording } from "../../../domain/words.ts";
import type { Dice } from "../../dice.ts";
import type { Pupil, Slip, Step } from "../../subject.ts";
import type { Diagram } from "../diagram.ts";
import { isCounting, placeParts } from "../numbers.ts";
import { placeName } from "../places.ts";
import { bareList, listOffered, mentions, numbersIn } from "../replies.ts";
import { type Method, method, operationSlip, phrase, slip, step, sureSlip, whatIs } from "../teaching.ts";

// What the four operations on whole numbers share.

const OLDEST_YOUNG_CHILD = 8;
const MOST_PARTS = 6;

export function isYoung({ age }: Pupil): boolean {
  return age <= OLDEST_YOUNG_CHILD;
}

export function sizedFor(age: number, { between }: Dice): number {
  if (age <= 6) return between(2, 9);
  if (age === 7) return between(6, 40);
  return age === 8 ? between(15, 99) : between(100, age <= 10 ? 999 : 9999);
}

export function tableFor(age: number, { between, pick }: Dice): number {
  return age <= 7 ? pick([2, 5, 10]) : between(3, age === 8 ? 8 : 12);
}

/** Asks for a number in easier parts. Any parts that make it will do, or make the `other` number if there is one. */
export function splitStep(number: number, other?: number): Step<Wording> {
  const usual = placeParts(number);
  const ask = phrase("split-ask", { number });
  const accepts = (reply: string): string | null => {
    const splits = [number, other].flatMap((whole) => (whole ? (splitIn(reply, whole) ?? []) : []));
    if (number > 9 && bareList(reply).join("") === String(number) && !String(number).endsWith("0")) return null;
    // The big part alone leaves only one way to split it.
    return splits[0] ?? (usual.length === 2 && reply === String(usual[0]) ? usual.join(" + ") : null);
  };
  const digits = [...String(number)].map(Number);
  const isPair = (reply: string): boolean => {
    const parts = bareList(reply);
    return (
      parts.length === 2 &&
      parts.every((part) => part.lt(number)) &&
      parts.some((part) => usual.includes(part.valueOf()))
    );
  };
  const slips = [
    sureSlip(
      "digit-for-its-value",
      digits.join(", "),
      phrase("split-hint", { number }),
      (reply) => bareList(reply).join() === digits.join(),
    ),
    sureSlip(
      "parts-do-not-add-up",
      `${usual[0]} and ${number - (usual[0] ?? 0) + 1}`,
      phrase("split-add-up", { number }),
      isPair,
    ),
  ];
  return { ...step("split", ask, usual.join(" + "), phrase("split-hint", { number }), ...slips), accepts };
}

/** The child's own parts, or else the usual ones. 19 may be 20 and −1. */
export function partsFound({ found }: Pupil, number: number): number[] {
  return found.split?.replace(" - ", " + -").split(" + ").map(Number) ?? placeParts(number);
}

export function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

function splitIn(reply: string, whole: number): string | null {
  const inPlaces = reply
    .replace(/(\d) hundreds\b/, (_, digit) => `${digit}00`)
    .replace(/(\d) tens\b/, (_, digit) => `${digit}0`);
  const values = listOffered(inPlaces).map((value) => value.abs());
  const parts = values.map((value) => value.valueOf()).filter((part) => part !== whole);
  if (parts.length < 2 || parts.length > MOST_PARTS || !values.every(isCounting)) return null;
  const [first = 0, second = 0] = parts;
  const isTakingAway = parts.length === 2 && /-|minus|take/.test(reply);
  if (isTakingAway && first - second === whole) return `${first} - ${second}`;
  return sumOf(parts) === whole ? parts.join(" + ") : null;
}

/** A step that may also be answered in its parts: "4 carry 1", "6 into 14 goes 2 remainder 2". */
export function orInParts(asked: Step<Wording>, sum: string, parts: number[]): Step<Wording> {
  const accepts = (reply: string): string | null => {
    const said: string[] = reply.match(/\d+/g) ?? [];
    const restated: string[] = sum.match(/\d+/g) ?? [];
    const restates = said.length > restated.length && restated.every((number) => said.includes(number));
    const given = (restates ? said.slice(restated.length) : said).join();
    const fair = [asked.answer, parts.join(), [asked.answer, ...parts].join()];
    return fair.includes(given) && !/\d[./]\d/.test(reply) ? asked.answer : null;
  };
  return { ...asked, accepts };
}

/** 52 − 10 and 1045 − 100 leave the smaller columns alone. Null unless `b` is a few of one column. */
export function inOneColumn(sign: "+" | "−", a: number, b: number): Method | null {
  const place = String(b).length - 1;
  const [size, name, way] = [10 ** place, placeName(place), sign === "+" ? 1 : -1];
  const [count, all] = [b / size, Math.floor(a / size)];
  if (!name || place === 0 || !Number.isInteger(count) || a % size === 0 || all < count) return null;
  // Where the digit alone cannot take the change, all the tens or hundreds are counted together.
  const isOneDigit = (all % 10) + way * count >= 0 && (all % 10) + way * count <= 9;
  const [id, start] = isOneDigit ? ["digit", all % 10] : ["all", all];
  const chart = phrase("place-chart");
  return method({
    steps: [
      step(id, phrase(`one-column-${id}`, { place: name, a }), start, chart),
      step("changed", whatIs(`${start} ${sign} ${count}`), start + way * count, phrase("columns-only-this")),
    ],
    finish: phrase("one-column-put-back"),
    hints: [chart, phrase("one-column-rest")],
    rule: phrase("one-column-rest"),
    slips: [slip("place-value", a + (way * b) / 10, chart), operationSlip(a - way * b, sign)],
    working: [`${start} ${sign} ${count} = ${start + way * count}`, `${a} ${sign} ${b} = ${a + way * b}`],
  });
}

export function columnSlip(id: string, value: number | string, hint: Wording): Slip<Wording> {
  return { ...slip(id, value, hint), way: "columns" };
}

/** Works each column of digits alone, with nothing carried or exchanged. */
export function byColumns(a: number, b: number, combine: (top: number, bottom: number) => number): number {
  const width = String(Math.max(a, b)).length;
  const [top, bottom] = [String(a).padStart(width, "0"), String(b).padStart(width, "0")];
  return Number([...top].map((digit, index) => combine(Number(digit), Number(bottom[index]))).join(""));
}

/** A number line with the first jump drawn, unless that jump is the last. */
export function jumpFrom(start: number, landing: number, reach: number): Diagram {
  const [from, to] = [Math.min(start, reach), Math.max(start, reach)];
  const ends = { from: Math.max(0, Math.ceil(from / 10) * 10 - 10), to: Math.floor(to / 10) * 10 + 10 };
  return {
    kind: "number-line",
    ...ends,
    ...(landing === reach ? { marks: [start] } : { arrowFrom: start, arrowTo: landing }),
  };
}

/** Asks what is left over. "Nothing" says 0, and "7 r 1" says 1. */
export function leftOverStep(id: string, ask: Wording, left: number, hint: Wording): Step<Wording> {
  const accepts = (reply: string): string | null => {
    const given = numbersIn(reply);
    const isLast = given.length === 1 || (given.length === 2 && /\d ?r|left|over/.test(reply));
    const said = given.length === 0 && mentions(reply, "heard-nothing-left") ? 0 : isLast && given.at(-1)?.valueOf();
    return said === left ? String(left) : null;
  };
  return { ...step(id, ask, left, hint), accepts };
}
