import { type Phrase, worded } from "../../../../domain/words.ts";
import { countOf, decline } from "../../../cues/gist.ts";
import { type Kind, readKinds } from "../../../cues/kinds.ts";
import type { Exercise, Question, Topic } from "../../../subject.ts";
import { type Mark, UNSURE } from "../../answers/verdict.ts";
import { asClock } from "../../notation.ts";
import { heardPhrases, heardWords } from "../../phrases.ts";
import { bareReply, markedAs, numbersIn } from "../../replies.ts";
import { choosing, type Method, method, phrase, slip, step } from "../../teaching.ts";
import { CALENDAR_KINDS } from "./calendar.ts";
import { asClockTime, type ClockTime, clockTimeIn, HALF_DAY, HOUR } from "./clock.ts";
import { readDaysBetween } from "./dates.ts";
import { readDuration, readLaterOrEarlier } from "./spans.ts";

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
    readInWords(question) ??
    readDays(question) ??
    readDaysBetween(question) ??
    readKinds([clockFace, ...CALENDAR_KINDS], question, (exercise) => exercise),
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
  const read = written ? clockTimeIn(written.replace(/^(\d\d)(\d\d)$/, "$1:$2")) : null;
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
  const isLate = minutes >= HALF_DAY + HOUR;
  const byMidday = step("by-midday", phrase("time-hours-by-midday"), 12, phrase("time-hour-hand"));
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
        steps: isLate ? [byMidday] : to24 ? [] : [half],
        finish: phrase(isLate ? (to24 ? "time-add-those-hours" : "time-take-those-hours") : "time-write-it"),
        hints: [phrase("time-minutes-stay")],
        slips: isLate && to24 ? [slip("wrong-hour", asClock(minutes - 2 * HOUR), phrase("time-midday-again"))] : [],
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
  return {
    statement: phrase("time-in-digits", { time: spokenTime(read.minutes) }),
    answer: asClockTime(read),
    hides: [],
    mark: (reply) => markClock(reply, read, "digits"),
    teach: () => inHoursAndMinutes(read),
    another: ({ between }) => `Write ${past} past ${between(1, 12)} in digits`,
  };
}

function spokenTime(minutes: number): Phrase {
  const past = minutes % HOUR;
  const hourAt = (time: number): number => Math.floor(time / HOUR) % 12 || 12;
  const named = { 15: "quarter-past", 30: "half-past", 45: "quarter-to" }[past] ?? (past < 30 ? "past" : "to");
  return phrase(`time-${named}`, { hour: hourAt(minutes), next: hourAt(minutes + HOUR), past, to: HOUR - past });
}

function markClock(reply: string, { minutes }: ClockTime, form: "digits" | "words" | "either"): Mark | null {
  const bare = bareReply(reply);
  const said = clockTimeIn(bare);
  if (!said) return null;
  if ((said.minutes - minutes) % HALF_DAY !== 0) return markedAs(false, bare);
  const given = /^\s*\D*\d+[:.h ]?\d\d/.test(reply) && !/past|to /.test(bare) ? "digits" : "words";
  return { verdict: form === "either" || form === given ? "right" : "wrong_form", given: bare };
}

const toWords = heardPhrases("heard-in-words");

/** 3:45 as "quarter to 4". */
function readInWords({ text }: Question): Exercise | null {
  const [digital = ""] = toWords(text) ?? [];
  const read = /^\d\d?:\d\d/.test(digital) ? clockTimeIn(digital) : null;
  if (!read || read.minutes % HOUR === 0) return null;
  return {
    statement: phrase("place-in-words", { number: asClockTime(read) }),
    answer: worded("en", spokenTime(read.minutes)),
    answerShown: spokenTime(read.minutes),
    hides: [],
    mark: (reply) => markClock(reply, read, "words"),
    teach: () => pastOrTo(read),
  };
}

