import type { Problem } from "../../domain/problems.ts";
import { type FoundProblem, findProblems } from "../../maths/find.ts";
import { solve } from "../../maths/solve.ts";
import { splitWorksheet } from "../../maths/worksheet.ts";
import { saysAny, wordsOf } from "./guess.ts";
import type { Labels } from "./labels.ts";

/** A problem as a message states it, with the child's own result if they wrote one. */
export type Stated = Pick<Problem, "statement" | "solvedBy"> & Partial<Problem> & { claimed?: string | null };

const ASKS_FOR_A_NUMBER = [
  ...["how many", "how much", "how long", "how far", "how old", "how fast", "how tall", "what is the", "whats the"],
  ...[
    "what fraction",
    "what percentage",
    "what percent",
    "what time",
    "what was",
    "what will",
    "find the",
    "work out",
    "calculate",
  ],
  ...["cuántos", "cuántas", "cuánto", "cuantos", "cuantas", "cuanto", "combien", "wie viele", "wie viel", "wie lange"],
];
const NUMBER_WORDS = [
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "twelve",
  "twice",
  "half",
  "dozen",
];
const FEWEST_WORDS = 9;
const LONGEST_PASSAGE = 6000;
/** The share of a model's statement that must be the child's own words. */
const GROUNDED_SHARE = 0.7;

function fromCode({ problem, answer, topic, claimed }: FoundProblem): Stated {
  return { statement: problem, answer, topic, solvedBy: "code", claimed };
}

function countNumbers(text: string): number {
  return (
    (text.match(/\d+(?:[.,]\d+)*/g)?.length ?? 0) + wordsOf(text).filter((word) => NUMBER_WORDS.includes(word)).length
  );
}

/** A story that asks for a number, with numbers of its own beyond any sums that code found in it. */
function isWordProblem(text: string, sums: FoundProblem[]): boolean {
  if (wordsOf(text).length < FEWEST_WORDS || !saysAny(text, ASKS_FOR_A_NUMBER) || solve(text)) return false;
  const inSums = sums.map(({ problem, claimed }) => countNumbers(`${problem} ${claimed ?? ""}`));
  return countNumbers(text) - inSums.reduce((a, b) => a + b, 0) >= 2;
}

export function isGroundedIn(text: string, statement: string): boolean {
  const said = new Set(wordsOf(text));
  const words = wordsOf(statement);
  return words.length >= 2 && words.filter((word) => said.has(word)).length >= words.length * GROUNDED_SHARE;
}

export function statedByCode(text: string): Stated[] {
  return findProblems(text).map(fromCode);
}

function onWorksheet(text: string, { subject }: Labels): Stated[] {
  const items = splitWorksheet(text);
  const oneLine = text.replace(/\s+/g, " ");
  const above = oneLine.slice(0, Math.max(0, oneLine.indexOf(items[0]?.text ?? "")));
  const passage = wordsOf(above).length >= FEWEST_WORDS ? above.slice(-LONGEST_PASSAGE).toWellFormed() : null;
  return items.flatMap(({ number, text: item }): Stated[] => {
    const sums = findProblems(item);
    const [only] = sums;
    if (only && sums.length === 1 && !isWordProblem(item, sums)) return [{ ...fromCode(only), number }];
    return [...sums.map(fromCode), { statement: item, solvedBy: "nobody", subject, number, passage }];
  });
}

/** Every problem in a text, the likeliest to be the one in hand last. A model can add to them, and remove none. */
export function statedIn(text: string, labels: Labels): Stated[] {
  const worksheet = onWorksheet(text, labels);
  if (worksheet.length > 0) return worksheet;
  const sums = findProblems(text);
  if (isWordProblem(text, sums))
    return [...sums.map(fromCode), { statement: text, solvedBy: "nobody", subject: labels.subject }];

  const added = labels.problems
    .filter(({ statement }) => isGroundedIn(text, statement) && findProblems(statement).length === 0)
    .map(
      ({ statement, openEnded }): Stated => ({
        statement,
        solvedBy: openEnded ? "open_ended" : "nobody",
        subject: labels.subject,
      }),
    );
  return [...added, ...sums.map(fromCode)];
}

/** A page's problems all get numbers, so that one can be picked even where the page prints none. */
export function statedOnPages(pages: string, labels: Labels): Stated[] {
  const stated = statedIn(pages, labels);
  if (stated.some(({ number }) => number)) return stated;
  const printed = /^(\d{1,3}[a-z]?)\) /m.exec(pages)?.[1];
  if (stated.length === 1) return stated.map((one) => ({ ...one, number: printed ?? null }));
  return stated.map((one, index) => ({ ...one, number: String(index + 1) }));
}
