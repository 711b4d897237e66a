import { type Dice, diceFrom } from "./dice.ts";
import { type Learner, lessonOn } from "./lesson.ts";
import { folded } from "./maths/phrases.ts";
import { Secret } from "./secret.ts";
import { problemsLike } from "./similar.ts";
import { problemIn, readProblem, type Solved, solve } from "./solve.ts";
import type { Topic } from "./subject.ts";
import { nameIn, topicCalled, topicFromWords, topicsForAge } from "./topics.ts";

export interface WorkedExample {
  /** In the child's language. */
  problem: string;
  steps: string[];
}

const MOST_TRIES = 100;
const LONGEST_WISH = 200;

/** The same topic, age and seed always give the same problem. Null for a topic that there is not. */
export function generateProblem(topicId: string, age: number, seed: number, wish = ""): Solved | null {
  const topic = topicCalled(topicId);
  return topic && practiceIn(topic, diceFrom(seed), age, folded(wish.slice(0, LONGEST_WISH)));
}

/** A problem for what a child asked to practise: "fractions", "7 times table", or just "maths". */
export function generateFromWords(text: string, age: number, seed: number): Solved | null {
  const dice = diceFrom(seed);
  const wish = folded(text.slice(0, LONGEST_WISH));
  const named = topicFromWords(wish);
  if (named) return practiceIn(named, dice, age, wish);
  const anyMaths = topicsForAge(age).filter(({ subject }) => subject === "maths");
  return nameIn(wish, "heard-maths") ? practiceIn(dice.pick(anyMaths), dice, age) : null;
}

function practiceIn(topic: Topic, dice: Dice, age: number, wish?: string): Solved {
  // Chance can hit on a problem with no single answer, such as two equal numbers to compare.
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const solved = solve(topic.practice(dice, age, wish));
    if (solved) return solved;
  }
  throw new Error(`The topic ${topic.id} set nothing that can be read.`);
}

/** The same shape and difficulty with other numbers and another answer. Null if none turns up. */
export function similarProblem(statement: string, seed: number): Solved | null {
  const original = readProblem(statement);
  const [similar] = original ? problemsLike(original, diceFrom(seed)) : [];
  return similar?.solved ?? null;
}

/** A similar problem worked in full, with the original's answer nowhere in it. Null if there is none. */
export function workedExample(statement: string, learner: Omit<Learner, "found">, seed: number): WorkedExample | null {
  const original = readProblem(statement);
  if (!original) return null;
  const { answer } = original.solved;
  const secret = new Secret(original);
  const backwards = /^\d*[1-9]\d*[1-9]$/.test(answer) ? [...answer].reverse().join("") : null;
  const hintsAtAnswer = (text: string): boolean =>
    secret.isIn(text) || text.split(/\D+/).some((digits) => digits === backwards);
  let tries = 0;
  for (const similar of problemsLike(original, diceFrom(seed))) {
    if (hintsAtAnswer(similar.solved.problem) || hintsAtAnswer(similar.exercise.answer)) continue;
    const { working } = lessonOn(similar, { ...learner, found: {} });
    if (!working.some(hintsAtAnswer)) {
      return { problem: problemIn(similar.solved.problem, learner.language, learner.country), steps: working };
    }
    if (++tries === MOST_TRIES) break;
  }
  return null;
}
