import { z } from "zod";

/** Stands for whatever is due and shaky. */
export const MIXED = "mixed";
export const LARGEST_TABLE = 20;

/** What a parent sets, and when, by the family's own clock. */
export const PracticeTask = z.object({
  skill: z.string().regex(/^[a-z-]{1,40}$/),
  /** Narrows times tables to one. */
  table: z.int().min(1).max(LARGEST_TABLE).nullable(),
  /** Each week on these days, with 1 for Monday, or once on a date. */
  days: z.union([z.array(z.int().min(1).max(7)).min(1), z.iso.date()]),
  time: z.iso.time({ precision: -1 }),
});
export type PracticeTask = z.infer<typeof PracticeTask>;

export const SCHOOL_DAYS = [1, 2, 3, 4, 5];
export const WEEKEND = [6, 7];
export const EVERY_DAY = [...SCHOOL_DAYS, ...WEEKEND];
