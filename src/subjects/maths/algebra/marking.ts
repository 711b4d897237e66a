import type { Exercise } from "../../subject.ts";
import { claimsIn } from "../answers/claims.ts";
import { ASKING, DENIALS, OFFERING } from "../answers/offers.ts";
import { type Passage, passageOf } from "../answers/passage.ts";
import { textOf } from "../answers/tokens.ts";
import { GUESS_LIST, type Mark, NO_ANSWER, UNSURE } from "../answers/verdict.ts";
import { bounded, searched } from "./engine/effort.ts";
import { writtenStatement } from "./engine/write.ts";
import { readingsOf, type Said } from "./replies.ts";
import { type Verbal, verbalsIn } from "./verbal.ts";

/** Kindest first. A reply that can be read two ways gets the kinder. */
const JUDGEMENTS = ["right", "wrong_form", "part", "unsure", "guess_list", "wrong", "no_answer"] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

/** What a problem or a step wants, and how to tell it in any form. */
export interface Answer {
  text: string;
  /** Those that a reply may use. */
  letters: string[];
  /** The reply has at least one statement. */
  judge(said: Said): Judgement;
  /** Puts a notation that only this kind of answer has into ordinary algebra. */
  prepare?(reply: string): string;
  /** The answers in words that are right: "no solution". */
  inWords?: Verbal[];
  /** The message that says what is still to do, for a reply that has the right value. */
  noteOn?(said: Said): string | undefined;
}

const MOST_STATEMENTS_IN_ANSWER = 4;
/** "x = 2 or x = −3" and "(1, 4)". The answer guard has finer ways of its own to find plain numbers. */
const ONLY_NUMBERS = /^(?:[−\d./(), ]|[a-z] = |or )+$/;

/** The members of an exercise that its answer decides. */
export function answering(answer: Answer): Pick<Exercise, "answer" | "mark" | "isGivenIn"> {
  const mark = (reply: string): Mark => markAgainst(answer, reply);
  if (!ONLY_NUMBERS.test(answer.text))
    return { answer: answer.text, mark, isGivenIn: (text) => isGivenIn(answer, text) };
  return {
    answer: answer.text,
    // The general marker knows more ways of saying a number, such as "100 million".
    mark(reply) {
      const result = mark(reply);
      return result.verdict === "no_answer" ? null : result;
    },
  };
}

export function markAgainst(answer: Answer, reply: string): Mark {
  const message = passageOf(reply);
  const claimed = verbalsIn(reply);
  if (claimed.length > 1) return GUESS_LIST;
  if (claimed[0]) return markVerbal(answer, claimed[0], message);
  const whole = judged(answer, textOf(message.tokens));
  const isQualified = message.words.has("no") || DENIALS.within(message.tokens) || ASKING.within(message.tokens);
  if (whole.isBare && !isQualified) return whole.mark;
  for (const { tokens } of claimsIn(message, passageOf(""))) {
    const { mark, isBare } = judged(answer, textOf(tokens));
    if (mark.verdict === "no_answer") continue;
    if (DENIALS.within(tokens) && !/\bnot sure\b/.test(textOf(tokens))) return UNSURE;
    if (mark.verdict === "right" || OFFERING.within(tokens)) return mark;
    if (ASKING.within(tokens)) return NO_ANSWER;
    return mark.verdict === "wrong" && !isBare ? UNSURE : mark;
  }
  return /\d/.test(reply) && message.tokens.every(({ text }) => text.length < 3 || /\d/.test(text))
    ? UNSURE
    : NO_ANSWER;
}

function markVerbal({ inWords }: Answer, given: Verbal, { tokens, words }: Passage): Mark {
  if (ASKING.within(tokens) && !OFFERING.within(tokens)) return NO_ANSWER;
  const isDenied = words.has("not") && given !== "does not factorise" && given !== "undefined";
  // Beside algebra, the words may be about one case or one line only.
  if (isDenied || (!inWords && words.has("="))) return UNSURE;
  return { verdict: inWords?.includes(given) ? "right" : "wrong", given };
}

function judged(answer: Answer, reply: string): { mark: Mark; isBare: boolean } {
  const results = readingsOf(answer.prepare?.(reply) ?? reply, answer.letters)
    .filter(({ statements }) => statements.length > 0)
    .map((said) => ({ said, judgement: bounded(() => answer.judge(said)) ?? "unsure" }));
  const [best] = results.sort((a, b) => JUDGEMENTS.indexOf(a.judgement) - JUDGEMENTS.indexOf(b.judgement));
  if (!best) return { mark: NO_ANSWER, isBare: false };
  const mark = markOf(best.judgement, best.said);
  const note = mark.verdict === "wrong_form" && bounded(() => answer.noteOn?.(best.said));
  return { mark: note && "given" in mark ? { ...mark, note } : mark, isBare: best.said.isBare };
}

function markOf(judgement: Judgement, { statements }: Said): Mark {
  const given = statements.slice(-MOST_STATEMENTS_IN_ANSWER).map(writtenStatement).join(", ").replaceAll("−", "-");
  switch (judgement) {
    case "part":
      return { verdict: "unsure", part: given };
    case "unsure":
      return UNSURE;
    case "guess_list":
      return GUESS_LIST;
    case "no_answer":
      return NO_ANSWER;
    default:
      return { verdict: judgement, given };
  }
}

/** Whether the finished answer stands anywhere in a text. One with too much algebra to check is taken to hold it. */
function isGivenIn(answer: Answer, text: string): boolean {
  if (answer.inWords) return verbalsIn(text).some((verbal) => answer.inWords?.includes(verbal));
  const isRight = (said: Said): boolean => bounded(() => answer.judge(said)) === "right";
  const readings = readingsOf(answer.prepare?.(text) ?? text, answer.letters);
  const length = answer.text.split(/, | or /).length;
  return searched(() => readings.some((said) => runsOf(said, length).some(isRight)), true);
}

/** Each statement alone, as far as each of its sides, and each run of neighbours that could make up the answer. */
function runsOf(said: Said, length: number): Said[] {
  const cut = said.statements.flatMap(({ sides, signs }) =>
    sides.map((_, last) => ({ sides: sides.slice(0, last + 1), signs: signs.slice(0, last) })),
  );
  const alone = cut.filter(({ sides }) => sides.length > 1 || sides[0]?.kind !== "letter").map((each) => [each]);
  const together = length > 1 ? said.statements.map((_, first) => said.statements.slice(first, first + length)) : [];
  return [...alone, ...together].map((statements) => ({ ...said, statements }));
}
