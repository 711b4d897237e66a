import { CsvError, parse } from "csv-parse/sync";
import { saysOnly, wordsOf } from "../../tutor/hearing.ts";

// A list in columns, as a spreadsheet saves it or a table pastes.

export const PAIR_MARK = /->|=>|[=:→\t|]| [-–—] |[–—]/;
/** The surest first: a comma may be part of a word's entry, and a tab never is. */
const DELIMITERS = ["\t", "|", ";", ","];
const QUOTED = /"[^"]*"/g;
/** The frame of a table that was drawn in text. */
const FRAME = /^[|:\- ]+$|^\| ?| ?\|$/g;
const MOST_WORDS_IN_A_SPELLING = 2;

export interface Table {
  /** The names of the columns, if the first row gave them. */
  header: string[];
  rows: string[][];
}

/** What is known of a list before its lines are read. */
export interface Origin {
  isFile?: boolean;
  /** Its title names a language, so its rows are pairs wherever they can be. */
  isVocabulary?: boolean;
}

function rowsOf(lines: string[], delimiter: string): string[][] {
  try {
    const options = { delimiter, trim: true, relaxQuotes: true, relaxColumnCount: true };
    const rows: string[][] = parse(lines.join("\n"), options);
    return rows.map((row) => row.map((cell) => cell.replaceAll("\n", " ")));
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

/** A first column that only counts the rows is left out. */
function withoutCounter(rows: string[][]): string[][] {
  const counts = rows.every(([first = ""], place) => first.replace(/[.)]$/, "") === String(place + 1));
  return counts ? rows.map((row) => row.slice(1)) : rows;
}

/** "because, friend, island" over several lines is a run of words, and no table. */
function isRunOfWords(rows: string[][]): boolean {
  const areShort = rows.flat().every((cell) => wordsOf(cell).length <= MOST_WORDS_IN_A_SPELLING);
  return areShort && rows.some((row) => row.length > 2);
}

function tableBy(delimiter: string, lines: string[], { isFile, isVocabulary }: Origin): Table | null {
  const all = rowsOf(lines, delimiter);
  const [first = [], ...others] = all;
  const paired = all.filter(([, second]) => second);
  if (paired.length * 2 <= all.length || (all.length < 2 && !(isFile && first.length === 2))) return null;
  const isPunctuation = delimiter === "," || delimiter === ";";
  const pairedByMarks = lines.filter((line) => PAIR_MARK.test(line.replace(QUOTED, "")));
  if (isPunctuation && pairedByMarks.length * 2 > lines.length) return null;

  const names = first.filter((cell) => wordsOf(cell).length > 0);
  const isName = (cell: string): boolean =>
    saysOnly(cell, "heard-list-column") || saysOnly(cell, "heard-list-language");
  if (others.length > 0 && names.filter(isName).length >= 2) return { header: names, rows: withoutCounter(others) };

  const rows = isVocabulary && first.length === 2 ? all : withoutCounter(all);
  const isProse = isPunctuation && lines.some((line) => line.includes(`${delimiter} `) && !line.includes('"'));
  if (!isProse) return { header: [], rows };
  if (isRunOfWords(rows)) return isVocabulary ? { header: [], rows } : null;
  return { header: [], rows: rows.map(([word = "", ...meaning]) => [word, meaning.join(`${delimiter} `)]) };
}

/** "chien,dog; chat,cat" is a table on one line, which is how Discord's commands send one. */
function unfolded(lines: string[]): string[] {
  const parts = lines.length === 1 ? (lines[0] ?? "").split(";").filter((part) => part.trim() !== "") : [];
  return parts.length > 1 && parts.every((part) => part.split(",").length === 2) ? parts : lines;
}

/** Null unless most of the lines part into columns in the same way. */
export function tableIn(lines: string[], origin: Origin = {}): Table | null {
  const bare = unfolded(lines).flatMap((line) => line.trim().replace(FRAME, "") || []);
  return DELIMITERS.map((delimiter) => tableBy(delimiter, bare, origin)).find((table) => table !== null) ?? null;
}
