import type { Exercise } from "../subject.ts";
import { asFixed } from "./notation.ts";
import { plainValueIn, powerOfTen, rounded } from "./numbers.ts";
import { heardPhrases } from "./phrases.ts";
import { inTurn, phrase } from "./teaching.ts";

const toPlaces = heardPhrases("heard-answer-to-places");
const toWhole = heardPhrases("heard-answer-to-whole");
const NUMBER_AND_UNIT = /^([£$€]?)(−?[\d.]+(?: \d+)?(?:\/\d+)?)(%| [a-z]+[²³]?)?$/;

/** A question that ends "give your answer to 1 decimal place", and the number of places. */
export function roundingAskedIn(wording: string): { question: string; places: number } | null {
  const spaced = wording.replace(/(?<=\d)(?=d\.?p)/, " ");
  const [question, places = "0"] = toPlaces(spaced) ?? toWhole(spaced) ?? [];
  return question && /^\d$/.test(places) ? { question, places: Number(places) } : null;
}

/** The same exercise with its answer rounded. Null unless that answer is one exact number. */
export function withAnswerRounded(exercise: Exercise, places: number): Exercise | null {
  const [, currency, number = "", unit = ""] = NUMBER_AND_UNIT.exec(exercise.answer) ?? [];
  const value = plainValueIn(number);
  if (!value) return null;
  const digits = asFixed(rounded(value, powerOfTen(-places)), places);
  const howTo =
    places > 0 ? { id: "rounding-answer-places", values: { count: places } } : phrase("rounding-answer-whole");
  return {
    statement: phrase("rounding-answer", { question: exercise.statement, howTo }),
    answer: currency + digits + unit,
    teach(pupil) {
      const lesson = exercise.teach(pupil);
      return { ...lesson, finish: inTurn(lesson.finish, howTo), working: [...lesson.working, `${number} ≈ ${digits}`] };
    },
  };
}
