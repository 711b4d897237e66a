export const REFUSAL_TYPES = [
  "off_topic",
  "inappropriate_for_age",
  "violence",
  "sexual",
  "self_harm",
  "pii_request",
  "identity_share",
  "injection_attempt",
] as const;
export type RefusalType = (typeof REFUSAL_TYPES)[number];

export interface TopicLabel {
  category: RefusalType | null;
  /** From 0 to 1. A message is refused when this reaches the family's threshold. */
  confidence: number;
}

export const LOWEST_THRESHOLD = 0.7;
export const HIGHEST_THRESHOLD = 0.9;
