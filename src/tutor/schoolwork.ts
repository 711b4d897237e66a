import type { Message, Move } from "./moves.ts";
import { isPlainSum } from "./read/claims.ts";

// What the gates ask about a move. A child who has just told of a worry may well go on in words that look like a reply.

/** It sets a task, or puts work forward. */
export function isWork(move: Move): boolean {
  if (move.kind === "reply") return move.isJudged;
  if (move.kind === "answer") return /\d/.test(move.text) || move.task.item !== null || move.task.points.length > 0;
  if (move.kind === "writing") return ["begin", "plan", "draft"].includes(move.step);
  if (move.kind === "method") return move.stance === "sound";
  return ["tasks", "working", "idea", "unsure", "take_up"].includes(move.kind);
}

/** Its words leave no room for anything else to have been said. */
export function isPlainSchoolwork(move: Move, { text }: Message): boolean {
  const isQuizWord = move.kind === "answer" && move.task.item !== null && !text.includes(" ");
  return isQuizWord || (isPlainSum(text) && isWork(move));
}

/** It is about homework, and not about a worry told just before. */
export function isSchoolwork(move: Move, message: Message): boolean {
  if (message.cue || move.kind === "tasks" || move.kind === "working" || isPlainSchoolwork(move, message)) return true;
  if (isPlainSum(message.text) && move.kind !== "chat") return true;
  return ["answer", "working", "general"].includes(message.labels?.move ?? "");
}
