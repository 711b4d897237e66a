import { type Button, button, type Card, type Panel } from "../../domain/cards.ts";
import type { Quiz, Round } from "../../store/quizzes.ts";
import { lettered } from "./marking.ts";
import type { Words } from "./words.ts";

/** The last of a card's five rows is for feedback, and the one before it for the chips that may follow. */
const MOST_ROWS = 3;
const MOST_IN_A_ROW = 5;

/** As few to a row as will fit, since a phone cuts long labels short. */
export function inRows(buttons: Button[], mostRows = MOST_IN_A_ROW): Button[][] {
  const width = Math.min(MOST_IN_A_ROW, Math.ceil(buttons.length / mostRows));
  const rows = Array.from({ length: mostRows }, (_, row) => buttons.slice(row * width, (row + 1) * width));
  return rows.filter((row) => row.length > 0);
}

export function startButton(label: string, what: string): Button {
  return button(label, "quizstart", what);
}

function buttonsFor({ id, question, misses, hintsGiven }: Round, words: Words): Button[][] {
  const picks = question.choices.flatMap((choice, place) =>
    misses.includes(choice) ? [] : [button(lettered(choice, place), "quizpick", id, place)],
  );
  const help = [
    button(words.hint, "quizhint", id, hintsGiven),
    button(words.showMe, "quizshow", id),
    button(words.skip, "quizskip", id),
  ];
  return [...inRows(picks, MOST_ROWS - 1), help];
}

/** `before` is about the last question, and `after` helps with this one. */
export function questionCard(
  quiz: Quiz,
  words: Words,
  { text, before = [], after = [] }: { text: string; before?: Panel[]; after?: Panel[] },
): Card {
  const { round, finished, waiting, length, maths } = quiz;
  const number = finished.length + 1;
  const title = words.question(number, maths ? length : Math.min(length, number + waiting.length));
  const asked = { title, text: [round.question.prompt, ...round.question.choices.map(lettered)].join("\n") };
  return { text, panels: [...before, asked, ...after], buttons: buttonsFor(round, words) };
}

export function scoreLine(finished: Quiz["finished"], words: Words): string {
  const right = finished.filter((one) => one.right).length;
  const total = finished.length;
  if (right === 0) return words.someRight;
  const fallingShort = right * 2 >= total ? words.mostRight : words.someRight;
  return `${words.score(right, total)} ${right === total ? words.allRight : fallingShort}`;
}
