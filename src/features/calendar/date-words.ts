import { Info } from "luxon";
import { LANGUAGES } from "../../domain/language.ts";
import { wordsOf } from "../actions/wording.ts";

// The words about dates that chrono does not know, or reads wrongly.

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

const ENGLISH_DAYS = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const GERMAN_DAYS = "(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch";
const SPANISH_DAYS = "lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo";
const FRENCH_DAYS = "(?:lun|mar|mercre|jeu|vendre|same)di|dimanche";
const DAYS = [ENGLISH_DAYS, GERMAN_DAYS, SPANISH_DAYS, FRENCH_DAYS].join("|");

const MONTHS = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)\\p{L}*";
const UNTIL = "until|untill|till|til|through|thru|ending|hasta|jusqu'au|jusqu'à|bis";
const NTH = "\\d\\d?(?:st|nd|rd|th)?";

/** Chrono takes the "from 3" of "from 3 Feb" for a time, since that is the longer match. */
const SHORT_MONTHS = Info.months("long", { locale: "en" }).map((month): [RegExp, string] => [
  anyOf(`(?<=\\d(?:st|nd|rd|th)? )${month.slice(0, 3)}`),
  month,
]);

export const RESPELLINGS: [RegExp, string][] = [
  ...SHORT_MONTHS,
  // "from the 12th to the 15th of April" names its month once.
  [
    anyOf(
      `(?<=(?:the|from|del|${DAYS}) )(${NTH})( (?:to|al|${UNTIL}) (?:the |el |(?:${DAYS}) )?${NTH})( (?:of |de )?${MONTHS})`,
    ),
    "$1$3$2$3",
  ],
  [anyOf("tmrw?", "tomoz", "tomm?orr?ow", "2moro"), "tomorrow"],
  [anyOf("tues"), "tuesday"],
  [anyOf("weds", "wensday"), "wednesday"],
  [anyOf("thurs"), "thursday"],
  [anyOf("tonight", "this evening", "esta noche", "esta tarde", "ce soir", "heute abend"), "today in the evening"],
  [anyOf("half past (\\d\\d?)"), "$1:30"],
  [anyOf("quarter past (\\d\\d?)"), "$1:15"],
  [anyOf("pasado ma[ñn]ana"), "en 2 días"],
  [anyOf("apr[èe]s[- ]demain"), "dans 2 jours"],
  [
    anyOf(`(?:on |los |tous les |todos los )?(${ENGLISH_DAYS}|${GERMAN_DAYS}|${FRENCH_DAYS}|s[aá]bado|domingo)s`),
    "weekly $1",
  ],
  [anyOf(`(?:every|each|cada|todos los|los|chaque|jeden) (${DAYS})`), "weekly $1"],
];

export const WEEKLY = anyOf("weekly", "every week", "each week", "cada semana", "chaque semaine", "jede woche");

export const OTHER_REPEAT = anyOf(
  "(?:every|each) (?:other|second|\\d+|two|day|night|morning|evening|weekday|weekend|month|year)",
  "daily|monthly|fortnightly|yearly",
  "cada (?:d[ií]a|mes|dos)|todos los d[ií]as",
  "chaque (?:jour|mois)|tous les (?:jours|mois|deux)",
  "jeden (?:tag|monat|zweiten)|täglich",
);

export const MORNING = anyOf(
  "(?:in the )?morning",
  "before school",
  "(?:por|de) la ma[ñn]ana",
  "(?:du )?matin",
  "morgens|früh",
);
export const LATER_IN_DAY = anyOf(
  "(?:in the )?(?:afternoon|evening)|after school",
  `(?<=(?:${ENGLISH_DAYS}|tomorrow) )night`,
  "(?:por|de) la (?:tarde|noche)",
  "(?:du )?soir|(?:de l')?apr[èe]s-midi",
  "abends?|nachmittags?",
);

export const WEEK_AFTER = anyOf(`a week (?:on|from)(?= (?:${ENGLISH_DAYS}|today|tomorrow))`);
export const NEXT_WEEK = anyOf(
  "next week",
  "(?:de )?la (?:semana que viene|pr[oó]xima semana)",
  "(?:de )?la semaine prochaine",
  "n[äa]chste woche",
);
export const NEXT = anyOf(
  `(?:next|pr[oó]ximo|n[äa]chsten)(?= (?:${DAYS}|mon|tue|wed|thu|fri|sat|sun))`,
  `(?<=(?:${DAYS}) )(?:prochain|que viene)`,
);
export const PAST = anyOf("last", "pasado", "dernier", "letzten?");
export const VAGUE = anyOf("weekend", "(?:next|this) (?:month|year)", "this week$");

const BEFORE_DATE = "on|by|due|for|to|until|till|from|el|al|le|au|pour|am|zum|den|auf";
const NUMBERS = "(\\d\\d?)(?:/|\\.(?=\\d\\d?\\.)|-(?=\\d\\d?-))(\\d\\d?)(?:[/.-](\\d{4}|\\d\\d)|\\.)?(?![/-])";
/** Only after a word such as "on", since "3/4" is usually a fraction. */
export const NUMERIC_DATE = anyOf(`(?<=(?:^| )(?:${BEFORE_DATE}|${DAYS}),? )${NUMBERS}`);
export const ANY_NUMERIC_DATE = anyOf(`(?<![/.-])${NUMBERS}`);
export const DAY_OF_MONTH = anyOf(`the (\\d\\d?)(?:st|nd|rd|th)(?= at| ${MARK}|$)`);

export const RANGE_JOIN = new RegExp(`,? (?:to|al|au|auf|${UNTIL})(?: zum| den)? | ?[-–—] ?`, "giu");
export const LENGTH = anyOf("for (a|\\d\\d?|two|three|four|five|six|seven|eight|nine|ten) (day|night|week)s?(?! of)");
export const COUNTING = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** "every Monday until Easter" */
export const UNREAD_END = new RegExp(`${MARK},? (?:${UNTIL}) `, "iu");
export const ONLY_AN_END = new RegExp(`(?:^| )(?:${UNTIL}) ${MARK}`, "iu");
export const DESTINATION = new RegExp(`(?:^| )(?:to|for|now|al|au|auf|${UNTIL}) ${MARK}`, "iu");

const JOINING_WORDS = "on|at|by|this|coming|from|starting|el|del|desde|este|a|las|le|du|à|ce|am|um|von|vom|diesen";
/** A run of marks, with the little words that led up to each. */
export const MARKS = new RegExp(
  `(?:(?<=^| )(?:the|${JOINING_WORDS}) )*${MARK}(?:[ ,]+(?:(?:the|${JOINING_WORDS}) )*${MARK})*`,
  "giu",
);
