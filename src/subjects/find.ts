import { LIMITS } from "../domain/limits.ts";
import { remembering } from "../domain/remembering.ts";
import { inPlainNumbers, type Locale } from "./locale.ts";
import { bounded } from "./maths/algebra/engine/effort.ts";
import { passagesOf } from "./maths/find/passages.ts";
import { plainWording } from "./maths/wording.ts";
import { type FoundProblem, LONGEST_IN_SENTENCES, Search } from "./search.ts";
import { type Reading, readProblem, type Solved } from "./solve.ts";

const LONGEST_IN_CHAT = 16;
/** For a whole message. Once they are spent, the rest of its algebra is left unread. */
const ALGEBRA_STEPS = 150_000;

/** Every problem that code can read anywhere in a message, in order and once each. */
export function findProblems(text: string, locale?: Locale): FoundProblem[] {
  return locale ? searched(text, locale) : [...remembered(text)];
}

/** The problem that a text sets: all of it, or the only one in a short message that leaves no number over. */
export function problemAsked(text: string): Solved | null {
  return readingAsked(text)?.solved ?? null;
}

export function readingAsked(text: string): Reading | null {
  const whole = readProblem(text);
  if (whole || text.length > LONGEST_IN_SENTENCES) return whole;
  const wording = plainWording(text);
  const [only, ...others] = wording.split(" ").length <= LONGEST_IN_CHAT ? findProblems(text) : [];
  const countIn = (words: string): number => words.match(/\d+(?:[.,]\d+)*|[⁰¹²³⁴-⁹]+/g)?.length ?? 0;
  const isWhole = only && others.length === 0 && countIn(plainWording(only.problem)) >= countIn(wording);
  return isWhole && only.claimed === null ? readProblem(only.problem) : null;
}

const remembered = remembering(16, (text) => searched(text));

/** "-2 -1 0 1" takes nothing away. */
const ROW_OF_NUMBERS = /^-\d+(?: -\d+)+(?: \d+){2,}$/;

function searched(text: string, locale?: Locale): FoundProblem[] {
  if (text === "" || ROW_OF_NUMBERS.test(text)) return [];
  const message = text.slice(0, LIMITS.messageCharacters * LIMITS.pages);
  const problems = new Map<string, FoundProblem>();
  const search = new Search();
  const inPassage = (passage: string): FoundProblem[] => {
    const plain = inPlainNumbers(passage, locale);
    return plain === null ? [] : search.problemsIn(plain);
  };
  for (const found of bounded(() => passagesOf(message).flatMap(inPassage), ALGEBRA_STEPS) ?? []) {
    problems.set(found.problem, { ...found, claimed: found.claimed ?? problems.get(found.problem)?.claimed ?? null });
  }
  return [...problems.values()];
}
