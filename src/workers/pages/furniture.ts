import { heard } from "../../domain/words.ts";
import type { Mark } from "./marks.ts";

// What is printed on a sheet and is no part of the homework.

/** The share of a page's height, at the top and at the bottom, that holds headers and footers. */
const MARGIN = 0.15;
const PAGE_NUMBER = /^[-–— ]*(\p{L}+\.? )?\d{1,3}(?: ?(?:\/|\p{L}{2,3}) ?\d{1,3})?[-–— ]*$/u;
const SMALL_PRINT =
  /^(?:©|\(c\) \d{4}|copyright\b)|^(?:https?:|file:|www\.)\S+$|^[\d./-]{6,10},? \d\d?:\d\d(?: [ap]m)?$/i;
const BRACKETED = /^[[(](?:\d{1,2}|.*\d (\p{L}+))[\])]$/u;
const BLANK = /(?:[_□☐▢]|\.{3,}|…{2,})[_. …]*/g;

function isOneOf(id: string, word: string | undefined): boolean {
  return word !== undefined && heard(id).includes(word.toLowerCase());
}

function isPageNumber(run: Mark, runs: Mark[], height: number): boolean {
  const [found, word] = PAGE_NUMBER.exec(run.text) ?? [];
  if (!found) return false;
  if (word) return isOneOf("heard-page", word.trim());
  const isInMargin = run.baseline < MARGIN * height || run.baseline > (1 - MARGIN) * height;
  const isAlone = !runs.some((other) => other !== run && isNeighbour(run, other));
  const isLast = runs.every((other) => other === run || other.baseline < run.baseline - 4 * run.size);
  return (isInMargin && isAlone) || (isLast && runs.length > 1);
}

function isNeighbour(run: Mark, other: Mark): boolean {
  const distance = Math.max(other.left - run.right, run.left - other.right);
  return Math.abs(other.baseline - run.baseline) < 1.6 * run.size && distance < 6 * run.size;
}

/** "Name: ______", filled in or not. */
export function isField(text: string): boolean {
  return isOneOf("heard-page-fields", /^(\p{L}+)\s*(?::|_)/u.exec(text)?.[1]) && text.split(" ").length <= 12;
}

/** "(2)" or "(Total for this question is 3 marks)" at the right-hand side. */
function isMarkAllowance(run: Mark, runs: Mark[]): boolean {
  const [found, word] = BRACKETED.exec(run.text) ?? [];
  if (!found || word) return isOneOf("heard-marks", word);
  return (
    runs.every((other) => other.left < run.right) &&
    !runs.some(
      (other) => other !== run && isNeighbour(run, other) && other.left >= run.left && !BRACKETED.test(other.text),
    )
  );
}

export function withoutFurniture(runs: Mark[], height: number): Mark[] {
  return runs.filter(
    (run) =>
      !isField(run.text) &&
      !SMALL_PRINT.test(run.text) &&
      !isMarkAllowance(run, runs) &&
      !isPageNumber(run, runs, height),
  );
}

/** A question without its marks out of so many, or the empty place for its answer. A gap inside it stays, as `__`. */
export function withoutAnswerSpace(text: string): string {
  const tidy = text
    .replace(/[[(]\d{1,2} (\p{L}+)[\])]|\[\d{1,2}\]$/gu, (all, word) =>
      !word || isOneOf("heard-marks", word) ? "" : all,
    )
    .replace(BLANK, (blank) => (/^\.{3} ?$/.test(blank) ? blank : " __ "))
    .replace(/\s+/g, " ")
    .replace(/(?: __)+/g, " __")
    .trim();
  const [prompt = "", word] = /(?:^| )(\p{L}+) ?(?::(?: __)?| __)$/u.exec(tidy) ?? [];
  const asked = isOneOf("heard-answer-line", word) ? tidy.slice(0, -prompt.length) : tidy;
  return asked.replace(/ ?=(?: __| \?)?$|(?<=[.?!]) __$/, "");
}
