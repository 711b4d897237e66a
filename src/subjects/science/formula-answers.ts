import { heard } from "../../domain/words.ts";
import { GUESS_LIST, type Mark, UNSURE } from "../maths/answers/verdict.ts";
import type { Attempt } from "../maths/mark.ts";
import { anyOf, folded } from "../maths/phrases.ts";
import { compoundIn } from "./compounds.ts";

const ASKS_FOR_FORMULA = new RegExp(anyOf(heard("heard-chemical-formula")));

function wordsIn(text: string): string[] {
  return text
    .normalize("NFKC")
    .split(/[\s,.?!:;]+/)
    .map((word) => word.replace(/^\(([^()]*)\)$/, "$1"));
}

/** Marks a chemical formula letter for letter: H2O2 is not H2O, and Co is not CO. Null if the key or the reply has none. */
export function markFormula({ problem, answer, childAnswer }: Attempt): Mark | null {
  const [keyWords, replyWords] = [wordsIn(answer), wordsIn(childAnswer)];
  const isAsked = ASKS_FOR_FORMULA.test(folded(problem));
  const isFormula = (word: string): boolean => /[A-Z]/.test(word) && compoundIn(word) !== null;
  const [key, otherKey] = keyWords.filter(
    (word) => isFormula(word) && (/\d/.test(word) || (isAsked && keyWords.length === 1)),
  );
  if (!key || otherKey) return null;

  const isAlike = (word: string): boolean => word.toLowerCase() === key.toLowerCase();
  // "I" and "No" are words first, and the question's own formulae are no answers.
  const isOffered = (word: string): boolean =>
    (/\d|[A-Z].*[A-Z]/.test(word) || replyWords.length === 1) && compoundIn(word) !== null;
  const asked = wordsIn(problem);
  const [given, other] = new Set(
    replyWords.filter((word) => isAlike(word) || (isOffered(word) && !asked.includes(word))),
  );
  if (!given) return null;
  if (other || /\b(?:not|no)\b/.test(childAnswer.replace(given, "")))
    return other && / or /.test(childAnswer) ? GUESS_LIST : UNSURE;
  if (given === key) return { verdict: "right", given };
  if (!isAlike(given)) return isFormula(given) || /\d/.test(given) ? { verdict: "wrong", given } : null;
  if (isFormula(given)) return { verdict: "wrong", given };

  // Phones capitalise as they please. Only where that could change the substance does it matter.
  const isInDoubt =
    given === key.toUpperCase() ||
    compoundIn(given.toLowerCase())?.formula !== key ||
    (key.length === 2 && isFormula(key[0] + given.slice(1).toLowerCase()) && isFormula(key.toUpperCase()));
  return isInDoubt ? UNSURE : { verdict: "right", given };
}
