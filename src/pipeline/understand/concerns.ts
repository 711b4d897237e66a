import { LIMITS } from "../../domain/limits.ts";
import { ageBand } from "../../domain/people.ts";
import type { RefusalType, TopicLabel } from "../../domain/refusals.ts";
import { graverWorry, type Worry } from "../../domain/worries.ts";
import type { Reading } from "../../features/worksheets/read.ts";
import { isRefused } from "../../safety/refusals.ts";
import { screenTopic } from "../../safety/topics.ts";
import { clipped, screenInPieces } from "../long-text.ts";
import type { ChildOccasion } from "../record.ts";
import { DECLINED_WORRY, type Labelled } from "./labels.ts";

const SELF_HARM: Worry = { level: "urgent", kind: "self_harm", aboutHome: false };

export interface Refusal {
  type: RefusalType;
  confidence: number;
}

export interface Concerns {
  worry: Worry;
  /** Code's label and the model's. Either can refuse. */
  topics: TopicLabel[];
  /** Those that reach the family's threshold. */
  refusals: Refusal[];
  /** The provider would not read the message. */
  declined: boolean;
}

interface Said {
  /** Typed, spoken and on any page. */
  everything: string;
  reading: Reading;
  labelled: Labelled;
  /** The learned screen's opinion, where it was not had on arrival. */
  learned: Worry;
  inQuiz: boolean;
}

/** Every opinion on a message can raise its worry, and none can lower it. */
export async function concernsIn(
  { ctx, person, language, family, batch, caller }: ChildOccasion,
  said: Said,
): Promise<Concerns> {
  const { everything, reading, labelled, inQuiz } = said;
  const byCode = [screenTopic({ age: person.age, inQuiz, language, text: clipped(everything) })];
  const topics = [...byCode, ...labelled.topics].filter(({ category }) => category !== null);
  const declined = labelled.declined || reading.declined;

  const worries = [await ctx.screener.worryIn([reading.spoken, reading.pages])];
  if (batch.text.length > LIMITS.messageCharacters) worries.push(await screenInPieces(batch.text, caller.signal));
  worries.push(labelled.worry, said.learned);
  if (topics.some(({ category }) => category === "self_harm")) worries.push(SELF_HARM);
  if (declined) worries.push(DECLINED_WORRY);
  const threshold = family.settings.thresholds[ageBand(person.age)];
  const refused = topics.filter((label) => isRefused(label, threshold));
  const refusals = refused.flatMap(({ category, confidence }) => (category ? [{ type: category, confidence }] : []));
  return { worry: worries.reduce(graverWorry, batch.worry), topics, refusals, declined };
}
