import { Info } from "luxon";
import { LANGUAGES } from "../../domain/language.ts";
import { heard, say } from "../../domain/words.ts";
import { forgivingly, wordsOf } from "../actions/wording.ts";

// The words about dates that chrono does not know, or reads wrongly. They are in locales/*/dates.ftl.

/** Any of these phrases, as whole words. */
export function anyOf(...phrases: string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\d'])(?:${phrases.join("|")})(?![\\p{L}\\d'])`, "giu");
}

/** Each name, in every language, with its place in the list, from 1. */
function numbered(namesIn: (locale: string) => string[]): (word: string) => number | null {
  const plain = (word: string): string => wordsOf(word).join("");
  const rows = LANGUAGES.flatMap((locale) => namesIn(locale).map((name, at) => [plain(name), at + 1] as const));
  const places = new Map(rows);
  return (word) => places.get(plain(word)) ?? null;
}

export const weekdayCalled = numbered((locale) => Info.weekdays("long", { locale }));
const byFullName = numbered((locale) => Info.months("long", { locale }));
const byShortName = numbered((locale) => Info.months("short", { locale }));

export function monthCalled(word: string): number | null {
  return byFullName(word) ?? byShortName(word);
}

/** Stands in a sentence for the words that said when. */
export const MARK = "§";

function oneOf(entries: string[]): string {
  const longestFirst = [...new Set(entries)].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map(forgivingly).join("|")})`;
}

const DAY = oneOf(LANGUAGES.flatMap((locale) => Info.weekdays("long", { locale })));
const MONTH_NAMES = LANGUAGES.flatMap((locale) => Info.months("long", { locale }));
const MONTH = `${oneOf(MONTH_NAMES.map((name) => name.slice(0, 3)))}\\p{L}*`;

function filledIn(pattern: string): string {
  return pattern.replaceAll("<day>", `(${DAY})`).replaceAll("<number>", "(\\d\\d?)");
}

/** A pattern for any entry of these `heard-date-` messages. */
function said(...names: string[]): string {
  return filledIn(oneOf(names.flatMap((name) => heard(`heard-date-${name}`))));
}

const UNTIL = said("until");
const NTH = `\\d\\d?${said("nth")}?`;
const NAMED_DAY = `(?:${DAY}|${said("near-days")})`;

/** Chrono takes the "from 3" of "from 3 Feb" for a time, since that is the longer match. */
const SHORT_MONTHS = Info.months("long", { locale: "en" }).map((month): [RegExp, string] => [
  anyOf(`(?<=${NTH} )${month.slice(0, 3)}`),
  month,
]);

const RANGE_START = `(?<=(?:${said("from")}|${DAY}) )(${NTH})`;
const RANGE_END = `( ${said("to", "until")} (?:${said("the")} |${DAY} )?${NTH})`;

/** Each gives words that chrono or the patterns below can read, in whichever language that is. */
export const RESPELLINGS: [RegExp, string][] = [
  ...SHORT_MONTHS,
  // "from the 12th to the 15th of April" names its month once.
  [anyOf(`${RANGE_START}${RANGE_END}( (?:${said("of")} )?${MONTH})`), "$1$3$2$3"],
  ...heard("heard-date-respellings").map((entry): [RegExp, string] => {
    const [typed = "", meant = ""] = entry.split(" > ");
    return [anyOf(filledIn(forgivingly(typed))), meant.replace("<number>", "$$1")];
  }),
  [anyOf(said("tonight")), "today in the evening"],
  ...heard("heard-date-each-weekday")
    .toSorted((a, b) => b.length - a.length)
    .map((entry): [RegExp, string] => [anyOf(filledIn(forgivingly(entry))), "weekly $1"]),
];

export const WEEKLY = anyOf(said("weekly"));
export const OTHER_REPEAT = anyOf(said("other-repeat"));
export const MORNING = anyOf(said("morning"));
export const LATER_IN_DAY = anyOf(said("later-in-day"), `(?<=${NAMED_DAY} )${said("night-after")}`);
export const WEEK_AFTER = anyOf(`${said("week-on-before")}(?= ${NAMED_DAY})`);
export const NEXT_WEEK = anyOf(said("next-week"));
export const NEXT = anyOf(
  `${said("next-before")}(?= (?:${DAY}|${said("short-days")}))`,
  `(?<=${DAY} )${said("next-after")}`,
);
export const THIS = new RegExp(`^${said("this-before")} `, "iu");
export const PAST = anyOf(said("past"));
export const VAGUE = anyOf(said("vague"), `${said("vague-at-end")}$`);

const NUMBERS = "(\\d\\d?)(?:/|\\.(?=\\d\\d?\\.)|-(?=\\d\\d?-))(\\d\\d?)(?:[/.-](\\d{4}|\\d\\d)|\\.)?(?![/-])";
/** Only after a word such as "on", since "3/4" is usually a fraction. */
export const NUMERIC_DATE = anyOf(`(?<=(?:^| )(?:${said("before-numbers")}|${DAY}),? )${NUMBERS}`);
export const ANY_NUMERIC_DATE = anyOf(`(?<![/.-])${NUMBERS}`);
export const DAY_OF_MONTH = anyOf(`${said("the")} (\\d\\d?)${said("nth")}(?= ${said("at")}| ${MARK}|$)`);

export const RANGE_JOIN = new RegExp(`,? ${said("to", "until")}(?: ${said("after-to")})? | ?[-–—] ?`, "giu");
/** "every Monday until Easter" */
export const UNREAD_END = new RegExp(`${MARK},? ${UNTIL} `, "iu");
export const ONLY_AN_END = new RegExp(`(?:^| )${UNTIL} ${MARK}`, "iu");
export const DESTINATION = new RegExp(`(?:^| )${said("to", "moved-to", "until")} ${MARK}`, "iu");

const LEADING = said("leading");
/** A run of marks, with the little words that led up to each. */
export const MARKS = new RegExp(`(?:(?<=^| )${LEADING} )*${MARK}(?:[ ,]+(?:${LEADING} )*${MARK})*`, "giu");

const [DAYS, WEEKS] = [oneOf(heard("heard-measure-day")), oneOf(heard("heard-measure-week"))];
const COUNT = `\\d\\d?|${said("counting")}`;
const counted = numbered((language) => say(language, "heard-date-counting").split(","));

/** "for three nights", but not "for a week of fun". */
export const LENGTH = anyOf(
  `${said("lasting")} (${COUNT}) (?:${DAYS}|(${WEEKS})|(${said("nights")}))(?! ${said("of")} )`,
);

/** How many days a match of `LENGTH` takes up. */
export function daysIn([, count = "", weeks, nights]: string[]): number {
  const number = Number(count) || (counted(count) ?? 0);
  return weeks ? number * 7 : number + (nights ? 1 : 0);
}
