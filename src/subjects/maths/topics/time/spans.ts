import { type Phrase, worded } from "../../../../domain/words.ts";
import type { Exercise, Question } from "../../../subject.ts";
import { asClock } from "../../notation.ts";
import { isCounting } from "../../numbers.ts";
import { heardPhrases, oneHeard, type PhraseReader } from "../../phrases.ts";
import { bareReply, markedAs } from "../../replies.ts";
import { type Method, method, phrase, slip, step } from "../../teaching.ts";
import { quantityIn } from "../../units.ts";
import { asClockTime, type ClockTime, clockTimeIn, DAY, HALF_DAY, HOUR } from "./clock.ts";

const BETWEEN_UNITS = new RegExp(`(?<=[a-z]) ${oneHeard("heard-word-and")} `);

const TOO_MANY_MINUTES = /^\d\d?[:.][6-9]\d(?!\d)/;
const between = heardPhrases("heard-time-between");
const after = heardPhrases("heard-time-after");
const before = heardPhrases("heard-time-before");

/** The first two gaps. Any others name what is happening, "a film", and must have no numbers. */
function gapsIn(read: PhraseReader, text: string): string[] {
  const gaps = read(text) ?? [];
  return gaps.slice(2).some((gap) => /\d/.test(gap) || gap.split(" ").length > 4) ? [] : gaps.slice(0, 2);
}

export function readDuration({ text }: Question): Exercise | null {
  const [from, to] = gapsIn(between, text).map(clockTimeIn);
  if (!from || !to || (from.style === "am-pm") !== (to.style === "am-pm") || from.minutes === to.minutes) return null;
  const start = from.minutes;
  const wrap = from.style === "either" && to.style === "either" ? HALF_DAY : DAY;
  const end = to.minutes > start ? to.minutes : to.minutes + wrap;
  // Once written in 24 hours, a morning start that runs past midnight would read as half a day less.
  if (end <= start || (end >= DAY && start < HALF_DAY + HOUR)) return null;
  return {
    statement: phrase("time-how-long", { from: asClock(start), to: asClock(end) }),
    answer: `${end - start} minutes`,
    teach: () => countingOn(start, end),
    another(dice) {
      const other = dice.between(7 * 12, 15 * 12) * 5;
      return `How long is it from ${asClock(other)} to ${asClock(other + end - start + dice.between(-3, 6) * 5)}?`;
    },
  };
}

export function readLaterOrEarlier(question: Question): Exercise | null {
  // "20 minutes after 5:30" is chat, unless it stands alone or came with "what is".
  const text =
    (question.isAsked || question.written) && /^(?:\d|half an|an hour)/.test(question.text)
      ? `time ${question.text}`
      : question.text;
  const later = gapsIn(after, text);
  const [length = "", time = ""] = later.length > 0 ? later : gapsIn(before, text);
  const [minutes, start] = time ? [minutesIn(length), clockTimeIn(time)] : [];
  if (!minutes || !start) return null;
  const move = later.length > 0 ? minutes : -minutes;
  const ask = (from: ClockTime): Phrase =>
    phrase(move > 0 ? "time-after" : "time-before", { length: asLength(minutes), time: asClockTime(from) });
  return {
    statement: ask(start),
    answer: asClockTime({ ...start, minutes: start.minutes + move }),
    hides: [],
    // To the general marker, "35 min after 9:00" is itself a time, which a reply could only be repeating.
    mark(reply) {
      const bare = bareReply(reply);
      if (TOO_MANY_MINUTES.test(bare)) return markedAs(false, bare);
      const said = clockTimeIn(bare);
      const apart = said && said.minutes - start.minutes - move;
      const period = said?.style === "either" || start.style === "either" ? HALF_DAY : DAY;
      return apart === null ? null : markedAs(apart % period === 0, bare);
    },
    teach: () => moving(start, move),
    another: ({ between }) =>
      worded("en", ask({ ...start, minutes: start.minutes + between(1, 4) * HOUR + between(-2, 2) * 5 })),
  };
}

