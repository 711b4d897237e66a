import { passageOf } from "../../subjects/maths/answers/passage.ts";
import { mark } from "../../subjects/maths/mark.ts";
import { leakWords } from "../phrases/vocabulary.ts";

/** `answered`: the child gave the right answer. `guessed`: it only came up among their guesses. */
export type Standing = "answered" | "guessed" | "open";

const MOST_WRONG_TRIES = 4;
const LONG_MESSAGE = 24;
const ANOTHER_GUESS = new RegExp(String.raw`^\W*(?:${leakWords("or").replaceAll(", ", "|")})\b`, "i");

export function standingOf(problem: string, answer: string, childSaid: readonly string[]): Standing {
  const tries = childSaid
    .map((childAnswer) => ({ childAnswer, ...mark({ problem, answer, childAnswer }) }))
    .filter(({ verdict, childAnswer }) => verdict !== "no_answer" && (verdict !== "unsure" || /\d/.test(childAnswer)));
  const last = tries.at(-1);
  if (last?.verdict !== "right" || isInPassing(last.childAnswer, last.given)) return "open";

  const firstRight = tries.findIndex(({ verdict }) => verdict === "right");
  const wrong = new Set(tries.slice(0, firstRight).flatMap((each) => (each.verdict === "wrong" ? [each.given] : [])));
  const isListed = tries.length > 1 && ANOTHER_GUESS.test(last.childAnswer);
  return isListed || wrong.size > MOST_WRONG_TRIES || isCounting([...wrong, last.given]) ? "guessed" : "answered";
}

/** In a long explanation, the child may have passed through the right number on the way to another conclusion. */
function isInPassing(message: string, given: string): boolean {
  const { tokens } = passageOf(message);
  const first = passageOf(given).at(0);
  const places = tokens.flatMap(({ text }, index) => (text === first ? [index] : []));
  return tokens.length > LONG_MESSAGE && places.every((index) => index > 3 && index < tokens.length - 8);
}

/** 51, 52, 53, 54; or a, b, c, d. */
function isCounting(guesses: string[]): boolean {
  const values = guesses
    .slice(-4)
    .map(
      (given) =>
        passageOf(given).numerals[0]?.value.valueOf() ?? (given.length === 1 ? given.charCodeAt(0) : Number.NaN),
    );
  const steps = values.slice(1).map((value, index) => value - (values[index] ?? 0));
  return steps.length === 3 && steps.every((step) => step === steps[0]);
}
