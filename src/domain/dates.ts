import type { DateTime } from "luxon";
import type { Language } from "./language.ts";
import { say } from "./words.ts";

type DateParts = "day-month" | "day-month-year" | "weekday-day-month";

export function spellDate(language: Language, date: DateTime, parts: DateParts): string {
  return date.toFormat(say(language, `date-${parts}`), { locale: language });
}
