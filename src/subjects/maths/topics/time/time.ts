import type { Exercise, Question, Topic } from "../../../subject.ts";
import { asClock } from "../../notation.ts";
import { heardPhrases, heardWords } from "../../phrases.ts";
import { bareReply, markedAs, numberOffered } from "../../replies.ts";
import { choosing, type Method, method, phrase, slip, step } from "../../teaching.ts";
import { asClockTime, type ClockTime, clockTimeIn, HALF_DAY, HOUR } from "./clock.ts";
import { asLength, readDuration, readLaterOrEarlier } from "./spans.ts";

export const time: Topic = {
  id: "time",
  subject: "maths",
  strand: "measures",
  ages: [7, 11],
  needs: ["addition", "subtraction"],
  read: (question) =>
    readDuration(question) ??
    readLaterOrEarlier(question) ??
    readOtherClock(question) ??
    readDigital(question) ??
    readHoursAndMinutes(question) ??
    readDays(question),
  practice({ between, pick }, age) {
    const [start, length] = [between(7 * 12, 10 * 12) * 5, between(4, age <= 8 ? 11 : 23) * 5];
    const choices = [
      `Write ${pick(["quarter past", "half past", "quarter to"])} ${between(2, 11)} in digits`,
      `How long is it from ${asClock(start)} to ${asClock(start + length)}?`,
      `What time is ${length} minutes after ${asClock(start)}?`,
      `Write ${between(1, 11)}:${between(2, 11) * 5} pm in 24-hour time`,
    ];
    return pick(choices.slice(age <= 8 ? 0 : 1, age <= 8 ? 3 : 4));
  },
};

const in24Hours = heardPhrases("heard-time-24-hour");
const in12Hours = heardPhrases("heard-time-12-hour");
const inDigits = heardPhrases("heard-time-digital");

function readOtherClock({ text }: Question): Exercise | null {
  const to24 = in24Hours(text);
  const [written] = to24 ?? in12Hours(text) ?? [];
  const read = written ? clockTimeIn(written) : null;
  if (!read || (read.style === "am-pm") !== (to24 !== null)) return null;
  const { minutes } = read;
  const [given, wanted] = (to24 ? (["am-pm", "24-hour"] as const) : (["24-hour", "am-pm"] as const)).map((style) =>
    asClockTime({ minutes, style }),
  );
  const rule = phrase("time-rule-24-hours");
  const half = choosing(
    step(
      "half-of-day",
      phrase("time-before-or-after-noon"),
      minutes < HALF_DAY ? "before" : "after",
      phrase("time-noon-hint"),
    ),
    ["before", "after"],
    "wrong-half-of-day",
  );
  return {
    statement: phrase(to24 ? "time-to-24-hour" : "time-to-12-hour", { time: given ?? "" }),
    answer: wanted ?? "",
    hides: [],
    mark(reply) {
      const bare = bareReply(reply);
      const said = clockTimeIn(bare.replace(/^(\d\d)(\d\d)$/, "$1:$2"));
      if (!said) return null;
      const isSameFace = said.style === "either" && (said.minutes - minutes) % HALF_DAY === 0;
      const isInForm = (said.style === "am-pm") !== (to24 !== null);
      if (said.minutes === minutes && isInForm) return { verdict: "right", given: bare };
      return { verdict: said.minutes === minutes || (isSameFace && !to24) ? "wrong_form" : "wrong", given: bare };
    },
    teach: () =>
      method({
        steps: [half],
        finish: phrase("time-write-it"),
        hints: [phrase("time-minutes-stay")],
        rule,
        working: [`${given} → ${wanted}`],
      }),
  };
}

