import { heard } from "../../domain/words.ts";
import type { Mark } from "./marks.ts";

const QUESTION_WORD = heard("heard-question-label").join("|");
const NAMED = new RegExp(String.raw`^(?:${QUESTION_WORD})\.? ?(\d{1,3}[a-z]?)(?:[.):]|(?=\s|$))`, "i");
const BRACKETED = /^\(?(\d{1,3}[a-z]?|[a-z])\.?\)/;
const DOTTED = /^(\d{1,3}[a-z]?|[a-z])\.(?!\d)/;
const BARE = /^(\d{1,2})(?:$|\t)/;
const SMUDGE = /^(?!\p{L}{3})\S{1,5}(?:$|\t)/u;
/** A number with no bracket or dot needs this many in line with it. */
const FEWEST_BARE = 3;

/** Stands in a run's text for a gap that is wider than a space. */
export const WIDE_SPACE = "\t";

/** A question's number, where it is printed. */
export interface Label extends Mark {
  number: string;
  /** The text that follows it in the same run. */
  rest: string;
}

function match(text: string): RegExpExecArray | null {
  return NAMED.exec(text) ?? BRACKETED.exec(text) ?? DOTTED.exec(text);
}

/** Words such as "7)" that head a question in a column of them, however close the text on their left comes. */
export function labelsInColumns(words: Mark[]): Set<Mark> {
  const candidates = words.filter(({ text }) => match(text)?.[0] === text || BARE.test(text));
  const standsClear = (word: Mark) =>
    !words.some(
      (other) =>
        Math.abs(other.baseline - word.baseline) < 0.8 * word.size &&
        other.left < word.left &&
        other.right > word.left - 0.9 * word.size,
    );
  const clear = candidates.filter(standsClear);
  const isInLine = (a: Mark, b: Mark) =>
    Math.min(Math.abs(a.left - b.left), Math.abs(a.right - b.right)) < 0.1 * a.size;
  const styleOf = ({ text }: Mark) => text.replace(/\d+/, "1").replace(/^\(?[a-z]\b/, "a");
  const isTwin = (a: Mark, b: Mark) => isInLine(a, b) && styleOf(a) === styleOf(b);
  const isInColumn = (word: Mark) =>
    clear.filter((other) => isTwin(word, other)).length >= (BARE.test(word.text) ? FEWEST_BARE : 1);
  return new Set(candidates.filter(isInColumn));
}

/** "Question 3", on a line of its own. */
export function isHeading({ text, rest }: Label): boolean {
  return rest === "" && /^\p{L}{4}/u.test(text);
}

export function isPart({ number }: Label): boolean {
  return /^[a-z]$/.test(number);
}

export function rank({ number }: Label): number {
  return /^\d/.test(number) ? Number.parseInt(number, 10) : number.charCodeAt(0);
}

function follows(a: Label, b: Label): boolean {
  return isPart(a) === isPart(b) && Math.abs(rank(a) - rank(b)) === 1;
}

function labelled(run: Mark, [whole, number = ""]: RegExpExecArray): Label {
  return { ...run, number: number.toLowerCase(), rest: run.text.slice(whole.length).trim() };
}

/** A number with no bracket or dot counts if it has a question beside it, and others in line with it count up. */
function bareLabels(runs: Mark[]): Map<Mark, Label> {
  const candidates = runs.flatMap((run): [Mark, Label][] => {
    const found = BARE.exec(run.text);
    const isBeside = (other: Mark) =>
      Math.abs(other.baseline - run.baseline) < run.size &&
      other.left > run.right &&
      other.left < run.right + 4 * run.size;
    const hasQuestion =
      /\t(?![\d.,\s]+$)/.test(run.text) || runs.some((other) => isBeside(other) && !/^[\d.,]+$/.test(other.text));
    return found && hasQuestion ? [[run, labelled(run, found)]] : [];
  });
  const labels = candidates.map(([, label]) => label);
  const isInLine = (a: Label, b: Label) =>
    Math.abs(a.left - b.left) < 1.5 * a.size || Math.abs(a.baseline - b.baseline) < a.size;
  return new Map(
    candidates.filter(([, label]) => labels.some((other) => follows(label, other) && isInLine(label, other))),
  );
}

/** The runs that start with a question's number. A sentence that wraps before "12." has no 11 or 13 to go with it. */
export function labelsIn(runs: Mark[]): Map<Mark, Label> {
  const candidates = runs.flatMap((run): [Mark, Label][] => {
    const found = match(run.text);
    return found ? [[run, labelled(run, found)]] : [];
  });
  const labels = candidates.map(([, label]) => label);
  const believed = candidates.filter(
    ([run, label]) =>
      labels.some((other) => follows(label, other)) ||
      (!isPart(label) && label.rest !== "" && (!DOTTED.test(run.text) || label.number === "1")),
  );
  const isNumbered = believed.filter(([, label]) => !isPart(label)).length > 1;
  const read = new Map([...believed, ...(isNumbered ? [] : bareLabels(runs))]);
  return new Map([...read, ...misreadLabels(runs, read)]);
}

/** A smudge in a column of numbers, between 4 and 6, is 5. The next one along is found from that in turn. */
function misreadLabels(runs: Mark[], read: Map<Mark, Label>): Map<Mark, Label> {
  const numbered = [...read.values()].filter((label) => !isPart(label));
  const found = new Map<Mark, Label>();
  for (const run of runs.filter((one) => !read.has(one)).sort((a, b) => a.baseline - b.baseline)) {
    const [smudge] = SMUDGE.exec(run.text) ?? [];
    const column = numbered
      .filter(({ left }) => Math.abs(left - run.left) < 0.8 * run.size)
      .sort((a, b) => a.baseline - b.baseline);
    if (!smudge || column.length < 2) continue;
    const step = Math.min(...column.slice(1).map((label, index) => rank(label) - rank(column[index] as Label)));
    const above = column.findLast(({ baseline }) => baseline < run.baseline);
    const number = above ? rank(above) + step : rank(column[0] as Label) - step;
    const isMissing = number > 0 && !numbered.some((label) => rank(label) === number);
    const isExpected = !run.sure || numbered.some((label) => rank(label) > number);
    if (!isMissing || !isExpected) continue;
    const label = { ...run, number: String(number), rest: run.text.slice(smudge.length).trim() };
    numbered.push(label);
    found.set(run, label);
  }
  return found;
}
