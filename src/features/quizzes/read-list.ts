import { PlainError } from "../../domain/errors.ts";
import type { Child } from "../../domain/family.ts";
import type { ListEntry } from "../../store/quizzes.ts";
import { plain, wordsOf } from "../../tutor/hearing.ts";
import { holdsPhrase, withoutRepeats } from "./text.ts";

export const MOST_WORDS = 100;
const LONGEST_WORD = 40;
const LONGEST_CLUE = 200;
const LONGEST_TITLE = 40;

const LINE_END = /[\r\n\u2028]+/;
const INVISIBLE = /[\u200b\ufeff\u00ad]/g;
const SPACES = /[^\S\t\r\n\u2028]+/g;
/** "3." or "(3)" before a word. Discord's slash commands put a whole numbered list on one line. */
const NUMBER_MARK = /(?:^| )\(?\d{1,3}[.)][ \t]?(?=\p{L})/gu;
const LEADING_MARK = /^(?:[-–*•·▪☐] ?|[a-z][.)] |\d{1,3}(?: ?[-–:.)])?[ \t]+)/u;
const PAIR_MARK = /->|=>|[=:→\t|]| [-–—] |[–—]/;
const ITEM_MARK = /[,;•]/;
const SEVERAL_WORDS = /[ ,;=]/;
const WRAPPING = /^["“”„«» ]+|["“”„«»,;. ]{1,5}$/g;
const HEADING_WORDS = wordsOf("week spelling spellings list vocabulary vocab words unit term test");

export interface PastedList {
  /** Null when it is for every child. */
  child: Child | null;
  title: string | null;
  entries: ListEntry[];
}

function bare(item: string): string {
  return item.trim().replace(LEADING_MARK, "").replace(WRAPPING, "").trim();
}

function isMarked(line: string): boolean {
  return LEADING_MARK.test(line) || line.search(NUMBER_MARK) === 0 || PAIR_MARK.test(line);
}

/** "Week 3:" is a heading, and so is "Week 3" over a list; "chien: dog" is an entry. */
function splitHeading([first = "", ...rest]: string[], children: Child[]): { heading: string; lines: string[] } {
  const namesList = (text: string): boolean =>
    [...HEADING_WORDS, ...children.map(({ name }) => name)].some((word) => holdsPhrase(text, word));
  const [before = "", ...others] = first.split(":");
  const after = others.join(":").trim();
  if (others.length > 0 && !/[=,]/.test(before)) {
    const othersUseColons = [after, ...rest].some((line) => line.includes(":"));
    const holdsList = rest.length === 0 ? SEVERAL_WORDS.test(after) : after.includes("=") || !rest.some(isMarked);
    const isOneOfPairs = !before.includes(" ") && rest.length > 0 && rest.every((line) => line.includes(":"));
    if (after === "" || (namesList(before) && !isOneOfPairs) || (holdsList && !othersUseColons))
      return { heading: before, lines: [after, ...rest] };
  }
  const isChildsName = children.some(({ name }) => plain(name) === plain(first));
  const soundsLikeOne = isChildsName || plain(first) === "spellings" || (namesList(first) && first.includes(" "));
  const standsApart = rest.length > 1 && rest.every(isMarked);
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
function itemsOn(line: string): string[] {
  if (line.split("\t").length > 2) return line.split("\t");
  for (const mark of [";", ITEM_MARK]) {
    const items = line.split(mark).filter((item) => item.trim() !== "");
    if (items.length > 1 && items.every((item) => PAIR_MARK.test(item))) return items;
  }
  const [firstItem = ""] = line.split(ITEM_MARK);
  return PAIR_MARK.test(firstItem) ? [line] : line.split(ITEM_MARK);
}

function entryOf(item: string): ListEntry {
  const text = bare(item);
  const mark = PAIR_MARK.exec(text);
  const word = bare(text.slice(0, mark?.index));
  const clue = mark ? text.slice(mark.index + mark[0].length).trim() : "";
  if (word.length > LONGEST_WORD || clue.length > LONGEST_CLUE) {
    throw new PlainError(
      `"${text.slice(0, 30).toWellFormed()}…" is too long, so I haven't saved the list. Put each word on its own line, or commas between them. A word can have ${LONGEST_WORD} letters and its meaning ${LONGEST_CLUE}.`,
    );
  }
  return { word, clue: clue || null };
}

function entriesIn(lines: string[]): ListEntry[] {
  const unnumbered = lines.flatMap((line) => line.split(NUMBER_MARK)).map((line) => line.trim());
  const items = unnumbered.flatMap((line) => itemsOn(line.replace(LEADING_MARK, ""))).filter((item) => item.trim());
  const [only = ""] = items;
  const onlySpaces = items.length === 1 && !PAIR_MARK.test(only);
  const entries = (onlySpaces ? only.split(" ") : items).map(entryOf).filter(({ word }) => /\p{L}/u.test(word));
  return withoutRepeats(entries, ({ word, clue }) => `${word.toLowerCase()}\n${clue}`);
}

/** Reads a spelling or vocabulary list as a parent would paste it. */
export function readList(text: string, children: Child[]): PastedList {
  const tidy = text.normalize("NFC").replace(INVISIBLE, "").replace(SPACES, " ");
  const all = tidy.split(LINE_END).flatMap((line) => line.trim() || []);
  const { heading, lines } = splitHeading(all, children);
  const [first = "", ...others] = lines;
  const { child, rest } = splitChild(heading || first, children);
  const entries = entriesIn(heading ? lines : [rest, ...others]);
  if (entries.length === 0) throw new PlainError("I found no words in that. Try /list Week 3: because, friend, island");
  if (entries.length > MOST_WORDS)
    throw new PlainError(`That's ${entries.length} words, and a list can hold ${MOST_WORDS}. Please send it in parts.`);
  const title = heading && wordsOf(rest).length > 0 ? [...rest.trim()].slice(0, LONGEST_TITLE).join("") : null;
  return { child, title, entries };
}
