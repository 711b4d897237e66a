import { spelt } from "../subjects/maths/answers/number-words.ts";
import { tokenise } from "../subjects/maths/answers/tokens.ts";
import { inHand, openHomework, type Scene } from "./scene.ts";

// Tells from its size alone whether a turn could take tens of milliseconds. Dense algebra costs about 4 ms a symbol,
// prose far less, and each open task about 1 ms to guard.

const MOST_SYMBOLS = 20;
const MOST_CHARACTERS = 600;
/** Among words, every stretch around each number is tried as a problem, so the two multiply. */
const MOST_SYMBOLS_BY_CHARACTERS = 2400;
const MOST_OPEN_TASKS = 30;
/** A number, a sign or a letter that stands alone. "I" and "a" are words. */
const SYMBOL = /\d+(?:[.,]\d+)?|[=+×÷*^<>]|(?<![\p{L}'’])(?![aiAI])\p{L}(?![\p{L}'’])/gu;

function symbolsIn(text: string): number {
  const tokens = tokenise(text);
  const numberWords = tokens.filter((_, place) => spelt(tokens, place) !== null);
  return numberWords.length + (text.match(SYMBOL)?.length ?? 0);
}

export function isHeavyText(text: string): boolean {
  if (text.length > MOST_CHARACTERS) return true;
  const symbols = symbolsIn(text);
  return symbols > MOST_SYMBOLS || symbols * text.length > MOST_SYMBOLS_BY_CHARACTERS;
}

export function isHeavyTurn(scene: Scene, said: string): boolean {
  const guarded = openHomework(scene).length + scene.siblingsTasks.length;
  return guarded > MOST_OPEN_TASKS || isHeavyText(said) || isHeavyText(inHand(scene)?.statement ?? "");
}
