import { heard } from "../domain/words.ts";
import { isQualified } from "./maths/algebra/qualifiers.ts";
import { areTotalled, carriesOn, claimsFor, type Sum } from "./maths/find/claims.ts";
import { endsFrom, mayStart, YES_OR_NO } from "./maths/find/edges.ts";
import { isEverydayNumber } from "./maths/find/everyday.ts";
import { isOnlyAPart, isToldInStory, type Surroundings } from "./maths/find/leftovers.ts";
import { asksForEstimate, isInsideQuestion, isOnlyData, isWorking } from "./maths/find/not-asked.ts";
import { questionForEach, questionsAskedTogether } from "./maths/find/several.ts";
import { allOf } from "./maths/numbers.ts";
import { anyOf, isProblemWord } from "./maths/phrases.ts";
import { asksForSimplest } from "./maths/simplest-answers.ts";
import { inUsualSpelling, respelt } from "./maths/spelling.ts";
import { sentencesIn } from "./maths/told.ts";
import { plainWording } from "./maths/wording.ts";
import { inSimplestForm, type Reading, readProblem, readWording, type Solved } from "./solve.ts";

export interface FoundProblem extends Solved {
  /** The child's own result, when they wrote one with the problem. */
  claimed: string | null;
}

interface Found extends Sum {
  reading: Reading;
}

/** More problems than this in one passage are a list, not the parts of one question. */
const MOST_PARTS = 2;
export const LONGEST_IN_SENTENCES = 700;
const FEWEST_WORDS_IN_SENTENCES = 8;
/** Once the topics have been shown this many words of one message, only the shortest few at each place are tried. */
const THOROUGH_WORDS = 12_000;

/** Finds the problems in each passage of one message, with one allowance of effort for them all. */
export class Search {
  private wordsTried = 0;
  private spelt: string[] = [];

  problemsIn(passage: string): FoundProblem[] {
    const found = this.questionsIn(passage);
    if (!asksForSimplest(passage)) return found;
    return found.map((one) => {
      const reading = readProblem(one.problem);
      return reading ? { ...one, ...inSimplestForm(reading).solved } : one;
    });
  }

  private questionsIn(passage: string): FoundProblem[] {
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
