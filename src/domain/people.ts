/** An `adult` is the family's trusted adult: they get alerts and nothing else. */
export type Role = "parent" | "child" | "adult";

export const AGE_BANDS = ["young", "middle", "teen"] as const;
export type AgeBand = (typeof AGE_BANDS)[number];
export const AGE_BAND_NAMES: Record<AgeBand, string> = { young: "up to 8", middle: "9–12", teen: "13–17" };

export function ageBand(age: number): AgeBand {
  if (age <= 8) return "young";
  return age <= 12 ? "middle" : "teen";
}

export const HELP_LEVELS = ["strict", "balanced", "relaxed"] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

export const SUBJECTS = ["maths", "science", "english", "history", "geography", "languages", "other"] as const;
export type Subject = (typeof SUBJECTS)[number];
