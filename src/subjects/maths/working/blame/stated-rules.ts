import { heard } from "../../../../domain/words.ts";
import { piecesOf, plays, USUAL_STYLE } from "../reading/pieces.ts";
import { plainWord } from "../reading/vocabulary.ts";

// "Add the tops and add the bottoms" holds no sum. It is where working went wrong only if a later sum shows that slip.

/** The slips that children put into words. Each has a `heard-working-rule-ID` message. */
const SAYABLE = ["added-bottoms", "subtracted-bottoms", "flipped-the-wrong-one", "left-to-right", "perimeter-for-area"];

export function statesRule(line: string, slip: string): boolean {
  if (!SAYABLE.includes(slip) || piecesOf(line, USUAL_STYLE).some((word) => plays(word, "not", "correction")))
    return false;
  return heard(`heard-working-rule-${slip}`).some((words) => plainWord(line).includes(plainWord(words)));
}
