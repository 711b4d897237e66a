import { PlainError } from "../../domain/errors.ts";
import type { Child } from "../../domain/family.ts";
import { HELP_LEVELS, SUBJECTS, type Subject } from "../../domain/people.ts";
import { worded } from "../../domain/words.ts";
import { changeChildSettings, updatePerson } from "../../store/families.ts";
import { levelMeaning } from "../family/level.ts";
import { readQuietHours } from "./read-hours.ts";
import { capitalised, choose, LANGUAGE_CHOICES, type Setting } from "./setting.ts";

const YOUNGEST = 4;
const OLDEST = 17;
const AGES = Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, index) => String(YOUNGEST + index));
const YEARS_OLD = /^(\d+) ?(?:y\/?o|y(?:ea)?rs?(?: old)?)?$/i;

const LEVELS = HELP_LEVELS.map((value) => ({ value, label: capitalised(value) }));
const USUAL = { value: "usual" as const, label: "As usual", also: ["default", "same", "off"] };
const FAMILY_LANGUAGE = { value: "family" as const, label: "The family's", also: ["default", "same"] };

const level: Setting<Child> = {
  key: "level",
  names: ["help level", "level", "help"],
  label: "Help level",
  about: HELP_LEVELS.map((one) => `${capitalised(one)}: ${worded("en", levelMeaning(one))}.`).join("\n"),
  choices: LEVELS,
  current: (child) => child.settings.level,
  save: (db, child, text) => changeChildSettings(db, child, { level: choose(LEVELS, text) }),
};

function subjectLevel(subject: Subject): Setting<Child> {
  return {
    key: subject,
    names: subject === "maths" ? ["maths", "math"] : [subject],
    label: subject === "other" ? "Other subjects" : capitalised(subject),
    about: "",
    choices: [USUAL, ...LEVELS],
    current: (child) => child.settings.subjectLevels[subject] ?? USUAL.value,
    save(db, child, text) {
      const { [subject]: _before, ...others } = child.settings.subjectLevels;
      const chosen = choose([USUAL, ...LEVELS], text);
      const subjectLevels = chosen === USUAL.value ? others : { ...others, [subject]: chosen };
      return changeChildSettings(db, child, { subjectLevels });
    },
  };
}

const quietHours: Setting<Child> = {
  key: "quiet",
  names: ["quiet hours", "quiet time", "quiethours", "quiet", "bedtime"],
  label: "Quiet hours",
  about: "Homework waits, though they can ask you for 15 more minutes. A worry always gets through.",
  choices: [
    { value: "off", label: "Off" },
    { value: "19:30-07:00", label: "7:30pm-7am" },
    { value: "20:00-07:00", label: "8pm-7am" },
    { value: "20:30-07:00", label: "8:30pm-7am" },
    { value: "21:00-07:00", label: "9pm-7am" },
    { value: "22:00-06:30", label: "10pm-6:30am" },
  ],
  example: "8:45pm-7am",
  current: ({ settings: { quietHours: hours } }) => (hours ? `${hours.from}-${hours.to}` : "off"),
  save: (db, child, text) => changeChildSettings(db, child, { quietHours: readQuietHours(text), awakeUntil: null }),
};

const age: Setting<Child> = {
  key: "age",
  names: ["age"],
  label: "Age",
  about: "It sets how simply I write, and which topics suit them.",
  choices: AGES.map((value) => ({ value, label: value })),
  current: (child) => String(child.age),
  save(db, child, text) {
    const years = YEARS_OLD.exec(text)?.[1] ?? "";
    if (!AGES.includes(years)) throw new PlainError(`Give an age from ${YOUNGEST} to ${OLDEST}, in digits.`);
    return updatePerson(db, child.id, { age: Number(years) });
  },
};

const language: Setting<Child> = {
  key: "language",
  names: ["language", "lang"],
  label: "Language",
  about: "For buttons, reminders and built-in hints.",
  choices: [FAMILY_LANGUAGE, ...LANGUAGE_CHOICES],
  current: (child) => child.settings.language ?? FAMILY_LANGUAGE.value,
  save(db, child, text) {
    const chosen = choose([FAMILY_LANGUAGE, ...LANGUAGE_CHOICES], text);
    return changeChildSettings(db, child, { language: chosen === FAMILY_LANGUAGE.value ? null : chosen });
  },
};

export const MAIN_CHILD_SETTINGS = [level, quietHours, age, language];
export const SUBJECT_SETTINGS = SUBJECTS.map(subjectLevel);
export const CHILD_SETTINGS = [...MAIN_CHILD_SETTINGS, ...SUBJECT_SETTINGS];
