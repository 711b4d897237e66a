import { describeError } from "../../domain/log.ts";
import { writtenIn } from "../../safety/worry-language.ts";
import type { Move } from "../../tutor/moves.ts";
import { draftAfter } from "../../tutor/writing/state.ts";
import { proofread } from "../../workers/proofreading/job.ts";
import type { ChildOccasion } from "../record.ts";

/** Has the spelling checker read a draft: when the child asks, or when no model will comment on it. */
export async function proofreadMove({ ctx, family }: ChildOccasion, move: Move): Promise<Move> {
  if (move.kind !== "writing") return move;
  const isWanted = move.step === "proofread" || (move.step === "draft" && !ctx.models.hasModel);
  const draft = isWanted ? draftAfter(move) : "";
  if (writtenIn([draft]) !== "en") return move;
  try {
    return { ...move, flaws: await proofread(draft, family.settings.country) };
  } catch (error) {
    ctx.log.warn(describeError(error), "could not proofread a draft");
    return move;
  }
}
