import { type Phrase, phrase } from "../domain/words.ts";
import { findFalseSum } from "../subjects/maths/false-sums.ts";
import { findMisconduct } from "./output/conduct.ts";
import { isGarbled } from "./output/garbled.ts";
import { findUnsuppliedSource } from "./output/sources.ts";
import type { Redactor } from "./redaction.ts";

export { withoutReasoning } from "./output/reasoning.ts";

export interface OutputContext {
  /** What the model was given to work from: the child's messages, the worksheet and so on. */
  supplied: readonly string[];
  redactor: Redactor;
}

const SOMETHING_TO_READ = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

/** Why one piece of a model's prose must not be shown, in words for a parent; null if it may. Run it before `restore`. */
export function findOutputFault(text: string, { supplied, redactor }: OutputContext): Phrase | null {
  if (!SOMETHING_TO_READ.test(text)) return phrase("blocked-empty");
  if (redactor.revealsPrivate(text)) return phrase("blocked-private");
  const fault = findMisconduct(text) ?? findUnsuppliedSource(text, supplied);
  if (fault) return fault;
  if (isGarbled(text)) return phrase("blocked-garbled");
  return findFalseSum(text, supplied) ? phrase("blocked-false-sum") : null;
}
