import type { Passage, Span } from "./passage.ts";
import { textOf } from "./tokens.ts";

/**
 * `wrong_form` is the right value in a form the problem did not ask for. `unsure` means that an answer was offered
 * and code cannot tell; `no_answer`, that none was offered.
 */
export type Mark = { verdict: Verdict; given: string } | { verdict: "guess_list" | "unsure" | "no_answer" };
export type Verdict = "right" | "wrong" | "wrong_form";

export const GUESS_LIST: Mark = { verdict: "guess_list" };
export const UNSURE: Mark = { verdict: "unsure" };
export const NO_ANSWER: Mark = { verdict: "no_answer" };

export function marked(verdict: Verdict | "unsure", claim: Passage, { start, end }: Span): Mark {
  return verdict === "unsure" ? UNSURE : { verdict, given: textOf(claim.tokens, start, end) };
}
