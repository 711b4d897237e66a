import { PlainError } from "../../domain/errors.ts";
import type { Child } from "../../domain/family.ts";
import { phrase } from "../../domain/words.ts";
import type { ListEntry, ListKind } from "../../store/quizzes.ts";
import { plain, says, saysOnly, wordsOf } from "../../tutor/hearing.ts";
import { kindNamed } from "./list-kind.ts";
import { PAIR_MARK, tableIn } from "./list-table.ts";
import { holdsPhrase, withoutRepeats } from "./text.ts";

export const MOST_WORDS = 100;
const LONGEST_WORD = 40;
const LONGEST_CLUE = 200;
const LONGEST_TITLE = 40;
const LONGEST_LIST = 50_000;

const LINE_END = /[\r\n\u2028]+/;
const INVISIBLE = /[\u200b\ufeff\u00ad]/g;
const SPACES = /[^\S\t\r\n\u2028]+/g;
/** "3." or "(3)" before a word. Discord's slash commands put a whole numbered list on one line. */
const NUMBER_MARK = /(?:^|[ ,;])\(?\d{1,3}[.)][ \t]?(?=\p{L})/gu;
const BULLET = /^(?:[-–*•·▪☐] ?|[a-z][.)] )/u;
const LEADING_NUMBER = /^(\d{1,3})(?: ?[-–:.)])?[ \t]+(?![=→|]|->)/u;
/** What a spreadsheet adds to a file: a line that names the separator, and empty cells. */
const SEPARATOR_LINE = /^sep=.$/im;
const EMPTY_CELLS = /(?<![,;])[,;]+$/gm;
const ITEM_MARK = /[,;•]/;
const SEVERAL_WORDS = /[ ,;=\t]/;
const WRAPPING = /^["“”„«» ]+|["“”„«»,;. ]{1,5}$/g;

export interface PastedList {
  /** Null when it is for every child. */
  child: Child | null;
  title: string | null;
  /** What its column names say that it is. */
  kind: ListKind | null;
  entries: ListEntry[];
}

function bare(item: string): string {
  return item.trim().replace(BULLET, "").replace(WRAPPING, "").trim();
}

function isMarked(line: string): boolean {
  return BULLET.test(line) || LEADING_NUMBER.test(line) || line.search(NUMBER_MARK) === 0 || PAIR_MARK.test(line);
}

/** "Week 3:" is a heading, and so is "Week 3" over a list; "chien: dog" is an entry. */
function splitHeading([first = "", ...rest]: string[], children: Child[]): { heading: string; lines: string[] } {
  const namesList = (text: string): boolean =>
    says(text, "heard-list-heading") || children.some(({ name }) => holdsPhrase(text, name));
  const [before = "", ...others] = first.split(":");
  const after = others.join(":").trim();
  if (others.length > 0 && !/[=,]/.test(before)) {
    const othersUseColons = [after, ...rest].some((line) => line.includes(":"));
    const holdsList = rest.length === 0 ? SEVERAL_WORDS.test(after) : /[=\t]/.test(after) || !rest.some(isMarked);
    const isOneOfPairs = !before.includes(" ") && rest.length > 0 && rest.every((line) => line.includes(":"));
    if (after === "" || (namesList(before) && !isOneOfPairs) || (holdsList && !othersUseColons))
      return { heading: before, lines: [after, ...rest] };
  }
  const isChildsName = children.some(({ name }) => plain(name) === plain(first));
  const soundsLikeOne =
    isChildsName || saysOnly(first, "heard-quiz-spellings") || (namesList(first) && first.includes(" "));
  const standsApart = rest.length > 1 && (rest.every(isMarked) || tableIn(rest) !== null);
  const isHeading = rest.length > 0 && !isMarked(first) && !ITEM_MARK.test(first) && (soundsLikeOne || standsApart);
  return isHeading ? { heading: first, lines: rest } : { heading: "", lines: [first, ...rest] };
}

/** Takes "Mia", "for Mia" or "Mia's" off the front. */
function splitChild(text: string, children: Child[]): { child: Child | null; rest: string } {
  const words = text.replace(/^for /i, "").split(" ");
  for (const child of children.toSorted((a, b) => b.name.length - a.name.length)) {
    const length = child.name.split(" ").length;
    const lead = plain(words.slice(0, length).join(" "));
    if ([plain(child.name), `${plain(child.name)}s`].includes(lead))
      return { child, rest: words.slice(length).join(" ") };
  }
  return { child: null, rest: text };
}

/** Commas part the items of a line, unless they belong to the meaning of its one word. */
function itemsOn(line: string, isOneOfPairs: boolean): string[] {
  if (line.split("\t").length > 2) return line.split("\t");
  for (const mark of [";", ITEM_MARK]) {
    const items = line.split(mark).filter((item) => item.trim() !== "");
    if (items.length > 1 && items.every((item) => PAIR_MARK.test(item))) return items;
  }
  const [firstItem = ""] = line.split(ITEM_MARK);
  return isOneOfPairs || PAIR_MARK.test(firstItem) ? [line] : line.split(ITEM_MARK);
}

