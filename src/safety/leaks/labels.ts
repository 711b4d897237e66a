import { isLabel, STAGES } from "../../subjects/maths/answers/idioms.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { leakWords } from "../phrases/vocabulary.ts";
import { oncePer, type Scene } from "./scene.ts";

const WINKING = new Phrases(`wink, coincidence, coincidentally, no reason, unrelated, nudge nudge, hint hint, my drift,
  know what i mean, what youll get, what you will get, that many, this many, same number, only hint you need, your answer too, the answer too`);
const KNOWING = new Phrases("😉, 😏, happens to be, lucky, same as");
const LEADS_TO_QUESTION = new Phrases(
  "at, on, to, for, with, in, of, about, try, do, read, start, tackle, question, hint, step, clue, tip, now, next",
);
const LEADS_TO_STEP = new Phrases(leakWords("leads to a step"));
const LOOKING_BACK = new Phrases("your, you, youve, youre, again, back, check, recheck, look, book, sheet, worksheet");
const HEADING_MARKS = wordSet(": ) . - — , ! ( /");
const STOPS = wordSet(". ! ? : ,");
const NEAR = 20;
/** Any method has this many steps. A later one needs something to show that it exists. */
const USUAL_STEPS = 3;

const winks = oncePer(({ tokens }) => WINKING.within(tokens));
const isKnowing = oncePer(({ tokens }) => KNOWING.within(tokens));

/** Whether a label or turn of phrase that holds the answer is likely to mean only what it says. */
export function isPlausibleTalk(scene: Scene, numeral: Numeral): boolean {
  const { draft } = scene;
  if (winks(draft) || !isInProse(draft, numeral)) return false;
  if (!isLabel(draft, numeral)) return true;
  if (isKnowing(draft)) return false;

  const hasSign = ["number", "#"].includes(draft.at(numeral.start - 1));
  const name = numeral.start - (hasSign ? 2 : 1);
  if (STAGES.from(draft.tokens, name)) return numbersAStep(scene, numeral, name);
  // "Try number 4" names a question; "number 4" amid other words may be the answer.
  const isLoose = draft.at(numeral.start - 1) === "number" && isWord(draft.at(name));
  return !isLoose || LEADS_TO_QUESTION.before(draft.tokens, numeral.start - 1) > 0;
}

/** A babbling model gives its words no capital or stop, and runs numbers together: "twelve 5 steps". */
function isInProse(draft: Passage, { start, end }: Numeral): boolean {
  const sentence = draft.sentenceAt(start);
  const around = draft.tokens.slice(Math.max(sentence.start, start - NEAR), Math.min(sentence.end, end + NEAR));
  const isWritten = around.some(({ text, written, joined }) => text !== written || (joined && STOPS.has(text)));
  const before = draft.formulaAt(start - 1);
  return isWritten && !(before?.end === start && !before.hasLetters);
}

/** `name` is where the word "step", or its like, stands. */
function numbersAStep({ draft, said }: Scene, numeral: Numeral, name: number): boolean {
  const { tokens } = draft;
  const { end, value } = numeral;
  const isNamedIn = (passage: Passage, number: Numeral["value"]): boolean =>
    passage.sized(number).some(({ start }) => passage.at(start - 1) === draft.at(numeral.start - 1));
  if (said.some((message) => isNamedIn(message, value))) return true;

  const sentence = draft.sentenceAt(name);
  const opensClause = !isWord(draft.at(name - 1)) && !draft.formulaAt(name - 1);
  const isHeading = draft.at(end) === ":" || (opensClause && HEADING_MARKS.has(draft.at(end)));
  if (isHeading && end + 1 < tokens.length) return true;

  if (isNamedIn(draft, value.sub(1))) return true;
  const isSubject = opensClause && isWord(draft.at(end));
  const isLedTo = LEADS_TO_STEP.before(tokens, name) > 0 || (draft.at(name - 1) === "try" && value.lt(USUAL_STEPS));
  const exists = value.lte(USUAL_STEPS) || LOOKING_BACK.within(tokens, sentence.start, sentence.end);
  return (isSubject || isLedTo) && exists;
}
