import { mentions } from "../../domain/mentions.ts";
import { EVERY_DAY, LARGEST_TABLE, MIXED, type PracticeTask, SCHOOL_DAYS, WEEKEND } from "../../domain/practice.ts";
import { heard } from "../../domain/words.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { says, wordsBesides, wordsOf } from "../../tutor/hearing.ts";

// "7 times table for Poppy, every school day at 5". Every word has to be accounted for, so that
// "Poppy has a fractions test on Friday" and "Poppy cries over fractions every day" are left to others.

export type What = Pick<PracticeTask, "skill" | "table">;

export interface PracticeWish {
  what: What;
  /** 1 is Monday. Empty when none was named. */
  weekdays: number[];
  repeats: boolean;
  tomorrow: boolean;
  time: string | null;
  /** It says "practice", or names a repeat. Otherwise it may be a date for the calendar. */
  isPlain: boolean;
}

/** Nobody sets practice for five in the morning. */
const LATEST_BARE_EVENING_HOUR = 8;

const AT = `(?<at>(?:${heard("heard-practice-at").join("|")})\\s*)?`;
const CLOCK = String.raw`(?<hour>\d{1,2})(?:[:.h](?<minute>[0-5]\d))?`;
const AFTER = String.raw`(?:\s*(?<after>[ap]\.?m\.?|uhr|h|o['’ ]?clock))?`;
const TIME = new RegExp(String.raw`(?<![\p{L}\d])${AT}${CLOCK}${AFTER}(?![\p{L}\d])`, "giu");

const DAY_SETS: [id: string, days: number[]][] = [
  ["heard-practice-school-days", SCHOOL_DAYS],
  ["heard-practice-weekends", WEEKEND],
  ["heard-practice-every-day", EVERY_DAY],
];
const WEEKDAYS = EVERY_DAY.map((day) => `heard-practice-day-${day}`);
const AROUND_THE_TOPIC = [
  ...DAY_SETS.map(([id]) => id),
  ...WEEKDAYS,
  ...["heard-practice-each", "heard-practice-tomorrow", "heard-practice-morning"],
  ...["heard-practice-word", "heard-practice-linking", "heard-greeting"],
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

function whatIn(text: string): What | null {
  const besides = (...ids: string[]): string[] => wordsBesides(text, ...AROUND_THE_TOPIC, ...ids);
  if (besides("heard-practice-mixed", "heard-maths").length === 0) return { skill: MIXED, table: null };
  const list = Object.entries(LISTS).find(([, id]) => besides(id).length === 0);
  if (list) return { skill: list[0], table: null };
  const skill = topicFromWords(text)?.id;
  if (!skill) return null;
  const left = besides(`heard-topic-${skill}`, "heard-quiz-qualifier", "heard-maths");
  if (left.length === 0) return { skill, table: null };
  const table = Number(left.join(" ").replace(/(?:s|x|er)$/, ""));
  return skill === "times-tables" && table >= 1 && table <= LARGEST_TABLE ? { skill, table } : null;
}

/** Null unless it is nothing but these children's names, something to practise and when. */
export function readPracticeWish(text: string, names: string[]): PracticeWish | null {
  const { time, rest } = timeIn(text);
  const nameWords = names.flatMap(wordsOf).flatMap((word) => [word, `${word}s`]);
  const words = wordsOf(rest)
    .filter((word) => !nameWords.includes(word))
    .join(" ");
  const what = whatIn(words);
  if (!what) return null;
  const daySet = DAY_SETS.find(([id]) => says(words, id))?.[1];
  const named = EVERY_DAY.filter((day) => says(words, `heard-practice-day-${day}`));
  // Spelt exactly, since one letter tells "Friday" from "Fridays".
  const saysEach = mentions(words, heard("heard-practice-each"));
  const repeats = daySet !== undefined || (named.length > 0 && saysEach) || named.length > 1;
  const namesSomething = what.skill !== MIXED || says(words, "heard-practice-mixed");
  return {
    what,
    weekdays: daySet ?? named,
    repeats,
    tomorrow: says(words, "heard-practice-tomorrow"),
    time,
    isPlain: says(words, "heard-practice-word")
      ? namesSomething || repeats || time !== null
      : namesSomething && repeats,
  };
}
