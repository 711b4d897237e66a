import { PlainError } from "../../domain/errors.ts";
import type { ChildSettings } from "../../domain/settings.ts";
import { heard, phrase } from "../../domain/words.ts";

const LONGEST = 60;
const BETWEEN = /[-–—]/;
/** With spaces taken out: "8", "8:30pm", "8.30p.m.", "20h30", "2030". */
const TIME = /^(?<hour>\d{1,2})(?:[:.h]?(?<minute>\d\d)|h)?(?:(?<half>[ap])\.?(?:m\.?)?)?\.?$/;

/** Puts `replacement` for each of the words of a `heard-` message. The "a" of "7a" and "7 a.m." is no word. */
function replacing(text: string, id: string, replacement: string): string {
  const words = heard(id).map((word) => (word.length > 1 ? word : `(?<!\\d)${word}`));
  return text.replace(new RegExp(`(?<!\\p{L})(?:${words.join("|")})(?![\\p{L}.])`, "gu"), replacement);
}

function squeeze(text: string): string {
  const spelt = replacing(replacing(text, "heard-hours-midnight", "12am"), "heard-hours-noon", "12pm");
  return replacing(replacing(spelt, "heard-hours-from", ""), "heard-hours-to", "-").replace(/\s/g, "");
}

interface Time {
  /** From 0 to 23, taking a bare hour as it stands. */
  hour: number;
  minute: string;
  /** `twelve` has am or pm. `full` can only be the 24-hour clock. `bare` could be morning or evening. */
  clock: "twelve" | "full" | "bare";
  hasFourDigits: boolean;
}

function readTime(text: string): Time {
  const { hour: digits, minute, half } = TIME.exec(text)?.groups ?? {};
  const hour = Number(digits);
  const fits = half ? hour >= 1 && hour <= 12 : hour <= 24;
  if (!digits || !fits || Number(minute ?? 0) > 59) throw new PlainError(phrase("settings-hours-unreadable"));
  const rest = { minute: minute ?? "00", hasFourDigits: digits.length === 2 && minute !== undefined };
  if (half) return { ...rest, hour: (hour % 12) + (half === "p" ? 12 : 0), clock: "twelve" };
  const isFull = hour > 12 || digits.startsWith("0") || text.includes("h");
  return { ...rest, hour: hour % 24, clock: isFull ? "full" : "bare" };
}

/** The time that could as well be morning as evening, if there is one. */
function doubtful(from: Time, to: Time): Time | null {
  if ([from, to].every(({ hasFourDigits, clock }) => hasFourDigits && clock !== "twelve")) return null;
  if (from.clock === "bare") return to.clock === "full" && to.hour > 12 ? null : from;
  if (to.clock !== "bare" || from.clock === "full") return null;
  // "8pm-7" ends next morning. "8pm-10" might end that evening.
  return from.hour >= to.hour + 12 ? null : to;
}

function written({ hour, minute }: Time): string {
  return `${String(hour).padStart(2, "0")}:${minute}`;
}

export function readQuietHours(text: string): ChildSettings["quietHours"] {
  const lower = text.trim().toLowerCase();
  if (heard("heard-choice-off").includes(lower)) return null;
  const [first, second, ...more] = lower.length > LONGEST ? [] : squeeze(lower).split(BETWEEN);
  if (!first || !second || more.length > 0) throw new PlainError(phrase("settings-hours-how"));
  const [from, to] = [readTime(first), readTime(second)];
  const doubt = doubtful(from, to);
  if (doubt) throw new PlainError(phrase("settings-hours-doubtful", { time: `${doubt.hour}:${doubt.minute}` }));
  if (written(from) === written(to)) throw new PlainError(phrase("settings-hours-same"));
  return { from: written(from), to: written(to) };
}
