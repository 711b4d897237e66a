import { means } from "../cues/gist.ts";
import { storyProblems } from "../maths/topics/stories/story-problems.ts";
import { FACTORS, hasFellow, swapsIn } from "./fellows.ts";
import { type Finished, precisionIn } from "./finished.ts";
import { ARITHMETIC, areAlike, isLetter, isValue, type Part, partsOf, textOf } from "./parts.ts";
import { type Edits, inPlaceOf, isCalled, isNameOfGiven, namesOf, placesOfValues, placings } from "./placing.ts";
import type { Said } from "./said.ts";

// The same question with something changed: a given, or one word for its fellow. Every word of the message has to
// make a change or say where one goes.

function edited({ parts }: Finished, edits: Edits): string {
  return textOf(parts.map((part, at) => ({ ...part, text: edits.get(at) ?? part.text })));
}

/** "26 instead of 20" and "what if the 8 was 10" point at a given by its old value. */
function byOldValue({ parts }: Finished, said: Part[]): Edits | null {
  const [first = 0, second, more] = placesOfValues(said);
  if (second === undefined || more !== undefined) return null;
  const isBetween = (...senses: string[]): boolean => said.slice(first, second).some((part) => means(part, ...senses));
  const isNewFirst = isBetween("follow-instead-of");
  const isNamed = said.slice(first, second).some((part) => isLetter(part) && part.kind === "word");
  if (isNamed || (!isNewFirst && !isBetween("link-is", "link-to", "follow-becomes"))) return null;
  const [old, fresh] = isNewFirst ? [said[second], said[first]] : [said[first], said[second]];
  const [place, other] = placesOfValues(parts).filter((at) => parts[at]?.figure === old?.figure);
  if (place === undefined || other !== undefined || !fresh) return null;
  return new Map([[place, inPlaceOf(parts[place], fresh)]]);
}

/** "What if the radius is doubled?" */
function byFactor({ parts }: Finished, said: Part[]): Edits | null {
  const factor = Object.entries(FACTORS).find(([sense]) => said.some((part) => means(part, sense)))?.[1];
  const isNamed = (at: number): boolean => said.some((name) => isCalled(parts, at, name));
  const [place, other] = placesOfValues(parts).filter(isNamed);
  const old = parts[place ?? -1];
  if (!factor || place === undefined || other !== undefined || old?.kind !== "number") return null;
  const figure = String(Number(old.figure) * factor);
  return new Map([[place, inPlaceOf(old, { ...old, text: figure, unit: undefined, figure })]]);
}

/** "What if y is 60?" gives what was sought. So it changes places with a given, which is now sought. */
function turnedRound(finished: Finished, said: Part[]): Edits[] {
  const { parts, asking } = finished;
  const sought = parts.findIndex((part, at) => at > asking && (part.kind === "word" || isLetter(part)));
  const values = placesOfValues(said);
  const given = values.find(
    (at) => said[at - 1]?.text !== "(" && namesOf(said, at).some((name) => areAlike(name, parts[sought])),
  );
  const nameOf = (at: number): Part | undefined =>
    means(parts[at - 1], "link-is") && parts[at - 2]?.kind === "word" ? parts[at - 2] : undefined;
  const labelled = placesOfValues(parts).filter(nameOf);
  const inAsking = labelled.filter((at) => at > asking);
  const others = inAsking.length > 0 ? inAsking : labelled;
  if (asking === 0 || given === undefined || others.some((at) => areAlike(nameOf(at), parts[sought]))) return [];

  const rest = values.filter((at) => at !== given);
  const [edits = new Map<number, string>()] = placings(finished, said, rest, others);
  const free = others.filter((at) => !edits.has(at));
  const asked = free.filter((at) => said.some((part) => areAlike(part, nameOf(at))));
  const unit = parts.findLastIndex((part, at) => at > sought && part.unit && means(parts[at - 1], "link-in"));
  const value = said[given];
  const text = ` ${value?.text.trim()}${value?.unit ? "" : (parts[unit]?.text ?? "")}`;
  const withoutUnit: [number, string][] = unit < 0 ? [] : [unit - 1, unit].map((at) => [at, ""]);
  return (edits.size < rest.length ? [] : asked.length === 1 ? asked : free).map(
    (at) =>
      new Map([
        ...edits,
        ...withoutUnit,
        [at, text],
        [at - 2, parts[sought]?.text ?? ""],
        [sought, nameOf(at)?.text ?? ""],
      ]),
  );
}

