import type { Pupil } from "../../subject.ts";
import type { Expression } from "../expression.ts";
import { written } from "../notation.ts";
import type { Method } from "../teaching.ts";
import { addition } from "../topics/addition.ts";
import { decimals } from "../topics/decimals.ts";
import { division } from "../topics/division.ts";
import { fractions } from "../topics/fractions/fractions.ts";
import { multiplication } from "../topics/multiplication.ts";
import { negatives } from "../topics/negatives.ts";
import { orderOfOperations, stepByStep } from "../topics/order-of-operations.ts";
import { percentages } from "../topics/percentages.ts";
import { subtraction } from "../topics/subtraction.ts";
import { timesTables } from "../topics/times-tables.ts";

const ARITHMETIC = [
  percentages,
  fractions,
  orderOfOperations,
  negatives,
  decimals,
  addition,
  subtraction,
  timesTables,
  multiplication,
  division,
];

/** The lesson for a sum inside a larger question, from whichever topic it belongs to. */
export function methodFor(expression: Expression, pupil: Pupil): Method {
  const question = { text: written(expression), isAsked: true };
  for (const topic of ARITHMETIC) {
    const exercise = topic.read(question);
    if (exercise) return exercise.teach(pupil);
  }
  return stepByStep(expression);
}
