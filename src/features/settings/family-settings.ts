import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { AGE_BAND_NAMES, AGE_BANDS, type AgeBand } from "../../domain/people.ts";
import { HIGHEST_THRESHOLD, LOWEST_THRESHOLD } from "../../domain/refusals.ts";
import type { FamilySettings } from "../../domain/settings.ts";
import { heard, inEveryLanguage, type Phrase, phrase } from "../../domain/words.ts";
import { COUNTRIES } from "../../safety/helplines.ts";
import { changeFamilySettings, type Membership } from "../../store/families.ts";
import { readCapChange, wordsForPeriod } from "../budget/caps.ts";
import { dollars } from "../budget/money.ts";
import { readTimeZone } from "./read-zone.ts";
import {
  type Choice,
  choice,
  choose,
  described,
  LANGUAGE_CHOICES,
  OFF,
  ON_OR_OFF,
  ownLanguage,
  type Setting,
} from "./setting.ts";

/** Its owner is a parent with their family, since one of these is the parent's own. */
type FamilySetting = Setting<Membership>;

export interface Group {
  key: string;
  label: Phrase;
  about?: Phrase;
  settings: FamilySetting[];
}

function onOrOff(key: "photos" | "voice" | "digest"): FamilySetting {
  return {
    ...described(key),
    choices: ON_OR_OFF,
    current: ({ family }) => (family.settings[key] ? "on" : "off"),
    save: ({ db, language }, { family }, text) =>
      changeFamilySettings(db, family, { [key]: choose(ON_OR_OFF, text, language) === "on" }),
  };
}

const WITH_OTHER_NAMES = ["GB", "US"];
const ELSEWHERE = choice("none", phrase("choice-no-country"), heard("heard-choice-no-country"));
const COUNTRY_CHOICES: Choice[] = [
  ELSEWHERE,
  ...COUNTRIES.map(({ code, name }) => ({
    value: code,
    label: (language: Language) => new Intl.DisplayNames(language, { type: "region" }).of(code) ?? name,
    also: WITH_OTHER_NAMES.includes(code) ? heard(`heard-country-${code}`) : [name],
  })),
];

const country: FamilySetting = {
  ...described("country"),
  choices: COUNTRY_CHOICES,
  current: ({ family }) => family.settings.country ?? ELSEWHERE.value,
  save({ db, language }, { family }, text) {
    const code = choose(COUNTRY_CHOICES, text, language);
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

const timeZone: FamilySetting = {
  ...described("timezone"),
  choices: COMMON_ZONES.map((value) => choice(value)),
  example: "Europe/Madrid",
  current: ({ family }) => family.settings.timeZone,
  save: ({ db }, { family }, text) => changeFamilySettings(db, family, { timeZone: readTimeZone(text) }),
};

const familyLanguage: FamilySetting = {
  ...described("language"),
  choices: LANGUAGE_CHOICES,
  current: ({ family }) => family.settings.language,
  save: ({ db, language }, { family }, text) =>
    changeFamilySettings(db, family, { language: choose(LANGUAGE_CHOICES, text, language) }),
};

const myLanguage: FamilySetting = { ...described("mylanguage"), ...ownLanguage(({ person }: Membership) => person) };

const THINKING: Choice<FamilySettings["thinking"]>[] = [
  choice("code", phrase("choice-built-in"), inEveryLanguage(phrase("choice-on"))),
  choice("model", phrase("choice-by-model")),
  OFF,
];

const thinking: FamilySetting = {
  ...described("thinking"),
  choices: THINKING,
  current: ({ family }) => family.settings.thinking,
  save: ({ db, language }, { family }, text) =>
    changeFamilySettings(db, family, { thinking: choose(THINKING, text, language) }),
};

const THRESHOLDS: Choice[] = [
  choice("0.7", phrase("choice-most-careful", { threshold: 0.7 })),
  { value: "0.8", label: (language) => (0.8).toLocaleString(language) },
  choice("0.9", phrase("choice-fewest-refusals", { threshold: 0.9 })),
];
const SHARE_OR_PERCENT = /^(?:0?[.,]\d{1,3}|(?<percent>\d\d) ?%?)$/;

function readThreshold(text: string): number {
  const match = SHARE_OR_PERCENT.exec(text);
  const share = match?.groups?.percent ? Number(match.groups.percent) / 100 : Number(match?.[0].replace(",", "."));
  if (share >= LOWEST_THRESHOLD && share <= HIGHEST_THRESHOLD) return share;
  throw new PlainError(phrase("settings-threshold-range", { lowest: LOWEST_THRESHOLD, highest: HIGHEST_THRESHOLD }));
}

function threshold(band: AgeBand): FamilySetting {
  const ages = [band, AGE_BAND_NAMES[band], AGE_BAND_NAMES[band].replace("–", "-")];
  return {
    key: band,
    label: phrase(`setting-${band}`),
    names: heard("heard-setting-threshold").flatMap((word) => ages.map((name) => `${word} ${name}`)),
    choices: THRESHOLDS,
    example: "0.75",
    current: ({ family }) => String(family.settings.thresholds[band]),
    save: ({ db }, { family }, text) =>
      changeFamilySettings(db, family, { thresholds: { ...family.settings.thresholds, [band]: readThreshold(text) } }),
  };
}

function cap(key: keyof FamilySettings["caps"], period: string, usual: number[]): FamilySetting {
  const caps = heard("heard-setting-cap");
  return {
    key: period,
    label: phrase(`setting-${period}`),
    names: wordsForPeriod(period).flatMap((word) => [
      word,
      ...caps.flatMap((one) => [`${word} ${one}`, `${one} ${word}`]),
    ]),
    choices: usual.map((usd) => ({ value: dollars(usd, "en"), label: (language) => dollars(usd, language) })),
    example: "3.50",
    current: ({ family }) => dollars(family.settings.caps[key], "en"),
    save: ({ db }, { family }, text) =>
      changeFamilySettings(db, family, { caps: { ...family.settings.caps, ...readCapChange(`${period} ${text}`) } }),
  };
}

const monthlyCap = cap("monthlyUsd", "month", [5, 10, 20, 50]);

export const GROUPS: Group[] = [
  { key: "place", label: phrase("setting-place"), settings: [country, timeZone, familyLanguage, myLanguage] },
  {
    key: "extras",
    label: phrase("setting-extras"),
    settings: [onOrOff("photos"), onOrOff("voice"), thinking, onOrOff("digest")],
  },
  {
    key: "thresholds",
    label: phrase("setting-thresholds"),
    about: phrase("setting-thresholds-about"),
    settings: AGE_BANDS.map(threshold),
  },
  {
    key: "caps",
    label: phrase("setting-caps"),
    about: phrase("setting-caps-about"),
    settings: [
      { ...monthlyCap, names: [...monthlyCap.names, ...heard("heard-setting-cap")] },
      cap("hourlyUsd", "hour", [1, 5, 10, 50]),
      cap("sessionUsd", "session", [0.5, 1, 2, 5]),
    ],
  },
];

export const FAMILY_SETTINGS = GROUPS.flatMap(({ settings }) => settings);
