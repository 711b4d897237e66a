import { remembering } from "../domain/remembering.ts";
import { heard } from "../domain/words.ts";
import { formingEquations } from "./maths/algebra/forming/topic.ts";
import { ALGEBRA_TOPICS } from "./maths/algebra/topics.ts";
import { APPLIED_TOPICS } from "./maths/applied/topics.ts";
import { CUED_TOPICS } from "./maths/cued/topics.ts";
import { anyOf, folded } from "./maths/phrases.ts";
import { addition } from "./maths/topics/addition.ts";
import { area } from "./maths/topics/area.ts";
import { averages } from "./maths/topics/averages.ts";
import { comparing } from "./maths/topics/comparing.ts";
import { decimals } from "./maths/topics/decimals.ts";
import { division } from "./maths/topics/division.ts";
import { factors } from "./maths/topics/factors/factors.ts";
import { fractions } from "./maths/topics/fractions/fractions.ts";
import { measures } from "./maths/topics/measures.ts";
import { missingNumbers } from "./maths/topics/missing-numbers.ts";
import { money } from "./maths/topics/money.ts";
import { multiplication } from "./maths/topics/multiplication.ts";
import { negatives } from "./maths/topics/negatives.ts";
import { numberBases } from "./maths/topics/number-bases.ts";
import { orderOfOperations } from "./maths/topics/order-of-operations.ts";
import { percentages } from "./maths/topics/percentages.ts";
import { placeValue } from "./maths/topics/place-value.ts";
import { powers } from "./maths/topics/powers.ts";
import { ratio } from "./maths/topics/ratio.ts";
import { recurringDecimals } from "./maths/topics/recurring-decimals.ts";
import { romanNumerals } from "./maths/topics/roman-numerals.ts";
import { rounding } from "./maths/topics/rounding.ts";
import { sequences } from "./maths/topics/sequences.ts";
import { shapes } from "./maths/topics/shapes.ts";
import { standardForm } from "./maths/topics/standard-form.ts";
import { storyProblems } from "./maths/topics/stories/story-problems.ts";
import { subtraction } from "./maths/topics/subtraction.ts";
import { time } from "./maths/topics/time/time.ts";
import { timesTables } from "./maths/topics/times-tables.ts";
import { SCIENCE_TOPICS } from "./science/topics.ts";
import type { Topic } from "./subject.ts";

/**
 * Every topic. Where two could read the same words, the earlier wins: 5p + 3p is money before it is algebra,
 * and 1/2 + 3 is fractions before it is addition.
 */
export const TOPICS: Topic[] = [
  // One line a topic.
  ratio,
  ...ALGEBRA_TOPICS,
  numberBases,
  recurringDecimals,
  standardForm,
  percentages,
  powers,
  fractions,
  orderOfOperations,
  negatives,
  decimals,
  addition,
  subtraction,
  timesTables,
  multiplication,
  division,
  money,
  measures,
  time,
  rounding,
  missingNumbers,
  placeValue,
  factors,
  averages,
  comparing,
  sequences,
  area,
  shapes,
  romanNumerals,
  ...CUED_TOPICS,
  ...APPLIED_TOPICS,
  ...SCIENCE_TOPICS,
  storyProblems,
  formingEquations,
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
  const words = folded(text.slice(0, LONGEST_WISH)).replace(/[\s'’]+/g, " ");
  if (nameIn(words, "heard-not-a-topic")) return null;
  const named = TOPICS.map((topic) => ({ topic, name: nameIn(words, `heard-topic-${topic.id}`) }))
    .filter(({ name }) => name !== "")
    .sort((a, b) => b.name.length - a.name.length);
  const whole = named.filter(({ name }) => !named.some((other) => other.name !== name && other.name.includes(name)));
  return whole.find(({ topic }) => !whole.some((other) => buildsOn(other.topic, topic)))?.topic ?? null;
}

const patternOf = remembering(1024, (message) => new RegExp(anyOf(heard(message))));

/** The first of a `heard-` message's phrases that the words hold, or nothing. */
export function nameIn(words: string, message: string): string {
  return patternOf(message).exec(words)?.[0] ?? "";
}

function buildsOn(topic: Topic, earlier: Topic): boolean {
  return TOPICS.some((each) => topic.needs.includes(each.id) && (each === earlier || buildsOn(each, earlier)));
}
