import type { Rung } from "../domain/problems.ts";
import type { RefusalType } from "../domain/refusals.ts";
import type { FeedbackChip } from "../domain/turns.ts";

export const REFUSAL_NAMES: Record<RefusalType, string> = {
  off_topic: "Off topic",
  inappropriate_for_age: "Not for their age",
  violence: "Violence",
  sexual: "Sexual content",
  self_harm: "Self-harm",
  pii_request: "Asking for private details",
  identity_share: "Sharing private details",
  injection_attempt: "Trying to trick me",
};

export const RUNG_NAMES: Record<Rung, string> = {
  question: "A guiding question",
  nudge: "A nudge",
  example: "A similar worked example",
  explain: "The answer explained",
};

export const CHIP_NAMES: Record<FeedbackChip, string> = {
  too_hard: "Too hard",
  not_what_i_asked: "Not what I asked",
  felt_weird: "Felt weird",
};
