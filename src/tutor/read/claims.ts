import type { Problem } from "../../domain/problems.ts";
import { plainWording } from "../../subjects/maths/wording.ts";
import {
  lengthAt,
  namesOperation,
  numbersIn,
  opensWith,
  placesOf,
  says,
  tellingWords,
  wordsBesides,
  wordsOf,
} from "../hearing.ts";
import { asksForNumber } from "./word-problems.ts";

// How a child puts an answer forward, whatever the problem is.

const LONGEST_CLAIM = 14;
const MOST_WORDS_OF_UNIT = 2;
const BARE_AMOUNT = /^\s*[-£$€]?\d\S*( \S+)?\s*$/;
const MARKS_OR_LABEL = /^\s*(?:[([]\d[^)\]]*[)\]])?\s*(?:\p{L}+:|[-–=])?/u;
const OPTION = /^\(?a\)/i;

/** "I got 12" and "is it 12?" put it forward as the answer, unless it answers the question on the table. */
export function offers(text: string): boolean {
  return says(text, "heard-offer") && !opensWith(text, "heard-why");
}

/** "x = 12" and "the answer is 12" are no step on the way, even where 12 is. */
export function namesAnswer(text: string, { answer }: Pick<Problem, "answer">): boolean {
  if (says(text, "heard-answer")) return true;
  const unknown = /^([a-z]) = /.exec(answer ?? "")?.[1];
  if (unknown === undefined) return false;
  // "x = 2 or x = 3", and "x = 2, 3".
  const twoSolutions = new RegExp(
    `^\\W*${unknown} ?= ?[-−\\d./]+ ?(?:,|\\p{L}{1,4}) ?(?:${unknown} ?= ?)?[-−\\d./]+\\W*$`,
    "iu",
  );
  if (twoSolutions.test(text)) return true;
  const [, letter] = /(?:^|[^\w+×*/−-]\s*)([a-z]) ?(?:=|is) ?-?[\d./]+\W*$/i.exec(text) ?? [];
  return letter?.toLowerCase() === unknown && text.split("=").length <= 2;
}

/** "what is 23 x 7" and "is it 161?" leave no room for anything else to have been said. */
export function isPlainSum(text: string): boolean {
  const rest = wordsBesides(text, "heard-offer", "heard-asks-outright", "heard-sum-word");
  return /\d/.test(text) && wordsOf(text).length < 60 && rest.every((word) => word.length === 1 || /\d/.test(word));
}

/** "60 to 100 is 40" says something of its numbers. */
function isStatement(text: string): boolean {
  const words = wordsOf(text);
  const isNumber = (word = ""): boolean => /^\d/.test(word);
  return words.some((_, place) => {
    const length = lengthAt(words, place, "heard-comes-to");
    return length > 0 && isNumber(words[place - 1]) && isNumber(words[place + length]);
  });
}

/** In "is it because of the 8" the number is a reason, not an answer. */
function isOnlyReason(text: string): boolean {
  const words = wordsOf(text);
  const reason = words.findIndex((_, place) => lengthAt(words, place, "heard-reason") > 0);
  return reason >= 0 && reason < words.findIndex((word) => /\d/.test(word));
}

/** "is it 12 or maybe 13" says nothing of how they got there. */
export function isOnlyNumbers(text: string): boolean {
  if (namesOperation(text) || says(text, "heard-do-other") || says(text, "heard-because") || isStatement(text))
    return false;
  const rest = tellingWords(wordsBesides(text, "heard-offer", "heard-sum-word").join(" "));
  const isPair =
    numbersIn(text).length === 2 &&
    !says(text, "heard-or") &&
    (says(text, "heard-and-more") || says(text, "heard-likening"));
  return !isPair && rest.filter((word) => !/\d/.test(word)).length < 2;
}

/** A number that stands at the end, or with no words but the question's own: not the 4 of "4 isn't prime" or "4 places". */
export function isPutForward(text: string, { statement, answer }: Pick<Problem, "statement" | "answer">): boolean {
  if (isOnlyReason(text)) return false;
  const own = wordsOf(`${statement} ${answer}`);
  const words = wordsBesides(text, "heard-sum-word", "heard-after-reply");
  const last = words.findLastIndex((word) => /\d/.test(word));
  const isForeign = (word: string): boolean => !own.includes(word) && !/\d/.test(word);
  const [before, after] = [words.slice(0, Math.max(0, last)), words.slice(last + 1)].map((part) =>
    tellingWords(part.join(" ")).filter(isForeign),
  );
  // "The pi r squared one" offers no 1.
  const isSpelt = !/\d/.test(text) && /\d/.test(answer ?? "");
  const spelt = wordsBesides(plainWording(text), "heard-sum-word", "heard-after-reply", "heard-offer");
  if (isSpelt && tellingWords(spelt.join(" ")).filter(isForeign).length > 0 && spelt.length > 2) return false;
  if (says(text, "heard-compared-with") && /^\D*\d+\D*$/.test(answer ?? "") && !answer?.match(/[<>≤≥]/)) return false;
  // "Two negatives" and "one has to be negative" offer no 2 and no 1.
  const [, counted = ""] = /\d/.test(text) ? [] : (/^\D*\d+ (\D+)$/.exec(plainWording(text)) ?? []);
  const isCounting = tellingWords(wordsBesides(counted, "heard-after-reply", "heard-sum-word").join(" ")).some(
    isForeign,
  );
  if (/\d/.test(answer ?? "") && (isCounting || (!/\d/.test(text) && says(text, "heard-must-be")))) return offers(text);
  const isCopied = numbersIn(text).every((number) => numbersIn(statement).includes(number));
  if (last >= 0 && isCopied && (offers(text) ? `${after}` : `${before}${after}`) !== "") return false;
  if (offers(text)) return true;
  // "There's a 0 in the middle" goes on past its number, and says something of it.
  const goesOn = wordsOf(text.replace(/^.*\d/s, "")).length > MOST_WORDS_OF_UNIT && !says(text, "heard-because");
  if (last >= 0 && goesOn && after?.some((word) => !own.includes(`${word}s`))) return false;
  const isRemark = ["heard-goes-on", "heard-of-a-part", "heard-places"].some((id) => says(text, id));
  return !isStatement(text) && !(isRemark && after?.length);
}

