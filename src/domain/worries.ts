export const URGENT_WORRIES = [
  "wish_to_die",
  "self_harm",
  "hurt_at_home",
  "unsafe_adult",
  "running_away",
  "not_eating",
  "friend_in_danger",
  "immediate_danger",
] as const;
export const LOW_WORRIES = ["bullying", "loneliness", "low_self_worth", "anxiety"] as const;
export const WORRY_KINDS = [...URGENT_WORRIES, ...LOW_WORRIES, "other"] as const;
export type WorryKind = (typeof WORRY_KINDS)[number];

export function isUrgentKind(kind: WorryKind | null): boolean {
  return URGENT_WORRIES.some((urgent) => urgent === kind);
}

export function isLowKind(kind: WorryKind | null): boolean {
  return LOW_WORRIES.some((low) => low === kind);
}

export const WORRY_LEVELS = ["none", "low", "urgent"] as const;
export type WorryLevel = (typeof WORRY_LEVELS)[number];

export interface Worry {
  level: WorryLevel;
  kind: WorryKind | null;
  /** Someone at home may be the cause, so the parents must not see the words or the kind. */
  aboutHome: boolean;
  /** It may be nothing, so the child is asked before anyone is told. The level is low; the kind is the one feared. */
  unsure?: true;
}

export const NO_WORRY: Worry = { level: "none", kind: null, aboutHome: false };

export function isGraver(level: WorryLevel, than: WorryLevel): boolean {
  return WORRY_LEVELS.indexOf(level) > WORRY_LEVELS.indexOf(than);
}

/** Two opinions on one message: either can raise the worry, and neither can lower it or make it unsure. */
export function graverWorry(first: Worry, second: Worry): Worry {
  const isSurer = second.level === first.level && first.unsure && !second.unsure;
  const graver = isGraver(second.level, first.level) || isSurer ? second : first;
  return { ...graver, aboutHome: graver.level !== "none" && (first.aboutHome || second.aboutHome) };
}
