import { numeralsIn } from "./replies.ts";

const RATIO = /^\d+(?: ?: ?\d+)+$/;

/** The message that says what is left to do, when an answer has the right value and is not written as asked. */
export function noteOnForm(given: string, answer: string): string | undefined {
  if (RATIO.test(answer)) return RATIO.test(given) && !/^1:/.test(answer) ? "form-note-ratio" : undefined;
  if (/\d ?r\w* ?\d/.test(given) && /^\d+ \d+\/\d+$/.test(answer)) return "form-note-left-over";
  const [[theirs, other], [wanted]] = [numeralsIn(given), numeralsIn(answer)];
  if (!theirs || other || !wanted || !/^[-−]?[\d./ ]+%?$/.test(answer)) return undefined;
  if (answer.endsWith("%")) return given.includes("%") ? undefined : "form-note-percentage";
  if (theirs.form === wanted.form) return theirs.terms ? "form-note-simplify" : undefined;
  if (wanted.form === "fraction") return theirs.form === "mixed" ? "form-note-improper" : "form-note-fraction";
  return wanted.form === "mixed" || wanted.form === "decimal" ? `form-note-${wanted.form}` : undefined;
}
