import { heard } from "../../domain/words.ts";
import { anyOf, monthCalled, weekdayCalled } from "./date-words.ts";

// A word about time is part of the date only when something ties it to the date. Otherwise it is part of the
// title, as in "coffee morning" and "May half term", and is hidden while the date is read.

const WORD = /\p{L}+(?:-\p{L}+)?|\d[\p{L}\d:./]*/gu;
const NAMED_DAY = anyOf(...heard("heard-calendar-named-days"));
const LEADS = new Set(heard("heard-calendar-leads"));
export const LITTLE_WORDS = new Set(heard("heard-calendar-little-words"));
const PART_LEADS = anyOf(...heard("heard-calendar-part-of-day-leads").map((lead) => `${lead} ?$`));
const PARTS_OF_DAY = new Set(heard("heard-calendar-parts-of-day"));
const DAYS_FROM_NOW = new Set(heard("heard-calendar-days-from-now"));
const STAND_IN = /qzq(x*)q/g;

interface Word {
  text: string;
  index: number;
  previous: string;
  next: string;
}

function wordsIn(sentence: string): Word[] {
  const found = [...sentence.matchAll(WORD)];
  const at = (place: number): string => found[place]?.[0].toLowerCase() ?? "";
  return found.map(({ index }, place) => ({ text: at(place), index, previous: at(place - 1), next: at(place + 1) }));
}

function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

function isTied({ previous, next }: Word): boolean {
  return LEADS.has(previous) || isNumber(previous) || isNumber(next);
}

/** Whether the word after it carries on a name: "Monday club", "after school care". */
function runsOn({ next }: Word): boolean {
  return next !== "" && !isNumber(next) && !LEADS.has(next) && !LITTLE_WORDS.has(next) && !namesDay(next);
}

function namesDay(word: string): boolean {
  return weekdayCalled(word) !== null || DAYS_FROM_NOW.has(word);
}

/** "on Friday", "12 March", "on 3/4" or "tomorrow". */
function surelySaysDay(word: Word): boolean {
  if (DAYS_FROM_NOW.has(word.text) || /^\d+[/.]\d+/.test(word.text)) return true;
  if (monthCalled(word.text)) return isNumber(word.previous) || isNumber(word.next) || word.previous === "of";
  return weekdayCalled(word.text) !== null && (isTied(word) || word.next === "");
}

function titleWords(sentence: string): Word[] {
  const words = wordsIn(sentence);
  const inTitle: Word[] = [];
  for (const [place, word] of words.entries()) {
    const later = words.slice(place + 1);
    const followsDay = namesDay(word.previous) && inTitle.at(-1) !== words[place - 1];
    // A weekday belongs to a date that it stands beside: "Tuesday the 9th of March".
    const standsApart = () => (runsOn(word) || word.next === "on") && later.some(surelySaysDay);
    if (PARTS_OF_DAY.has(word.text)) {
      if (!followsDay && !sentence.slice(0, word.index).match(PART_LEADS)) inTitle.push(word);
    } else if (monthCalled(word.text)) {
      if (!isTied(word)) inTitle.push(word);
    } else if (weekdayCalled(word.text)) {
      if (!LEADS.has(word.previous) && standsApart()) inTitle.push(word);
    } else if (word.text === "school" && runsOn(word)) inTitle.push(word);
  }
  return inTitle;
}

export function hideTitleWords(sentence: string): { hidden: string; restore(text: string): string } {
  const kept: string[] = [];
  const hide = (words: string): string => `qzq${"x".repeat(kept.push(words) - 1)}q`;
  let hidden = sentence.replace(NAMED_DAY, hide);
  for (const { index, text } of titleWords(hidden).reverse()) {
    const end = index + text.length;
    hidden = hidden.slice(0, index) + hide(hidden.slice(index, end)) + hidden.slice(end);
  }
  return { hidden, restore: (text) => text.replace(STAND_IN, (all, marks) => kept[marks.length] ?? all) };
}
