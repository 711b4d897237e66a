import Fraction from "fraction.js";
import { oneHeard } from "./phrases.ts";

// In plain wording a recurring decimal has an r before the digits that repeat: 0.1r6 is 0.1666… Nothing else can read
// that, so it is never taken for 0.16. One whose repeating digits are in doubt ends in rr, which nothing can read.

const MARKED = /(\d*[.,]\d*?)((?:\d[\u0305\u0307])(?:\d*[\u0305\u0307])*)(?!\d)/g;
const BRACKETED = /(\d+[.,]\d*)\((\d+)\)/g;
const SAID = new RegExp(String.raw`(\d*[.,])(\d+) ?(?:${oneHeard("heard-word-recurring")}|r\b)`, "gi");
const DOTTED = new RegExp(String.raw`(?<![\d.,])(\d*[.,])(\d+) ?(?:\.{3,}|…)( ?${oneHeard("heard-word-as")}\b)?`, "gi");
const LONGEST_PERIOD = 12;

/** Runs on the text as it was typed, before accents and pauses are taken off. */
export function withRecurringMarked(text: string): string {
  if (!/[.,]\(?\d/.test(text)) return text;
  return text
    .replace(MARKED, (_, start: string, period: string) => `${start}r${period.replace(/\D/g, "")}`)
    .replace(BRACKETED, (whole, start: string, period: string) => (/[.,]$/.test(start) ? `${start}r${period}` : whole))
    .replace(
      SAID,
      (_, start: string, digits: string) =>
        start + (digits.length === 1 ? `r${digits}` : (repeatIn(digits) ?? `${digits}rr`)),
    )
    .replace(DOTTED, (whole, start: string, digits: string, asking = "") => {
      // Dots after digits that show no repeat are a pause, unless that very number is to be rewritten.
      const marked = repeatIn(digits) ?? (asking ? `${digits}rr` : null);
      return marked ? `${start}${marked} ${asking}` : whole;
    });
}

/** "1666" as "1r6". The repeat must show twice. */
function repeatIn(digits: string): string | null {
  for (let start = 0; start < Math.min(digits.length, LONGEST_PERIOD); start++) {
    const tail = digits.slice(start);
    for (let length = 1; length <= Math.min(tail.length / 2, LONGEST_PERIOD); length++) {
      const period = tail.slice(0, length);
      if (period.repeat(Math.ceil(tail.length / length)).startsWith(tail))
        return /^0+$/.test(period) ? null : `${digits.slice(0, start)}r${period}`;
    }
  }
  return null;
}

export interface Recurring {
  whole: string;
  /** The digits after the point that do not repeat. */
  lead: string;
  period: string;
}

export function recurringIn(plain: string): Recurring | null {
  const [, whole, lead = "", period] = /^(\d{0,6})[.,](\d{0,6})r(\d{1,12})$/.exec(plain) ?? [];
  return period ? { whole: whole || "0", lead, period } : null;
}

/** Null if it ends, or takes too long to repeat. */
export function asRecurring(value: Fraction): Recurring | null {
  const [, whole, lead = "", period] = value.d > 1000n ? [] : (/^(\d+)\.(\d*)\((\d+)\)$/.exec(value.toString()) ?? []);
  return whole && period && period.length <= LONGEST_PERIOD ? { whole, lead, period } : null;
}

export function worthOf({ whole, lead, period }: Recurring): Fraction {
  return new Fraction(`${whole}.${lead}(${period})`);
}

/** With enough repeats to be read back as the same number. */
export function withDots({ whole, lead, period }: Recurring): string {
  return `${whole}.${lead}${period.repeat(period.length > 2 ? 2 : 3)}…`;
}
