import type { Card } from "../domain/cards.ts";

/** A card that has passed the release check. Channels send nothing else. */
class Checked {
  readonly #card: Card;

  constructor(card: Card) {
    this.#card = structuredClone(card);
  }

  get card(): Card {
    return structuredClone(this.#card);
  }
}

export type { Checked };

/** Text that code wrote for an adult's private chat, where no answer is kept back. */
export function releaseToAdult(card: Card): Checked {
  return new Checked(card);
}
