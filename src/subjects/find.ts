import { LIMITS } from "../domain/limits.ts";
import { remembering } from "../domain/remembering.ts";
import { heard } from "../domain/words.ts";
import { inPlainNumbers, type Locale } from "./locale.ts";
import { bounded } from "./maths/algebra/engine/effort.ts";
import { isQualified } from "./maths/algebra/qualifiers.ts";
import { ESTIMATING } from "./maths/answers/estimates.ts";
import { tokenise } from "./maths/answers/tokens.ts";
import { areTotalled, carriesOn, claimsFor, type Sum } from "./maths/find/claims.ts";
import { isEverydayNumber } from "./maths/find/everyday.ts";
import { isOnlyAPart, isToldInStory, type Surroundings } from "./maths/find/leftovers.ts";
import { questionForEach, questionsAskedTogether } from "./maths/find/several.ts";
import { bare, FUNCTIONS, isNotation, isSign } from "./maths/find/words.ts";
import { allOf } from "./maths/numbers.ts";
import { anyOf, isProblemWord } from "./maths/phrases.ts";
import { inUsualSpelling, respelt } from "./maths/spelling.ts";
import { sentencesIn } from "./maths/told.ts";
import { plainWording } from "./maths/wording.ts";
import { splitWorksheet } from "./maths/worksheet.ts";
import { type Reading, readProblem, readWording, type Solved } from "./solve.ts";

export interface FoundProblem extends Solved {
  /** The child's own result, when they wrote one with the problem. */
  claimed: string | null;
}

interface Found extends Sum {
  reading: Reading;
}

const LONGEST_IN_WORDS = 40;
const LONGEST_IN_CHAT = 16;
/** More problems than this in one passage are a list, not the parts of one question. */
const MOST_PARTS = 2;
const LONGEST_IN_SENTENCES = 700;
const FEWEST_WORDS_IN_SENTENCES = 8;
/** "How many faces has a cube" has no digits to show that it is maths, so it must run to the end of its clause. */
const FEWEST_WORDS_WITHOUT_NOTATION = 3;
/** Once the topics have been shown this many words of one message, only the shortest few at each place are tried. */
const THOROUGH_WORDS = 12_000;
/** For a whole message. Once they are spent, the rest of its algebra is left unread. */
const ALGEBRA_STEPS = 150_000;

/** Every problem that code can read anywhere in a message, in order and once each. */
export function findProblems(text: string, locale?: Locale): FoundProblem[] {
  return locale ? searched(text, locale) : [...remembered(text)];
}

/** The problem that a text sets: all of it, or the only one in a short message that leaves no number over. */
export function problemAsked(text: string): Solved | null {
  return readingAsked(text)?.solved ?? null;
}

export function readingAsked(text: string): Reading | null {
  const whole = readProblem(text);
  if (whole || text.length > LONGEST_IN_SENTENCES) return whole;
  const wording = plainWording(text);
  const [only, ...others] = wording.split(" ").length <= LONGEST_IN_CHAT ? findProblems(text) : [];
  const countIn = (words: string): number => words.match(/\d+(?:[.,]\d+)*|[⁰¹²³⁴-⁹]+/g)?.length ?? 0;
  const isWhole = only && others.length === 0 && countIn(plainWording(only.problem)) >= countIn(wording);
  return isWhole && only.claimed === null ? readProblem(only.problem) : null;
}

const remembered = remembering(16, (text) => searched(text));

/** "-2 -1 0 1" takes nothing away. */
const ROW_OF_NUMBERS = /^-\d+(?: -\d+)+(?: \d+){2,}$/;

function searched(text: string, locale?: Locale): FoundProblem[] {
  if (text === "" || ROW_OF_NUMBERS.test(text)) return [];
  const message = text.slice(0, LIMITS.messageCharacters * LIMITS.pages);
  const problems = new Map<string, FoundProblem>();
  const search = new Search();
  const inPassage = (passage: string): FoundProblem[] => {
    const plain = inPlainNumbers(passage, locale);
    return plain === null ? [] : search.problemsIn(plain);
  };
  for (const found of bounded(() => passagesOf(message).flatMap(inPassage), ALGEBRA_STEPS) ?? []) {
    problems.set(found.problem, { ...found, claimed: found.claimed ?? problems.get(found.problem)?.claimed ?? null });
  }
  return [...problems.values()];
}

