import { PlainError } from "../../domain/errors.ts";
import type { Family } from "../../domain/family.ts";
import { AGE_BAND_NAMES, AGE_BANDS, type AgeBand } from "../../domain/people.ts";
import { HIGHEST_THRESHOLD, LOWEST_THRESHOLD } from "../../domain/refusals.ts";
import type { FamilySettings } from "../../domain/settings.ts";
import { COUNTRIES } from "../../safety/helplines.ts";
import { changeFamilySettings } from "../../store/families.ts";
import { readCapChange } from "../budget/caps.ts";
import { dollars } from "../budget/money.ts";
import { readTimeZone } from "./read-zone.ts";
import { type Choice, choose, LANGUAGE_CHOICES, ON_OR_OFF, type Setting } from "./setting.ts";

export interface Group {
  key: string;
  label: string;
  about: string;
  settings: Setting<Family>[];
}

type Described = Pick<Setting<Family>, "names" | "label" | "about">;

function onOrOff(key: "photos" | "voice" | "digest", described: Described): Setting<Family> {
  return {
    ...described,
    key,
    choices: ON_OR_OFF,
    current: (family) => (family.settings[key] ? "on" : "off"),
    save: (db, family, text) => changeFamilySettings(db, family, { [key]: choose(ON_OR_OFF, text) === "on" }),
  };
}

const OTHER_COUNTRY_NAMES: Record<string, string[]> = {
  GB: ["UK", "Britain", "Great Britain", "England", "Scotland", "Wales", "Northern Ireland"],
  US: ["USA", "America", "United States of America"],
  DE: ["Deutschland"],
  ES: ["España"],
};
const ELSEWHERE = { value: "none", label: "Not set", also: ["other", "elsewhere", "off"] };
const COUNTRY_CHOICES = [
  ELSEWHERE,
  ...COUNTRIES.map(({ code, name }) => ({ value: code, label: name, also: OTHER_COUNTRY_NAMES[code] })),
];

const country: Setting<Family> = {
  key: "country",
  names: ["country"],
  label: "Country",
  about: "It picks the helpline that a child in trouble is given. With none, they get a worldwide directory.",
  choices: COUNTRY_CHOICES,
  current: (family) => family.settings.country ?? ELSEWHERE.value,
  save(db, family, text) {
    const code = choose(COUNTRY_CHOICES, text);
    return changeFamilySettings(db, family, { country: code === ELSEWHERE.value ? null : code });
  },
};

const COMMON_ZONES = [
  "Europe/London",
  "Europe/Paris",
  "America/New_York",
  "America/Chicago",
  "America/Los_Angeles",
  "Australia/Sydney",
];

const timeZone: Setting<Family> = {
  key: "timezone",
  names: ["timezone", "time zone", "time-zone", "zone", "tz"],
  label: "Time zone",
  about: "For quiet hours, reminders and the Sunday digest. A big city's name will do.",
  choices: COMMON_ZONES.map((value) => ({ value, label: value })),
  example: "Europe/Madrid",
  current: (family) => family.settings.timeZone,
  save: (db, family, text) => changeFamilySettings(db, family, { timeZone: readTimeZone(text) }),
};

const language: Setting<Family> = {
  key: "language",
  names: ["language", "lang"],
  label: "Language",
  about: "For your children's buttons, reminders and built-in hints. Each child can have their own.",
  choices: LANGUAGE_CHOICES,
  current: (family) => family.settings.language,
  save: (db, family, text) => changeFamilySettings(db, family, { language: choose(LANGUAGE_CHOICES, text) }),
};

const THINKING: (Choice & { value: FamilySettings["thinking"] })[] = [
  { value: "code", label: "Built-in", also: ["on", "free"] },
  { value: "model", label: "By the model" },
  { value: "off", label: "Off", also: ["no", "none"] },
];

const thinking: Setting<Family> = {
  key: "thinking",
  names: ["thinking", "show thinking"],
  label: "Show thinking",
  about: "A line about my plan, folded under each reply. The built-in one is free; the model's costs a little.",
  choices: THINKING,
  current: (family) => family.settings.thinking,
  save: (db, family, text) => changeFamilySettings(db, family, { thinking: choose(THINKING, text) }),
};

