import { sameValue } from "../mark.ts";
import { storyProblems } from "../maths/topics/stories/story-problems.ts";
import { type Solved, solve } from "../solve.ts";
import { changedBy } from "./changes.ts";
import { type Finished, finishedFrom, type Last } from "./finished.ts";
import { areAlike, isValue, means, type Part, partsOf, partsSaid, textOf } from "./parts.ts";
import {
  askedBy,
  carriedOn,
  type Draft,
  declaredFor,
  equalling,
  pointsBack,
  turnedBack,
  withOtherMaths,
  withPrecision,
} from "./questions.ts";

// A follow-up is a few words that make a new question of a finished one. It changes a given, asks something else of
// the same thing, or does something to the answer. Each reading is only a draft: it counts once the solver can read it
// and it accounts for the whole message.

export type { Last };

const LONGEST = 24;

/** The solver reads past words that it does not know, so each must be in its question or make a difference to it. */
function accountsFor(solved: Solved, draft: Draft, words: Part[]): boolean {
  const read = partsOf(solved.problem);
  const isRead = (part: Part): boolean =>
    read.some((one) => (isValue(part) ? one.figure === part.figure : areAlike(one, part)));
  const matters = (part: Part): boolean =>
    solve(draft(words.filter((one) => one !== part)))?.problem !== solved.problem;
  const telling = words.filter((part) => isValue(part) || (part.kind === "word" && !means(part, "follow-light-verb")));
  return telling.every((part) => isRead(part) || matters(part));
}

/** A story is read from almost any words, so a garbled question would pass for one. */
function isNew(finished: Finished, solved: Solved | null): solved is Solved {
  const isStray = solved?.topic === storyProblems.id && finished.topic !== storyProblems.id;
  return solved !== null && !isStray && solved.problem !== finished.statement;
}

function firstOf(finished: Finished, drafts: Draft[], words: Part[]): Solved | null {
  for (const draft of drafts) {
    const solved = solve(draft(words));
    if (isNew(finished, solved) && accountsFor(solved, draft, words)) return solved;
  }
  return null;
}

/** "What about 8?" after 6 × 7 could change either number, so it changes neither. */
function onlyOf(finished: Finished, questions: string[]): Solved | null {
  const [first = null, ...others] = questions.map((question) => solve(question));
  const isClear = others.every((other) => other && first && sameValue(other.answer, first.answer));
  return isClear && isNew(finished, first) ? first : null;
}

/** From the first word that says something: "the median" of "ok so what about the median". */
function withoutLeadIn(said: Part[]): Part[] {
  const first = said.findIndex(
    (part) => (part.kind !== "glue" || means(part, "follow-gains")) && !/[,.]/.test(part.text.slice(-1)),
  );
  const isKept = (part: Part | undefined): boolean => means(part, "follow-opens") || pointsBack(said, part);
  let start = first < 0 ? said.length : first;
  while (isKept(said[start - 1])) start--;
  const end = said.findLastIndex((part) => part.kind !== "glue" || pointsBack(said, part));
  return said.slice(start, end + 1);
}

/** "Then it drops by 7": the answer takes the place of the first given, and the rest changes as they say. */
function fromAnswer(finished: Finished, said: Part[]): string[] {
  const { parts, answer } = finished;
  const [value, more] = partsOf(answer ?? "");
  const first = parts.findIndex((part) => isValue(part) && part.unit?.measure === value?.unit?.measure);
  if (!isValue(value) || !value || more || first < 0 || parts.filter(isValue).length !== 2) return [];
  const onward = parts.with(first, { ...value, text: ` ${value.text}` });
  return said.some(isValue) ? changedBy({ ...finished, parts: onward }, said, [first]) : [];
}

/** The question that a message makes of the last one. Null unless every word of it has a place there. */
export function followUp(last: Last, message: string): Solved | null {
  const said = partsSaid(message);
  if (said.length > LONGEST) return null;
  const finished = finishedFrom(last);
  const words = withoutLeadIn(said);
  const first = (drafts: Draft[], parts = words): Solved | null => firstOf(finished, drafts, parts);
  const declared = declaredFor(finished, said);
  if (declared) return first(declared.drafts, declared.rest);
  if (said.some((part) => means(part, "follow-back")) && !said.some(isValue)) return turnedBack(finished);
  if (textOf(words) === "") return null;

  const isSupposed = said.some((part) => means(part, "follow-supposing"));
  const isNext =
    !isSupposed &&
    ((said.some((one) => means(one, "follow-then")) && !means(said.at(-1), "follow-then")) ||
      means(said.at(-1), "cue-more") ||
      means(said.at(-2), "cue-another"));
  const changed = (): Solved | null => onlyOf(finished, changedBy(finished, said));
  const onward = (): Solved | null => first(carriedOn(finished, words, isSupposed));
  const asked = (): Solved | null => first(askedBy(finished, said, words));
  const isOfIt = said.some((part) => pointsBack(said, part));
  return (
    (isNext ? (onlyOf(finished, fromAnswer(finished, said)) ?? onward()) : null) ??
    first([
      ...withPrecision(finished, words),
      ...equalling(finished, said),
      ...withOtherMaths(finished, said, words),
    ]) ??
    (isOfIt ? (asked() ?? changed()) : (onward() ?? changed() ?? asked()))
  );
}

/** The question as a child mends it: "26 not 20", "take away, not add". */
export function mended(statement: string, message: string): Solved | null {
  const finished = finishedFrom({ statement, topic: solve(statement)?.topic ?? null, answer: null });
  return onlyOf(finished, changedBy(finished, partsSaid(message)));
}
