import type { Wording } from "../../domain/words.ts";
import { phrase, step } from "../maths/teaching.ts";
import type { Step } from "../subject.ts";
import { type Amount, amountText } from "./amount.ts";
import { markAmount } from "./answer.ts";

/** A step whose answer is an amount, right in any unit or fair rounding. */
export function amountStep(
  id: string,
  ask: Wording,
  amount: Amount,
  hint: Wording,
  others: number[] = [],
): Step<Wording> {
  const answer = amountText(amount);
  const isRight = (reply: string): boolean =>
    markAmount(reply, { ...amount, precision: null, others })?.verdict === "right";
  return { ...step(id, ask, answer, hint), accepts: (reply) => (isRight(reply) ? answer : null) };
}

/** A value from another fair route. It counts when the child offers it. */
export function unaskedStep(id: string, amount: Amount, others: number[] = []): Step<Wording> {
  return { ...amountStep(id, phrase("maths-finish"), amount, phrase("formula-hint-piece"), others), isUnasked: true };
}
