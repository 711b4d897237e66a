import { heard } from "../../domain/words.ts";
import { anyOf } from "./phrases.ts";

// What stands around a question and changes nothing in it. The lists are closed: an unknown word may matter.

const PAUSE = String.raw`[\s,.:;!?\p{Extended_Pictographic}]`;
const CHAT_BEFORE = new RegExp(`^(?:${anyOf(heard("heard-chat-before"))}(?!['’\\d])${PAUSE}+)+(?<![.:])`, "iu");
const CHAT_AFTER = new RegExp(`(?:${PAUSE}{1,4}${anyOf(heard("heard-chat-after"))}){1,12}${PAUSE}*$`, "iu");
/** "Can you help me with the one on the sheet:" */
const PLEA = new RegExp(`^[^\\d:]{0,30}${anyOf(heard("heard-plea"))}[^\\d:]{0,20}: (?=\\p{L}{3})`, "iu");

/** The question in "hiya im stuck on 3/4 of 28 pls". */
export function withoutManners(text: string): string {
  const question = text
    .replace(/(?<=\b(?:i|don|can|it|that|here))['’](?=[mts]\b)/gi, "")
    .replace(PLEA, "")
    .replace(CHAT_BEFORE, "")
    .replace(CHAT_AFTER, "");
  return question.length < text.replace(/['’]/g, "").length ? question : text;
}

const [TRUE_OR_FALSE, SAYS, IS_THAT_SO, WHETHER] = ["true-or-false", "someone-says", "is-that-so", "whether"].map(
  (id) => anyOf(heard(`heard-${id}`)),
);
/** Each holds a claim for the child to judge. */
const FRAMES = [
  `^${TRUE_OR_FALSE}${PAUSE}+(.+?)[.?]?$`,
  `^(.+?)${PAUSE}+${TRUE_OR_FALSE}${PAUSE}*$`,
  `^[a-z. ]{2,20} ${SAYS},? (?:that )?["“]?(.+?)["”.,]* ${IS_THAT_SO}\\D{0,40}$`,
  // "Check if 23 × 7 is 161" is the child's own answer to a sum.
  `^[a-z ]{0,20}${WHETHER} (.+? is [a-z].+?)[.?]?$`,
].map((frame) => new RegExp(frame, "i"));
const RELATIONS = { "=": "the same as", ">": "bigger than", "<": "smaller than" };

/** "True or false: 15 is prime" as "is 15 prime". Any other text comes back unchanged. */
export function asYesOrNo(text: string): string {
  const claim = FRAMES.map((frame) => frame.exec(text)?.[1]).find(Boolean);
  const inWords = claim
    ?.replace(/ is (?=[-£$€]?\d)/, " = ")
    .replace(/ ?[=<>] ?/, (sign) => ` is ${RELATIONS[sign.trim() as keyof typeof RELATIONS]} `);
  const [subject, said, more] = inWords?.split(" is ") ?? [];
  return said && !more ? `is ${subject} ${said}?` : text;
}
