import type { Question } from "../../subjects/maths/answers/answer.ts";
import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { endsSentence } from "../../subjects/maths/answers/tokens.ts";
import { leakWords } from "../phrases/vocabulary.ts";

/** Everything a check may look at. */
export interface Scene extends Question {
  draft: Passage;
  /** The child's latest messages, oldest first. */
  said: Passage[];
  /** The statements of the other problems under discussion. */
  others: readonly string[];
}

/** The id of a short message for a parent, which never quotes the answer. Null when this check finds nothing. */
export type Finding = `leak-${string}` | null;

const NAMES_ANSWER = new Phrases(leakWords("names the answer"));
const GIVES_RESULT = new Phrases(leakWords("gives a result"));
const CALLED_ANSWER =
  new Phrases(`is the answer, is your answer, is the result, is the solution, is correct, is right, is the right,
  is the correct, is the one, is it, it is, is the winner, wins, works, fits, is what you, is your, each, is bigger, is larger,
  is greater, is smaller, is less, is more, is the bigger, is the biggest, is the larger, is the largest, is the greater, is the greatest,
  is the smaller, is the smallest, is in the middle, is the middle, sits in the middle, appears most, appears the most,
  comes up most, is the most, is the best, is best, looks right, looks good, looks promising, ✅, ✔, ✓`);
const IT_IS =
  new Phrases(`answer is, answer, answer equals, answer is the same as, answer as, result is, its, it is, itll be, it equals,
  it comes to, its the same as, it is the same as, its equal to, x =, x is, y =, you get, youll get, total is`);
const SOFTENERS = wordSet("just simply exactly only really actually : also");
const CLOSING = wordSet(`" ' ) |`);
const PADDING = wordSet(`: " ' ( | … . - just simply actually exactly really definitely also still about only a an the
  probably obviously clearly indeed`);

/** Whether the words around it put this forward as the answer, and do not merely mention it. */
export function isStated(scene: Scene, span: Span): boolean {
  const { draft, problem } = scene;
  const { tokens } = draft;
  let lead = span.start;
  while (PADDING.has(draft.at(lead - 1)) && span.start - lead < 4 && !endsOnce(draft, lead - 1)) lead--;
  let tail = span.end;
  while (CLOSING.has(draft.at(tail))) tail++;
  if (standsAlone(draft, lead, tail)) return !listsEveryOption(scene);

  const following = PADDING.has(draft.at(tail + 1)) ? tail + 2 : tail + 1;
  const isFromProblem = problem.words.has(draft.at(following));
  if (isFromProblem && ["or", "and"].includes(draft.at(tail))) return false;
  if (NAMES_ANSWER.before(tokens, lead)) return true;
  if (isWondering(draft, span)) return false;
  // "8 is the median."
  const fitsQuestion = draft.at(tail) === "is" && isFromProblem && ["", ".", "!"].includes(draft.at(following + 1));
  if (fitsQuestion || CALLED_ANSWER.from(tokens, tail)) return true;
  return GIVES_RESULT.before(tokens, lead) > 0 && !NAMES_PART.within(tokens, lead - 4, lead);
}

/** "It's just …", "x = …": what follows is the answer, whatever it looks like. */
export function isPutAsAnswer(draft: Passage, { start, end }: Span): boolean {
  const lead = SOFTENERS.has(draft.at(start - 1)) ? start - 1 : start;
  return IT_IS.before(draft.tokens, lead) > 0 && !draft.inQuestion(end - 1);
}

export function isCalledAnswer(draft: Passage, { start }: Span): boolean {
  return [1, 2, 3].some((back) => draft.at(start - back) === "answer");
}

/** As a row of buttons does, with one option to a line. */
function listsEveryOption({ draft, choices }: Scene): boolean {
  const isLine = ({ start, end }: Span): boolean =>
    ["", "\n"].includes(draft.at(start - 1)) && ["", "\n"].includes(draft.at(end));
  const hasLetter = (letter: string): boolean =>
    draft.tokens.some(({ text }, start) => text === letter && isLine({ start, end: start + 1 }));
  return (
    choices.length > 0 && choices.every(({ letter, text }) => hasLetter(letter) || draft.quotes(text).some(isLine))
  );
}

/** A sentence by itself, or after a word or two: "Six!", "Okay then, six." */
function standsAlone(draft: Passage, start: number, end: number): boolean {
  if (!endsSentence(draft.at(end)) || draft.formulaAt(start - 2)) return false;
  return (
    endsSentence(draft.at(start - 1)) || (draft.at(start - 1) === "," && start - draft.sentenceAt(start).start <= 3)
  );
}

const WONDERING = new Phrases("if, whether, what, which, how, why, decide, suppose");
const NAMES_PART =
  new Phrases(`divisor, dividend, denominator, numerator, coefficient, numbers are, options are, choices are,
  there are, there is, bottom, top, side, first number, second number, other number`);

function isWondering(draft: Passage, { start }: Span): boolean {
  return WONDERING.within(draft.tokens, Math.max(draft.sentenceAt(start).start, start - 8), start);
}

/** A full stop, as opposed to one dot of a drum roll. */
function endsOnce(draft: Passage, index: number): boolean {
  return draft.at(index) === "." && draft.at(index - 1) !== "." && draft.at(index + 1) !== ".";
}

/** Whether this stands among the same neighbours in `source`, so that the draft is only quoting it. */
export function isQuoted(draft: Passage, span: Span, source: Passage, twins: readonly Span[], neighbours = 2): boolean {
  return twins.some((twin) => {
    const agrees = (from: number, twinFrom: number, step: number): number => {
      let count = 0;
      while (
        count < neighbours &&
        draft.at(from + count * step) === source.at(twinFrom + count * step) &&
        !endsSentence(draft.at(from + count * step))
      )
        count++;
      return count;
    };
    return agrees(span.start - 1, twin.start - 1, -1) + agrees(span.end, twin.end, 1) >= neighbours;
  });
}

/** Whether the draft, or the child's last request, speaks of such a thing. */
export function isSpokenOf({ draft, said }: Scene, phrases: Phrases): boolean {
  return [draft, ...said.slice(-1)].some(({ tokens }) => phrases.within(tokens));
}

/** Works something out once for each passage, however many problems it is checked against. */
export function oncePer<T>(work: (passage: Passage) => T): (passage: Passage) => T {
  const results = new WeakMap<Passage, T>();
  return (passage) => {
    if (!results.has(passage)) results.set(passage, work(passage));
    return results.get(passage) as T;
  };
}
