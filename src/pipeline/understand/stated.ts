import type { Problem } from "../../domain/problems.ts";
import { type FoundProblem, findProblems } from "../../subjects/maths/find.ts";

import { splitWorksheet } from "../../subjects/maths/worksheet.ts";
import { wordsOf } from "./guess.ts";
import type { Labels } from "./labels.ts";
import { splitOffer } from "./offer.ts";
import { FEWEST_WORDS, isWordProblem, numbersIn, splitWordProblems } from "./word-problems.ts";

/** A problem as a message states it, with the child's own result if they wrote one. */
export type Stated = Pick<Problem, "statement" | "solvedBy"> & Partial<Problem> & { claimed?: string | null };

const LONGEST_PASSAGE = 6000;
/** The share of a model's statement that must be the child's own words. */
const GROUNDED_SHARE = 0.7;

function fromCode({ problem, answer, topic, claimed }: FoundProblem): Stated {
  return { statement: problem, answer, topic, solvedBy: "code", claimed };
}

function isGroundedIn(text: string, statement: string): boolean {
  const said = new Set(wordsOf(text));
  const words = wordsOf(statement);
  return words.length >= 2 && words.filter((word) => said.has(word)).length >= words.length * GROUNDED_SHARE;
}

export function statedByCode(text: string): Stated[] {
  return findProblems(text).map(fromCode);
}

/** "24 / 4" could be an answer, but with no problem in hand it is a question. */
export function asQuestion(text: string): string {
  return /^\d+ ?\/ ?\d+ ?\??$/.test(text) ? `what is ${text}` : text;
}

function onWorksheet(text: string, { subject }: Labels): Stated[] {
  const items = splitWorksheet(text);
  const oneLine = text.replace(/\s+/g, " ");
  const above = oneLine.slice(0, Math.max(0, oneLine.indexOf(items[0]?.text ?? "")));
  const passage = wordsOf(above).length >= FEWEST_WORDS ? above.slice(-LONGEST_PASSAGE).toWellFormed() : null;
  return items.flatMap(({ number, text: item }): Stated[] => {
    const sums = findProblems(item);
    const [only] = sums;
    if (only && sums.length === 1 && !isWordProblem(item)) return [{ ...fromCode(only), number }];
    return [...sums.map(fromCode), { statement: item, solvedBy: "nobody", subject, number, passage }];
  });
}

/** Several in one message are numbered, like a worksheet, so that the child can pick one. */
function toSolve(questions: Labels["problems"], claimed: string | null, { subject }: Labels): Stated[] {
  return questions.map(({ statement, openEnded }, index) => ({
    statement,
    solvedBy: openEnded ? "open_ended" : "nobody",
    subject,
    ...(questions.length > 1 ? { number: String(index + 1) } : { claimed }),
  }));
}

/** Every problem in a text, the likeliest to be the one in hand last. A model can add to them, and remove none. */
export function statedIn(text: string, labels: Labels): Stated[] {
  const worksheet = onWorksheet(text, labels);
  if (worksheet.length > 0) return worksheet;
  const sums = statedByCode(text);
  const { question, claimed } = splitOffer(text);
  const byModel = labels.problems.filter(
    ({ statement }) => isGroundedIn(text, statement) && findProblems(statement).length === 0,
  );
  const story = [question, text].find(isWordProblem);
  if (!story) return [...toSolve(byModel, claimed, labels), ...sums];

  const byCode = splitWordProblems(story).map((statement) => ({ statement, openEnded: false }));
  // With no punctuation to go by, only a model can tell where one story ends. It may not leave a number out.
  const kept = numbersIn(byModel.map(({ statement }) => statement).join(" "));
  const isFiner = byModel.length > byCode.length && numbersIn(story).every((number) => kept.includes(number));
  const stories = isFiner ? byModel.map(({ statement }) => ({ statement, openEnded: false })) : byCode;
  return [...sums, ...toSolve(stories, story === question ? claimed : null, labels)];
}

/** A page's problems all get numbers, so that one can be picked even where the page prints none. */
export function statedOnPages(pages: string, labels: Labels): Stated[] {
  const stated = statedIn(pages, labels);
  if (stated.some(({ number }) => number)) return stated;
  const printed = /^(\d{1,3}[a-z]?)\) /m.exec(pages)?.[1];
  if (stated.length === 1) return stated.map((one) => ({ ...one, number: printed ?? null }));
  return stated.map((one, index) => ({ ...one, number: String(index + 1) }));
}
