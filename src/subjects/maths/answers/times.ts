import { amountOf, type Numeral } from "./numeral.ts";
import type { Passage, Span } from "./passage.ts";
import { type Phrases, phrasesHeard, wordsHeard } from "./phrases.ts";

export interface Time extends Span {
  /** Since midnight. */
  minutes: number;
  /** False for "3:30", which could be morning or afternoon. */
  isCertain: boolean;
}

interface Clock {
  minutes: number;
  start?: number;
  end: number;
  /** It could be nothing but a time. */
  isPlain: boolean;
}

/** Words before or after the hour, with the minutes that they add. */
const AROUND_THE_HOUR: [minutes: number, side: "before" | "from", words: Phrases][] = [
  [15, "before", phrasesHeard("heard-clock-quarter-past-before")],
  [-15, "before", phrasesHeard("heard-clock-quarter-to-before")],
  [-30, "before", phrasesHeard("heard-clock-half-to-before")],
  [15, "from", phrasesHeard("heard-clock-quarter-past-after")],
  [30, "from", phrasesHeard("heard-clock-half-past-after")],
  [-15, "from", phrasesHeard("heard-clock-quarter-to-after")],
];
const HALF_DAY = 12 * 60;
const MORNING = phrasesHeard("heard-clock-morning");
const AFTERNOON = phrasesHeard("heard-clock-afternoon");
const ON_THE_HOUR = phrasesHeard("heard-clock-on-the-hour");
const NOON = phrasesHeard("heard-clock-noon");
const PAST = wordsHeard("heard-clock-minutes-past");
const TO = wordsHeard("heard-clock-minutes-to");
const BEFORE_MINUTES = wordsHeard("heard-clock-before-minutes");

export function sameTime(a: Time, b: Time): boolean {
  return (a.minutes - b.minutes) % (a.isCertain && b.isCertain ? 2 * HALF_DAY : HALF_DAY) === 0;
}

/** Times of day. `loosely` also takes "3.30", "1530" and "three thirty", for when a time is what is expected. */
export function timesIn(passage: Passage, loosely: boolean): Time[] {
  const times: Time[] = [];
  for (const [index, numeral] of passage.numerals.entries()) {
    if (numeral.start < (times.at(-1)?.end ?? 0)) continue;
    const clock = clockAbroad(passage, numeral) ?? clockAt(passage, numeral, passage.numerals[index + 1]);
    if (!clock || clock.minutes < 0 || clock.minutes > 2 * HALF_DAY) continue;
    const [morning, afternoon] = [MORNING.from(passage.tokens, clock.end), AFTERNOON.from(passage.tokens, clock.end)];
    if (!loosely && !clock.isPlain && !morning && !afternoon) continue;
    const minutes = morning || afternoon ? (clock.minutes % HALF_DAY) + (afternoon ? HALF_DAY : 0) : clock.minutes;
    const isCertain = morning + afternoon > 0 || minutes >= HALF_DAY + 60;
    times.push({ start: clock.start ?? numeral.start, end: clock.end + morning + afternoon, minutes, isCertain });
  }
  const noon = passage.tokens.findIndex((_, index) => NOON.from(passage.tokens, index));
  return noon < 0 || times.length > 0 ? times : [{ start: noon, end: noon + 1, minutes: HALF_DAY, isCertain: true }];
}

function clockAbroad({ tokens }: Passage, hour: Numeral): Clock | null {
  if (hour.form !== "whole") return null;
  for (const [offset, side, words] of AROUND_THE_HOUR) {
    const length = words[side](tokens, side === "before" ? hour.start : hour.end);
    if (!length) continue;
    const span = side === "before" ? { start: hour.start - length, end: hour.end } : { end: hour.end + length };
    return { ...span, minutes: hour.value.valueOf() * 60 + offset, isPlain: true };
  }
  return null;
}

function clockAt(passage: Passage, first: Numeral, second?: Numeral): Clock | null {
  const a = first.value.valueOf();
  const b = second?.form === "whole" ? second.value.valueOf() : Number.NaN;
  const link = second && second.start - first.end <= 1 ? passage.at(first.end) : null;
  const offset = first.form === "fraction" ? a * 60 : a;
  if (second && b <= 24 && offset < 60) {
    if (PAST.has(link ?? "")) return { minutes: b * 60 + offset, end: second.end, isPlain: true };
    if (TO.has(link ?? "")) return { minutes: b * 60 - offset, end: second.end, isPlain: first.form === "fraction" };
  }
  if (second && b < 60 && first.form === "whole" && link !== null) {
    const isWritten = link === ":" && /^\d\d$/.test(passage.at(second.start));
    const isSpoken = second.start === first.end || link === "-" || BEFORE_MINUTES.has(link);
    if (isWritten || isSpoken) return { minutes: a * 60 + b, end: second.end, isPlain: isWritten };
  }
  if (first.unit)
    return first.unit.size.equals(3600) ? { minutes: Math.round(a * 60), end: first.end, isPlain: false } : null;
  const digits = /^(\d\d?)\.?([0-5]\d)$/.exec(passage.at(first.start));
  if (digits) return { minutes: Number(digits[1]) * 60 + Number(digits[2]), end: first.end, isPlain: false };
  if (first.form === "fraction" && second?.start === first.end)
    return { minutes: b * 60 + 30, end: second.end, isPlain: false };
  const hour = ON_THE_HOUR.from(passage.tokens, first.end);
  return first.form === "whole" ? { minutes: a * 60, end: first.end + hour, isPlain: hour > 0 } : null;
}

/** An amount said as two numbers, like a time: "ten sixty-six" for a year, "two forty" for money, "1:30" for a while. */
export function saidInTwo(passage: Passage, answer: Numeral): Span | null {
  for (const [index, first] of passage.numerals.entries()) {
    const second = passage.numerals[index + 1];
    if (!second || first.unit || second.unit || second.form !== "whole") continue;
    const isSpoken = second.start === first.end && first.inWords && second.inWords;
    const isClock = second.start === first.end + 1 && passage.at(first.end) === ":";
    const hundredths = first.value.mul(100).add(second.value);
    const seconds = first.value.mul(60).add(second.value);
    const isSame =
      answer.unit?.measures === "time"
        ? isClock && [seconds, seconds.mul(60)].some((length) => length.equals(amountOf(answer)))
        : isSpoken && hundredths.equals(answer.unit?.measures === "money" ? amountOf(answer).mul(100) : answer.value);
    if (isSame) return { start: first.start, end: second.end };
  }
  return null;
}
