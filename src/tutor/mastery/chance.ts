// The recency-weighted share of right answers, with "ghost" tries before the first, of Galyardt and Goldin's
// Recent-Performance Factors Analysis (2015). One child works in streaks and another is steady, so there is a short
// memory and a long one, each trusted by how well it has foretold this child. docs/mastery.md has the figures.

interface Memory {
  /** What a try is worth beside the one after it. */
  decay: number;
  /** They stand for a child of whom nothing is known, and never fade, so no run makes anything certain. */
  ghostTries: number;
}

const SHORT: Memory = { decay: 0.5, ghostTries: 1 };
const LONG: Memory = { decay: 0.95, ghostTries: 2.4 };
const GHOST_SHARE_RIGHT = 0.6;
/** As in knowledge tracing, the last try may have taught them. */
const LEARNS_FROM_A_TRY = 0.07;
const FIRST_TRUST_IN_SHORT = 0.4;
/** Trust drifts back by this much with each try, so that years of steady work cannot hide a change. */
const TRUST_DRIFT = 0.03;

function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

class Forecast {
  #earned = 0;
  #tried = 0;
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  get chance(): number {
    const { ghostTries } = this.#memory;
    const share = (this.#earned + ghostTries * GHOST_SHARE_RIGHT) / (this.#tried + ghostTries);
    return this.#tried === 0 ? share : between(share, 1, LEARNS_FROM_A_TRY);
  }

  /** Takes in a try, and says how likely it had thought it. */
  see(credit: number): number {
    const likelihood = this.chance ** credit * (1 - this.chance) ** (1 - credit);
    this.#earned = this.#earned * this.#memory.decay + credit;
    this.#tried = this.#tried * this.#memory.decay + 1;
    return likelihood;
  }
}

/** The chance that the next answer is right. `credits` are oldest first: 1 for right, 0 for wrong, or in between. */
export function chanceAfter(credits: number[]): number {
  const short = new Forecast(SHORT);
  const long = new Forecast(LONG);
  let trustInShort = FIRST_TRUST_IN_SHORT;
  for (const credit of credits) {
    const forShort = trustInShort * short.see(credit);
    const forLong = (1 - trustInShort) * long.see(credit);
    trustInShort = between(forShort / (forShort + forLong), FIRST_TRUST_IN_SHORT, TRUST_DRIFT);
  }
  return between(long.chance, short.chance, trustInShort);
}
