import { type Button, button, type Card } from "../../domain/cards.ts";
import type { Language, Translated } from "../../domain/language.ts";
import type { Role } from "../../domain/people.ts";
import { FEEDBACK_CHIPS, type FeedbackChip } from "../../domain/turns.ts";
import type { Opinion } from "../../store/feedback.ts";
import { feedbackButtons } from "./buttons.ts";
import { addNoteButton } from "./notes.ts";

const MOST_ROWS = 5;

const CHIP_LABELS: Record<FeedbackChip, Translated> = {
  too_hard: { en: "🥵 Too hard", es: "🥵 Muy difícil", fr: "🥵 Trop dur", de: "🥵 Zu schwer" },
  not_what_i_asked: {
    en: "🤔 Not what I asked",
    es: "🤔 No pedí eso",
    fr: "🤔 Pas ma question",
    de: "🤔 Nicht meine Frage",
  },
  felt_weird: { en: "😕 Felt weird", es: "😕 Fue raro", fr: "😕 C'était bizarre", de: "😕 War komisch" },
};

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
  if (role !== "child") return [addNoteButton(turnId)];
  return FEEDBACK_CHIPS.map((one) => tickedIf(one === chip, button(CHIP_LABELS[one][language], "chip", turnId, one)));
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
