import { LANGUAGES, type Language } from "../../../../domain/language.ts";
import { unlessDeclined } from "../../../cues/gist.ts";
import { added, fact, type Sum, sum, worked } from "../../../cues/worked.ts";
import { UNIT_OF_NAME } from "../../../quantities/units.ts";
import type { Exercise, Question } from "../../../subject.ts";
import { counting } from "../../numbers.ts";
import { folded, heardPhrases } from "../../phrases.ts";
import { phrase } from "../../teaching.ts";

interface Day {
  month: number;
  day: number;
}

const FEBRUARY = 1;
const LEAP_YEAR = 2024;
const DATE = /^(?:([a-z]+) )?(\d\d?)(?:st|nd|rd|th|er)?(?:,? (?:of |de )?([a-z]+))?$/;
const daysBetween = heardPhrases("heard-days-between");

function shown(language: Language, { month, day }: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(LEAP_YEAR, month, day).toLocaleDateString(language === "en" ? "en-GB" : language, parts);
}

function lengthOf(month: number): number {
  return new Date(LEAP_YEAR, month + 1, 0).getDate();
}

/** "18th of march", "mar 18". */
function dayIn(text: string): Day | null {
  const [, before, digits, after] = DATE.exec(text) ?? [];
  const name = before && after ? "" : (before ?? after ?? "");
  const isNamed = (month: number): boolean =>
    LANGUAGES.some((language) => folded(shown(language, { month, day: 1 }, { month: "long" })).startsWith(name));
  const [month, other] = name.length < 3 ? [] : counting(0, 11).filter(isNamed);
  const day = Number(digits);
  return month !== undefined && other === undefined && day >= 1 && day <= lengthOf(month) ? { month, day } : null;
}

/** "How many days are there from 18 March to 5 April?" Not past the end of February, whose length depends on the year. */
export function readDaysBetween({ text }: Question): Exercise | null {
  const [from, to] = (daysBetween(text) ?? []).map(dayIn);
  if (!from || !to || (from.month === to.month && from.day >= to.day)) return null;
  const passed = Array.from({ length: (to.month - from.month + 12) % 12 }, (_, at) => (from.month + at) % 12);
  if (passed.includes(FEBRUARY)) return null;
  const named = (date: Day, day?: "numeric") =>
    phrase("maths-as-it-is", { text: (language) => shown(language, date, { day, month: "long" }) });
  const values = { from: named(from, "numeric"), to: named(to, "numeric"), month: named(from) };
  return unlessDeclined(() => {
    const days = UNIT_OF_NAME.get("days");
    const outline = { id: "dates", values };
    if (passed.length === 0) return worked(outline, sum`${to.day} − ${from.day}`, days);
    const [length = 0, ...between] = passed.map(lengthOf);
    const left = sum`${length} − ${from.day}`;
    const steps: Record<string, Sum> = {
      length: fact(length),
      left,
      ...(between.length > 0 && { between: added(between) }),
    };
    return worked({ ...outline, steps }, added([left, ...between, to.day]), days);
  });
}
