import { type Card, visibleText } from "../domain/cards.ts";
import { childrenOf, type Family } from "../domain/family.ts";
import { readableMaths } from "../maths/readable.ts";
import { findOutputFault, withoutReasoning } from "../safety/output.ts";
import { Redactor } from "../safety/redaction.ts";
import { REFUSAL_NAMES } from "../safety/refusals.ts";
import { type Guard, type Release, releaseDraft, type Verdict } from "../safety/release.ts";
import { check, type Findings } from "../skills/check.ts";
import type { Request } from "./feature.ts";

// What stands between a model's words and a reader. First `tidyProse` on each piece, then `checkDraft` on the card.

type Asking = Pick<Request, "ctx" | "caller" | "person" | "family" | "address">;

/** Make one for each turn: it learns friends' names as it goes. */
export function redactorFor({ people, secret }: Family): Redactor {
  const named = people.filter(({ name }) => name !== "");
  return new Redactor(named, secret);
}

/** The words as they would be shown, and what the output filter has against them. `supplied` is what the model was given. */
export function tidyProse({ caller }: Asking, raw: string, supplied: string[]): { text: string; fault: string | null } {
  const readable = readableMaths(withoutReasoning(raw)).trim();
  const fault = findOutputFault(readable, { supplied, redactor: caller.redactor });
  return { text: caller.redactor.restore(readable), fault };
}

function verdictOn(findings: Findings): Verdict {
  if (findings.gives_answer) return { outcome: "block", reason: "the checking model says it gives an answer away" };
  if (findings.ghostwrites) return { outcome: "block", reason: "the checking model says it does the child's work" };
  if (findings.contradicts_marking)
    return { outcome: "block", reason: "it disagrees with how code marked the attempt" };
  if (findings.unsuitable === "none") return { outcome: "pass" };
  return { outcome: "block", reason: `the checking model found it unsuitable (${REFUSAL_NAMES[findings.unsuitable]})` };
}

/** Code and a separate model read all that the child would see. `marking` is code's verdict on their attempt, in words. */
export function checkDraft(asking: Asking, card: Card, guard: Guard, marking: string | null = null): Promise<Release> {
  return releaseDraft(card, guard, async () => {
    const { ctx, person, family, address, caller } = asking;
    const readers = address.isGroup || person.role !== "child" ? childrenOf(family) : [person];
    const age = Math.min(17, ...readers.map((child) => child.age));
    const draft = visibleText({ ...card, buttons: [] }).join("\n");
    const labels = (card.buttons ?? []).flat().map(({ label }) => label);
    const answer = await ctx.models.call(check, { age, draft, labels, problems: guard.problems, marking }, caller);
    if (answer.outcome === "answered") return verdictOn(answer.output);
    if (answer.outcome === "refused") return { outcome: "block", reason: "the checking model declined to read it" };
    return { outcome: "unavailable", reason: "the checking model gave no verdict" };
  });
}
