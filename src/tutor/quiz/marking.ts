import type { QuizItem } from "../../domain/problems.ts";
import { type Mark, mark } from "../../subjects/mark.ts";
import { contentWords, holdsWords } from "../../subjects/writing/prose.ts";
import { asTyped, isTyped, markTyped } from "./typed.ts";

const LETTERS = "ABCD";

export function lettered(choice: string, place: number): string {
  return `${LETTERS[place]}) ${choice}`;
}

function markPick({ answer }: QuizItem, choice: string): Mark {
  return { verdict: choice === answer ? "right" : "wrong", given: choice };
}

/** Only a choice that is plainly named is wrong: other words might be another name for the right one. */
function markChoice(question: QuizItem, text: string): Mark {
  const { prompt, answer, choices } = question;
  // "Membrane" names "the cell membrane", so long as no other choice has that word.
  const holding = choices.filter((choice) => contentWords(text).size > 0 && holdsWords(choice, text));
  const named = choices.find((choice) => asTyped(choice) === asTyped(text)) ?? (holding.length === 1 && holding[0]);
  if (named) return markPick(question, named);
  const problem = [prompt, ...choices.map(lettered)].join("\n");
  const marks = choices.map((choice, place) => mark({ problem, answer: lettered(choice, place), childAnswer: text }));
  const meant = choices.filter((_, place) => marks[place]?.verdict === "right");
  const [only] = meant;
  if (only && meant.length === 1) return markPick(question, only);
  const { verdict = "unsure" } = marks[choices.indexOf(answer)] ?? {};
  return { verdict: verdict === "no_answer" || verdict === "guess_list" ? verdict : "unsure" };
}

/** For a question with choices, `given` is the choice itself. */
export function markItem(item: QuizItem, text: string): Mark {
  if (item.choices.length > 0) return markChoice(item, text);
  if (isTyped(item)) return markTyped(item, text);
  return mark({ problem: item.prompt, answer: item.answer, childAnswer: text });
}

/** Whether a message is plainly a go at a question in words, whatever else it could mean. */
export function answersItem(item: QuizItem, text: string): boolean {
  if (item.kind === "maths") return false;
  const { verdict } = markItem(item, text);
  return isTyped(item) ? verdict !== "no_answer" : verdict === "right";
}