/** "7x6= 9x4= 8x8=": the last sign has nothing after it, so none of them joins two sums. */
const BLANKS_IN_A_ROW = /^[^=\n]*\d ?=(?: [^=\n]*\d ?=)+\s*$/;
const BULLET = /^[ \t]*[-*•] (?=.*\n[ \t]*[-*•] )|(?<=\n)[ \t]*[-*•] /gm;

/** A worksheet's items are read one by one, each under the instruction at the top: "Simplify:". */
function passagesOf(message: string): string[] {
  const items = splitWorksheet(message);
  if (items.length === 0 && BLANKS_IN_A_ROW.test(message)) return message.split("=");
  if (items.length === 0) return [message.replace(BULLET, "")];
  const firstWord = items[0]?.text.split(" ")[0] ?? "";
  const [top = ""] = message.split(/(?:^|\s)\(?(?:\d{1,3}[a-z]?|[a-z])[.):]/i, 1);
  const heading = top.length < message.indexOf(firstWord, top.length) ? top.slice(-200).trim() : "";
  const instruction = /\d/.test(heading) ? "" : heading;
  return [top, ...items.map(({ text }) => `${instruction}\n${text}`)];
}

class Search {
  private wordsTried = 0;
  private spelt: string[] = [];

  problemsIn(passage: string): FoundProblem[] {
    const several = passage.length > LONGEST_IN_SENTENCES ? null : severalIn(passage);
    if (several) return several.map(({ solved }) => ({ ...solved, claimed: null }));
    const wording = plainWording(inUsualSpelling(passage));
    const words = wording.split(" ");
    // Only the topics see words respelt: the "think" of "I think it's 7" is no slip for "thank".
    this.spelt = respelt(wording).split(" ");
    // A question in sentences has words of its own, which would stop the search.
    const whole = readProblem(passage);
    const isSentence = whole && (words.length >= FEWEST_WORDS_IN_SENTENCES || whole.isWhole);
    if (isSentence && !whole.isWhole) return [{ ...whole.solved, claimed: null }];
    const among = this.problemsAmong(words);
    const found = among.length > 0 ? among : amidChat(passage);
    // Such a topic reads past chat, and must not take from an earlier one a question that both can read.
    if (found.length === 1 && found[0]?.answer === whole?.solved.answer && whole?.isWhole) return found;
    // A piece of it would leave something out: the "in pounds" of "85p + 65p in pounds".
    if (whole && among.length === 1 && among[0]?.claimed === null) return [{ ...whole.solved, claimed: null }];
    // A short question may have no piece to find: "how many quarters are in 3".
    const isShortQuestion = among.length === 0 && /[a-z]{5}/.test(wording);
    if (whole && (isSentence || isShortQuestion)) return [{ ...whole.solved, claimed: null }];
    return found;
  }

  private problemsAmong(words: string[]): FoundProblem[] {
    const found: Found[] = [];
    for (let start = 0; start < words.length; start++) {
      const previous = found.at(-1);
      // In "3 x 7 = 21 140 + 21", the 21 is a result and not the start of 21 140.
      if (previous && carriesOn(words, previous, start) && /^\d+ \d/.test(words.slice(start, start + 2).join(" ")))
        continue;
      const next = this.longestFrom(words, start);
      if (!next) continue;
      start = next.end - 1;
      if (previous && areTotalled(words, previous, next)) found.pop();
      else if (!isWorking(words, next, previous) && !asksForEstimate(words, next) && !isInsideQuestion(words, next))
        found.push(next);
    }
    const claims = claimsFor(words, found);
    const around = found.map(({ start, end }, index) => ({
      before: words.slice(found[index - 1]?.end, start),
      own: words.slice(start, end),
      after: words.slice(end, found[index + 1]?.start),
    }));
    const isPart = (piece: Surroundings, index: number): boolean =>
      isToldInStory(piece) || (!claims[index] && isOnlyAPart(piece, index < found.length - 1));
    if (found.length <= MOST_PARTS && around.some(isPart)) return [];
    return found.flatMap(({ reading }, index) => {
      const { before = [], after = [] } = around[index] ?? {};
      if (found.length === 1 && !claims[index] && isOnlyData(before, after)) return [];
      if (reading.topic.strand === "algebra" && isQualified(before, after)) return [];
      return [{ ...reading.solved, claimed: claims[index] ?? null }];
    });
  }

