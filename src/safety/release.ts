import { breathing } from "../domain/bell.ts";
import { type Card, visibleText } from "../domain/cards.ts";
import type { Language } from "../domain/language.ts";
import type { Problem } from "../domain/problems.ts";
import { type Phrase, phrase, say } from "../domain/words.ts";
import { type Crisis, crisisWords, stillHereWords } from "./crisis.ts";
import { tiesTo } from "./leaks/ties.ts";
import { leakIn, statesSolution } from "./leaks.ts";

/** A card that has passed the release check. Channels send nothing else. */
class Checked {
  readonly #card: Card;
  /** Nothing was kept back from it, so it must never reach a child or a group. */
  readonly adultsOnly: boolean;
  readonly cannotWait: boolean = false;

  constructor(card: Card, adultsOnly = false) {
    this.#card = structuredClone(card);
    this.adultsOnly = adultsOnly;
  }

  get card(): Card {
    return structuredClone(this.#card);
  }
}

/** Words for a child in crisis. Nothing can be put into one, so no guard reads it, and it leaves ahead of all else. */
class Lifeline extends Checked {
  override readonly cannotWait = true;
}

export type { Checked, Lifeline };

export type Verdict = { outcome: "pass" } | { outcome: "block" | "unavailable"; reason: Phrase };
export type Release = { outcome: "pass"; message: Checked } | Exclude<Verdict, { outcome: "pass" }>;

interface Guarded extends Pick<Problem, "statement" | "answer">, Partial<Pick<Problem, "tries" | "number">> {
  /** Its answer may turn up by chance, so it is a leak only in a text that brings the problem up. */
  onlyIfTied?: boolean;
}

export interface Guard {
  /** The problems whose answers must not be shown. */
  problems: Guarded[];
  /** Statements under discussion, whose own numbers may be repeated. */
  inView: string[];
}

export function isChecked(message: Card | Checked): message is Checked {
  return message instanceof Checked;
}

export function crisisReply(crisis: Crisis): Lifeline {
  return new Lifeline({ text: crisisWords(crisis) });
}

export function stillHereReply(crisis: Omit<Crisis, "told">): Lifeline {
  return new Lifeline({ text: stillHereWords(crisis) });
}

/** For an adult's private chat, where no answer is kept back. */
export function releaseToAdult(card: Card): Checked {
  return new Checked(card, true);
}

/**
 * For a notice that code wrote: a reminder, a list. It knows no answers, so "12 March" is innocent
 * even when an answer is 12. It is replaced only if it sets a problem beside its answer.
 */
export function releaseNotice(card: Card, problems: Guard["problems"], language: Language): Checked {
  const text = visibleText(card).join("\n");
  const gives = problems.some(
    ({ statement, answer }) => answer && statesSolution({ problem: statement, answer, text }),
  );
  return new Checked(gives ? { text: say(language, "fixed-notice-not-shown") } : card);
}

function leakOf(problem: Guarded, draft: string, inView: string[]): string | null {
  const { statement, answer, tries = [], onlyIfTied } = problem;
  if (answer === null || (onlyIfTied && !tiesTo(draft, problem))) return null;
  // "The middle one!" or "two too low" gives it away only to a child who has made those tries.
  const childSaid = tries.map(({ given }) => given);
  return leakIn({ problem: statement, answer, childSaid, draft, otherProblems: inView });
}

/** For teaching that code wrote: hints, examples, quiz questions. */
export function releaseTeaching(card: Card, { problems, inView }: Guard): Release {
  const draft = visibleText(card).join("\n");
  for (const problem of problems) {
    const leak = leakOf(problem, draft, inView);
    if (leak) return { outcome: "block", reason: phrase(leak) };
  }
  return { outcome: "pass", message: new Checked(card) };
}

/** For anything that a model had a hand in. Code and a separate judge must both pass it. */
export async function releaseDraft(card: Card, guard: Guard, judge: () => Promise<Verdict>): Promise<Release> {
  const message = new Checked(card);
  const draft = visibleText(card).join("\n");
  const breathe = breathing();
  for (const problem of guard.problems) {
    const leak = leakOf(problem, draft, guard.inView);
    if (leak) return { outcome: "block", reason: phrase(leak) };
    await breathe();
  }
  const byJudge = await judge();
  return byJudge.outcome === "pass" ? { outcome: "pass", message } : byJudge;
}

/** For the outbox alone, which stores only cards that were released. */
export function reopenReleased(card: Card): Checked {
  return new Checked(card);
}
