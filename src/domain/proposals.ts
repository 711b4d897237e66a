import { z } from "zod";

/** What a model may ask for. It is flat, as a strict tool schema must be, and code works out what it means. */
export const ProposedAction = z.object({
  kind: z
    .enum(["calendar_add", "calendar_move", "calendar_remove", "chore", "portfolio", "unlock_problem"])
    .describe("portfolio shows the family the work just sent. unlock_problem asks to have this problem explained."),
  title: z.string().describe("A few words naming the event, chore or work, such as: Science test. Otherwise empty."),
  when: z
    .string()
    .describe("The day and time in their own words, such as: every Tuesday at 4pm. Never work out a date. Or empty."),
  reward: z.string().describe("What they asked to get for a chore. Otherwise empty."),
});
export type ProposedAction = z.infer<typeof ProposedAction>;

export type ProposalState = "waiting" | "approved" | "declined" | "lapsed" | "undone";

/** A change that someone would like, before it is put to the parents. */
export interface Wish {
  kind: string;
  /** Whom it concerns: null for the whole family. */
  childId: string | null;
  /** Fits the schema of the action that `kind` names. */
  change: unknown;
}
