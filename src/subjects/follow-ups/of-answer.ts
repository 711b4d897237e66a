import { means } from "../cues/gist.ts";
import { solve, typed } from "../solve.ts";
import { answersOf, type Finished, isAlgebra } from "./finished.ts";
import { ARITHMETIC, isLetter, isValue, type Part, partsOf, textOf } from "./parts.ts";
import { type Draft, type Said, says } from "./said.ts";

// Follow-ups that do something to the answer.

const FORMS = ["an improper fraction", "a mixed number", "a fraction", "a decimal", "a percentage"];
const WAYS_BACK = [...FORMS.map((form) => `write _ as ${form}`), "expand _", "factorise _"];
const SOLUTION = /^[a-z] = [^ ]+(?:, [a-z] = [^ ]+)?$/;
const SUPPOSING: Said["opening"][] = ["what-if", "what-about"];

/** "Now add 5". After an addition, "and add 5" is more likely the same sum with another number. */
export function operatedOn(finished: Finished, { words, opening }: Said): Draft[] {
  const operation = ARITHMETIC.find((one) => means(words[0], one));
  const isRepeated = opening !== "then" && finished.parts.some((part) => means(part, operation ?? ""));
  if (!operation || isRepeated || SUPPOSING.includes(opening) || !words.some(isValue)) return [];
  const onward = (said: Part[]): string => textOf(said).replace(/^(?:times|multiply) by/, "×");
  return answersOf(finished).map((answer) => (said) => `${answer} ${onward(said)}`);
}

/** "Then he gets 4 more". It may name only what the story has named. */
export function storyGoneOn(finished: Finished, { words, opening }: Said): Draft[] {
  const verb = words.find((part) => means(part, "follow-gains", "follow-loses"));
  const isKnown = (part: Part): boolean =>
    part === verb || means(part, "cue-more", "cue-another") || finished.parts.some(({ text }) => text === part.text);
  const [value, other] = words.filter((part) => isValue(part) || (part.kind === "word" && !isKnown(part)));
  if (!verb || finished.asking === 0 || SUPPOSING.includes(opening) || !value?.figure || other) return [];
  const sign = means(verb, "follow-gains") ? "+" : "−";
  const isWhole = (said: Part[]): boolean => said.length === words.length;
  return answersOf(finished).map((answer) => (said) => (isWhole(said) ? `${answer} ${sign} ${value.text}` : ""));
}

/** "What's 2x?" uses the x that was found, and "what if x is 2?" gives one to an answer that has an x. */
export function substituted(finished: Finished, { words, opening }: Said): Draft[] {
  const [answer = ""] = answersOf(finished);
  if (isLetter(words[0]) && means(words[1], "link-is") && isAlgebra(partsOf(answer)))
    return [(said) => `work out ${answer} when ${textOf(said).replace(/ (?:is|was|equals) /g, " = ")}`];
  const isExpression = isAlgebra(words.filter((part) => !means(part, "cue-squared", "cue-cubed")));
  const isUsing = SOLUTION.test(finished.answer ?? "") && !SUPPOSING.includes(opening) && !/[=<>]/.test(textOf(words));
  return isUsing && isExpression ? [(said) => `work out ${textOf(said)} when ${finished.answer}`] : [];
}

/** "As a percentage?" and "how many seconds?" */
export function inOtherForm(finished: Finished, { words, it }: Said): Draft[] {
  const [answer] = answersOf(finished);
  const form = words.findLast((part) => part !== it);
  const wording = (said: Part[]): string => textOf(said.filter((part) => part !== it));
  const name = (said: Part[]): string => textOf(said.filter(({ kind }) => kind !== "glue"));
  if (!answer) return [];
  if (form?.unit && !isValue(form)) return [(said) => `convert ${answer} to ${name(said)}`];
  if (words.some((part) => means(part, "link-in"))) return [(said) => `write ${answer} ${wording(said)}`];
  const isForm = means(form, "cue-decimal", "cue-percent", "cue-fraction");
  return isForm ? [(said) => `write ${answer} as a ${name(said)}`] : [];
}

/** "And as a percentage?" goes on from an exact decimal, so that the division is not done twice. */
export function fromDecimal(finished: Finished, said: Said): Draft[] {
  const isExact = finished.statement.endsWith(" as a decimal") && /^\d+\.\d+$/.test(finished.answer ?? "");
  return isExact && says(said, "cue-percent") && !said.words.some(isValue) ? inOtherForm(finished, said) : [];
}

/** "How do I turn it back?" asks for the answer in the form that the question had. */
export function turnedBack({ answer, parts, maths }: Finished, said: Said): string[] {
  if (answer === null || !says(said, "follow-back") || said.parts.some(isValue)) return [];
  const unit = parts.find(isValue)?.unit?.symbol;
  const ways = (unit ? [`convert _ to ${unit}`] : WAYS_BACK).map((way) => way.replace("_", () => answer));
  return ways.filter((way) => solve(way)?.answer === typed(textOf(parts.slice(...maths)))).slice(0, 1);
}
