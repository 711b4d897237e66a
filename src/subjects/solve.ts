import type { Language } from "../domain/language.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Subject } from "../domain/people.ts";
import { remembering } from "../domain/remembering.ts";
import { worded } from "../domain/words.ts";
import { inLocalNumbers, inPlainNumbers, type Locale } from "./locale.ts";
import { amidChatWords, asYesOrNo, withoutManners } from "./maths/manners.ts";
import { sameValue } from "./maths/mark.ts";
import { readReworded } from "./maths/rewordings/rewordings.ts";
import { roundingAskedIn, withAnswerRounded } from "./maths/rounded-answers.ts";
import { asksForSimplest, beforeSimplestAsked, withAnswerSimplest } from "./maths/simplest-answers.ts";
import { inUsualSpelling, respelt, withCountsInDigits, withSchoolWordsMended } from "./maths/spelling.ts";
import { storyProblems } from "./maths/topics/stories/story-problems.ts";
import { plainWording, questionIn } from "./maths/wording.ts";
import type { Exercise, Question, Topic } from "./subject.ts";
import { TOPICS } from "./topics.ts";

/** Plain strings, safe to store. `solve(problem)` gives the same again. */
export interface Solved {
  /** One statement for every way of asking the same thing. `problemIn` translates it. */
  problem: string;
  answer: string;
  /** A topic's id. */
  topic: string;
  subject: Subject;
}

export interface Reading {
  topic: Topic;
  exercise: Exercise;
  solved: Solved;
  /** It was read from the child's own words as one question, and would not be found among their pieces. */
  isWhole: boolean;
}

const LONGEST_PROBLEM = 320;

/** Solves text that is one problem, with at most some manners around it. Null unless the answer is certain. */
export function solve(text: string, locale?: Locale): Solved | null {
  const plain = text.length > 2 * LONGEST_PROBLEM ? null : inPlainNumbers(text, locale);
  return plain === null ? null : (readProblem(plain)?.solved ?? null);
}

/**
 * A problem as it is shown to a child who writes in this language. One that code cannot read stays as it is. Given
 * the family's `country`, even a null one, its numbers are written their way, and need their locale to be read back.
 */
export function problemIn(statement: string, language: Language, country?: string | null): string {
  const reading = readProblem(statement);
  if (!reading) return statement;
  const shown = worded(language, reading.exercise.statement);
  return country === undefined ? shown : inLocalNumbers(shown, { language, country });
}

/** Whether a problem's stored answer is only one of many right ones. */
export function hasOtherAnswers(statement: string): boolean {
  return readProblem(statement)?.exercise.hasOthers === true;
}

const LONGEST_RETRIED = 160;

/** One turn reads the same few problems many times. */
const remembered = remembering(LIMITS.problems, (message): Reading | null => {
  const question = beforeSimplestAsked(message);
  const reading = readMessage(message) ?? (question ? readMessage(question) : null);
  return reading && asksForSimplest(message) ? inSimplestForm(reading) : reading;
});

export function inSimplestForm(reading: Reading): Reading {
  return { ...readingOf(reading.topic, withAnswerSimplest(reading.exercise)), isWhole: reading.isWhole };
}

function readMessage(message: string): Reading | null {
  const text = inUsualSpelling(message);
  const questions = new Set(
    [text, ...(isWorthRetrying(text) ? amidChatWords(text) : [])].map((one) => asYesOrNo(withoutManners(one))),
  );
  for (const question of questions) {
    const bare = question === text ? null : readWritten(question);
    if (bare) return { ...bare, isWhole: bare.isWhole || /\p{L}{3}/u.test(question) };
  }
  return readWritten(text);
}

/** Each further reading of a longer text would hold up the main thread. */
function isWorthRetrying(text: string): boolean {
  return text.length <= LONGEST_RETRIED;
}

function readWritten(text: string): Reading | null {
  const wording = respelt(plainWording(text));
  return readWording(wording, text) ?? readRounded(wording) ?? readMended(text, wording);
}

/** Topics that read sentences go by the child's own words, slips and all. A story is left in them. */
function readMended(text: string, wording: string): Reading | null {
  if (!/\d/.test(text)) return null;
  const spelt = isWorthRetrying(text) ? withSchoolWordsMended(text) : text;
  for (const mended of new Set([spelt, withCountsInDigits(text)])) {
    const reading = mended === text ? null : readWording(wording, mended);
    if (reading && reading.topic !== storyProblems) return reading;
  }
  return null;
}

function readRounded(wording: string): Reading | null {
  const asked = roundingAskedIn(wording);
  const exact = asked && readWording(asked.question, asked.question);
  const exercise = exact && !exact.topic.readsSentences && withAnswerRounded(exact.exercise, asked.places);
  return exercise && exact.topic !== storyProblems ? { ...readingOf(exact.topic, exercise), isWhole: true } : null;
}

/** Reads text whose numbers are in plain notation, as a stored statement's are. */
export function readProblem(text: string): Reading | null {
  return text.length > 2 * LONGEST_PROBLEM ? null : remembered(text);
}

export function readWording(wording: string, written?: string): Reading | null {
  if (wording.length > LONGEST_PROBLEM) return null;
  const question = { ...questionIn(wording), written };
  const asInBook = (text: string): Reading | null => readQuestion({ ...questionIn(plainWording(text)), written: text });
  const reading = readQuestion(question);
  if (reading && reading.topic !== storyProblems) return reading;
  // A story keeps the child's words, but is read more loosely than a question whose maths words are all known.
  const reworded = readReworded(question, asInBook);
  const isTheStory = reading && reworded && sameValue(reading.solved.answer, reworded.solved.answer);
  return reworded && !isTheStory ? { ...reworded, isWhole: true } : reading;
}

function readQuestion(question: Question): Reading | null {
  for (const topic of TOPICS) {
    const exercise = topic.read(question);
    if (exercise) return readingOf(topic, exercise);
  }
  return null;
}

function readingOf(topic: Topic, exercise: Exercise): Reading {
  const problem = worded("en", exercise.statement);
  const solved = { problem, answer: typed(exercise.answer), topic: topic.id, subject: topic.subject };
  return { topic, exercise, solved, isWhole: topic.readsSentences === true };
}

/** Answers are compared with what people type, so they use the keyboard's minus. */
export function typed(value: string): string {
  return value.replaceAll("−", "-");
}
