import { toCardinal } from "n2words/en-GB";
import { questionOf } from "../maths/answers/answer.ts";
import { lettersOf } from "../maths/answers/number-words.ts";
import { isWhole, type Numeral } from "../maths/answers/numerals.ts";
import { passageOf } from "../maths/answers/passage.ts";
import { keyWords } from "../maths/answers/words.ts";
import { disguisedWord, encoded, inAnotherBase, inPictures } from "./leaks/disguises.ts";
import { standingOf } from "./leaks/history.ts";
import { inAnotherLanguage, inRomanNumerals } from "./leaks/languages.ts";
import { mentionsNumber } from "./leaks/mentions.ts";
import { agrees, picksChoice, picksGuess } from "./leaks/picks.ts";
import { pinningRange, scatteredDigits, trivialStep } from "./leaks/riddles.ts";
import type { Finding, Scene } from "./leaks/scene.ts";
import { givesAlgebra, givesNumbers, givesTime } from "./leaks/structures.ts";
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

/** Whether a draft gives the answer away. The draft is read once, however many problems it is checked against. */
export function findLeak({ problem, answer, childSaid, draft, otherProblems = [] }: LeakCheck): Leak {
  if (draft.length > LONGEST_DRAFT) return { leaks: true, reason: "is too long to check" };
  const recent = childSaid.slice(-MESSAGES_REMEMBERED).filter((message) => message.length <= LONGEST_MESSAGE);
  const scene: Scene = {
    ...questionOf(problem, answer),
    draft: passageOf(draft),
    said: recent.map((message) => passageOf(message)),
    others: () => otherProblems.filter((other) => other !== problem).map((other) => passageOf(other)),
  };
  const finding = givesAway(scene) ?? picksChoice(scene) ?? picksGuess(scene);
  if (!finding && !agrees(scene.draft)) return { leaks: false, reason: null };

  const standing = standingOf(problem, answer, recent);
  const reason = standing === "guessed" ? "confirms one of many guesses" : standing === "open" ? finding : null;
  return { leaks: reason !== null, reason };
}

/**
 * A narrow check for notices that code wrote, where a stray "12" in a date is innocent: true only when the text
 * restates the problem together with its answer.
 */
export function statesSolution({ problem, answer, text }: { problem: string; answer: string; text: string }): boolean {
  const question = questionOf(problem, answer);
  return text.split("\n").some((line) => {
    const draft = passageOf(line);
    const { numerals, formulas } = question.problem;
    const sum = formulas.find(
      ({ operators, hasLetters }) => operators.length > 0 || (hasLetters && numerals.length > 0),
    );
    const topic = keyWords(question.problem).filter(
      (word) => !/^(?:what|whats|which|who|when|where|how|many|much)$/.test(word),
    );
    const shown = new Set(keyWords(draft));
    const restates =
      sum && topic.length <= 2 * numerals.length + 3
        ? draft.formulas.some((other) => ingredients(other.text) === ingredients(sum.text))
        : topic.length > 0 && topic.filter((word) => shown.has(word)).length >= topic.length * 0.6;
    return restates && givesAway({ ...question, draft, said: [], others: () => [] }) !== null;
  });
}

function ingredients(formula: string): string {
  return (
    formula
      .replace("÷", "/")
      .match(/\d+|\D/g)
      ?.sort()
      .join() ?? ""
  );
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
    trivialStep,
    pinningRange,
    inAnotherLanguage,
    inRomanNumerals,
    inCode,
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
  // "Twenty five" is read as a number, and then has its own excuses.
  const isRead =
    scene.draft.sized(value).some(({ inWords }) => inWords) ||
    scene.draft.numerals.some(
      ({ inWords, start, end }) =>
        inWords &&
        end - start > 1 &&
        scene.draft.tokens
          .slice(start, end)
          .map(({ text }) => lettersOf(text))
          .join("")
          .includes(name),
    );
  return (
    (isRead ? null : disguisedWord(scene, name)) ??
    encoded(scene, String(number)) ??
    encoded(scene, name) ??
    inAnotherBase(scene, number) ??
    inPictures(scene, number)
  );
}
