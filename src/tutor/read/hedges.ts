import type { Step } from "../../subjects/subject.ts";
import { piecesOf, says, tellingWords, wordsBesides } from "../hearing.ts";

// "576, I'm not sure though" and "OK, 12, now what?" are replies. What stands around them asks for no hint yet.

const BEFORE = ["heard-offer", "heard-realising"];
const AFTER = ["heard-stuck", "heard-after-reply", "heard-hedge-word"];
const MOST_WORDS_OF_UNIT = 2;

/** The reply alone, with any "I think" before it. Any other message comes back unchanged. */
export function withoutHedge(text: string, step: Step | undefined): string {
  const { pieces } = piecesOf(text);
  const isOnly = (part: string[], lists: string[]): boolean =>
    !/\d/.test(part.join("")) && wordsBesides(part.join(" "), ...lists).length === 0;
  const isStepsWord = (piece: string): boolean => step?.answer.split(" ").includes(piece.toLowerCase()) ?? false;
  const first = pieces.findIndex((piece, place) => /\d/.test(piece) || pieces[place + 1] === "=" || isStepsWord(piece));
  const end = pieces.findIndex((_, place) => place > first && isOnly(pieces.slice(place), AFTER));
  if (first < 0 || end < 0 || text.includes("\n") || !isOnly(pieces.slice(0, first), BEFORE)) return text;
  const reply = pieces.slice(0, end).join(" ");
  const words = tellingWords(pieces.slice(first, end).join(" ")).filter((word) => !/\d/.test(word));
  const isHedged = AFTER.some((id) => says(pieces.slice(end).join(" "), id));
  return isHedged && words.length <= MOST_WORDS_OF_UNIT ? reply.replace(/[.,]$/, "") : text;
}
