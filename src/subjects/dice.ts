import { createHash } from "node:crypto";

/** Chance that repeats: one seed always throws the same numbers. */
export interface Dice {
  /** Both ends included. */
  between(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
}

export function diceFrom(seed: number): Dice {
  let throws = 0;
  const between = (least: number, most: number): number => {
    const chance = createHash("sha1").update(`${seed}:${throws++}`).digest().readUInt32BE() / 2 ** 32;
    return least + Math.floor(chance * (most - least + 1));
  };
  return {
    between,
    pick(choices) {
      const choice = choices[between(0, choices.length - 1)];
      if (choice === undefined) throw new Error("There is nothing to pick from.");
      return choice;
    },
  };
}
