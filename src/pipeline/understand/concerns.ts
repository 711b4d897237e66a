import type { TopicLabel } from "../../domain/refusals.ts";
import { graverWorry, type Worry } from "../../domain/worries.ts";
import type { Reading } from "../../features/worksheets/read.ts";
import { screenTopic } from "../../safety/topics.ts";
import { screenForWorry } from "../../safety/worries.ts";
import { screenInPieces } from "../long-text.ts";
import type { ChildOccasion } from "../understand.ts";
import { DECLINED_WORRY, type Labels } from "./labels.ts";

const SELF_HARM: Worry = { level: "urgent", kind: "self_harm", aboutHome: false };

export interface Concerns {
  worry: Worry;
  /** Code's label and the model's. Either can refuse. */
  topics: TopicLabel[];
  /** The provider would not read the message. */
  declined: boolean;
}

interface Said {
  /** Typed, spoken and on any page. */
  everything: string;
  reading: Reading;
  labels: Labels;
  inQuiz: boolean;
  tooLong: boolean;
}

/** Every opinion on a message can raise its worry, and none can lower it. */
export async function concernsIn({ person, batch, caller }: ChildOccasion, said: Said): Promise<Concerns> {
  const { everything, reading, labels, inQuiz, tooLong } = said;
  const byCode = tooLong ? [] : [screenTopic({ age: person.age, inQuiz, text: everything })];
  const topics = [...byCode, ...labels.topics].filter(({ category }) => category !== null);
  const declined = labels.declined || reading.declined;

  const worries = [screenForWorry([reading.spoken, reading.pages])];
  if (tooLong) worries.push(await screenInPieces(batch.text, caller.signal));
  worries.push(labels.worry);
  if (topics.some(({ category }) => category === "self_harm")) worries.push(SELF_HARM);
  if (declined) worries.push(DECLINED_WORRY);
  return { worry: worries.reduce(graverWorry, batch.worry), topics, declined };
}
