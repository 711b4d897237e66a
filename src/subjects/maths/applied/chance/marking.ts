import type Fraction from "fraction.js";
import { markAmount } from "../../../quantities/answer.ts";
import { UNIT_OF_NAME } from "../../../quantities/units.ts";
import type { Exercise } from "../../../subject.ts";
import { plainValueIn } from "../../numbers.ts";
import { bareReply } from "../../replies.ts";

/** A probability need not be in its lowest terms, and may be a decimal or a percentage, fairly rounded. */
export function markChance(chance: Fraction): Exercise["mark"] {
  const percent = { value: chance.valueOf() * 100, unit: UNIT_OF_NAME.get("%") ?? null, precision: null, others: [] };
  return (reply) => {
    const bare = bareReply(reply).replace(/^(\d+) (?:in|out of) (\d+)$/, "$1/$2");
    if (plainValueIn(bare)?.equals(chance)) return { verdict: "right", given: reply.trim() };
    const isRounded = /^(?:0?\.\d+|[\d.]+ ?%)$/.test(bare);
    return isRounded ? markAmount(bare, { ...percent, mayBeDecimal: true }) : null;
  };
}
