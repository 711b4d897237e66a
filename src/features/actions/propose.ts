import type { Card } from "../../domain/cards.ts";
import type { ProposedAction } from "../../domain/proposals.ts";
import { askToAdd, askToMove, askToRemove } from "../calendar/asks.ts";
import { readWhen } from "../calendar/when.ts";
import { askForChore } from "../chores/asks.ts";
import type { Context } from "../context.ts";
import type { Asking } from "../feature.ts";
import { askToPublish } from "../portfolio/asks.ts";
import type { Ask } from "./action.ts";
import { askToUnlock } from "./problems.ts";
import { submit } from "./submit.ts";

async function askFrom(asking: Asking, input: ProposedAction, problemId: string | null): Promise<Ask> {
  const { ctx, person, language } = asking;
  const { kind, title, when, reward } = input;
  switch (kind) {
    case "calendar_add":
      return askToAdd(asking, title, await readWhen(asking, when));
    case "calendar_move":
      return askToMove(asking, title, await readWhen(asking, when));
    case "calendar_remove":
      return askToRemove(asking, title, await readWhen(asking, when));
    case "chore":
      return askForChore(asking, title, reward);
    case "portfolio":
      return askToPublish(asking, title, null);
    case "unlock_problem":
      return askToUnlock(ctx.db, person, language, problemId);
  }
}

/** Turns a model's `propose_action` into a proposal, or a question, and gives the notice that code wrote about it. */
export async function proposeFromTool(
  tx: Context,
  request: Asking,
  input: ProposedAction,
  problemId: string | null,
): Promise<Card> {
  return submit(tx, request, await askFrom({ ...request, ctx: tx }, input, problemId));
}
