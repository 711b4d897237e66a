import { heard } from "../../domain/words.ts";
import { anyOf, folded } from "./phrases.ts";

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

const CHAT_WORDS = new Set(heard("heard-chat-vocabulary").map(folded));
const CHAT_SIGN = new RegExp(anyOf(heard("heard-chat-sign")), "i");
const CHAT_OPENER = new RegExp(`^${anyOf(heard("heard-chat-opener"))}`, "i");
const LABEL = new RegExp(
  `^\\(?\\d{1,2}[a-z]?\\) |(?<=${anyOf(heard("heard-question-label"))}) ?\\d{1,2}[a-z]?\\b[.:)]?`,
  "i",
);
const MARKS = new RegExp(` ?[([]\\d{1,2} ${anyOf(heard("heard-marks"))}[)\\]]`, "i");
/** The first words of a question may be chat words too: "I have 5", "what is". */
const MOST_WORDS_SHARED = 3;

function bareWord(piece: string): string {
  return folded(piece).replace(/[^\p{L}\p{N}+*/=<>^%£$€-]/gu, "");
}

/** Where a question could start, after a run of chat words that holds a sign of chat. The shortest question is last. */
function startsIn(words: string[]): number[] {
  const run = words.findIndex((word) => word !== "" && !CHAT_WORDS.has(word));
  const starts = Array.from({ length: MOST_WORDS_SHARED + 1 }, (_, shared) => run - MOST_WORDS_SHARED + shared);
  return starts.filter((start) => start > 0 && CHAT_SIGN.test(words.slice(0, start).join(" ")));
}

/** Where it could end, before such a run. */
function endsIn(words: string[]): number[] {
  const run = words.findLastIndex((word) => word !== "" && !CHAT_WORDS.has(word)) + 1;
  const isChat = (rest: string): boolean => CHAT_OPENER.test(rest) && CHAT_SIGN.test(rest);
  return words
    .flatMap((_, end) => (run > 0 && end >= run && isChat(words.slice(end).join(" ")) ? [end] : []))
    .slice(0, 2);
}

/** The questions that a text may hold between chat in any words: "question 3 says … and I don't know what to do". */
export function amidChatWords(text: string): string[] {
  const unlabelled = text.replace(LABEL, "").replace(MARKS, "");
  const pieces = unlabelled.split(/(?<=\s)(?=\S)/);
  const words = pieces.map(bareWord);
  const [starts, ends] = [startsIn(words), endsIn(words)];
  const questions = (starts.length > 0 ? starts : [0]).flatMap((start) =>
    (ends.length > 0 ? ends : [pieces.length]).map((end) => pieces.slice(start, end).join("").trim()),
  );
  return questions.filter((question) => question !== text.trim());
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