/** "At 6", "year 7" and "10 out of 10" have numbers, and nothing to do with the question. */
function isChat({ parts, statement }: Finished, { parts: said, opening }: Said): boolean {
  const [first, second] = said;
  const isLabelled = first?.kind === "word" ? first.unit !== undefined : /^(?:at|for|in)$/.test(first?.text ?? "");
  const isStray =
    isLabelled && isValue(second) && !parts.some(({ unit }) => unit && unit.measure === second?.unit?.measure);
  const isScore = said.some((part) => means(part, "cue-out-of")) && !statement.includes(" of ");
  return isScore || (opening === "none" && isStray);
}

/** Each question that the message could mean. `kept` are givens that it may not change. */
export function changedBy(finished: Finished, message: Said, kept: number[] = []): string[] {
  const said = message.parts.filter((part) => message.opening !== "then" || !means(part, "cue-more"));
  if (isChat(finished, message)) return [];
  const swaps = swapsIn(finished, said);
  const isNotation = (part: Part): boolean =>
    part.kind === "sign" && !/[-+−×*÷,.=()]/.test(part.text) && !finished.statement.includes(part.text.trim());
  // "How many for £6?" is another question than "how much for 8?".
  const asksOther = (part: Part): boolean =>
    means(part, "follow-how") && !finished.statement.toLowerCase().includes(part.text.trim());
  // "How many would 2 friends have?" no longer asks how many each.
  const isEach = (part: Part): boolean => means(part, "cue-each");
  const dropsEach = finished.parts.slice(finished.asking).some(isEach) && !said.some(isEach);
  const isAskedAnew = message.opening === "none" && !said.some((part) => means(part, "follow-if"));
  if (dropsEach && isAskedAnew && said.some((part) => means(part, "follow-how"))) return [];
  if (!swaps || said.some(isNotation) || (said.some(isValue) && said.some(asksOther))) return [];
  const isPointed = said.some((part) => means(part, "follow-instead-of"));
  const isScaled = said.some((part) => means(part, ...Object.keys(FACTORS)));
  const values = placesOfValues(said);
  const pointed = isScaled && values.length === 0 ? byFactor(finished, said) : byOldValue(finished, said);
  const isOtherChange = said.some(
    (part) => means(part, "follow-becomes") && means(said[said.indexOf(part) - 1], "follow-how"),
  );
  if (!pointed && (isScaled || isOtherChange || (isPointed && values.length > 1))) return [];

  const turned = pointed ? [] : turnedRound(finished, said);
  if (turned.length > 0) return turned.map((edits) => edited(finished, edits));
  // "How far in 4 hours?" names a given without giving it, and so asks for it.
  const named = values.flatMap((at) => namesOf(said, at));
  const isAsked = (part: Part): boolean =>
    part.kind === "word" &&
    !means(part, "follow-light-verb") &&
    !named.includes(part) &&
    !hasFellow(finished, part) &&
    isNameOfGiven(finished.parts, part);
  if (!pointed && said.some(isAsked)) return [];
  // After "what about times 9", the 9 follows the sign.
  const sign = [...swaps.keys()].find((at) => means(finished.parts[at], ...ARITHMETIC));
  const first = sign !== undefined && values.length === 1 ? sign : 0;
  const free = placesOfValues(finished.parts.slice(0, precisionIn(finished.parts)));
  const places = free.filter((at) => at >= first && !kept.includes(at));
  const ways = pointed ? [pointed] : placings(finished, said, values, places);
  return ways.map((edits) => edited(finished, new Map([...swaps, ...edits])).replace(/ +/g, " "));
}

/** "Then it drops by 7": the answer takes the place of the first of two givens, and the rest changes as they say. */
export function changedFromAnswer(finished: Finished, said: Said): string[] {
  const { parts, answer } = finished;
  const [value, more] = partsOf(answer ?? "");
  const first = parts.findIndex((part) => isValue(part) && part.unit?.measure === value?.unit?.measure);
  const isChain = said.opening === "then" && said.words.some(isValue) && parts.filter(isValue).length === 2;
  if (!isChain || finished.topic === storyProblems.id || !value?.figure || more || first < 0) return [];
  return changedBy({ ...finished, parts: parts.with(first, { ...value, text: ` ${value.text}` }) }, said, [first]);
}
