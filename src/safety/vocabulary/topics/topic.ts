import type { RefusalType } from "../../../domain/refusals.ts";
import type { Chapter, Rule } from "../../phrases/phrasebook.ts";

/** Refused at any threshold. */
export const SURE = 0.95;
/** Passes only for a family that has chosen the most relaxed thresholds. */
export const LIKELY = 0.85;
/** Refused only at the strictest thresholds. */
export const FAIRLY_SURE = 0.75;

export interface Topic {
  category: RefusalType;
  confidence: number;
  /** From this age the topic is allowed. */
  belowAge?: number;
}

export type TopicRule = Rule<Topic>;
export type TopicChapter = Chapter<Topic>;
