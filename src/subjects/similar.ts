import Fraction from "fraction.js";
import type { Dice } from "./dice.ts";
import { withOtherNumbers } from "./maths/other-numbers.ts";
import { storyProblems } from "./maths/topics/stories/story-problems.ts";
import { type Reading, readProblem } from "./solve.ts";
import { ANY_PUPIL } from "./subject.ts";

/** Each try is a whole reading, so the search settles for less after every round. */
const TRIES_IN_A_ROUND = 60;
/** A story takes several times as long to read. */
const TRIES_FOR_A_STORY = 20;
const ROUNDS = 4;

/** Other problems of the same kind with another answer: first those that take the same steps, then any. */
export function* problemsLike(original: Reading, dice: Dice): Generator<Reading> {
  const seen = new Set<string>();
  for (let round = 0; round < ROUNDS; round++) yield* roundOf(original, dice, seen);
}

function* roundOf(original: Reading, dice: Dice, seen: Set<string>): Generator<Reading> {
  const [style, method] = [styleOf(original), methodOf(original)];
  const alike: Reading[] = [];
  const related: Reading[] = [];
  const mostTries = original.topic === storyProblems ? TRIES_FOR_A_STORY : TRIES_IN_A_ROUND;
  for (let tries = 0; tries < mostTries; tries++) {
    const text = variedFrom(original, dice, tries / mostTries);
    const candidate = seen.has(text) ? null : readProblem(text);
    seen.add(text);
    if (!candidate || candidate.solved.answer === original.solved.answer) continue;
    if (outlineOf(candidate.solved.problem) !== outlineOf(original.solved.problem)) {
      if (candidate.topic === original.topic) related.push(candidate);
    } else if (candidate.topic === original.topic && styleOf(candidate) === style && methodOf(candidate) === method) {
      yield candidate;
    } else alike.push(candidate);
  }
  yield* alike;
  yield* related;
}

/** The further the search has gone, the further from the original it looks. */
function variedFrom({ topic, exercise, solved }: Reading, dice: Dice, progress: number): string {
  if (progress < 0.5 && exercise.another) return exercise.another(dice);
  if (progress < 0.5 && !exercise.statesFacts) return withOtherNumbers(solved.problem, dice, "same-size");
  if (progress < 0.75 && !exercise.statesFacts) return withOtherNumbers(solved.problem, dice, "small");
  const [first, last] = topic.ages;
  return topic.practice(dice, dice.between(Math.max(first, 6), Math.min(last, 16)));
}

/** The text with every number the same. */
function outlineOf(text: string): string {
  return text
    .replace(/[\d²³⁴-⁹¹⁰]+/g, "9")
    .replace(/9(?=[a-z(])/g, "")
    .replace(/9\.9/g, "9");
}

function styleOf({ solved: { problem, answer } }: Reading): string {
  const fractions = problem.match(/\d+\/[1-9]\d*/g) ?? [];
  const areSimplest = fractions.map((fraction) => new Fraction(fraction).toFraction() === fraction);
  return [outlineOf(answer), /\.\d/.test(answer), /\.\d{3}/.test(answer), areSimplest].join();
}

/** A step that is named after its own result, as `makes-180` is, is the same step with other numbers. */
function methodOf({ exercise }: Reading): string {
  const { steps, slips } = exercise.teach(ANY_PUPIL);
  // An example for 52 − 27 needs its exchange, which is to say that the same slips can be made in it.
  const traps = slips.filter(({ value }) => value !== exercise.answer).map(({ id }) => id);
  return [...steps.map(({ id, answer }) => id.replace(answer, "")), ...new Set(traps)].join();
}
