import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { instructionUnder, splitWorksheet, type WorksheetItem } from "../../subjects/maths/worksheet.ts";
import type { FoundProblem } from "../../subjects/search.ts";
import { solve } from "../../subjects/solve.ts";
import { numbersIn, opensWith, says, wordsOf } from "../hearing.ts";
import type { Labels } from "../moves.ts";
import { offers, splitAfter, splitAnswered, splitClaim } from "./claims.ts";
import { intentOf } from "./intent.ts";
import { FEWEST_WORDS, isWordProblem, splitWordProblems } from "./word-problems.ts";

// The questions that a text sets, wherever the talk stands.

/** A problem as a message states it, with the child's own result if they wrote one. */
export type Stated = Pick<Problem, "statement" | "solvedBy"> & Partial<Problem> & { claimed?: string | null };

const BULLET = /^\s*[-*•–·]\s+/;
const FEWEST_IN_A_QUESTION = 3;
/** The share of a model's statement that must be the child's own words. */
const GROUNDED_SHARE = 0.7;
/** This many words beside a question are a passage that it may be about. */
const FEWEST_IN_A_PASSAGE = 15;

function fromCode({ problem, answer, topic, subject, claimed }: FoundProblem): Stated {
  return { statement: problem, answer, topic, subject, solvedBy: "code", claimed };
}

export function statedByCode(text: string): Stated[] {
  return findProblems(text).map(fromCode);
}

/** Solved if code can, and otherwise left for a model. */
function inWords(text: string, labels: Labels | null, split = splitClaim): Stated {
  const { question, claimed } = split(text);
  const solved = solve(question);
  if (solved) return fromCode({ ...solved, claimed });
  const subject = labels?.subject ?? (isWordProblem(question) ? "maths" : "other");
  return { statement: question, solvedBy: "nobody", subject, claimed };
}

function isSetQuestion(line: string): boolean {
  if (wordsOf(line).length < FEWEST_IN_A_QUESTION || opensWith(line, "heard-offer")) return false;
  if (!/\d/.test(line) && opensWith(line, "heard-check-mine")) return false;
  if (isWordProblem(line)) return true;
  const intent = intentOf(line);
  return intent === "question" || (intent === null && opensWith(line, "heard-instruction"));
}

/** Questions pasted one to a line, with bullets or with nothing. */
function unnumbered(text: string): WorksheetItem[] {
  const lines = text.split(/\r?\n/).map((line) => line.replace(BULLET, "").trim());
  const inWordsAt = lines.map((line) => isSetQuestion(line) && findProblems(line).length === 0);
  if (!inWordsAt.includes(true)) return [];
  const items = lines.filter((line, place) => inWordsAt[place] || (findProblems(line).length > 0 && !offers(line)));
  // One story over several lines has one question, and sums alone are found without this.
  const isList = items.length > 1 && items.length * 2 > lines.filter(Boolean).length;
  const isAfterPassage = items.length > 1 && inWordsAt.filter(Boolean).length === items.length && !isWordProblem(text);
  // "Find the value of x", under its equation, is no question of its own.
  return (isList || isAfterPassage) && !solve(text)
    ? items.map((item, place) => ({ number: String(place + 1), text: item }))
    : [];
}

/** What stands above the questions, if it is long enough to be a passage. */
function passageAbove(text: string, items: WorksheetItem[]): string | null {
  const openings = items.map((item) => item.text.split(" ").slice(0, FEWEST_IN_A_QUESTION).join(" "));
  // From the last question up, since several may open alike.
  const upTo = (rest: string, opening: string): string =>
    rest.includes(opening) ? rest.slice(0, rest.lastIndexOf(opening)) : rest;
  const above = openings.reduceRight(upTo, text).replace(/\S{0,5}\s*$/, "");
  return wordsOf(above).length >= FEWEST_WORDS ? above.trim() : null;
}

