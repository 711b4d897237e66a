import { type Button, button, type Card, MOST_ROWS } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import type { Role } from "../../domain/people.ts";
import { FEEDBACK_CHIPS, type FeedbackChip } from "../../domain/turns.ts";
import { say } from "../../domain/words.ts";
import type { Opinion } from "../../store/feedback.ts";
import { feedbackButtons } from "./buttons.ts";
import { addNoteButton } from "./notes.ts";

const CHIP_FACES: Record<FeedbackChip, string> = { too_hard: "🥵", not_what_i_asked: "🤔", felt_weird: "😕" };

interface Choice extends Opinion {
  turnId: string;
  role: Role;
  language: Language;
}

function tickedIf(chosen: boolean, one: Button): Button {
  return chosen ? { ...one, label: `${one.label} ✓` } : one;
}

function followUps({ turnId, liked, chip, role, language }: Choice): Button[] {
  if (liked) return [];
  if (role !== "child") return [addNoteButton(turnId, language)];
  return FEEDBACK_CHIPS.map((one) => {
    const label = `${CHIP_FACES[one]} ${say(language, `feedback-${one}`)}`;
    return tickedIf(one === chip, button(label, "chip", turnId, one));
  });
}

/** The card as first sent, with the choice ticked and whatever may follow from it. */
export function withChoice(card: Card, choice: Choice): Card {
  const plain = feedbackButtons(choice.turnId);
  const thumbs = plain.map((one) => tickedIf(one.id.startsWith("like:") === choice.liked, one));
  const others = (card.buttons ?? []).map((row) => row.filter(({ id }) => !plain.some((thumb) => thumb.id === id)));
  const kept = others.filter((row) => row.length > 0);
  const more = followUps(choice);
  const hasRoom = more.length > 0 && kept.length + 2 <= MOST_ROWS;
  return { ...card, buttons: [...kept, ...(hasRoom ? [thumbs, more] : [[...thumbs, ...more]])] };
}
