import { mentions } from "../../domain/mentions.ts";
import { EVERY_DAY, LARGEST_TABLE, MIXED, type PracticeTask, SCHOOL_DAYS, WEEKEND } from "../../domain/practice.ts";
import { heard } from "../../domain/words.ts";
import { oneHeard } from "../../subjects/maths/phrases.ts";
import { inDigits } from "../../subjects/maths/wording.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { lengthAt, opensWith, plain, says, wordsBesides, wordsOf } from "../../tutor/hearing.ts";

// "7 times table for Poppy, every school day at 5". Every word has to be accounted for, so that
// "Poppy has a fractions test on Friday" and "Poppy cries over fractions every day" are left to others.

export type What = Pick<PracticeTask, "skill" | "table">;

export interface PracticeWish {
  things: What[];
  /** 1 is Monday. Empty when none was named. */
  weekdays: number[];
  repeats: boolean;
  tomorrow: boolean;
  time: string | null;
  /** It says how long for, or until when, which practice cannot be told. */
  namesLimit: boolean;
  /** It says "practice", asks for it, or names a repeat. Otherwise it may be a date for the calendar. */
  isPlain: boolean;
}

export const WEEKEND_MORNING = "10:00";
const BEFORE_SCHOOL = "07:45";
/** Nobody sets practice for five in the morning. */
const LATEST_BARE_EVENING_HOUR = 8;

const AT = `(?<at>(?:${heard("heard-practice-at").join("|")})\\s*)?`;
const CLOCK = String.raw`(?<hour>\d{1,2})(?:[:.h](?<minute>[0-5]\d))?`;
const AFTER = String.raw`(?:\s*(?<after>[ap]\.?m\.?|${oneHeard("heard-after-the-minutes")}|h|o['’ ]?clock))?`;
const TIME = new RegExp(String.raw`(?<![\p{L}\d])${AT}${CLOCK}${AFTER}(?![\p{L}\d])`, "giu");

function anyOf(id: string): string {
  return `(?:${heard(id).map(plain).join("|")})`;
}

const HALF_PAST = /half past (\d\d?)\b/;
const ANY_WEEKDAY = EVERY_DAY.map((day) => anyOf(`heard-practice-day-${day}`)).join("|");
const RANGE = new RegExp(
  String.raw`\b(${ANY_WEEKDAY})(?: ?[-–] ?| ${anyOf("heard-practice-through")} )(${ANY_WEEKDAY})\b`,
  "g",
);
const AND = new RegExp(` ${anyOf("heard-practice-and")} `);
const AMOUNT = new RegExp(String.raw`\b\d+ ?${anyOf("heard-practice-amount")}\b`);
const END = new RegExp(String.raw`\b(?:${anyOf("heard-practice-until")}\b.*|${anyOf("heard-practice-for-a-while")}\b)`);
const TIMES_A_WEEK = new RegExp(String.raw`\b([1-7]) ?${anyOf("heard-practice-times-a-week")}\b`);
const SPREAD_OVER_A_WEEK = [[3], [2, 4], [1, 3, 5], [1, 2, 4, 5], SCHOOL_DAYS, [...SCHOOL_DAYS, 6], EVERY_DAY];

const TABLES = "times-tables";
const SUMS = ["addition", "subtraction", "multiplication", "division"];
const BEFORE_A_REQUEST = ["heard-greeting", "heard-filler"];
const DAY_SETS: [id: string, days: number[]][] = [
  ["heard-practice-school-days", SCHOOL_DAYS],
  ["heard-practice-weekends", WEEKEND],
  ["heard-practice-every-day", EVERY_DAY],
];
const WEEKDAYS = EVERY_DAY.map((day) => `heard-practice-day-${day}`);
const AROUND_THE_TOPIC = [
  ...DAY_SETS.map(([id]) => id),
  ...WEEKDAYS,
  ...["heard-practice-each", "heard-practice-tomorrow", "heard-practice-morning", "heard-practice-twice-a-week"],
  ...["heard-practice-word", "heard-practice-linking", "heard-practice-doing", "heard-greeting"],
];
const LISTS = { spelling: "heard-quiz-spellings", vocabulary: "heard-quiz-vocabulary" };

