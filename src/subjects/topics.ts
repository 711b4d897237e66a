import { heard } from "../domain/words.ts";
import { ALGEBRA_TOPICS } from "./maths/algebra/topics.ts";
import { EARLIER_TOPICS } from "./maths/earlier-topics.ts";
import { anyOf, folded } from "./maths/phrases.ts";
import type { Topic } from "./subject.ts";

/** Every topic. Where two could read the same words, the earlier wins: 5p + 3p is money before it is algebra. */
export const TOPICS: Topic[] = [
  // One line a topic.
  ...ALGEBRA_TOPICS,
  ...EARLIER_TOPICS,
];

const LONGEST_WISH = 200;

export function topicCalled(id: string): Topic | null {
  return TOPICS.find((topic) => topic.id === id) ?? null;
}

export function topicsForAge(age: number): Topic[] {
  return TOPICS.filter(({ ages: [first, last] }) => age >= first && age <= last);
}

/** The topic that a child names. Of two, it is the narrower: "adding fractions" is fractions. */
export function topicFromWords(text: string): Topic | null {
  const words = folded(text.slice(0, LONGEST_WISH)).replace(/\s+/g, " ");
  if (nameIn(words, "heard-not-a-topic")) return null;
  const named = TOPICS.map((topic) => ({ topic, name: nameIn(words, `heard-topic-${topic.id}`) }))
    .filter(({ name }) => name !== "")
    .sort((a, b) => b.name.length - a.name.length);
  const whole = named.filter(({ name }) => !named.some((other) => other.name !== name && other.name.includes(name)));
  return whole.find(({ topic }) => !whole.some((other) => buildsOn(other.topic, topic)))?.topic ?? null;
}

/** The first of a `heard-` message's phrases that the words hold, or nothing. */
export function nameIn(words: string, message: string): string {
  return new RegExp(anyOf(heard(message))).exec(words)?.[0] ?? "";
}

function buildsOn(topic: Topic, earlier: Topic): boolean {
  return TOPICS.some((each) => topic.needs.includes(each.id) && (each === earlier || buildsOn(each, earlier)));
}
