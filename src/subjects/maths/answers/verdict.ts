import type { Passage, Span } from "./passage.ts";
import { textOf } from "./tokens.ts";

/**
 * `wrong_form` is the right value in a form the problem did not ask for. `unsure` means that an answer was offered
 * and code cannot tell; `no_answer`, that none was offered. An `unsure` mark has `part` when all that was offered is
 * right and more is needed: "x = 4", with y still to find. A `note` is a message that says more than the verdict can.
 */
export type Mark =
  | { verdict: Verdict; given: string; note?: string }
  | { verdict: "guess_list" | "unsure" | "no_answer"; part?: string };
export type Verdict = "right" | "wrong" | "wrong_form";

export const GUESS_LIST: Mark = { verdict: "guess_list" };
export const UNSURE: Mark = { verdict: "unsure" };
export const NO_ANSWER: Mark = { verdict: "no_answer" };

export function marked(verdict: Verdict | "unsure" | "part", claim: Passage, { start, end }: Span): Mark {
  const given = textOf(claim.tokens, start, end);
  if (verdict === "part") return { verdict: "unsure", part: given };
  return verdict === "unsure" ? UNSURE : { verdict, given };
}
