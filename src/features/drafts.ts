import { type Card, visibleText } from "../domain/cards.ts";
import { DAY, later } from "../domain/clock.ts";
import { childrenOf, type Family } from "../domain/family.ts";
import { type Phrase, phrase } from "../domain/words.ts";
import { findOutputFault, withoutReasoning } from "../safety/output.ts";
import { Redactor } from "../safety/redaction.ts";
import { type Guard, type Release, releaseDraft, type Verdict } from "../safety/release.ts";
import { check, type Findings } from "../skills/check.ts";
import { acquaintancesOf, keepAcquaintances } from "../store/acquaintances.ts";
import type { Db } from "../store/db.ts";
import type { Membership } from "../store/families.ts";
import { readableMaths } from "../subjects/maths/readable.ts";
import type { Request } from "./feature.ts";

// What stands between a model's words and a reader. First `tidyProse` on each piece, then `checkDraft` on the card.

type Asking = Pick<Request, "ctx" | "caller" | "person" | "family" | "address">;

const MOST_NAMES = 300;
const MOST_NEW_NAMES = 20;
const LONGEST_NAME = 40;
const NAME_KEPT_MS = 90 * DAY;
/** A word taken for a name by mistake is hidden from the models for as long as it is kept. */
const LIKELY_NAME_KEPT_MS = 2 * DAY;

/** Make one for each turn: it learns friends' names as it goes. */
export function redactorFor({ people, secret }: Family): Redactor {
  const named = people.filter(({ name }) => name !== "");
  return new Redactor(named, secret);
}

type Names = Awaited<ReturnType<typeof acquaintancesOf>>;

/** The people named in the earlier messages of this person's family. */
export function namesKnownTo(db: Db, personId: string, now: Date): Promise<Names> {
  return acquaintancesOf(db, personId, now, MOST_NAMES);
}

/** For a turn. It hides the `known` names, and keeps those in `text` for later ones. */
export async function rememberingRedactor(
  { db, clock }: Pick<Request["ctx"], "db" | "clock">,
  { person, family }: Membership,
  known: Names,
  text: string,
): Promise<Redactor> {
  const now = clock.now();
  const redactor = redactorFor(family);
  redactor.recall(known);
  const met = redactor.meet(text).filter(({ name }) => name.length <= LONGEST_NAME);
  const rows = [...new Map(met.map((one) => [one.name, one])).values()].slice(0, MOST_NEW_NAMES);
  await keepAcquaintances(
    db,
    rows.map(({ kind, name, isSure }) => ({
      personId: person.id,
      kind,
      name,
      expiresAt: later(now, isSure ? NAME_KEPT_MS : LIKELY_NAME_KEPT_MS),
    })),
  );
  return redactor;
}

/** The words as they would be shown, and what the output filter has against them. `supplied` is what the model was given. */
export function tidyProse({ caller }: Asking, raw: string, supplied: string[]): { text: string; fault: Phrase | null } {
  const readable = readableMaths(withoutReasoning(raw)).trim();
  const fault = findOutputFault(readable, { supplied, redactor: caller.redactor });
  return { text: caller.redactor.restore(readable), fault };
}

function verdictOn(findings: Findings): Verdict {
  if (findings.gives_answer) return { outcome: "block", reason: phrase("blocked-judge-answer") };
  if (findings.ghostwrites) return { outcome: "block", reason: phrase("blocked-judge-work") };
  if (findings.contradicts_marking) return { outcome: "block", reason: phrase("blocked-judge-marking") };
  if (findings.unsuitable === "none") return { outcome: "pass" };
  const kind = phrase(`refusal-name-${findings.unsuitable}`);
  return { outcome: "block", reason: phrase("blocked-judge-unsuitable", { kind }) };
}

/** What a draft replies to. `marking` is code's verdict on the child's attempt, in words. */
interface ReplyingTo {
  marking?: string | null;
  childSaid?: string[];
}

/** Code and a separate model read all that the child would see. */
export function checkDraft(
  asking: Asking,
  card: Card,
  guard: Guard,
  { marking = null, childSaid = [] }: ReplyingTo = {},
): Promise<Release> {
  return releaseDraft(card, guard, async () => {
    const { ctx, person, family, address, caller } = asking;
    const readers = address.isGroup || person.role !== "child" ? childrenOf(family) : [person];
    const age = Math.min(17, ...readers.map((child) => child.age));
    const draft = visibleText({ ...card, buttons: [] }).join("\n");
    const labels = (card.buttons ?? []).flat().map(({ label }) => label);
    const answer = await ctx.models.call(
      check,
      { age, draft, labels, problems: guard.problems, marking, childSaid },
      caller,
    );
    if (answer.outcome === "answered") return verdictOn(answer.output);
    if (answer.outcome === "refused") return { outcome: "block", reason: phrase("blocked-judge-declined") };
    return { outcome: "unavailable", reason: phrase("blocked-judge-silent") };
  });
}