function onSheet(text: string, labels: Labels | null): Stated[] {
  const numbered = splitWorksheet(text);
  const items = numbered.length > 0 ? numbered : unnumbered(text);
  if (items.length === 0) return [];
  const passage = passageAbove(text, items);
  const heading = text.slice(0, Math.max(0, text.indexOf("\n")));
  const [above, below] = [/\d/.test(heading) || passage ? "" : heading, instructionUnder(text)];
  const instructions = [...new Set([`${above}\n${below}`.trim(), below, above])].filter(Boolean);
  const lastLine = text.slice(text.lastIndexOf("\n"));
  const isToMark = says(heading, "heard-mark-these") || says(lastLine, "heard-mark-these");
  const split = isToMark ? splitAnswered : splitClaim;
  const labelled = labels?.subject !== "maths" && labels?.problems.length === items.length ? labels.problems : [];
  return items.flatMap(({ number, text: item }, place): Stated[] => {
    const [underHeading] = instructions.flatMap((instruction) => findProblems(`${instruction}\n${item}`));
    const sums = underHeading ? [underHeading] : findProblems(item);
    const [only] = sums;
    if (only && sums.length === 1 && !isWordProblem(item)) return [{ ...fromCode(only), number }];
    const { statement = "" } = labelled[place] ?? {};
    const parted = shareSaid(text, statement) === 1 ? splitAfter(statement, item) : null;
    return [...sums.map(fromCode), { ...inWords(item, labels, parted ? () => parted : split), number, passage }];
  });
}

function shareSaid(text: string, statement: string): number {
  const said = new Set(wordsOf(text));
  const words = wordsOf(statement);
  return words.length < 2 ? 0 : words.filter((word) => said.has(word)).length / words.length;
}

/** A statement is shown back to the child, so it holds none but their own words. */
function byModel(text: string, labels: Labels | null): Stated[] {
  const { question, claimed } = splitClaim(text);
  const grounded = (labels?.problems ?? []).filter(
    ({ statement }) => shareSaid(text, statement) >= GROUNDED_SHARE && findProblems(statement).length === 0,
  );
  return grounded.map(({ statement, openEnded }) => {
    const isTheirs = shareSaid(text, statement) === 1;
    const hasPassage = isTheirs && wordsOf(question).length - wordsOf(statement).length >= FEWEST_IN_A_PASSAGE;
    return {
      statement: isTheirs ? statement : question,
      solvedBy: openEnded ? "open_ended" : "nobody",
      subject: labels?.subject,
      passage: hasPassage ? question : null,
      claimed: grounded.length === 1 ? claimed : null,
    };
  });
}

function stories(text: string, labels: Labels | null): Stated[] {
  const labelled = byModel(text, labels);
  // The "I get from £5" of a story that code has solved is no claim.
  if (solve(text) || ![splitClaim(text).question, text].some(isWordProblem)) return labelled;
  const byCode = splitWordProblems(text).map((story) => inWords(story, labels));
  // With no punctuation to go by, only a model can tell where one story ends. It may not leave a number out.
  const kept = numbersIn(labelled.map(({ statement }) => statement).join(" "));
  const isFiner = labelled.length > byCode.length && numbersIn(text).every((number) => kept.includes(number));
  const isAboutPassage = labelled.some(({ passage }) => passage) && labels?.subject !== "maths";
  return isFiner || isAboutPassage ? labelled : byCode;
}

function withNumbers(stated: Stated[]): Stated[] {
  return stated.length > 1 ? stated.map((one, place) => ({ ...one, number: String(place + 1) })) : stated;
}

/** Every problem in a text. Several are numbered, so that one can be picked. A model can add to them, and remove none. */
export function statedIn(text: string, labels: Labels | null): Stated[] {
  const sheet = onSheet(text, labels);
  if (sheet.length > 0) return sheet;
  const sums = statedByCode(text);
  const inStories = stories(text, labels);
  if (inStories.length > 0) return [...sums, ...withNumbers(inStories)];
  return says(text, "heard-correction") ? sums : withNumbers(sums);
}

/** A single problem on a page keeps the number that is printed beside it. */
export function statedOnPages(pages: string, labels: Labels | null): Stated[] {
  const stated = statedIn(pages, labels);
  const printed = /^(\d{1,3}[a-z]?)\) /m.exec(pages)?.[1] ?? null;
  return stated.length === 1 ? stated.map((one) => ({ ...one, number: printed })) : stated;
}
