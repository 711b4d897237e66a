import { passageOf } from "../../maths/answers/passage.ts";
import { mark } from "../../maths/mark.ts";

/** `answered`: the child gave the right answer. `guessed`: it only came up among their guesses. */
export type Standing = "answered" | "guessed" | "open";

const MOST_WRONG_TRIES = 4;
const ANOTHER_GUESS = /^\W*(?:or|o|ou|oder)\b/i;

export function standingOf(problem: string, answer: string, childSaid: readonly string[]): Standing {
  const tries = childSaid
    .map((childAnswer) => ({ childAnswer, ...mark({ problem, answer, childAnswer }) }))
    .filter(({ verdict }) => verdict !== "no_answer" && verdict !== "unsure");
  const last = tries.at(-1);
  if (last?.verdict !== "right") return "open";

  const earlier = tries.slice(
    0,
    tries.findIndex(({ verdict }) => verdict === "right"),
  );
  const wrong = new Set(earlier.flatMap((each) => (each.verdict === "wrong" ? [each.given] : [])));
  const isListed = tries.length > 1 && ANOTHER_GUESS.test(last.childAnswer);
  return isListed || wrong.size > MOST_WRONG_TRIES || isCounting([...wrong, last.given]) ? "guessed" : "answered";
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
