import { worded } from "../../domain/words.ts";
import type { Exercise } from "../subject.ts";
import { SIMPLEST } from "./answers/forms.ts";
import { passageOf } from "./answers/passage.ts";
import { mark } from "./mark.ts";
import { folded, oneHeard } from "./phrases.ts";
import { phrase } from "./teaching.ts";

// A topic states its question in its own words, so a request for lowest terms has to be put back.

const REQUEST = new RegExp(oneHeard("heard-simplest-wanted"));
const LAST_SENTENCE = new RegExp(`[.,]? ${oneHeard("heard-simplest-answer")}[. ]*$`, "i");
const FRACTION_OR_RATIO = /^[-−]?(?:\d+ )?\d+(?:\/\d+|(?: ?: ?\d+)+)$/;

export function asksForSimplest(text: string): boolean {
  return REQUEST.test(folded(text));
}

/** The question before a closing "Give your answer in its simplest form", or null. */
export function beforeSimplestAsked(text: string): string | null {
  return LAST_SENTENCE.test(text) ? text.replace(LAST_SENTENCE, "") : null;
}

/** The same exercise, for which 32/50 is not yet 16/25. */
export function withAnswerSimplest(exercise: Exercise): Exercise {
  const { statement: question, answer } = exercise;
  const problem = worded("en", question);
  if (!FRACTION_OR_RATIO.test(answer) || SIMPLEST.within(passageOf(problem).tokens)) return exercise;
  const howTo = phrase("simplest-answer");
  const statement = phrase(/[.?!]$/.test(problem) ? "simplest-after-sentence" : "rounding-answer", { question, howTo });
  return {
    ...exercise,
    statement,
    mark(childAnswer) {
      const own = exercise.mark?.(childAnswer) ?? null;
      if (own && own.verdict !== "right") return own;
      const asAsked = mark({ problem: worded("en", statement), answer, childAnswer });
      return asAsked.verdict === "wrong_form" ? asAsked : own;
    },
  };
}
