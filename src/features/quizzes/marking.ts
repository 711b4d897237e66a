import type { Question } from "../../store/quizzes.ts";
import { type Mark, mark } from "../../subjects/maths/mark.ts";
import { folded } from "../../subjects/maths/phrases.ts";
import { plain, plainWords } from "./text.ts";

const LETTERS = "ABCD";
const LEAD_INS = new Set(
  plainWords(`is it it's its I think maybe the answer word um er or please spelt spelled
    es creo que la respuesta c'est je pense est ce ist ich glaube das vielleicht oder ou`),
);
const SPELT_WORD = /[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu;
const LETTER_BY_LETTER = /^\p{L}(?:[ ,.-]{1,3}\p{L})+$/u;
const END_MARKS = /[.!?]{1,5}$/;

export function lettered(choice: string, place: number): string {
  return `${LETTERS[place]}) ${choice}`;
}

export function markPick({ answer }: Question, choice: string): Mark {
  return { verdict: choice === answer ? "right" : "wrong", given: choice };
}

function asTyped(text: string): string {
  return text.normalize("NFC").toLowerCase().replaceAll("’", "'").trim().replace(END_MARKS, "");
}

/** Only a choice that is plainly named is wrong: other words might be another name for the right one. */
function markChoice(question: Question, text: string): Mark {
  const { prompt, answer, choices } = question;
  const named = choices.find((choice) => asTyped(choice) === asTyped(text));
  if (named) return markPick(question, named);
  const problem = [prompt, ...choices.map(lettered)].join("\n");
  const marks = choices.map((choice, place) => mark({ problem, answer: lettered(choice, place), childAnswer: text }));
  const meant = choices.filter((_, place) => marks[place]?.verdict === "right");
  const [only] = meant;
  if (only && meant.length === 1) return markPick(question, only);
  const { verdict = "unsure" } = marks[choices.indexOf(answer)] ?? {};
  return { verdict: verdict === "no_answer" || verdict === "guess_list" ? verdict : "unsure" };
}

function lettersIn(text: string): string {
  return plainWords(text).join("");
}

/** Every letter counts. Capitals do not, since a phone chooses those. */
function markSpelling({ answer, prompt }: Question, text: string): Mark {
  const wanted: string[] = asTyped(answer).match(SPELT_WORD) ?? [];
  const typed = asTyped(text);
  const words = LETTER_BY_LETTER.test(typed) ? [typed.replace(/[ ,.-]/g, "")] : (typed.match(SPELT_WORD) ?? []);
  const offered = words.filter((word) => words.length === 1 || wanted.includes(word) || !LEAD_INS.has(plain(word)));
  const given = offered.join(" ");
  const target = wanted.join(" ");
  if (given === target || ` ${words.join(" ")} `.endsWith(` it ${target} `)) return { verdict: "right", given: target };
  if (lettersIn(given) === lettersIn(target)) return { verdict: "wrong_form", given };

  const tries = offered.filter((word) => folded(word)[0] === folded(target)[0]);
  if (offered.length > wanted.length) return { verdict: tries.length > wanted.length ? "guess_list" : "no_answer" };
  if (tries.length > 0 && given.length > target.length / 2) return { verdict: "wrong", given };
  const mayBeTheGaps = given.length === prompt.split("_").length - 1;
  return { verdict: mayBeTheGaps ? "unsure" : "no_answer" };
}

/** For a question with choices, `given` is the choice itself. */
export function markTyped(question: Question, text: string): Mark {
  if (question.kind === "spelling") return markSpelling(question, text);
  if (question.choices.length > 0) return markChoice(question, text);
  return mark({ problem: question.prompt, answer: question.answer, childAnswer: text });
}

export function holdsOnlyAnswer(text: string, marked: Mark): boolean {
  if (!("given" in marked)) return false;
  const given = plainWords(marked.given);
  return plainWords(text).every((word) => word.length === 1 || given.includes(word) || LEAD_INS.has(word));
}
