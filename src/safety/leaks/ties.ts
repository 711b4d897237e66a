import { heard } from "../../domain/words.ts";
import { passageOf } from "../../subjects/maths/answers/passage.ts";
import { keyWords, stemOf } from "../../subjects/maths/answers/words.ts";
import { anyOf, folded } from "../../subjects/maths/phrases.ts";
import { pickedNumber } from "../../subjects/maths/worksheet.ts";

/** The share of a problem's key words that shows a text to be about it. */
const SHARE = 0.5;
const ASKING = new Set(heard("heard-asking-word").flatMap((phrase) => folded(phrase).split(" ")));
const POINTS_BACK = new RegExp(anyOf(heard("heard-points-back")));

function stemsOf(text: string): string[] {
  return keyWords(passageOf(text))
    .filter((word) => !ASKING.has(word))
    .map(stemOf);
}

export function inAnyOrder(formula: string): string {
  return (formula.replace("÷", "/").match(/\d+|\D/g) ?? []).sort().join();
}

/** Whether a text brings up a problem that is not in hand: by its words, by its number, or as "your other question". */
export function tiesTo(text: string, { statement, number }: { statement: string; number?: string | null }): boolean {
  if (POINTS_BACK.test(folded(text)) || (number && pickedNumber(text) === number)) return true;
  const sum = passageOf(statement).formulas.find(({ operators }) => operators.length > 0);
  // A sum's numbers turn up in any working, so only the sum itself counts.
  if (sum && stemsOf(statement).filter((stem) => /\p{L}{4}/u.test(stem)).length < 2) {
    return passageOf(text).formulas.some((one) => inAnyOrder(one.text) === inAnyOrder(sum.text));
  }
  const shown = new Set(stemsOf(text));
  const wanted = [...new Set(stemsOf(statement))];
  const shared = wanted.filter((stem) => shown.has(stem)).length;
  return shared >= Math.max(wanted.length * SHARE, Math.min(2, wanted.length), 1);
}