  private longestFrom(words: string[], start: number): Found | null {
    if (!mayStart(this.spelt, start)) return null;
    const ends = endsFrom(this.spelt, start);
    const tried = this.wordsTried > THOROUGH_WORDS ? ends.slice(0, 2) : ends;
    // In "is 23 x 7 161?" the last number is the child's answer, not the end of 7 161.
    const isYesOrNo = YES_OR_NO.has(words[start - 1] ?? "") && (start === 1 || !isProblemWord(words[start - 2] ?? ""));
    const beforeAnswer = isYesOrNo ? tried.filter((end) => /^\d{3}\b/.test(words[end] ?? "")) : [];
    for (const end of [...beforeAnswer, ...tried.toReversed()]) {
      this.wordsTried += end - start;
      const reading = readWording(this.spelt.slice(start, end).join(" "));
      if (reading && !isEverydayNumber(words, start, end))
        return { reading, answer: reading.exercise.answer, start, end };
    }
    return null;
  }
}

/** Several things asked of the same givens, or the same asked of several. Null unless each of them can be read. */
function severalIn(passage: string): Reading[] | null {
  const [together, ofEach] = [questionsAskedTogether(passage), questionForEach(passage)];
  const questions = together.length > 0 || readProblem(passage) ? together : ofEach;
  return questions.length > 1 ? allOf(questions.map(readProblem)) : null;
}

const OWN_ANSWER = new RegExp(`[ ,]*${anyOf(heard("heard-own-answer"))} +([^\\n]{0,8}\\d[^\\n]{0,20}?)[ ?.!]*$`, "i");

/** A question in sentences, with chat around it or the child's answer after it: "… How many are left? I got 7". */
function amidChat(passage: string): FoundProblem[] {
  if (passage.length > LONGEST_IN_SENTENCES || !/\d/.test(passage)) return [];
  const own = OWN_ANSWER.exec(passage);
  const sentences = sentencesIn(passage.slice(0, own?.index)).map(({ text }) => text);
  const question = sentences.join(" ");
  const isSentence = question.split(" ").length >= FEWEST_WORDS_IN_SENTENCES;
  const reading = question !== passage && (own || isSentence) ? readProblem(question) : null;
  return reading ? [{ ...reading.solved, claimed: own?.[1] ?? null }] : [];
}

const OF_RATIOS = /\b[a-z] : [a-z]\b|\bratios?\b| = \S+ : □/;
const ROMAN = /^[mdclxvi]+,?$/;
const YES_OR_NO = new Set(heard("heard-yes-or-no-question"));
function mayBeInProblem(word: string): boolean {
  return !/^[a-z]{4,}$/.test(bare(word)) || ROMAN.test(word) || isProblemWord(bare(word));
}

/** Whether one sum carries on across the space before this word. A piece of a sum is not a problem. */
function isJoined(words: string[], index: number): boolean {
  const [further, before = "", after = "", beyond] = [
    words[index - 2],
    words[index - 1],
    words[index],
    words[index + 1],
  ];
  if (!before || !after || before.endsWith(",")) return false;
  // An x before a sign is a letter, not times.
  if (isSign(before) && !(before === "x" && isSign(after)))
    return isNotation(further) && !further?.endsWith(",") && isNotation(after);
  if (isSign(after)) return isNotation(before) && isNotation(beyond);
  return (
    FUNCTIONS.has(before) ||
    (/[-+×*÷/^(]$/.test(before) && isNotation(after)) ||
    (isNotation(before) && /^[+×*÷/^)]/.test(after))
  );
}

function mayStart(words: string[], start: number): boolean {
  const word = bare(words[start]);
  const isDash = word === "-" && start > 0;
  // "The number that is 5 more than 3" asks nothing with its "is".
  const isMidSentence = YES_OR_NO.has(word) && /^(?:that|it|which|number|what|much|many)$/.test(words[start - 1] ?? "");
  return !isDash && !isMidSentence && !isJoined(words, start) && (isNotation(word) || mayBeInProblem(word));
}

const BARE_LIST_ITEM = /^(?:[\d.,]+|and|or)$/;

