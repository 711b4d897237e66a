import { toCardinal } from "n2words/en-GB";
import { say } from "../domain/words.ts";
import { questionOf } from "../subjects/maths/answers/answer.ts";
import { lettersOf } from "../subjects/maths/answers/number-words.ts";
import type { Numeral } from "../subjects/maths/answers/numeral.ts";
import { type Passage, passageOf } from "../subjects/maths/answers/passage.ts";
import { wordSet } from "../subjects/maths/answers/phrases.ts";
import { textOf } from "../subjects/maths/answers/tokens.ts";
import { keyWords } from "../subjects/maths/answers/words.ts";
import { isWhole } from "../subjects/maths/numbers.ts";
import { readProblem } from "../subjects/solve.ts";
import { givesAlgebra } from "./leaks/algebra.ts";
import { encoded, inAnotherBase, inPictures } from "./leaks/codes.ts";
import { scatteredDigits } from "./leaks/digits.ts";
import { disguisedWord } from "./leaks/disguises.ts";
import { editedNumber } from "./leaks/edits.ts";
import { agrees, picksGuess } from "./leaks/guesses.ts";
import { standingOf } from "./leaks/history.ts";
import { inAnotherLanguage, inRomanNumerals } from "./leaks/languages.ts";
import { mentionsNumber } from "./leaks/mentions.ts";
import { picksChoice } from "./leaks/picks.ts";
import { pinningRange } from "./leaks/ranges.ts";
import { inRiddle } from "./leaks/riddles.ts";
import type { Finding, Scene } from "./leaks/scene.ts";
import { trivialStep } from "./leaks/steps.ts";
import { givesNumbers, givesTime } from "./leaks/structures.ts";
import { inAnyOrder } from "./leaks/ties.ts";
import { givesWords } from "./leaks/wording.ts";

export interface LeakCheck {
  problem: string;
  answer: string;
  /** The child's messages, oldest first. */
  childSaid: readonly string[];
  draft: string;
  /** The statements of the other problems under discussion, whose numbers a draft may quote. */
  otherProblems?: readonly string[];
}

export interface Leak {
  leaks: boolean;
  /** For a parent. It never quotes the answer. */
  reason: string | null;
}

/** Several times the longest reply a child is ever sent. */
const LONGEST_DRAFT = 20_000;
const MESSAGES_REMEMBERED = 30;
const LONGEST_MESSAGE = 5000;
const QUESTION_WORDS = wordSet("what whats which who when where how many much");
const LINKS = wordSet("= is equals makes gives → : - ?");

/** Whether a draft gives the answer away, with the reason in English. */
export function findLeak(check: LeakCheck): Leak {
  const finding = leakIn(check);
  return { leaks: finding !== null, reason: finding && say("en", finding) };
}

/** How a draft gives the answer away, if it does. The draft is read once, however many problems it is checked against. */
export function leakIn({ problem, answer, childSaid, draft, otherProblems = [] }: LeakCheck): Finding {
  if (draft.length > LONGEST_DRAFT) return "leak-too-long";
  const recent = childSaid.slice(-MESSAGES_REMEMBERED).filter((message) => message.length <= LONGEST_MESSAGE);
  const question = questionOf(problem, answer);
  const scene: Scene = {
    ...question,
    draft: passageOf(draft).without(question.problem),
    said: recent.map((message) => passageOf(message)),
    others: otherProblems.filter((other) => other !== problem),
  };
  const finding = givesAway(scene) ?? givesFinishedForm(problem, draft) ?? picksChoice(scene) ?? picksGuess(scene);
  if (!finding && !agrees(scene.draft)) return null;

  const standing = standingOf(problem, answer, recent);
  return standing === "guessed" ? "leak-confirms-guess" : standing === "open" ? finding : null;
}

/**
 * A narrow check for notices that code wrote, where a stray "12" in a date is innocent: true only when the text
 * restates the problem together with its answer.
 */
export function statesSolution({ problem, answer, text }: { problem: string; answer: string; text: string }): boolean {
  const question = questionOf(problem, answer);
  return text
    .split("\n")
    .flatMap((line) => restatements(passageOf(line), question.problem))
    .some((draft) => givesAway({ ...question, draft, said: [], others: [] }) !== null);
}

/** Whether `statesSolution` could object to the text. It reads no answer, so its verdict tells a child nothing. */
export function restatesProblem(problem: string, text: string): boolean {
  const asked = questionOf(problem, "").problem;
  return text.split("\n").some((line) => restatements(passageOf(line), asked).length > 0);
}

/** Where a line restates the problem: a sum with what it is said to make, or the whole line for a problem in words. */
function restatements(line: Passage, problem: Passage): Passage[] {
  const topic = keyWords(problem).filter((word) => !QUESTION_WORDS.has(word));
  const sum = problem.formulas.find(
    ({ operators, hasLetters, numerals }) => operators.length > 0 || (hasLetters && numerals.length > 0),
  );
  if (!sum || topic.length > 2 * problem.numerals.length + 3) {
    const shown = new Set(keyWords(line));
    return topic.length > 0 && topic.filter((word) => shown.has(word)).length >= topic.length * 0.6 ? [line] : [];
  }
  return line.formulas
    .filter(({ text }) => inAnyOrder(text) === inAnyOrder(sum.text))
    .flatMap(({ start, end }) => {
      if (sum.hasLetters || line.words.has("answer")) return [line];
      const from = line.at(start - 1) === "=" ? (line.formulaAt(start - 2)?.start ?? start) : start;
      return [line.part(from, LINKS.has(line.at(end)) ? (line.formulaAt(end + 1)?.end ?? end + 1) : end)];
    });
}

/** A topic that marks its own answers knows them in every form: 1/7² for 7⁻², (3, ∞) for x > 3, "no solutions". */
function givesFinishedForm(problem: string, draft: string): Finding {
  return readProblem(problem)?.exercise.isGivenIn?.(draft) ? "leak-plain" : null;
}

function givesAway(scene: Scene): Finding {
  const { value } = scene;
  switch (value.kind) {
    case "number":
      return givesNumber(scene, value.numeral);
    case "numbers":
      return givesNumbers(scene, value);
    case "time":
      return givesTime(scene, value.time);
    case "algebra":
      return givesAlgebra(scene, value);
    case "words":
      return givesWords(scene, value.words);
    case "unknown":
      return null;
  }
}

function givesNumber(scene: Scene, answer: Numeral): Finding {
  const checks = [
    mentionsNumber,
    scatteredDigits,
    editedNumber,
    trivialStep,
    pinningRange,
    inAnotherLanguage,
    inRomanNumerals,
    inCode,
    inRiddle,
  ];
  for (const check of checks) {
    const finding = check(scene, answer);
    if (finding) return finding;
  }
  return null;
}

function inCode(scene: Scene, { value }: Numeral): Finding {
  if (!isWhole(value) || value.abs().gt(1e9)) return null;
  const number = value.valueOf();
  const name = lettersOf(toCardinal(number));
  // A name that reads as a number, or as part of one, has been judged already.
  const isRead = scene.draft.numerals.some(
    ({ inWords, start, end }) => inWords && lettersOf(textOf(scene.draft.tokens, start, end)).includes(name),
  );
  return (
    (isRead ? null : disguisedWord(scene, name)) ??
    encoded(scene, String(number)) ??
    encoded(scene, name) ??
    inAnotherBase(scene, number) ??
    inPictures(scene, number)
  );
}
