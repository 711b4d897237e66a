import { means } from "../cues/gist.ts";
import { sameValue } from "../mark.ts";
import { storyProblems } from "../maths/topics/stories/story-problems.ts";
import { type Solved, solve } from "../solve.ts";
import { topicCalled } from "../topics.ts";
import { changedBy, changedFromAnswer } from "./changes.ts";
import { answersOf, type Finished, finishedFrom, isAlgebra, isList, type Last } from "./finished.ts";
import { gapBetween, oppositeOf, restOf, shortOf } from "./gaps.ts";
import { fromDecimal, inOtherForm, operatedOn, storyGoneOn, substituted, turnedBack } from "./of-answer.ts";
import {
  asEquation,
  ofIt,
  ofOtherExpression,
  ofOtherList,
  ofOtherPerson,
  ofOtherThing,
  ofSameGivens,
  ofSameThing,
  withPrecision,
} from "./of-thing.ts";
import { areAlike, isValue, type Part, partsOf, textOf } from "./parts.ts";
import { type Draft, type Said, saidIn, says } from "./said.ts";

// A follow-up is a few words that make a new question of a finished one. It changes a given, asks something else of
// the same thing, or does something to the answer. A reading counts once the solver can read its question, and only if
// it accounts for the whole message.

export type { Last };

type Reading = (finished: Finished, said: Said) => Solved | null;

const LONGEST = 160;
const NONSENSE: Part = { text: " blorp", kind: "word", senses: [] };

/** A story is read from almost any words, so a garbled question would pass for one. */
function isNew(finished: Finished, solved: Solved | null): solved is Solved {
  const isStray = solved?.topic === storyProblems.id && finished.topic !== storyProblems.id;
  // "Write 21.25 as a decimal" asks nothing.
  const isIdle = solved?.answer === finished.answer && solved.problem.startsWith(`Write ${solved.answer} `);
  return solved !== null && !isStray && !isIdle && solved.problem !== finished.statement;
}

/** The solver reads past words that it does not know, so each must be in its question or make a difference to it. */
function accountsFor(finished: Finished, solved: Solved, draft: Draft, words: Part[]): boolean {
  const read = partsOf(solved.problem);
  const isRead = (part: Part): boolean =>
    read.some((one) => (isValue(part) ? one.figure === part.figure : areAlike(one, part)));
  const matters = (part: Part): boolean =>
    solve(draft(words.filter((one) => one !== part)))?.problem !== solved.problem;
  const telling = words.filter((part) => isValue(part) || (part.kind === "word" && !means(part, "follow-light-verb")));
  // A topic that keeps the child's words has every one in its question, understood or not.
  const isEcho = solved.problem === draft(words);
  const isIgnored = (part: Part): boolean =>
    solve(draft(words.map((one) => (one === part ? NONSENSE : one))))?.answer === solved.answer;
  const isNewWord = (part: Part): boolean => part.kind === "word" && !finished.parts.some((one) => areAlike(one, part));
  if (isEcho && telling.filter(isNewWord).some(isIgnored)) return false;
  // With no word of theirs in it, it may only be the thing itself, read as a question.
  const isBare = (thing: string): boolean => solve(`what is ${thing}`)?.problem === solved.problem;
  if (!telling.some(isRead) && [...finished.things, ...answersOf(finished)].some(isBare)) return false;
  return telling.every((part) => isRead(part) || matters(part));
}

/** For drafts in the child's own words, the likeliest first. */
function firstOf(...drafters: ((finished: Finished, said: Said) => Draft[])[]): Reading {
  return (finished, said) => {
    for (const draft of drafters.flatMap((drafter) => drafter(finished, said))) {
      const solved = solve(draft(said.words));
      if (isNew(finished, solved) && accountsFor(finished, solved, draft, said.words)) return solved;
    }
    return null;
  };
}

/** For questions that are equally likely. "What about 8?" after 6 × 7 could change either number, so changes neither. */
function onlyOf(questionsFor: (finished: Finished, said: Said) => string[]): Reading {
  return (finished, said) => {
    const [first = null, ...others] = questionsFor(finished, said).map((question) => solve(question));
    const isClear = others.every((other) => other && first && sameValue(other.answer, first.answer));
    return isClear && isNew(finished, first) ? first : null;
  };
}

/** What the topic itself says that some words ask for. The message's other words follow its question. */
const declared: Reading = (finished, said) => {
  const { statement, topic, parts, maths, things, answer } = finished;
  const [sense, write] =
    Object.entries(topicCalled(topic ?? "")?.followUps ?? {}).find(([one]) => says(said, one)) ?? [];
  if (!sense || !write || answer === null) return null;
  const givens = parts.filter(isValue).map(({ text }) => text.trim());
  const question = write({ statement, thing: things[0] ?? "", givens, maths: textOf(parts.slice(...maths)), answer });
  const words = said.parts.filter((part) => part.kind !== "glue" && !means(part, sense, "follow-light-verb"));
  return firstOf(() => [(rest) => `${question} ${textOf(rest)}`])(finished, { ...said, words });
};

/** "What if it was 20% of 50?" needs nothing of the last question. */
const standingAlone: Reading = (finished, said) => {
  const { words } = said;
  const isWhole = words.filter(isValue).length > 1 && !isList(words) && !isAlgebra(words);
  return isWhole ? firstOf(() => [textOf])(finished, said) : null;
};

const changed = onlyOf(changedBy);

/** These may be asked in nothing but glue: "by how much?". */
const SET_PHRASES: Reading[] = [declared, ...[turnedBack, gapBetween, restOf].map(onlyOf)];

/** In the order in which a tutor would try them. */
const READINGS: Reading[] = [
  ...SET_PHRASES,
  ...[shortOf, oppositeOf, ofOtherPerson].map(onlyOf),
  onlyOf(changedFromAnswer),
  firstOf(fromDecimal),
  firstOf(withPrecision, asEquation, ofOtherList, substituted, ofOtherExpression, ofIt, operatedOn, storyGoneOn),
  standingAlone,
  changed,
  firstOf(ofOtherThing, ofSameGivens, ofSameThing, inOtherForm),
];

/** The question that a message makes of the last one. Null unless every word of it has a place there. */
export function followUp(last: Last, message: string): Solved | null {
  if (message.length > LONGEST) return null;
  const [finished, said] = [finishedFrom(last), saidIn(message)];
  for (const read of said.words.length > 0 ? READINGS : SET_PHRASES) {
    const solved = read(finished, said);
    if (solved) return solved;
  }
  return null;
}

/** The question as a child mends it: "26 not 20", "take away, not add". */
export function mended(last: Last, message: string): Solved | null {
  return message.length > LONGEST ? null : changed(finishedFrom(last), saidIn(message));
}

/** Whether it is in the words of school maths or of the last question. With an "it" to point back, one will do. */
export function isInMathsWords(last: Last, message: string): boolean {
  const known = partsOf(last.statement);
  const isMaths = (word: Part): boolean =>
    word.senses.some((sense) => /^(?:cue|shape|quantity|chance|follow)-/.test(sense)) ||
    known.some((part) => areAlike(part, word));
  const said = saidIn(message.slice(0, LONGEST));
  const words = said.words.filter(({ kind }) => kind === "word");
  return words.some(isMaths) && (says(said, "follow-it") || words.every(isMaths));
}
