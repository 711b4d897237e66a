import type { Card } from "../../domain/cards.ts";
import { deleteQuiz, type Question, saveQuiz } from "../../store/quizzes.ts";
import type { Context } from "../context.ts";
import type { Request, TurnNote } from "../feature.ts";
import { feedbackButtons } from "../feedback/buttons.ts";
import type { Move } from "./moves.ts";
import { scheduleReview } from "./reviews.ts";
import type { Sitting } from "./sitting.ts";

/** How a move was asked for, as its turn records it. */
export type Asked = Pick<TurnNote, "asked" | "plainSchoolwork" | "refusal">;

interface Extras extends Asked {
  byModel?: boolean;
  alongside?(tx: Context): Promise<void>;
}

export function pressed(label: string): Asked {
  return { asked: `[${label} button]`, plainSchoolwork: true };
}

export function withFeedback(card: Card, { id }: Request): Card {
  return { ...card, buttons: [...(card.buttons ?? []), feedbackButtons(id)] };
}

function topicOf({ kind, source }: Question): string {
  const isList = kind === "spelling" || kind === "vocabulary";
  return isList ? kind : source.slice(source.indexOf(":") + 1).replaceAll("-", " ");
}

export function commitMove(request: Request, { player }: Sitting, move: Move, extras: Extras = {}): Promise<void> {
  const { skill, summary, card, quiz, result } = move;
  const { alongside, byModel, ...asked } = extras;
  const quizResult = result ? { topic: topicOf(result.question), recall: result.recall } : undefined;
  const detail = { decision: { summary }, quizResult, writtenBy: byModel ? "model" : "built-in tutor" } as const;
  return request.commit(
    async (tx) => {
      await (quiz ? saveQuiz(tx.db, player, quiz, tx.clock.now()) : deleteQuiz(tx.db, player));
      // A parent's misses, made while trying the chat, are not the child's to revise.
      if (result && !player.tryOut) await scheduleReview(tx, player.childId, result);
      await alongside?.(tx);
      return withFeedback(card, request);
    },
    { ...asked, skill, detail },
  );
}
