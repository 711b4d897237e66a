import { matchesIn } from "../../domain/matches.ts";
import { saysAny, wordsOf } from "./guess.ts";

// How a child puts an answer forward, whatever the problem is.

const OFFERS = [
  ...["is it", "i got", "i get", "i put", "i think", "i make it", "my answer", "answer is", "is the answer"],
  ...["me sale", "me da", "creo que", "je trouve", "je pense", "ist es", "ich glaube", "ich denke"],
];
const OFFER = new RegExp(String.raw`\b(?:${OFFERS.join("|")})\b`, "gi");
const LONGEST_OFFER = 8;
const SUM_WORDS = wordsOf(`what whats is it its the i got think answer solve work out no wait meant or so and then
  ok x y r times plus minus of by divided right cuánto cuanto es combien font cest wie viel ist`);

/** Whether it is put forward as the answer, rather than as a reply to some smaller question. */
export function saysFinal(text: string): boolean {
  return saysAny(text, OFFERS);
}

/** "x = 12" and "the answer is 12" are no step on the way, even where 12 is. */
export function namesAnswer(text: string, answer: string | null): boolean {
  const unknown = /^([a-z]) = /.exec(answer ?? "")?.[1];
  const namesUnknown = new RegExp(String.raw`^(?:[a-z]{2,} )*${unknown} ?= ?-?[\d.]+\W*$`, "i");
  return saysAny(text, ["answer"]) || (unknown !== undefined && namesUnknown.test(text));
}

export function offersNumber(text: string): boolean {
  return /^-?\d/.test(text) || (saysFinal(text) && /\d/.test(text));
}

/** "what is 23 x 7" and "is it 161?" leave no room for anything else to have been said. */
export function isPlainSum(text: string): boolean {
  return /\d/.test(text) && wordsOf(text).every((word) => /\d/.test(word) || SUM_WORDS.includes(word));
}

/** Parts a question from the child's own answer at its end: "…how many are left? i got 4". */
export function splitOffer(text: string): { question: string; claimed: string | null } {
  const afterQuestion = text.replace(/[?\s]+$/, "").lastIndexOf("?") + 1;
  const isBare = afterQuestion > 0 && /^\s*[-£$€]?\d\S*( \S+)?\s*$/.test(text.slice(afterQuestion));
  const start = isBare ? afterQuestion : (matchesIn(text, OFFER).at(-1)?.index ?? 0);
  const claimed = text.slice(start).trim();
  const question = text.slice(0, start).trim();
  // "How far is it to the park?" and "how many do I get?" only ask.
  const endsQuestion = /[?.\n]\s*$/.test(text.slice(0, start)) || /\d\S*$/.test(claimed);
  const isOffer = question !== "" && endsQuestion && wordsOf(claimed).length <= LONGEST_OFFER;
  return isOffer ? { question, claimed } : { question: text, claimed: null };
}