/** Letters that are also words, as children type. */
const CHAT_LETTERS = new Set("i u a y k r n o".split(" "));

/** The "i" of "7 x 6 i always forget it" is no unknown: no sign ties it to the sum, and the sum has no other. */
function endsInChat(sum: string[]): boolean {
  const letter = bare(sum.at(-1));
  if (!CHAT_LETTERS.has(letter) || !/[\d)²³]$/.test(sum.at(-2) ?? "")) return false;
  return !sum.slice(0, -1).some((word) => isNotation(word) && word.includes(letter));
}

function endsFrom(words: string[], start: number): number[] {
  const ends: number[] = [];
  let hasNotation = false;
  let hasTask = false;
  for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_IN_WORDS); end++) {
    const word = words[end - 1] ?? "";
    if (!mayBeInProblem(word)) break;
    hasNotation ||= isNotation(word);
    const mayBeAllWords =
      end - start >= FEWEST_WORDS_WITHOUT_NOTATION && (word.endsWith(",") || end === words.length || ROMAN.test(word));
    hasTask ||= !BARE_LIST_ITEM.test(word);
    const leavesResult = word === "=" && isNotation(words[end]);
    const isCut = leavesResult || isJoined(words, end) || endsInChat(words.slice(start, end));
    if ((hasNotation || mayBeAllWords) && hasTask && !isCut) ends.push(end);
  }
  return ends;
}

/** "The factors of 12" in "the sum of the factors of 12" is only a piece of what is asked. */
function isInsideQuestion(words: string[], { start, end }: Found): boolean {
  const [further = "", before = "", first = ""] = [words[start - 2], words[start - 1], words[start]];
  // "The 10th and 5th terms" are not the numbers 10 and 5.
  if (/\d(?:st|nd|rd|th)$/.test(words[end - 1] ?? "") && /^terms?\b/.test(words[end] ?? "")) return true;
  // Among ratios, a colon is no division.
  if (words.slice(start, end).includes(":") && OF_RATIOS.test(words.join(" "))) return true;
  if (!/^[a-z]{2,}$/.test(first)) return false;
  if (/^(?:more|less)$/.test(first) && /^\d+$/.test(before)) return true;
  // A long word that no topic knows makes it another thing: "interquartile range".
  if (/^[a-z]{10,}$/.test(before) && !isProblemWord(before) && !/^(?:wh|how|is|can)/.test(first)) return true;
  const isListCutShort =
    /^(?:and )?[b-hj-tv-z]\b/.test(words.slice(end, end + 2).join(" ")) &&
    words.slice(start, end).some((word) => /\d,$/.test(word));
  if (isListCutShort || (first === "mean" && /^(?:i|you|u|dont|didnt)$/.test(before))) return true;
  return (
    /^(?:of|than|between|many|second|third|odd|even|prime|largest|biggest|smallest|common)$/.test(before) &&
    further !== "instead"
  );
}

/** Among several other numbers, and with the real question still to come, it only looks like a sum. */
function isOnlyData(before: string[], after: string[]): boolean {
  const otherNumbers = [...before, ...after].filter((word) => /\d/.test(word));
  return (
    before.length > 3 &&
    otherNumbers.length > 2 &&
    /\b(?:find|work out|how many|what are) [a-z]{3}/.test(after.join(" "))
  );
}

/** The exact value of "estimate 49 × 21" would mark a good estimate wrong. */
function asksForEstimate(words: string[], { start, end }: Found): boolean {
  return ESTIMATING.within(tokenise(words.slice(Math.max(0, start - 6), end + 3).join(" ")));
}

/** "23 x 7 = 140 + 21" and "2x + 3 = 11 so 2x = 8" each hold one problem and some working. */
function isWorking(words: string[], next: Found, previous?: Found): boolean {
  if (!previous || carriesOn(words, previous, next.start)) return false;
  const link = words.slice(previous.end, next.start).join(" ");
  const isSameEquation = /^[a-z] = /.test(previous.answer) && previous.answer === next.answer;
  const isRestated = link === "=" || (/^(?:is|equals)$/.test(link) && previous.answer === next.answer);
  return isRestated || (isSameEquation && /^(?:so|then|and)\b/.test(link || (words[next.start] ?? "")));
}
