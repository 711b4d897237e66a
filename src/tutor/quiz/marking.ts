import type { QuizItem } from "../../domain/problems.ts";
import { heard } from "../../domain/words.ts";
import { type Mark, mark } from "../../subjects/mark.ts";
import { folded } from "../../subjects/maths/phrases.ts";
import { plain, wordsOf } from "../hearing.ts";

const LETTERS = "ABCD";
const LEAD_INS = new Set(heard("heard-before-spelling").flatMap(wordsOf));
const SPELT_WORD = /[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu;
const LETTER_BY_LETTER = /^\p{L}(?:[ ,.-]{1,3}\p{L})+$/u;
const END_MARKS = /[.!?]{1,5}$/;

export function lettered(choice: string, place: number): string {
  return `${LETTERS[place]}) ${choice}`;
}

function markPick({ answer }: QuizItem, choice: string): Mark {
  return { verdict: choice === answer ? "right" : "wrong", given: choice };
}

function asTyped(text: string): string {
  return text.normalize("NFC").toLowerCase().replaceAll("’", "'").trim().replace(END_MARKS, "");
}

/** Only a choice that is plainly named is wrong: other words might be another name for the right one. */
function markChoice(question: QuizItem, text: string): Mark {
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
  return wordsOf(text).join("");
}

/** Every letter counts. Capitals do not, since a phone chooses those. */
function markSpelling({ answer, prompt }: QuizItem, text: string): Mark {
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
export function markItem(item: QuizItem, text: string): Mark {
  if (item.kind === "spelling") return markSpelling(item, text);
  if (item.choices.length > 0) return markChoice(item, text);
  return mark({ problem: item.prompt, answer: item.answer, childAnswer: text });
}
