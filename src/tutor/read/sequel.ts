import type { Problem } from "../../domain/problems.ts";
import { type Solved, solve } from "../../subjects/solve.ts";
import { lengthAt, numbersIn, opensWith, says, tellingWords, wordsOf } from "../hearing.ts";
import type { Move } from "../moves.ts";
import { inHand, isSameSitting, type Scene } from "../scene.ts";
import { settingFor } from "./setting.ts";

// A question that leans on the talk for the rest of its words: "and the median?", "what about 12:18?".

const LEAD_INS = ["heard-what-about", "heard-asks-outright", "heard-new-question", "heard-filler"];
const MOST_NEW_WORDS = 8;
const MOST_PLACES = 5;
/** "The hcf" takes the place of "the lowest common multiple". */
const MOST_WORDS_LONGER = 3;

/** The child's own pieces, without "ok what about" before them or "of it" after. */
function newPart(text: string): string[] {
  const pieces = text.replace(/[?!.\s]+$/, "").split(/\s+/);
  const words = pieces.map((piece) => wordsOf(piece).join(""));
  const leadAt = (place: number): number => Math.max(...LEAD_INS.map((id) => lengthAt(words, place, id)));
  let start = 0;
  while (leadAt(start) > 0) start += leadAt(start);
  const end = words.findIndex((_, place) => place > start && lengthAt(words, place, "heard-of-it") > 0);
  return pieces.slice(start, end < 0 ? undefined : end);
}

/** Where the new part could go: at a word that it opens with, or else at something of its own kind. */
function placesFor(part: string[], old: string[]): number[] {
  const placesOf = (fits: (piece: string, place: number) => boolean): number[] =>
    old.flatMap((piece, place) => (fits(piece, place) ? [place] : []));
  const [first = ""] = part;
  const alike = placesOf((piece) => piece.toLowerCase() === first.toLowerCase().replace(/^an$/, "a"));
  if (alike.length > 0 && !/\d/.test(first)) return alike;
  return /\d/.test(first)
    ? placesOf((piece) => /\p{N}/u.test(piece))
    : placesOf((_, place) => old[place - 1] === "the");
}

/** How unlike two runs of words look: "55%" is more like "45%" than like "200". */
function unlikeness(first: string[], second: string[]): number {
  const lookOf = (pieces: string[]): string =>
    pieces
      .join(" ")
      .replace(/\p{N}+/gu, "0")
      .replace(/\p{L}+/gu, "a");
  return 2 * Math.abs(first.length - second.length) + Number(lookOf(first) !== lookOf(second));
}

/** Each question that code can read once the new part stands in for some of the old one, the likeliest first. */
function rewrites(statement: string, part: string[]): (Solved & { cost: number })[] {
  const old = statement.split(" ");
  const known = new Set(wordsOf(statement));
  const lengths = Array.from({ length: part.length + MOST_WORDS_LONGER }, (_, shorter) => shorter + 1);
  const tried = placesFor(part, old)
    .slice(0, MOST_PLACES)
    .flatMap((start) => [...lengths, old.length].map((length) => ({ start, length })));
  const read = tried.flatMap(({ start, length }) => {
    const solved = solve(old.toSpliced(start, length, ...part).join(" "));
    const isNew = solved && wordsOf(solved.problem).some((word) => !known.has(word));
    return isNew ? [{ ...solved, cost: unlikeness(part, old.slice(start, start + length)) }] : [];
  });
  return read.toSorted((a, b) => a.cost - b.cost);
}

/** Null unless there is just one thing that it could mean: "what about 8" after 6 × 7 could be either number. */
function askedAgain({ statement }: Problem, text: string): string | null {
  const part = newPart(text);
  const [best, ...others] = part.length > 0 && part.length <= MOST_NEW_WORDS ? rewrites(statement, part) : [];
  return best && others.every(({ cost, answer }) => cost > best.cost || answer === best.answer) ? best.problem : null;
}

/** "What if the radius is 7?" names the number that changes. */
function withNamedNumber({ statement }: Problem, text: string): string | null {
  const [number, ...others] = numbersIn(text);
  const names = tellingWords(newPart(text).join(" ")).filter((word) => statement.includes(`${word} = `));
  if (!number || others.length > 0 || names.length !== 1 || !/\d\W*$/.test(text)) return null;
  return solve(statement.replace(new RegExp(`(?<=${names[0]} = )[\\d.]*\\d`), number))?.problem ?? null;
}

/** "What about x² − 9?" keeps only the instruction. */
function withSameInstruction({ statement }: Problem, text: string): string | null {
  const part = newPart(text).join(" ");
  const [instruction = ""] = /^(?:\p{L}{2,} )+/u.exec(statement) ?? [];
  const isExpression = /[\d)a-z] ?[-+−×÷^²³(]/.test(part) && !/\p{L}{3}/u.test(part);
  return isExpression ? (solve(`${instruction}${part}`)?.problem ?? null) : null;
}

/** "How far does it go in 4 hours at that speed?" */
function withAnswerPutIn({ statement, answer, closedAs }: Problem, text: string): string | null {
  const pieces = text.replace(/[?!.\s]+$/, "").split(/\s+/);
  const words = pieces.map((piece) => wordsOf(piece).join(""));
  const lengthOf = (place: number): number => lengthAt(words, place, "heard-that-amount");
  const place = words.findIndex(
    (_, at) => lengthOf(at) > 0 && wordsOf(statement).includes(words[at + lengthOf(at)] ?? ""),
  );
  if (place < 0 || (closedAs !== "solved" && closedAs !== "explained")) return null;
  return (
    solve(newPart(pieces.toSpliced(place, lengthOf(place) + 1, answer ?? "").join(" ")).join(" "))?.problem ?? null
  );
}

/** "How about as a percentage?" goes on from an answer that they have already had. */
function ofAnswer({ answer, closedAs }: Problem, text: string): string | null {
  const part = newPart(text).join(" ");
  const isKnown = closedAs === "solved" || closedAs === "explained";
  return isKnown && opensWith(part, "heard-in-another-form")
    ? (solve(`write ${answer} ${part}`)?.problem ?? null)
    : null;
}

const READINGS = [ofAnswer, withAnswerPutIn, withNamedNumber, withSameInstruction, askedAgain];

/** Whether it opens as a further question does, and has something new in it. */
export function isSequel(text: string): boolean {
  const part = newPart(text).join(" ");
  const isLedIn = opensWith(text, "heard-what-about") || says(text, "heard-new-question") || says(text, "heard-of-it");
  const asksHowMuch = opensWith(text, "heard-how-much") && /\d/.test(text);
  return (isLedIn || asksHowMuch) && !says(text, "heard-why") && (/\d/.test(part) || tellingWords(part).length > 0);
}

export function impliedSetting(scene: Scene, text: string): Move | null {
  if (!isSameSitting(scene)) return null;
  // "Radius is 4 cm" finishes "how do I find the area of a circle".
  const opening = /\d/.test(text) ? scene.talk.opening : null;
  const finished = opening === null ? [] : [`${opening} ${text}`, `${opening}, ${text}`];
  const last = inHand(scene);
  const mayGoOn = last?.solvedBy === "code" && (isSequel(text) || opensWith(text, "heard-asks-outright"));
  const whole =
    finished.find((one) => solve(one)) ?? (mayGoOn && READINGS.map((read) => read(last, text)).find(Boolean));
  return whole ? settingFor(scene, whole) : null;
}
