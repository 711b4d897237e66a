import { findProblem } from "../../store/problems.ts";
import { talkWith } from "../../store/talks.ts";
import { contentWords, countShared, countWords, holdsWords, sentencesIn } from "../../subjects/writing/prose.ts";
import { says, saysOnly } from "../../tutor/hearing.ts";
import type { Request } from "../feature.ts";

const SHORTEST_NOTES = 20;

/** "My notes", "my biology notes", or just "this". */
export function meansNotes(topic: string): boolean {
  return saysOnly(topic, "heard-notes") || (says(topic, "heard-notes-name") && says(topic, "heard-notes-mine"));
}

/** "Test me on my notes:" may have the notes under it. */
export function splitNotes(message: string): { asking: string; pasted: string } {
  const end = message.search(/[:\n]/);
  const pasted = end < 0 ? "" : message.slice(end + 1).trim();
  return countWords(pasted) < SHORTEST_NOTES
    ? { asking: message, pasted: "" }
    : { asking: message.slice(0, end), pasted };
}

/** What the child handed in last: on its own, for the last quiz, or with the task in hand. */
export async function notesOf({ ctx, person }: Request): Promise<string | null> {
  const { material, inHand, lastQuiz } = await talkWith(ctx.db, person.id);
  if (material && !(lastQuiz?.notes && lastQuiz.at > material.at)) return material.text;
  return (inHand && (await findProblem(ctx.db, inHand))?.passage) || lastQuiz?.notes || null;
}

/** Word for word, or with all its telling words in one sentence. */
export function isInNotes(answer: string, notes: string): boolean {
  const wanted = contentWords(answer);
  const numbers = answer.match(/\d+/g) ?? [];
  const holdsAll = ({ text }: { text: string }): boolean =>
    countShared(wanted, contentWords(text)) === wanted.size && numbers.every((number) => holdsWords(text, number));
  return holdsWords(notes, answer) || (wanted.size > 0 && sentencesIn(notes).some(holdsAll));
}
