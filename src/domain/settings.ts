import { z } from "zod";
import { BUDDY_FACES, BUDDY_NAMES, MANNERS } from "./buddy.ts";
import { LANGUAGES } from "./language.ts";
import { HELP_LEVELS, SUBJECTS } from "./people.ts";
import { HIGHEST_THRESHOLD, LOWEST_THRESHOLD } from "./refusals.ts";

// Every field has a default, so settings stored by an earlier release always open.

const Threshold = z.number().min(LOWEST_THRESHOLD).max(HIGHEST_THRESHOLD);

export const HOURLY_CAP_USD = 50;
export const SESSION_CAP_USD = 5;

export const FamilySettings = z.object({
  /** An ISO code such as GB. It picks the helpline and the order of dates. */
  country: z.string().nullable().default(null),
  timeZone: z.string().default("UTC"),
  language: z.enum(LANGUAGES).default("en"),
  thresholds: z
    .object({ young: Threshold.default(0.7), middle: Threshold.default(0.7), teen: Threshold.default(0.7) })
    .prefault({}),
  caps: z
    .object({
      monthlyUsd: z.number().min(0).default(20),
      hourlyUsd: z.number().min(0).max(HOURLY_CAP_USD).default(HOURLY_CAP_USD),
      sessionUsd: z.number().min(0).max(SESSION_CAP_USD).default(SESSION_CAP_USD),
    })
    .prefault({}),
  /** Photos and voice cannot be redacted, so each stays off until a parent says yes. */
  photos: z.boolean().default(false),
  voice: z.boolean().default(false),
  /** Who writes the summary behind Show thinking. */
  thinking: z.enum(["off", "code", "model"]).default("code"),
  digest: z.boolean().default(true),
});
export type FamilySettings = z.infer<typeof FamilySettings>;

const TimeOfDay = z.iso.time({ precision: -1 });

export const AdultSettings = z.object({
  /** Null follows the family's language. */
  language: z.enum(LANGUAGES).nullable().default(null),
});
export type AdultSettings = z.infer<typeof AdultSettings>;

export const ChildSettings = AdultSettings.extend({
  level: z.enum(HELP_LEVELS).default("balanced"),
  subjectLevels: z.partialRecord(z.enum(SUBJECTS), z.enum(HELP_LEVELS)).default({}),
  /** In the family's time zone, as HH:MM. */
  quietHours: z.object({ from: TimeOfDay, to: TimeOfDay }).nullable().default(null),
  /** Set by "15 more minutes". */
  awakeUntil: z.iso.datetime().nullable().default(null),
  /** The child picks these three. */
  buddyName: z.enum(BUDDY_NAMES).default("Hintling"),
  buddyFace: z.enum(BUDDY_FACES).nullable().default(null),
  buddyManner: z.enum(MANNERS).default("friendly"),
});
export type ChildSettings = z.infer<typeof ChildSettings>;
