// The recency-weighted share of right answers, with "ghost" tries before the first, of Galyardt and Goldin's
// Recent-Performance Factors Analysis (2015). docs/learning.md says how the three numbers were chosen.

/** What a try is worth beside the one after it. */
const DECAY = 0.75;
/** The ghosts stand for a child of whom nothing is known. They never fade, so no run makes anything certain. */
const GHOST_TRIES = 1.6;
const GHOST_SHARE_RIGHT = 0.65;

/** The chance that the next answer is right. `credits` are oldest first: 1 for right, 0 for wrong, or in between. */
export function chanceAfter(credits: number[]): number {
  let earned = 0;
  let tried = 0;
  for (const credit of credits) {
    earned = earned * DECAY + credit;
    tried = tried * DECAY + 1;
  }
  return (earned + GHOST_TRIES * GHOST_SHARE_RIGHT) / (tried + GHOST_TRIES);
}
