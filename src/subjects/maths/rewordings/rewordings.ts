import { readKinds } from "../../cues/kinds.ts";
import type { Question } from "../../subject.ts";
import { ALGEBRA_REWORDINGS } from "./algebra.ts";
import { CHAIN_REWORDINGS } from "./chains.ts";
import { FORM_REWORDINGS } from "./forms.ts";
import { LEVEL_REWORDINGS } from "./levels.ts";
import { LIST_REWORDINGS } from "./lists.ts";
import { MEASURE_REWORDINGS } from "./measures.ts";
import { NUMBER_REWORDINGS } from "./number.ts";
import { OPERATION_REWORDINGS } from "./operations.ts";
import { PERCENTAGE_REWORDINGS } from "./percentages.ts";
import { PLACE_VALUE_REWORDINGS } from "./place-value.ts";
import { SHAPE_REWORDINGS } from "./shapes.ts";
import { TIME_REWORDINGS } from "./time.ts";

const REWORDINGS = [
  ...NUMBER_REWORDINGS,
  ...PLACE_VALUE_REWORDINGS,
  ...FORM_REWORDINGS,
  ...PERCENTAGE_REWORDINGS,
  ...LIST_REWORDINGS,
  ...SHAPE_REWORDINGS,
  ...MEASURE_REWORDINGS,
  ...TIME_REWORDINGS,
  ...LEVEL_REWORDINGS,
  ...CHAIN_REWORDINGS,
  ...OPERATION_REWORDINGS,
  ...ALGEBRA_REWORDINGS,
];

/** Tries a loosely put question in each way that a book might have put it. */
export function readReworded<Result>(question: Question, read: (text: string) => Result | null): Result | null {
  return readKinds(REWORDINGS, question, read);
}
