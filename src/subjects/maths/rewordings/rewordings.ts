import { readKinds } from "../../cues/kinds.ts";
import type { Question } from "../../subject.ts";
import { ALGEBRA_REWORDINGS } from "./algebra.ts";
import { CHAIN_REWORDINGS } from "./chains.ts";
import { LIST_REWORDINGS } from "./lists.ts";
import { MEASURE_REWORDINGS } from "./measures.ts";
import { NUMBER_REWORDINGS } from "./number.ts";
import { OPERATION_REWORDINGS } from "./operations.ts";
import { PERCENTAGE_REWORDINGS } from "./percentages.ts";

const REWORDINGS = [
  ...NUMBER_REWORDINGS,
  ...PERCENTAGE_REWORDINGS,
  ...LIST_REWORDINGS,
  ...MEASURE_REWORDINGS,
  ...CHAIN_REWORDINGS,
  ...OPERATION_REWORDINGS,
  ...ALGEBRA_REWORDINGS,
];

/** Tries a loosely put question in each way that a book might have put it. */
export function readReworded<Result>(question: Question, read: (text: string) => Result | null): Result | null {
  return readKinds(REWORDINGS, question, read);
}