function entryOf([first = "", clue = "", ...rest]: string[]): ListEntry {
  const word = bare(first);
  if (word.length > LONGEST_WORD || [clue, ...rest].some((cell) => cell.length > LONGEST_CLUE)) {
    const start = `${word} ${clue}`.slice(0, 30).toWellFormed();
    throw new PlainError(phrase("list-too-long", { start, word: LONGEST_WORD, meaning: LONGEST_CLUE }));
  }
  const more = rest.filter((cell) => cell !== "");
  return { word, clue: clue || null, ...(more.length > 0 && { more }) };
}

function cellsOf(item: string): string[] {
  const text = bare(item);
  const mark = PAIR_MARK.exec(text);
  return mark ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length).trim()] : [text];
}

/** Numbers that count the lines are left out. Others, as in "10 - dix" and "20 - vingt", are on the list. */
function withoutNumbering(lines: string[]): string[] {
  const numbers = lines.flatMap((line) => LEADING_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const [first = 0, second] = numbers;
  const counts = second === undefined ? first === 1 : second === first + 1;
  return lines.map((line) => (counts ? line.replace(LEADING_NUMBER, "") : line).replace(BULLET, ""));
}

/** For a list that is in no columns. */
function rowsIn(lines: string[]): string[][] {
  const unnumbered = withoutNumbering(lines.flatMap((line) => line.split(NUMBER_MARK)).map((line) => line.trim()));
  const arePairs = unnumbered.filter((line) => PAIR_MARK.test(line)).length > 1;
  const items = unnumbered
    .flatMap((line) => itemsOn(line, arePairs && PAIR_MARK.test(line)))
    .filter((item) => item.trim());
  const [only = ""] = items;
  const onlySpaces = items.length === 1 && !PAIR_MARK.test(only);
  return (onlySpaces ? only.split(" ") : items).map(cellsOf);
}

function entriesOf(rows: string[][]): ListEntry[] {
  const worded = rows.map(entryOf).filter(({ word, clue }) => word !== "" && /\p{L}/u.test(word + (clue ?? "")));
  const entries = withoutRepeats(worded, ({ word, clue }) => `${word.toLowerCase()}\n${clue}`);
  if (entries.length === 0) throw new PlainError(phrase("list-no-words"));
  if (entries.length > MOST_WORDS)
    throw new PlainError(phrase("list-too-many-words", { count: entries.length, most: MOST_WORDS }));
  return entries;
}

function linesOf(text: string): string[] {
  if (text.length > LONGEST_LIST) throw new PlainError(phrase("list-too-big", { most: MOST_WORDS }));
  const tidy = text.normalize("NFC").replace(INVISIBLE, "").replace(SPACES, " ");
  return tidy.split(LINE_END).flatMap((line) => line.trim() || []);
}

function listOf(heading: string, [first = "", ...others]: string[], children: Child[], isFile: boolean): PastedList {
  const { child, rest } = splitChild(heading || first, children);
  const lines = [heading ? first : rest, ...others].filter((line) => line !== "");
  const unnumbered = lines.map((line) => line.replace(/^\(?\d{1,3}[.)] (?=\p{L})/u, ""));
  const named = kindNamed(heading);
  const table = tableIn(unnumbered, { isFile, isVocabulary: named === "vocabulary" });
  // Spellings are often set out in a grid.
  const isGrid = named === "spellings" && table?.header.length === 0 && !table.rows.flat().join("").includes(" ");
  const rows = isGrid ? table.rows.flat().map((word) => [word]) : (table?.rows ?? rowsIn(lines));
  const entries = entriesOf(rows);
  const title = heading && wordsOf(rest).length > 0 ? [...rest.trim()].slice(0, LONGEST_TITLE).join("") : null;
  return { child, title, kind: kindNamed(table?.header.join(" ") ?? ""), entries };
}

/** Reads a spelling or vocabulary list as a person would paste it. */
export function readList(text: string, children: Child[]): PastedList {
  const { heading, lines } = splitHeading(linesOf(text), children);
  return listOf(heading, lines, children, false);
}

/** The caption names the list, ahead of any title in the file. */
export function readListFile(caption: string, file: string, children: Child[]): PastedList {
  const saved = linesOf(linesOf(file).join("\n").replace(SEPARATOR_LINE, "").replace(EMPTY_CELLS, ""));
  const { heading, lines } = splitHeading(saved, children);
  const hasColumnName = saysOnly(lines[0] ?? "", "heard-list-column") && wordsOf(lines[0] ?? "").length === 1;
  const name = linesOf(caption).join(" ").replace(/:$/, "");
  return listOf(name || heading, lines.slice(hasColumnName ? 1 : 0), children, true);
}

/** For columns that turn out to hold nothing but spellings. */
export function asSpellings(entries: ListEntry[]): ListEntry[] {
  return entriesOf(entries.flatMap(({ word, clue, more = [] }) => [word, clue ?? "", ...more].map((cell) => [cell])));
}
