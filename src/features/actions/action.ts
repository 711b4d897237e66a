import type { z } from "zod";
import type { Button, Panel } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import type { Wish } from "../../domain/proposals.ts";
import type { Phrase, Wording } from "../../domain/words.ts";
import type { Db } from "../../store/db.ts";

/** One proposal being carried out or undone, inside a transaction. */
export interface Deed {
  db: Db;
  /** The proposal's id, which also serves for a row that it makes. */
  id: string;
  familyId: string;
  now: Date;
}

/** One kind of thing that a parent can approve. Add it to `catalog.ts`; cards, buttons and expiry come with that. */
export interface Action<Change> {
  kind: string;
  /** Checked when the change is proposed, and again before anything is done with it. */
  schema: z.ZodType<Change>;
  heading: Phrase;
  /** Exactly what would change, in a line. */
  preview(change: Change, language: Language): string;
  /** What else a parent should read before deciding. */
  detail?(change: Change, language: Language): Panel;
  /** Throws a `PlainError` when things have moved on and it can no longer be done. */
  execute(deed: Deed, change: Change): Promise<void>;
  /** What has happened since that stands in the way of `undo`, in words for a parent; null when nothing has. */
  laterChange?(deed: Deed, change: Change): Promise<Wording | null>;
  undo(deed: Deed, change: Change): Promise<void>;
  /** Offered to the child once it is approved. */
  nextStep?(change: Change, language: Language, proposalId: string): Button;
  /** What it changes is deleted with the child's other records, and its proposal goes then too. */
  expiresWithRecords?: boolean;
}

export function wishFor<Change>(action: Action<Change>, childId: string | null, change: Change): Wish {
  return { kind: action.kind, childId, change };
}

/** What code made of someone's words: a wish, a question with a wish for each answer, or only something to say. */
export type Ask = { wish: Wish } | { question: string; options: { label: string; wish: Wish }[] } | { say: string };
