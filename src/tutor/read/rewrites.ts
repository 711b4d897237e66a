import type { Problem } from "../../domain/problems.ts";
import { type Solved, solve } from "../../subjects/solve.ts";
import { lengthAt, numbersIn, opensWith, says, signsNamedIn, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { aroundOnlySign, withNamedNumbers, withNewNumbers, withNumberSwapped } from "./other-numbers.ts";

// Ways to make a whole question of the last one and a few new words. Each is only a guess at its wording, and counts
// once the solver can read it.

/** The question that a sequel leans on. `answer` is there only once the child has seen it. */
export type Last = Pick<Problem, "statement" | "topic" | "answer">;

/** `part` is the child's own pieces, without the chat around them. */
type Rewrite = (last: Last, part: string[]) => Solved | null;

const MOST_NEW_WORDS = 10;
const MOST_PLACES = 5;
/** "The hcf" takes the place of "the lowest common multiple". */
const MOST_WORDS_LONGER = 3;
/** A story is read from almost any words, so a garbled question would pass for one. */
const STORIES = "story-problems";
/** What is given, and then a last clause that asks. */
const ASKED_LAST = /^(.*\d.*[.,]) (\D+)$/;
const FORMS = ["an improper fraction", "a mixed number", "a fraction", "a decimal", "a percentage"];

function unlessStory(solved: Solved | null): Solved | null {
  return solved?.topic === STORIES ? null : solved;
}

/** The solver reads past chat, so the new words count only if the question is another without them. */
function solvedWith(part: string[], [before, after]: [string, string]): Solved | null {
  const solved = solve([before, ...part, after].join(" ").trim());
  return solved && solve(`${before} ${after}`.trim())?.problem !== solved.problem ? solved : null;
}

function reworded(change: (statement: string, text: string) => string | null): Rewrite {
  return ({ statement }, part) => {
    const changed = change(statement, part.join(" "));
    return changed === null ? null : solve(changed);
  };
}

/** "How about as a percentage?" */
const inAnotherForm: Rewrite = ({ answer }, part) => {
  const form = part.slice(says(part[0] ?? "", "heard-it") ? 1 : 0).join(" ");
  const solved = answer && opensWith(form, "heard-in-another-form") ? solve(`write ${answer} ${form}`) : null;
  const isAlready = solved && numbersIn(solved.answer).join() === numbersIn(answer ?? "").join();
  return isAlready ? null : solved;
};

/** "How far does it go in 4 hours at that speed?", with or without its last three words. */
const withAnswerPutIn: Rewrite = ({ statement, topic, answer }, part) => {
  const words = part.map((piece) => wordsOf(piece).join(""));
  const lengthOf = (place: number): number => lengthAt(words, place, "heard-that-amount");
  const isNamed = (place: number): boolean => wordsOf(statement).includes(words[place + lengthOf(place)] ?? "");
  const place = words.findIndex((_, at) => lengthOf(at) > 0 && isNamed(at));
  if (!answer) return null;
  if (place >= 0) return unlessStory(solve(part.toSpliced(place, lengthOf(place) + 1, answer).join(" ")));
  const solved = opensWith(part.join(" "), "heard-how-much") ? solve(`${answer}, ${part.join(" ")}`) : null;
  return solved?.topic === topic && numbersIn(part.join(" ")).length > 0 ? unlessStory(solved) : null;
};

/** "What if it was take away?" and "and divided by 8". */
function withOtherSign(statement: string, text: string): string | null {
  const [sign, other] = signsNamedIn(text);
  const sum = aroundOnlySign(statement);
  const [number = sum?.right, ...others] = numbersIn(text);
  const isAllItSays = !other && others.length === 0 && tellingWords(text).length <= 2;
  const isBareSum = sum !== null && !/\p{L}/u.test(statement);
  return sign && isBareSum && isAllItSays ? `${sum.left} ${sign} ${number}` : null;
}

/** "What about x² − 9?" keeps only the instruction, and "what if it's 3x − 5?" the right-hand side too. */
const withSameInstruction: Rewrite = ({ statement }, part) => {
  const text = part.join(" ");
  const [instruction = ""] = /^(?:\p{L}{2,} )+/u.exec(statement) ?? [];
  const [otherSide = ""] = text.includes("=") ? [] : (/ when .+$| = [^=]+$/.exec(statement) ?? []);
  const isExpression = /[\d)a-z] ?[-+−×÷^²³(]/.test(text) && !/\p{L}{3}/u.test(text);
  // With values given for a and b, "ab" is an expression too.
  const isOfItsLetters =
    /^\d*[a-z]{1,2}$/.test(text) && [...text.replace(/\d/g, "")].every((letter) => otherSide.includes(`${letter} = `));
  return isExpression || isOfItsLetters ? solve(`${instruction}${text}${otherSide}`) : null;
};

/** "Now solve it = 0" and "factorise it back" point at the last expression, or at its answer. */
const withSameExpression: Rewrite = ({ statement, answer }, part) => {
  const [, expression] = /^(?:\p{L}{2,} )+([^=]*\p{L}[^=]*)$/u.exec(statement) ?? [];
  const place = part.findIndex((piece) => says(piece, "heard-it"));
  if (!expression || place < 0 || /\p{L}{3}/u.test(expression)) return null;
  const [before, after] = [part.slice(0, place).join(" "), part.slice(place + 1).join(" ")];
  const equals = /\d/.test(after) && (after.includes("=") || says(after, "heard-comes-to"));
  if (equals && !answer?.includes("=")) return solve(`solve ${expression} = ${numbersIn(after)[0]}`);
  const readings = [expression, answer].map((one) => (one && before ? solve(`${before} ${one}`) : null));
  return readings.find((solved) => solved && solved.problem !== statement && solved.answer !== expression) ?? null;
};

/** What the last question gave, to stand before or after new words: all but its last clause, then each ending. */
function givensOf(statement: string): [before: string, after: string][] {
  const pieces = statement.split(" ");
  const firstNumber = pieces.findIndex((piece) => /\d/.test(piece));
  const cutsList = (start: number): boolean => /\d/.test(`${pieces[start - 1]}${pieces[start - 2]}`);
  const starts = pieces.flatMap((_, start) => (start > 0 && (start <= firstNumber || !cutsList(start)) ? [start] : []));
  const endings = starts.map((start) => pieces.slice(start).join(" ")).filter((ending) => /\d/.test(ending));
  const [, scene] = ASKED_LAST.exec(statement) ?? [];
  const afterScene: [string, string][] = scene ? [[scene, ""]] : [];
  return [...afterScene, ...endings.map((ending): [string, string] => ["", ending])];
}

/** "Is 100 in the sequence?" asks something new of what the last question gave. */
const ofSameGivens: Rewrite = ({ statement, topic }, part) => {
  const text = part.join(" ");
  if (part.length > MOST_NEW_WORDS || tellingWords(text).length === 0) return null;
  const mayBeStory = topic === STORIES && opensWith(text, "heard-how-much");
  for (const givens of givensOf(statement)) {
    const read = solvedWith(part, givens);
    const solved = mayBeStory ? read : unlessStory(read);
    const keepsAll = numbersIn(`${text} ${givens.join(" ")}`).every((one) =>
      numbersIn(solved?.problem ?? "").includes(one),
    );
    if (solved && solved.problem !== statement && keepsAll) return solved;
  }
  return null;
};

/** "The interest" needs a verb to be a question. */
const findingIt: Rewrite = (last, part) => (part.length <= 2 ? ofSameGivens(last, ["find", ...part]) : null);

/** "How much interest is that?" and "how many seconds?" only name what is wanted. */
const byName: Rewrite = (last, part) => {
  const text = part.join(" ");
  const [name, other] = tellingWords(wordsBesides(text, "heard-how-much", "heard-it", "heard-is").join(" "));
  if (!name || other || /\d/.test(text) || !opensWith(text, "heard-how-much")) return null;
  const converted = last.answer === null ? null : unlessStory(solve(`convert ${last.answer} to ${name}`));
  return converted ?? ofSameGivens(last, ["find", "the", name]);
};

/** "And blue?" names another of the things in the question, to take the place of the one that was asked about. */
const ofOtherThing: Rewrite = ({ statement }, part) => {
  const [, scene = "", asked = ""] = ASKED_LAST.exec(statement) ?? [];
  const isThing = (word: string): boolean => new RegExp(`\\d ${word}\\b`).test(scene);
  const old = wordsOf(asked).findLast(isThing);
  const isOther = old !== undefined && part.length <= 2 && wordsOf(part.join(" ")).some(isThing);
  return isOther ? solve(`${scene} ${asked.replace(old, () => part.join(" "))}`) : null;
};

/** "What if a = 2 and b = 3?" and "find the gradient when x = 2" put values into the answer. */
const withValuesPutIn: Rewrite = ({ answer }, part) => {
  const [values] = /(?<=^|\s)[a-z] ?= ?[-−]?\d.*/i.exec(part.join(" ")) ?? [];
  const expression = answer?.split("=").at(-1) ?? "";
  return values && /[a-z]/.test(expression) ? solve(`find ${expression} when ${values}`) : null;
};

/** "What if y is 60?", after finding y from x, asks the other way round. */
const otherWayRound: Rewrite = ({ statement }, part) => {
  const [, given = "", found, known] = /^(.*)Find ([a-z]) when ([a-z]) = \S+$/.exec(statement) ?? [];
  const [, letter, value] = /(?:^| )([a-z]) ?(?:=|is) ?([-−]?[\d./]+)/i.exec(part.join(" ")) ?? [];
  if (!found || (letter !== found && letter !== known)) return null;
  return solve(`${given}Find ${letter === found ? known : found} when ${letter} = ${value}`);
};

/** "How do I turn it back?" asks for the answer in the form that the question had. */
const turnedBack: Rewrite = ({ statement, answer }, part) => {
  if (!answer || !says(part.join(" "), "heard-turn-back")) return null;
  const ways = FORMS.map((form) => solve(`write ${answer} as ${form}`));
  return ways.find((solved) => solved && statement.includes(` ${solved.answer} `)) ?? null;
};

/** "And after that?" carries a sequence on. */
const withAnswerAdded: Rewrite = ({ statement, answer }, part) =>
  answer && /, \S+$/.test(statement) && says(part.join(" "), "heard-after-that")
    ? solve(`${statement}, ${answer}`)
    : null;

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
  // "Y is 40, what's x" gives and asks, so it stands in for no one part.
  if (part.length > MOST_NEW_WORDS || says(part.join(" "), "heard-asking-word")) return null;
  const old = statement.split(" ");
  const known = new Set(wordsOf(statement));
  const lengths = Array.from({ length: part.length + MOST_WORDS_LONGER }, (_, shorter) => shorter + 1);
  const tried = placesFor(part, old)
    .slice(0, MOST_PLACES)
    .flatMap((start) => [...lengths, old.length].map((length) => ({ start, length })));
  const [before, asked] = [solve(statement)?.answer, ASKED_LAST.exec(statement)?.[2]];
  const read = tried.flatMap(({ start, length }) => {
    const solved = unlessStory(solvedWith(part, [old.slice(0, start).join(" "), old.slice(start + length).join(" ")]));
    const isNew = solved && wordsOf(solved.problem).some((word) => !known.has(word));
    const keepsNumbers =
      /\d/.test(part.join("")) || numbersIn(solved?.problem ?? "").length >= numbersIn(statement).length;
    // Another name for a given leaves the same question.
    const isSame = asked !== undefined && solved?.problem.endsWith(asked) && solved.answer === before;
    return isNew && keepsNumbers && !isSame
      ? [{ solved, cost: unlikeness(part, old.slice(start, start + length)) }]
      : [];
  });
  const [best, ...others] = read.toSorted((a, b) => a.cost - b.cost);
  const isClear = best && others.every(({ cost, solved }) => cost > best.cost || solved.answer === best.solved.answer);
  return isClear ? best.solved : null;
};

/** These change what is asked, and keep the numbers. */
export const NEW_ASKS = [withAnswerAdded, ofOtherThing, withPartReplaced, ofSameGivens, findingIt];
/** These need no "what about" to show that they are a question. */
export const PLAIN_REWRITES = [
  otherWayRound,
  turnedBack,
  inAnotherForm,
  reworded(withNumberSwapped),
  reworded(withNamedNumbers),
  withSameExpression,
  withSameInstruction,
  reworded(withNewNumbers),
  ...NEW_ASKS,
];
export const REWRITES = [byName, withAnswerPutIn, withValuesPutIn, reworded(withOtherSign), ...PLAIN_REWRITES];
