import { NO, YES } from "../../subjects/maths/answers/mark-words.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { keyWords, stemOf } from "../../subjects/maths/answers/words.ts";
import { oncePer, type Scene } from "./scene.ts";

const VERDICT = new Phrases("answer is, answer :, its, it is, is, a big, say, write, put, tick");
const UNDECIDED = new Phrases("or, if, whether");
const INSTRUCTION = new Phrases("what, how, to, think, lets, check, test, look, we, you");
const NEGATION = new Phrases("not, isnt, arent, doesnt, cant, cannot");

const statementsIn = oncePer((draft) =>
  draft.sentences
    .filter(({ start, end }) => !draft.inQuestion(start) && !UNDECIDED.within(draft.tokens, start, end))
    .map(({ start, end }) => draft.part(start, end)),
);

/** "Yes" and "no" are everywhere, so they count only as a verdict on the question: `truth` holds the right one. */
export function saysYesOrNo({ draft, problem }: Scene, truth: ReadonlySet<string>): boolean {
  const asked = keyWords(problem).filter((word) => !YES.has(word) && !NO.has(word));
  return statementsIn(draft).some((sentence) => {
    const stems = new Set(keyWords(sentence).map(stemOf));
    const echoes = asked.filter((word) => stems.has(stemOf(word))).length;
    const restates = echoes >= Math.max(2, asked.length - 1) && !INSTRUCTION.from(sentence.tokens, 0);
    if (restates && NEGATION.within(sentence.tokens) === (truth === NO)) return true;
    const isAboutQuestion = echoes > 0 || draft.tokens.length <= 3 || sentence.at(2) === "it";
    return verdictsIn(sentence, truth).some((index) =>
      index === 0 ? isAboutQuestion : VERDICT.before(sentence.tokens, index),
    );
  });
}

function verdictsIn(sentence: Passage, truth: ReadonlySet<string>): number[] {
  return sentence.tokens.flatMap(({ text }, index) =>
    truth.has(text) && !isWord(sentence.at(index + 1)) ? [index] : [],
  );
}
