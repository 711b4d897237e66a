import { type Button, button } from "../../domain/cards.ts";

/** The row that ends every reply that is recorded as a turn. */
export function feedbackButtons(turnId: string): Button[] {
  return [button("👍", "like", turnId), button("👎", "dislike", turnId)];
}

/** The outbox topic of a turn's reply. */
export function turnTopic(turnId: string): string {
  return `turn:${turnId}`;
}