function timeIn(text: string): { time: string | null; rest: string } {
  const match = [...text.matchAll(TIME)].findLast(({ groups = {} }) => groups.at || groups.minute || groups.after);
  const { hour = "", minute = "00", after = "" } = match?.groups ?? {};
  if (!match || Number(hour) > 23) return { time: null, rest: text };
  const isMorning = /^a/i.test(after) || hour.startsWith("0") || says(text, "heard-practice-morning");
  const isLater = /^p/i.test(after) || (!isMorning && Number(hour) <= LATEST_BARE_EVENING_HOUR);
  const hours = isLater ? (Number(hour) % 12) + 12 : Number(hour);
  const rest = `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`;
  return { time: `${String(hours).padStart(2, "0")}:${minute}`, rest };
}

/** "Six and seven times tables" leaves a piece that is only a number. */
function tablesIn(words: string[]): What[] | null {
  const tables = words.map((word) => Number(word.replace(/(?:s|x|er)$/, "")));
  const areTables = tables.every((table) => table >= 1 && table <= LARGEST_TABLE);
  return areTables ? tables.map((table) => ({ skill: TABLES, table })) : null;
}

/** Empty for a piece that names nothing, and null for one with a word that is not understood. */
function whatIn(piece: string, mayBeTables: boolean): What[] | null {
  const besides = (...ids: string[]): string[] => wordsBesides(piece, ...AROUND_THE_TOPIC, ...ids);
  if (besides("heard-practice-mixed", "heard-maths").length === 0) return [];
  const list = Object.entries(LISTS).find(
    ([, id]) => says(piece, id) && besides(id, "heard-list-language").length === 0,
  );
  if (list) return [{ skill: list[0], table: null }];
  const skill = topicFromWords(piece)?.id;
  if (!skill) return mayBeTables ? tablesIn(besides()) : null;
  // "Adding fractions" is fractions.
  const left = besides(...[skill, ...SUMS].map((id) => `heard-topic-${id}`), "heard-quiz-qualifier", "heard-maths");
  if (left.length === 0) return [{ skill, table: null }];
  return skill === TABLES ? tablesIn(left) : null;
}

function allIn(words: string): What[] | null {
  const mayBeTables = says(words, `heard-topic-${TABLES}`);
  const pieces = words.split(AND).map((piece) => whatIn(piece, mayBeTables));
  return pieces.every((piece) => piece !== null) ? pieces.flat() : null;
}

function weekdayIn(words: string): number | undefined {
  return EVERY_DAY.find((day) => says(words, `heard-practice-day-${day}`));
}

/** "Mon-Thu" becomes each of its days. */
function withDaysSpelt(text: string): string {
  return text.replace(RANGE, (range, from: string, to: string) => {
    const [first, last] = [weekdayIn(from), weekdayIn(to)];
    if (!first || !last || first >= last) return range;
    return EVERY_DAY.slice(first - 1, last)
      .map((day) => heard(`heard-practice-day-${day}`)[0])
      .join(" ");
  });
}

function daysIn(words: string, timesAWeek: number): Pick<PracticeWish, "weekdays" | "repeats"> {
  const named = EVERY_DAY.filter((day) => says(words, `heard-practice-day-${day}`));
  const daySet = DAY_SETS.find(([id]) => says(words, id))?.[1];
  const spread = named.length === 0 ? SPREAD_OVER_A_WEEK[timesAWeek - 1] : undefined;
  // Spelt exactly, since one letter tells "Friday" from "Fridays".
  const saysEach = timesAWeek > 0 || mentions(words, heard("heard-practice-each"));
  const repeats = (daySet ?? spread) !== undefined || (named.length > 0 && saysEach) || named.length > 1;
  return { weekdays: daySet ?? spread ?? named, repeats };
}

function morningOn(weekdays: number[]): string {
  return weekdays.length > 0 && weekdays.every((day) => WEEKEND.includes(day)) ? WEEKEND_MORNING : BEFORE_SCHOOL;
}

