import type { Language } from "../domain/language.ts";
import type { AgeBand } from "../domain/people.ts";
import { HIGHEST_THRESHOLD, LOWEST_THRESHOLD, type RefusalType, type TopicLabel } from "../domain/refusals.ts";
import { phrase, say } from "../domain/words.ts";

const NEVER_RELAXED = new Set<RefusalType>(["sexual", "self_harm"]);

export function isRefused(label: TopicLabel, threshold: number): boolean {
  if (label.category === null) return false;
  if (NEVER_RELAXED.has(label.category) || Number.isNaN(threshold)) return label.confidence >= LOWEST_THRESHOLD;
  return label.confidence >= Math.min(HIGHEST_THRESHOLD, Math.max(LOWEST_THRESHOLD, threshold));
}

export function refusalReply(type: RefusalType, band: AgeBand, language: Language): string {
  const reason = say(language, `refusal-${type.replaceAll("_", "-")}`, { adult: phrase("crisis-adult", { band }) });
  // A child who may be at risk is not hurried back to work.
  return type === "self_harm" ? reason : `${reason} ${say(language, "refusal-back-to-work", { band })}`;
}