const photos = onOrOff("photos", {
  names: ["photos", "photo", "pictures"],
  label: "Photos",
  about: "Photos cannot be redacted. The model's provider sees all that is in one: names, faces, the school.",
});

const voice = onOrOff("voice", {
  names: ["voice notes", "voice messages", "voice"],
  label: "Voice notes",
  about: "Voice notes cannot be redacted. The transcription service hears your child's voice and all that they say.",
});

const digest = onOrOff("digest", {
  names: ["sunday digest", "digest"],
  label: "Sunday digest",
  about: "Five lines about each child's week, on Sunday at 6pm.",
});

const THRESHOLDS = [
  { value: "0.7", label: "0.7 (most careful)" },
  { value: "0.8", label: "0.8" },
  { value: "0.9", label: "0.9 (fewest refusals)" },
];
const SHARE_OR_PERCENT = /^(?:0?[.,]\d{1,3}|(?<percent>\d\d) ?%?)$/;

function readThreshold(text: string): number {
  const match = SHARE_OR_PERCENT.exec(text);
  const share = match?.groups?.percent ? Number(match.groups.percent) / 100 : Number(match?.[0].replace(",", "."));
  if (share >= LOWEST_THRESHOLD && share <= HIGHEST_THRESHOLD) return share;
  throw new PlainError(`A threshold is a number from ${LOWEST_THRESHOLD} to ${HIGHEST_THRESHOLD}, such as 0.8.`);
}

function threshold(band: AgeBand): Setting<Family> {
  const ages = AGE_BAND_NAMES[band];
  return {
    key: band,
    names: [band, ages, ages.replace("–", "-")].flatMap((name) => [`threshold ${name}`, `thresholds ${name}`]),
    label: `Ages ${ages}`,
    about: "",
    choices: THRESHOLDS,
    example: "0.75",
    current: (family) => String(family.settings.thresholds[band]),
    save: (db, family, text) =>
      changeFamilySettings(db, family, { thresholds: { ...family.settings.thresholds, [band]: readThreshold(text) } }),
  };
}

function cap(key: keyof FamilySettings["caps"], label: string, words: string[], usual: number[]): Setting<Family> {
  const [period = ""] = words;
  return {
    key: period,
    names: words.flatMap((word) => [`${word} cap`, `cap ${word}`, `${word} budget`, `budget ${word}`, word]),
    label,
    about: "",
    choices: usual.map((usd) => ({ value: dollars(usd, "en"), label: dollars(usd, "en") })),
    example: "3.50",
    current: (family) => dollars(family.settings.caps[key], "en"),
    save: (db, family, text) =>
      changeFamilySettings(db, family, { caps: { ...family.settings.caps, ...readCapChange(`${period} ${text}`) } }),
  };
}

const monthlyCap = cap("monthlyUsd", "Each month", ["month", "monthly"], [5, 10, 20, 50]);

export const GROUPS: Group[] = [
  { key: "place", label: "Place and language", about: "", settings: [country, timeZone, language] },
  { key: "extras", label: "Photos, voice and more", about: "", settings: [photos, voice, thinking, digest] },
  {
    key: "thresholds",
    label: "Refusal thresholds",
    about:
      "How sure I must be, from 0.7 to 0.9, that a message is unsuitable before I refuse it. Sexual content and self-harm always use 0.7, and worry alerts ignore thresholds.",
    settings: AGE_BANDS.map(threshold),
  },
  {
    key: "caps",
    label: "Spending caps",
    about:
      "In US dollars. At 80% of a cap I move to the cheapest model. At the cap I stop spending, and still help with sums.",
    settings: [
      { ...monthlyCap, names: [...monthlyCap.names, "cap", "budget"] },
      cap("hourlyUsd", "Each hour", ["hour", "hourly"], [1, 5, 10, 50]),
      cap("sessionUsd", "Each session", ["session"], [0.5, 1, 2, 5]),
    ],
  },
];

export const FAMILY_SETTINGS = GROUPS.flatMap(({ settings }) => settings);
