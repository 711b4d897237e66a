import type { Problem } from "../domain/problems.ts";
import { heard } from "../domain/words.ts";

// Digits that name something are no amount: the 2 of H2O, or of "page 2".

const FORMULA = /\b[A-Z][A-Za-z]*\d[A-Za-z\d]*|\b[a-w]+\d[a-w]\d?\b/g;
const LABEL = new RegExp(String.raw`\b(${heard("heard-label").join("|")}) \d+\b(?! ?[-+×x*÷/=.:])`, "giu");

/** The text without them, where the task's answer is a plain amount. */
export function withoutNames({ answer, solvedBy }: Pick<Problem, "answer" | "solvedBy">, text: string): string {
  if (solvedBy !== "code" || !/^[-£$€]?[\d./]+(?: \D+)?$/.test(answer ?? "")) return text;
  return text.replace(FORMULA, (formula) => formula.replace(/\d/g, "")).replace(LABEL, "$1");
}

/** The J of "0.5 × 2 × 25 = 25J" is the answer's unit, and no unknown. */
export function withoutUnit({ answer }: Pick<Problem, "answer">, text: string): string {
  const unit = /^[\d.]+ ([A-Za-z])$/.exec(answer ?? "")?.[1];
  return unit ? text.replace(new RegExp(`(?<== ?[\\d.]+) ?${unit}(?=\\W*$| \\p{L}{2})`, "iu"), "") : text;
}
