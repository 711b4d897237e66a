import { passageOf } from "../../answers/passage.ts";
import { timesIn } from "../../answers/times.ts";
import { asClock } from "../../notation.ts";
import { heardWords, oneHeard } from "../../phrases.ts";

const BEFORE_THE_HOUR = new RegExp(`^${oneHeard("heard-before-the-hour")} `);
const AFTER_THE_MINUTES = new RegExp(`${oneHeard("heard-after-the-minutes")}$`);

export const HOUR = 60;
export const HALF_DAY = 12 * HOUR;
export const DAY = 24 * HOUR;

export interface ClockTime {
  /** Since midnight. */
  minutes: number;
  /** "3:20 pm", "15:20", or a "3:20" that could be either half of the day. */
  style: "am-pm" | "24-hour" | "either";
}

// Called only to note these as words that can be part of a problem.
heardWords("heard-clock-words");

/** Reads text that is one time of day and nothing else. A bare "3" is not one. */
export function clockTimeIn(text: string): ClockTime | null {
  const passage = passageOf(
    text
      .replace(BEFORE_THE_HOUR, "")
      .replace(/ in morning$/, " am")
      .replace(/ (?:in afternoon|in evening)$/, " pm"),
  );
  const [time] = /^\d+$/.test(text) ? [] : timesIn(passage, true);
  if (
    time?.start !== 0 ||
    time.end < passage.tokens.length - Number(AFTER_THE_MINUTES.test(text)) ||
    time.minutes >= DAY
  )
    return null;
  const isLength = /\d ?(?:hours?|hrs?|min\w*)\b/.test(text);
  if (isLength) return null;
  if (/[ap]\.?m\b|morning|afternoon|evening|night|noon|midday/.test(text))
    return { minutes: time.minutes, style: "am-pm" };
  return { minutes: time.minutes, style: time.isCertain || /^0\d?[:.h]/.test(text) ? "24-hour" : "either" };
}

export function asClockTime({ minutes, style }: ClockTime): string {
  const inDay = ((minutes % DAY) + DAY) % DAY;
  if (style === "24-hour") return asClock(inDay).padStart(5, "0");
  const face = asClock(inDay % HALF_DAY).replace(/^0:/, "12:");
  return style === "either" ? face : `${face} ${inDay < HALF_DAY ? "am" : "pm"}`;
}
