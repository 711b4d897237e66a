import { PlainError } from "../../domain/errors.ts";
import type { ChildSettings } from "../../domain/settings.ts";

const OFF = ["off", "none", "no", "never", "clear"];
const LONGEST = 60;
const BETWEEN = /[-–—]|until|till?|to|and/;
/** With spaces taken out: "8", "8:30pm", "8.30p.m.", "20h30", "2030". */
const TIME = /^(?<hour>\d{1,2})(?:[:.h]?(?<minute>\d\d)|h)?(?:(?<half>[ap])\.?(?:m\.?)?)?\.?$/;
const HOW = "Give a start and an end, like 8:30pm-7am or 20:30-07:00, or say off.";

interface Time {
  /** From 0 to 23, taking a bare hour as it stands. */
  hour: number;
  minute: string;
  /** `twelve` has am or pm. `full` can only be the 24-hour clock. `bare` could be morning or evening. */
  clock: "twelve" | "full" | "bare";
  hasFourDigits: boolean;
}

function readTime(text: string): Time {
  const spelt = text.replace("midnight", "12am").replace(/noon|midday/, "12pm");
  const { hour: digits, minute, half } = TIME.exec(spelt)?.groups ?? {};
  const hour = Number(digits);
  const fits = half ? hour >= 1 && hour <= 12 : hour <= 24;
  if (!digits || !fits || Number(minute ?? 0) > 59) throw new PlainError(`I couldn't read those times. ${HOW}`);
  const rest = { minute: minute ?? "00", hasFourDigits: digits.length === 2 && minute !== undefined };
  if (half) return { ...rest, hour: (hour % 12) + (half === "p" ? 12 : 0), clock: "twelve" };
  const isFull = hour > 12 || digits.startsWith("0") || spelt.includes("h");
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
  const squeezed = text.toLowerCase().replace(/\s|from|between/g, "");
  if (OFF.includes(squeezed)) return null;
  const [first, second, ...more] = squeezed.length > LONGEST ? [] : squeezed.split(BETWEEN);
  if (!first || !second || more.length > 0) throw new PlainError(HOW);
  const [from, to] = [readTime(first), readTime(second)];
  const doubt = doubtful(from, to);
  if (doubt) throw new PlainError(`Is ${doubt.hour}:${doubt.minute} am or pm? ${HOW}`);
  if (written(from) === written(to)) throw new PlainError(`Those start and end at the same time. ${HOW}`);
  return { from: written(from), to: written(to) };
}