/** "Quarter to 4" as 3:45. */
function readDigital({ text }: Question): Exercise | null {
  const [spoken] = inDigits(text) ?? [];
  const read = spoken && !/\d[:.]\d/.test(spoken) ? clockTimeIn(spoken) : null;
  if (read?.style !== "either" || read.minutes % HOUR === 0) return null;
  const past = read.minutes % HOUR;
  const hourAt = (minutes: number): number => Math.floor(minutes / HOUR) % 12 || 12;
  const values = { hour: hourAt(read.minutes), next: hourAt(read.minutes + HOUR), past, to: HOUR - past };
  const named = { 15: "quarter-past", 30: "half-past", 45: "quarter-to" }[past] ?? (past < 30 ? "past" : "to");
  return {
    statement: phrase("time-in-digits", { time: phrase(`time-${named}`, values) }),
    answer: asClockTime(read),
    hides: [],
    mark(reply) {
      const bare = bareReply(reply);
      const said = clockTimeIn(bare);
      if (!said) return null;
      if ((said.minutes - read.minutes) % HALF_DAY !== 0) return markedAs(false, bare);
      return { verdict: /^\d+[:.h ]?\d\d/.test(bare) ? "right" : "wrong_form", given: bare };
    },
    teach: () => inHoursAndMinutes(read),
    another: ({ between }) => `Write ${past} past ${between(1, 12)} in digits`,
  };
}

function inHoursAndMinutes(read: ClockTime): Method {
  return method({
    steps: [step("minutes", phrase("time-minutes-since"), read.minutes % HOUR, phrase("time-minute-hand"))],
    finish: phrase("time-write-it"),
    hints: [phrase("time-minutes-in-hour"), phrase("time-last-hour")],
    rule: phrase("time-rule-digits"),
    slips: [slip("wrong-hour", asClockTime({ ...read, minutes: read.minutes + HOUR }), phrase("time-last-hour"))],
    working: [],
  });
}

const inHours = heardPhrases("heard-hours-and-minutes");

function readHoursAndMinutes({ text }: Question): Exercise | null {
  const [count = ""] = inHours(text) ?? [];
  const minutes = /^\d{2,4}$/.test(count) ? Number(count) : 0;
  if (minutes <= HOUR) return null;
  const [hours, left] = [Math.floor(minutes / HOUR), minutes % HOUR];
  const hour = phrase("time-minutes-in-hour");
  return {
    statement: phrase("time-hours-and-minutes", { minutes }),
    answer: asLength(minutes),
    hides: [],
    mark: (reply) =>
      /^\d+ ?min[a-z]*$|^\d+$/.test(bareReply(reply)) && numberOffered(reply)?.equals(minutes)
        ? { verdict: "wrong_form", given: bareReply(reply) }
        : null,
    teach: () =>
      method({
        steps: [step("hour", hour, HOUR, phrase("time-minute-hand"))],
        finish: phrase("time-hours-then-rest"),
        hints: [phrase("time-timeline")],
        rule: phrase("time-rule-hours"),
        slips:
          minutes > 100
            ? [slip("hundred-minute-hour", `${Math.floor(minutes / 100)} h ${minutes % 100} min`, hour)]
            : [],
        working: [`${hours} × ${HOUR} = ${hours * HOUR}`, `${minutes} − ${hours * HOUR} = ${left}`],
      }),
  };
}

const daysIn = heardPhrases("heard-days-in");
const DAYS_IN = {
  january: 31,
  march: 31,
  april: 30,
  may: 31,
  june: 30,
  july: 31,
  august: 31,
  september: 30,
  october: 31,
  november: 30,
  december: 31,
  year: 365,
  "leap-year": 366,
};
const PERIODS = Object.entries(DAYS_IN).map(([id, days]) => ({
  id,
  days,
  names: heardWords(`heard-time-period-${id}`),
}));

function readDays({ text }: Question): Exercise | null {
  const [name = ""] = daysIn(text) ?? [];
  const period = PERIODS.find(({ names }) => names.includes(name));
  if (!period) return null;
  const rule = phrase(period.days === 30 || period.days === 31 ? "time-knuckles" : "time-calendar");
  return {
    statement: phrase("time-days-in", { period: phrase(`time-period-${period.id}`) }),
    answer: `${period.days} days`,
    teach: () => method({ hints: [phrase("time-calendar")], rule, working: [] }),
  };
}