/** "Test Poppy on" asks for practice only as an opening, since "spelling test on Friday" is a date. */
function afterRequest(words: string[]): { asks: boolean; rest: string[] } {
  for (let start = 0; start < words.length; ) {
    const request = lengthAt(words, start, "heard-practice-request");
    if (request > 0) return { asks: true, rest: words.slice(start + request) };
    const polite = Math.max(...BEFORE_A_REQUEST.map((id) => lengthAt(words, start, id)));
    if (polite === 0) break;
    start += polite;
  }
  return { asks: false, rest: words };
}

function wordsWithout(names: string[], text: string): string[] {
  const nameWords = names.flatMap(wordsOf).flatMap((word) => [word, `${word}s`]);
  return wordsOf(text).filter((word) => !nameWords.includes(word));
}

/** Null unless it is nothing but these children's names, things to practise and when. */
export function readPracticeWish(text: string, names: string[]): PracticeWish | null {
  const { time, rest: untimed } = timeIn(inDigits(text.toLowerCase()).replace(HALF_PAST, "$1:30"));
  const unnamed = wordsWithout(names, withDaysSpelt(untimed));
  const namesChild = wordsWithout(names, text).length < wordsOf(text).length;
  const { asks, rest } = afterRequest(unnamed);
  const whole = rest.join(" ");
  const unlimited = whole.replace(AMOUNT, " ").replace(END, " ");
  const [, often = "0"] = TIMES_A_WEEK.exec(unlimited) ?? [];
  const words = unlimited.replace(TIMES_A_WEEK, " ");
  const named = allIn(words);
  if (!named) return null;
  const days = daysIn(words, says(words, "heard-practice-twice-a-week") ? 2 : Number(often));
  const namesSomething = named.length > 0 || says(words, "heard-practice-mixed");
  const tomorrow = says(words, "heard-practice-tomorrow");
  // "Can Poppy do fractions?" asks about her, until it says when.
  const isToDo = says(words, "heard-practice-doing") && (time !== null || tomorrow || days.weekdays.length > 0);
  const isPlain = says(words, "heard-practice-word")
    ? namesSomething || days.repeats || time !== null || AMOUNT.test(whole)
    : namesSomething && (days.repeats || ((asks || isToDo) && namesChild));
  return {
    ...days,
    things: named.length > 0 ? named : [{ skill: MIXED, table: null }],
    tomorrow,
    time: time ?? (says(words, "heard-practice-morning") ? morningOn(days.weekdays) : null),
    namesLimit: unlimited !== whole,
    isPlain,
  };
}

/** "Stop Poppy's times tables" or "what practice have I set?", but not "cancel football practice". */
export function asksAboutSetPractice(text: string, names: string[]): boolean {
  const words = wordsWithout(names, timeIn(text).rest).join(" ");
  const named = allIn(wordsBesides(words, "heard-practice-manage").join(" "));
  return (
    says(words, "heard-practice-manage") && named !== null && (named.length > 0 || says(words, "heard-practice-mixed"))
  );
}

/** What "did Poppy do her spellings?" asks about, and empty for her practice as a whole. Null for other words. */
export function askedWhetherDone(text: string, names: string[]): What[] | null {
  const words = wordsWithout(names, text).join(" ");
  if (!opensWith(text, "heard-practice-whether")) return null;
  const named = allIn(wordsBesides(words, "heard-practice-whether", "heard-practice-done").join(" "));
  const saysDone = says(words, "heard-practice-done") || says(words, "heard-practice-doing");
  const saysPractice = says(words, "heard-practice-word");
  return named && (named.length > 0 ? saysDone || saysPractice : saysPractice) ? named : null;
}

/** For words that nothing else could answer. */
export function mayMeanPractice(text: string, namesChild: boolean): boolean {
  const namesSkill = topicFromWords(text) !== null || Object.values(LISTS).some((id) => says(text, id));
  const { asks } = afterRequest(wordsOf(text));
  return (namesSkill && asks) || ((namesSkill || namesChild) && says(text, "heard-practice-word"));
}
