import type { Problem } from "../../domain/problems.ts";
import { type Solved, solve } from "../../subjects/solve.ts";
import { lengthAt, numbersIn, opensWith, stemsOf, wordsOf } from "../hearing.ts";

// Ways to make a whole question of the last one and a few new words. Each gives null unless it is sure.

/** `part` is the child's own pieces, without the chat around them. */
type Rewrite = (last: Problem, part: string[]) => Solved | null;

const MOST_NEW_WORDS = 8;
const MOST_PLACES = 5;
/** "The hcf" takes the place of "the lowest common multiple". */
const MOST_WORDS_LONGER = 3;
/** A story is read from almost any words, so a garbled question would pass for one. */
const STORIES = "story-problems";
const NUMBER = /\d+(?:[.,]\d+)*/g;

function unlessStory(solved: Solved | null): Solved | null {
  return solved?.topic === STORIES ? null : solved;
}

function knownAnswer({ answer, closedAs }: Problem): string | null {
  return closedAs === "solved" || closedAs === "explained" ? answer : null;
}

/** "How about as a percentage?" */
const inAnotherForm: Rewrite = (last, part) => {
  const [answer, form] = [knownAnswer(last), part.join(" ")];
  return answer && opensWith(form, "heard-in-another-form") ? solve(`write ${answer} ${form}`) : null;
};

/** "How far does it go in 4 hours at that speed?", with or without its last three words. */
const withAnswerPutIn: Rewrite = (last, part) => {
  const answer = knownAnswer(last);
  const words = part.map((piece) => wordsOf(piece).join(""));
  const lengthOf = (place: number): number => lengthAt(words, place, "heard-that-amount");
  const isNamed = (place: number): boolean => wordsOf(last.statement).includes(words[place + lengthOf(place)] ?? "");
  const place = words.findIndex((_, at) => lengthOf(at) > 0 && isNamed(at));
  if (!answer) return null;
  if (place >= 0) return unlessStory(solve(part.toSpliced(place, lengthOf(place) + 1, answer).join(" ")));
  const solved = opensWith(part.join(" "), "heard-how-much") ? solve(`${answer}, ${part.join(" ")}`) : null;
  return solved?.topic === last.topic && numbersIn(part.join(" ")).length > 0 ? unlessStory(solved) : null;
};

/** What a number is called by the words on either side of it: "radius" in "the radius is 5". */
function namesAround(text: string, start: number, end: number): string[] {
  const before = stemsOf(
    text
      .slice(0, start)
      .split(/[\d,.]/)
      .at(-1) ?? "",
  ).slice(-1);
  const after = stemsOf(text.slice(end).trim().split(" ")[0] ?? "");
  // A vowel is what children most often misspell.
  return (after.length > 0 ? after : before).map((stem) => stem.replace(/[aeiou]/g, ""));
}

/** "What if the radius is 7?" and "and for 10 people" name the number that changes. */
const withNamedNumbers: Rewrite = ({ statement }, part) => {
  const text = part.join(" ");
  const nameOf = (whole: string, found: RegExpExecArray): string | undefined =>
    namesAround(whole, found.index, found.index + found[0].length)[0];
  const old = [...statement.matchAll(NUMBER)];
  const changes = [...text.matchAll(NUMBER)].map((found) => {
    const name = nameOf(text, found);
    const [place, ...others] = old.filter((one) => name !== undefined && nameOf(statement, one) === name);
    return others.length === 0 && place ? { index: place.index, number: found[0] } : null;
  });
  // A number in a list has no name of its own.
  if (
    changes.length === 0 ||
    changes.includes(null) ||
    /\d, \d/.test(statement) ||
    opensWith(text, "heard-asking-word")
  )
    return null;
  const changed = statement.replace(NUMBER, (was, index) => changes.find((one) => one?.index === index)?.number ?? was);
  return changed === statement ? null : solve(changed);
};

/** "What about x² − 9?" keeps only the instruction. */
const withSameInstruction: Rewrite = ({ statement }, part) => {
  const text = part.join(" ");
  const [instruction = ""] = /^(?:\p{L}{2,} )+/u.exec(statement) ?? [];
  const isExpression = /[\d)a-z] ?[-+−×÷^²³(]/.test(text) && !/\p{L}{3}/u.test(text);
  return isExpression ? solve(`${instruction}${text}`) : null;
};

/** Where the new part could go: at a word that it opens with, or else at something of its own kind. */
function placesFor([first = ""]: string[], old: string[]): number[] {
  const placesOf = (fits: (piece: string, place: number) => boolean): number[] =>
    old.flatMap((piece, place) => (fits(piece, place) ? [place] : []));
  if (/\d/.test(first)) return placesOf((piece) => /\p{N}/u.test(piece));
  const alike = placesOf((piece) => piece.toLowerCase() === first.toLowerCase().replace(/^an$/, "a"));
  return alike.length > 0 ? alike : placesOf((_, place) => old[place - 1] === "the");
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

/** The new part stands in for whatever it is most like. "What about 8" after 6 × 7 could be either, so is neither. */
const withPartReplaced: Rewrite = ({ statement }, part) => {
  if (part.length > MOST_NEW_WORDS || opensWith(part.join(" "), "heard-how-much")) return null;
  const old = statement.split(" ");
  const known = new Set(wordsOf(statement));
  const lengths = Array.from({ length: part.length + MOST_WORDS_LONGER }, (_, shorter) => shorter + 1);
  const tried = placesFor(part, old)
    .slice(0, MOST_PLACES)
    .flatMap((start) => [...lengths, old.length].map((length) => ({ start, length })));
  const read = tried.flatMap(({ start, length }) => {
    const solved = unlessStory(solve(old.toSpliced(start, length, ...part).join(" ")));
    const isNew = solved && wordsOf(solved.problem).some((word) => !known.has(word));
    return isNew ? [{ solved, cost: unlikeness(part, old.slice(start, start + length)) }] : [];
  });
  const [best, ...others] = read.toSorted((a, b) => a.cost - b.cost);
  const isClear = best && others.every(({ cost, solved }) => cost > best.cost || solved.answer === best.solved.answer);
  return isClear ? best.solved : null;
};

/** These need no "what about" to show that they are a question. */
export const PLAIN_REWRITES = [withNamedNumbers, withSameInstruction];
export const REWRITES = [inAnotherForm, withAnswerPutIn, ...PLAIN_REWRITES, withPartReplaced];