function pastOrTo(read: ClockTime): Method {
  const [past, hour] = [read.minutes % HOUR, Math.floor(read.minutes / HOUR) % 12 || 12];
  const where = phrase("time-hour-is-first");
  const toGo = step(
    "to-go",
    phrase("time-until-next-hour"),
    HOUR - past,
    phrase("worked-try-this", { sum: `${HOUR} − ${past}` }),
  );
  const next = step("hour", phrase("time-which-hour-next"), (hour % 12) + 1, where);
  return method({
    steps: past > 30 ? [toGo, next] : [step("hour", phrase("time-which-hour-gone"), hour, where)],
    finish: phrase("time-say-it"),
    hints: [where],
    rule: phrase("time-rule-words"),
    working: [],
  });
}

/** "The minute hand is on the 6 and the hour hand is between 2 and 3". */
const clockFace: Kind<Exercise> = {
  needs: ["minute-hand", "hour-hand"],
  allows: ["what-time", "through", "after", "nearly"],
  inStories: true,
  read(gist) {
    const isShort = gist.has("nearly");
    const pointsAt = countOf(gist.after("minute-hand"), 1, 12);
    const near = countOf(gist.after("hour-hand") ?? gist.after("nearly"), 1, 12);
    const hour = isShort ? near - 1 || 12 : near;
    if (isShort && (pointsAt <= 6 || pointsAt === 12)) decline();
    gist.maybe("amount", ({ value }) => value === (hour % 12) + 1 && gist.has("through"));
    // Late in the hour, a hand that is "on the 3" may be just short of it.
    if (
      pointsAt > 6 &&
      pointsAt < 12 &&
      !isShort &&
      !gist.has("through") &&
      !gist.pieces.some(({ text }) => text === "past")
    )
      decline();
    const read: ClockTime = { minutes: hour * HOUR + (pointsAt % 12) * 5, style: "either" };
    const values = { minute: pointsAt, hour, next: (hour % 12) + 1 };
    return {
      statement: phrase(pointsAt === 12 ? "time-face-on-the-hour" : "time-face", values),
      answer: asClockTime(read),
      hides: [],
      mark: (reply) => markClock(reply, read, "either"),
      teach: () => inHoursAndMinutes(read),
    };
  },
};

function inHoursAndMinutes(read: ClockTime): Method {
  const past = read.minutes % HOUR;
  const toGo = past > 30 ? [slip("moved-the-wrong-way", HOUR - past, phrase("time-quarter-to-hint"))] : [];
  return method({
    steps: [step("minutes", phrase("time-minutes-since"), past, phrase("time-fives-round"), ...toGo)],
    finish: phrase("time-write-it"),
    hints: [phrase("time-minutes-in-hour"), phrase("time-last-hour")],
    rule: phrase("time-rule-digits"),
    slips: [slip("wrong-hour", asClockTime({ ...read, minutes: read.minutes + HOUR }), phrase("time-last-hour"))],
    working: [],
  });
}

const daysIn = heardPhrases("heard-days-in");
const weeksIn = heardPhrases("heard-weeks-in");
const DAYS_IN = {
  january: 31,
  february: 28,
  "leap-february": 29,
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
  const inWeeks = weeksIn(text);
  const [name = ""] = inWeeks ?? daysIn(text) ?? [];
  const period = PERIODS.find(({ names }) => names.includes(name));
  if (!period || (inWeeks && period.id !== "year")) return null;
  const rule = phrase(period.days === 30 || period.days === 31 ? "time-knuckles" : "time-calendar");
  const inLeapYear = period.id === "february" ? 29 : null;
  return {
    statement: phrase(inWeeks ? "time-weeks-in" : "time-days-in", { period: phrase(`time-period-${period.id}`) }),
    answer: inWeeks ? "52 weeks" : `${period.days} days`,
    mark(reply) {
      const given = numbersIn(reply).map((value) => value.valueOf());
      if (!inLeapYear || !given.includes(inLeapYear)) return null;
      return given.includes(period.days) ? markedAs(true, reply) : UNSURE;
    },
    another: ({ pick }) =>
      `How many days are in ${pick(PERIODS.filter(({ id }) => !id.includes("-"))).id.replace("year", "a year")}?`,
    teach: () => method({ hints: [rule, phrase("time-calendar")], rule, working: [] }),
  };
}