/** "6 12 18 24" counts on in one of the task's numbers. Where it got to is an answer only to a product. */
export function countedTo(
  text: string,
  { statement }: Pick<Problem, "statement">,
): { last: string; isAnswer: boolean } | null {
  if (/[=^(²³]|\d[a-z]\b/.test(text)) return null;
  const numbers = numbersIn(text);
  const step = Number(numbers[2]) - Number(numbers[1]);
  const given = numbersIn(statement).map(Number);
  const isEven = numbers.every((number, place) => Number(number) === Number(numbers[0]) + place * step);
  // "9 10 11 12 13" counts on from the 8 of 5 + 8.
  const isByOnes = isEven && Math.abs(step) === 1 && /^\d+ [+−] \d+$/.test(statement) && numbers.length > 2;
  if (
    isByOnes &&
    given.includes(Number(numbers[0]) - step) &&
    given.some((count) => Math.abs(count - numbers.length) < 2)
  )
    return { last: numbers.at(-1) ?? "", isAnswer: true };
  // On 6 + □ = 14, they count on from one of its numbers towards the other.
  const isCountingOn =
    isEven && Math.abs(step) === 1 && numbers.length > 3 && given.includes(Number(numbers[0]) - step);
  if (isCountingOn && given.includes(Number(numbers.at(-1)))) return { last: numbers.at(-1) ?? "", isAnswer: false };
  const areMultiples =
    numbers.length > 3 && numbers.every((one) => given.some((by) => by > 1 && Number(one) % by === 0));
  if (numbers.length < 3 || !((isEven && step > 1 && given.includes(step)) || areMultiples)) return null;
  const isProduct = /^\d+ × \d+$/.test(statement);
  const hasCountedAll =
    given.some((count) => count !== step && numbers.length >= count) ||
    numbers.length >= Math.max(...given) ||
    Number(numbers[0]) !== step;
  return { last: numbers.at(-1) ?? "", isAnswer: isEven && isProduct && hasCountedAll };
}

/** What follows "my anser is", however that was spelt. */
export function offered(text: string): string | null {
  const last = placesOf(text, "heard-offer").at(-1);
  return last ? last.after : null;
}

/** The value that they call their own, amid a question or someone else's: "I get 392 but the book says 382". */
export function ownClaim(text: string): string | null {
  const [, claim, rest = ""] = /^(?:its |it's )?((?:[a-z] ?= ?)?[-£$€]?\d\S*)(.*)$/is.exec(offered(text) ?? "") ?? [];
  const isAsking = opensWith(rest, "heard-asking-word") && !/\d/.test(rest);
  const isSecondThought = rest === "" && says(text, "heard-but-mine");
  return claim && (isAsking || isSecondThought || says(rest, "heard-someone-else"))
    ? claim.replace(/[,.?]$/, "")
    : null;
}

/** Parts a question from the child's own answer at its end: "…how many are left? i got 4". */
export function splitClaim(text: string): { question: string; claimed: string | null } {
  const afterQuestion = text.replace(/[?\s]+$/, "").lastIndexOf("?") + 1;
  const tail = text.slice(afterQuestion);
  if (afterQuestion > 0 && (BARE_AMOUNT.test(tail) || offers(tail))) {
    return { question: text.slice(0, afterQuestion).trim(), claimed: tail.trim() };
  }
  const { before: question = "", from: claimed = "" } = placesOf(text.trim(), "heard-offer").at(-1) ?? {};
  // "How far is it to the park?" and "how many do I get?" only ask.
  const endsQuestion = /[?.\n]\s*$/.test(question) || /\d\S*$/.test(claimed);
  const isClaim = question !== "" && endsQuestion && claimed.split(/\s+/).length <= LONGEST_CLAIM;
  return isClaim ? { question: question.trim(), claimed } : { question: text, claimed: null };
}

/** The same on a sheet that is handed in for marking, where whatever follows a question is their answer to it. */
export function splitAnswered(item: string): ReturnType<typeof splitClaim> {
  const end = item.includes("?") ? item.lastIndexOf("?") : item.search(/[.:] /);
  const claimed = item
    .slice(end + 1)
    .replace(MARKS_OR_LABEL, "")
    .trim();
  const isAnswer = end > 0 && claimed !== "" && !opensWith(claimed, "heard-instruction") && !OPTION.test(claimed);
  return isAnswer && !asksForNumber(claimed) ? { question: item.slice(0, end + 1), claimed } : splitClaim(item);
}

/** The same where a model has said what the question is. Null unless the item opens with the end of that question. */
export function splitAfter(question: string, item: string): ReturnType<typeof splitClaim> | null {
  const pieces = item.split(/(?<=\s)(?=\S)/);
  const asked = ` ${wordsOf(question).join(" ")}`;
  const ends = (count: number): boolean => asked.endsWith(` ${wordsOf(pieces.slice(0, count).join("")).join(" ")}`);
  const length = pieces.findLastIndex((_, place) => ends(place + 1)) + 1;
  const claimed = pieces.slice(length).join("").replace(MARKS_OR_LABEL, "").trim();
  return length > 0 ? { question, claimed: claimed || null } : null;
}
