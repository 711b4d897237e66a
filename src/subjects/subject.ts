import type { Subject } from "../domain/people.ts";
import type { Wording } from "../domain/words.ts";
import type { Dice } from "./dice.ts";
import type { Mark } from "./maths/answers/verdict.ts";
import type { Diagram } from "./maths/diagram.ts";

// The seam. A topic is one file that reads its questions, solves them, teaches them and sets more.

/** A problem with its politeness taken off. `isAsked` says it came with "what is", "solve" or the like. */
export interface Question {
  text: string;
  isAsked: boolean;
  /** What was taken off the front: "what is value of". */
  opening?: string;
  /** The child's own words, when they are being read as one whole question. */
  written?: string;
}

export interface Topic {
  /** Stored with every try, so it never changes. The message `topic-ID` names it; `heard-topic-ID` is what children call it. */
  id: string;
  subject: Subject;
  strand: "number" | "fractions" | "algebra" | "shape" | "measures" | "data" | "science";
  /** When schools in general practise it. */
  ages: [first: number, last: number];
  /** The topics that it builds on. */
  needs: string[];
  /** It reads only whole questions, in the child's own words, however short: "Mr of CO2". */
  readsSentences?: boolean;
  /** Null unless the reading and the answer are both certain. */
  read(question: Question): Exercise | null;
  /** A fresh question that `read` can read. `wish` is how the child asked for it, if they did: "7 times table". */
  practice(dice: Dice, age: number, wish?: string): string;
  /**
   * Follow-ups that only this topic can put in full: "and after that?". Each key is a `heard-` message less its prefix.
   */
  followUps?: Record<string, (last: Leftovers) => string>;
}

/** What a finished question leaves: what it is about, its values, its list or expression, and its answer. */
export interface Leftovers {
  statement: string;
  thing: string;
  givens: string[];
  maths: string;
  answer: string;
}

/** One question, solved. */
export interface Exercise {
  /** Its English is the same for every way of asking the same thing, and reads back as this exercise. */
  statement: Wording;
  answer: string;
  /** The answer for a child to read, where it is in words. */
  answerShown?: Wording;
  /** The answer is one of several that are as good, and is not held up as the usual one: "write a multiple of 7". */
  hasOthers?: boolean;
  /** For answers that the general marker cannot judge. Null leaves the reply to it. */
  mark?(reply: string): Mark | null;
  /** Whether a text gives the finished answer, for answers that the guard cannot find by their numbers. */
  isGivenIn?(text: string): boolean;
  teach(pupil: Pupil): Lesson<Wording>;
  /** What no hint may show, where that is not simply the numbers in the answer that the question does not have. */
  hides?: string[];
  /** The equation that the question comes down to, in the letter and the set-up that some working uses. */
  equationFor?(working: string): string | null;
  /** A question like this one, where changing its numbers at random would seldom come out neatly. */
  another?(dice: Dice): string;
  /** Some of its numbers are facts, such as atomic masses, so they are never changed at random. */
  statesFacts?: boolean;
}

export interface Pupil {
  age: number;
  /** Their right replies so far, by step id, so that the lesson follows their route. */
  found: Record<string, string>;
  /** The written method that they are using, from the lesson's `ways`. */
  way?: string;
}

/** A topic writes a lesson in phrases. The tutor gets it in the child's language, with nothing that gives the answer. */
export interface Lesson<Text = string> {
  /** The smaller questions on the way, in order. None has the final answer as its own. */
  steps: Step<Text>[];
  /** What to ask once the steps are done. Its answer is the final one. */
  finish: Text;
  /** What to ask instead, where `finish` or the step before it would give the answer away. */
  spareFinish?: Text;
  /** Other ways in, for a child who is stuck. */
  hints: Text[];
  /** The method in a sentence with no numbers. */
  rule: Text;
  /** The wrong final answers that known slips give. */
  slips: Slip<Text>[];
  /** The whole working, ending in the answer. Only an explanation may show it. */
  working: Text[];
  diagram: Diagram | null;
  /** Written methods that the topic can teach it by instead. `heard-way-ID` is what children call each. */
  ways?: string[];
  /** Why the rule works. If the topic gives none, it is the message that has the rule's id and then `-why`, where there is one. */
  reason?: Text;
  /** What a child may rightly call the way on. The rule's own names are in `heard-` and then its id, where it has any. */
  approaches?: Approach[];
}

/** "Rise over run" and "divide by π" say how, and give no result. */
export interface Approach {
  /** A `heard-` message. */
  names: string;
  /** The numbers and letters that may come with them. */
  takes?: string[];
}

export interface Step<Text = string> {
  /** The same whichever route the child takes. */
  id: string;
  ask: Text;
  /** The same question with no numbers, for when those of `ask` hit on the answer. */
  spareAsk?: Text;
  /** The usual right reply. Anything of equal value is right too. */
  answer: string;
  /**
   * Judges replies instead, where other routes are as good: 24 for a common denominator of 12. Gives what to keep.
   * The reply comes in lower case, with numbers in digits and the chat around it taken off.
   */
  accepts?(reply: string): string | null;
  /** A reply that `accepts` takes is only this step, even if it is worth the same as the answer: 10/15, for 2/3 or 3/5. */
  mayEqualAnswer?: boolean;
  /** It counts when the child offers it, but is never put to them. */
  isUnasked?: boolean;
  hint: Text;
  slips: Slip<Text>[];
}

export interface Slip<Text = string> {
  /** Stored with a try. The message `slip-ID` names it for a parent: "added the bottoms". */
  id: string;
  /** The reply that it leads to. */
  value: string;
  /** Judges replies instead, where that is a word with many spellings. The reply comes as it does to `accepts`. */
  isBehind?(reply: string): boolean;
  /** A reply that `isBehind` takes can mean nothing else, so it is read as a miss at its step before anything is. */
  isSure?: boolean;
  /** Aims at the slip without mending it. */
  hint: Text;
  /** The written method that it shows them to be using. */
  way?: string;
}

/** What code makes of a child's working. Each line is checked against the task, not against itself. */
export interface Working {
  lines: WorkingLine[];
  /** From 1. */
  firstWrong: number | null;
  /** The child's own words for the part of that line that goes wrong, where code can tell: "1/12". */
  wrongPart: string | null;
  /** The known buggy rule that turns the line before into it. */
  slip: Pick<Slip<Wording>, "id" | "hint"> | null;
  /** What the child puts forward as the final answer, right or not. */
  final: string | null;
  /** That answer is right, and no line is wrong. */
  solved: boolean;
}

export interface WorkingLine {
  /** The child's own words. */
  text: string;
  /** `aside` is a true sum that is off the route. `follows` comes after the first wrong line, and is not judged. */
  verdict: "holds" | "aside" | "wrong" | "follows" | "unread";
  /** What it finds, to set against a lesson's steps: "140" for 20 × 7 = 140, "2x = 8", or "9/12" and "2/12". */
  results: string[];
}

/** For a lesson that is only looked at, and shown to nobody. */
export const ANY_PUPIL: Pupil = { age: 11, found: {} };