function minutesIn(text: string): number | null {
  const spoken = text
    .replace(/^half an hour$/, "30 min")
    .replace(/^(\d\/\d) of an hour$/, "$1 hour")
    .replace(/^an hour and 1\/2$/, "90 min")
    .replace(/^an /, "1 ");
  const length = quantityIn(spoken.replace(BETWEEN_UNITS, " "));
  const minutes = length?.unit.measures === "time" ? length.value.mul(length.unit.size).div(60) : null;
  return minutes && isCounting(minutes) && minutes.lt(DAY) ? minutes.valueOf() : null;
}

export function asLength(minutes: number): string {
  const parts = [minutes >= HOUR && `${Math.floor(minutes / HOUR)} h`, minutes % HOUR > 0 && `${minutes % HOUR} min`];
  return parts.filter(Boolean).join(" ");
}

function countingOn(start: number, end: number): Method {
  const onTheWay = [start, Math.ceil(start / HOUR) * HOUR, Math.floor(end / HOUR) * HOUR, end];
  const stops = [...new Set(onTheWay)].filter((stop) => stop >= start && stop <= end);
  const legs = stops.slice(1).map((stop, index) => {
    const from = stops[index] ?? start;
    return { from: asClock(from), to: asClock(stop), minutes: stop - from };
  });
  const asDigits = (minutes: number): number => Math.floor(minutes / HOUR) * 100 + (minutes % HOUR);
  const hour = phrase("time-minutes-in-hour");
  const hand = phrase("time-fives-round");
  const steps = legs.map(({ from, to, minutes }, index) =>
    step(
      `leg-${index + 1}`,
      phrase("time-minutes-between", { from, to }),
      `${minutes} minutes`,
      minutes < HOUR ? hand : hour,
    ),
  );
  return method({
    steps: legs.length > 1 ? steps : [],
    finish: phrase("maths-add-parts"),
    hints: [hand, hour, phrase("time-timeline")],
    rule: phrase("time-rule-count-on"),
    slips: [slip("hundred-minute-hour", asDigits(end) - asDigits(start), hour)],
    working: [
      ...legs.map(({ from, to, minutes }) => `${from} → ${to}: ${minutes} min`),
      ...(legs.length > 1 ? [`${legs.map(({ minutes }) => minutes).join(" + ")} = ${end - start}`] : []),
    ],
  });
}

/** The whole hours first, then to the next full hour, then the rest. */
function moving(start: ClockTime, move: number): Method {
  const at = (minutes: number): string => asClockTime({ ...start, minutes });
  const [direction, rest] = [Math.sign(move), Math.abs(move) % HOUR];
  const hours = Math.abs(move) - rest;
  const midway = start.minutes + direction * hours;
  const toHour = (((-direction * midway) % HOUR) + HOUR) % HOUR;
  const fullHour = midway + direction * toHour;
  const crossesHour = toHour > 0 && toHour < rest;
  const hand = phrase("time-fives-round");
  const byHours = phrase(move > 0 ? "time-after" : "time-before", { length: asLength(hours), time: at(start.minutes) });
  const [from, to] = (move > 0 ? [midway, fullHour] : [fullHour, midway]).map(at);
  const stops = [...new Set([start.minutes, midway, ...(crossesHour ? [fullHour] : []), start.minutes + move])];
  return method({
    steps: [
      ...(hours > 0 && rest > 0 ? [step("hours", byHours, at(midway), phrase("time-hour-hand"))] : []),
      ...(crossesHour
        ? [
            step(
              "to-the-hour",
              phrase("time-minutes-between", { from: from ?? "", to: to ?? "" }),
              `${toHour} minutes`,
              hand,
            ),
            step(
              "rest",
              phrase("time-minutes-still", { used: toHour, all: rest }),
              `${rest - toHour} minutes`,
              phrase("worked-try-this", { sum: `${rest} − ${toHour}` }),
            ),
          ]
        : []),
    ],
    finish: phrase("time-minutes-left"),
    hints: [phrase("time-timeline"), phrase("time-minutes-in-hour")],
    rule: phrase("time-rule-move"),
    slips: [
      slip("moved-the-wrong-way", at(start.minutes - move), phrase("time-earlier-or-later")),
      {
        ...slip("hundred-minute-hour", "0:99", phrase("time-past-the-hour")),
        isBehind: (reply) => TOO_MANY_MINUTES.test(reply),
      },
    ],
    working: [stops.map(at).join(" → ")],
  });
}
