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

const TRUE_OR_FALSE = anyOf(heard("heard-true-or-false"));
const TO_BE_JUDGED = new RegExp(`^${TRUE_OR_FALSE}${PAUSE}+(.+?)[.?]?$|^(.+?)${PAUSE}+${TRUE_OR_FALSE}${PAUSE}*$`, "i");
const RELATIONS = { "=": "the same as", ">": "bigger than", "<": "smaller than" };

/** "True or false: 15 is prime" as "is 15 prime". Any other text comes back unchanged. */
export function asYesOrNo(text: string): string {
  const [, first, claim = first] = TO_BE_JUDGED.exec(text) ?? [];
  const inWords = claim?.replace(/ ?[=<>] ?/, (sign) => ` is ${RELATIONS[sign.trim() as keyof typeof RELATIONS]} `);
  const [subject, said, more] = inWords?.split(" is ") ?? [];
  return said && !more ? `is ${subject} ${said}?` : text;
}
