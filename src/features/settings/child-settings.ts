import { DateTime } from "luxon";
import { PlainError } from "../../domain/errors.ts";
import type { Child } from "../../domain/family.ts";
import { HELP_LEVELS, SUBJECTS, type Subject } from "../../domain/people.ts";
import { heard, phrase, say } from "../../domain/words.ts";
import { setAge } from "../../store/ages.ts";
import { changeChildSettings } from "../../store/families.ts";
import { OLDEST, YOUNGEST } from "./ages.ts";
import { readQuietHours } from "./read-hours.ts";
import { type Choice, choice, choose, described, OFF, ownLanguage, type Setting } from "./setting.ts";

const AGES = Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, index) => String(YOUNGEST + index));
const YEARS_OLD = new RegExp(`^(\\d+) ?(?:${heard("heard-years-old").join("|")})?$`, "i");

const LEVELS = HELP_LEVELS.map((value) => choice(value, phrase(`level-name-${value}`)));
const USUAL = choice("usual", phrase("choice-usual"), heard("heard-choice-default"));
const USUAL_QUIET_HOURS = ["19:30-07:00", "20:00-07:00", "20:30-07:00", "21:00-07:00", "22:00-06:30"];

const level: Setting<Child> = {
  ...described("level"),
  choices: LEVELS,
  current: (child) => child.settings.level,
  save: ({ db, language }, child, text) => changeChildSettings(db, child, { level: choose(LEVELS, text, language) }),
};

function subjectLevel(subject: Subject): Setting<Child> {
  return {
    key: subject,
    label: phrase(`subject-name-${subject}`),
    names: subject === "maths" ? heard("heard-setting-maths") : [subject],
    choices: [USUAL, ...LEVELS],
    current: (child) => child.settings.subjectLevels[subject] ?? USUAL.value,
    save({ db, language }, child, text) {
      const { [subject]: _before, ...others } = child.settings.subjectLevels;
      const chosen = choose([USUAL, ...LEVELS], text, language);
      const subjectLevels = chosen === USUAL.value ? others : { ...others, [subject]: chosen };
      return changeChildSettings(db, child, { subjectLevels });
    },
  };
}

function onTwelveHourClock(time: string): string {
  const at = DateTime.fromISO(time, { zone: "utc", locale: "en" });
  return at.toFormat(at.minute === 0 ? "ha" : "h:mma").toLowerCase();
}

function hoursChoice(value: string): Choice {
  const twelve = value.split("-").map(onTwelveHourClock).join("-");
  return { value, label: (language) => (say(language, "date-clock") === "12" ? twelve : value) };
}

const quietHours: Setting<Child> = {
  ...described("quiet"),
  choices: [OFF, ...USUAL_QUIET_HOURS.map(hoursChoice)],
  example: phrase("setting-quiet-example"),
  current: ({ settings: { quietHours: hours } }) => (hours ? `${hours.from}-${hours.to}` : OFF.value),
  save: ({ db }, child, text) => changeChildSettings(db, child, { quietHours: readQuietHours(text), awakeUntil: null }),
};

const age: Setting<Child> = {
  ...described("age"),
  choices: AGES.map((value) => choice(value)),
  current: (child) => String(child.age),
  save({ db, now }, child, text) {
    const years = YEARS_OLD.exec(text)?.[1] ?? "";
    if (!AGES.includes(years))
      throw new PlainError(phrase("settings-age-range", { youngest: YOUNGEST, oldest: OLDEST }));
    return setAge(db, child.id, Number(years), now);
  },
};

const language: Setting<Child> = {
  ...described("language"),
  about: phrase("setting-child-language-about"),
  ...ownLanguage((child: Child) => child),
};

export const MAIN_CHILD_SETTINGS = [level, quietHours, age, language];
export const SUBJECT_SETTINGS = SUBJECTS.map(subjectLevel);
export const CHILD_SETTINGS = [...MAIN_CHILD_SETTINGS, ...SUBJECT_SETTINGS];
