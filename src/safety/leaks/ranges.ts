import { isLabel } from "../../subjects/maths/answers/idioms.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import { placesIn } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { quantitiesIn } from "./mentions.ts";
import type { Finding, Scene } from "./scene.ts";

const BOUNDS = new Phrases(`between, than, above, below, over, under, after, before, least, most, neighbours, neighbors,
  next door, either side, middle, sandwiched, too small, too low, too big, too high, past, isnt, not, entre, zwischen, <, >, _, ?, □`);
const PARITY = new Phrases("even, odd");
const NARROWING = new Phrases(
  "multiple of, times table, ends in, ends with, divisible, prime, square number, perfect square",
);
const MIDWAY = new Phrases("halfway, half way, half - way, midway, in the middle, the middle of");
const FURTHEST_APART = 14;

/** Bounds that leave room for nothing else: "between 38 and 40", "an even number between 54 and 58". */
export function pinningRange({ draft, problem }: Scene, answer: Numeral): Finding {
  const numerals = quantitiesIn(draft);
  const isPinned = numerals.some((first, index) => {
    const second = numerals[index + 1];
    if (!second || second.start - first.end > FURTHEST_APART) return false;
    const isEitherSide = first.value.compare(answer.value) * second.value.compare(answer.value) < 0;
    if (!isEitherSide || draft.formulaAt(first.start) === draft.formulaAt(second.start)) return false;
    if (isWhole(answer.value) && (first.terms || second.terms)) return false;
    const isOwn = problem.has(first.value) && problem.has(second.value);
    return !isOwn && !isLabel(draft, first) && !isLabel(draft, second) && pins(draft, first, second, answer);
  });
  return isPinned ? "leak-narrowed" : null;
}

function pins({ tokens }: Passage, first: Numeral, second: Numeral, { value }: Numeral): boolean {
  const isNear = (phrases: Phrases): boolean => phrases.within(tokens, first.start - 10, second.end + 10);
  if (isNear(MIDWAY) && first.value.add(second.value).div(2).equals(value)) return true;
  if (!BOUNDS.within(tokens, first.start - 5, second.end + 2)) return false;

  const steps = Math.abs(first.value.sub(second.value).valueOf()) * 10 ** (placesIn(value) ?? 2);
  // Among small numbers, two candidates are still a fair share of all there are.
  const tightest = value.abs().gt(10) ? 3 : 2;
  return Math.round(steps) <= (isNear(NARROWING) ? 10 : isNear(PARITY) ? 4 : tightest);
}
