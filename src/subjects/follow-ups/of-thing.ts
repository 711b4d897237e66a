import { means } from "../cues/gist.ts";
import { storyProblems } from "../maths/topics/stories/story-problems.ts";
import { solve } from "../solve.ts";
import { answersOf, type Finished, isAlgebra, isList, PRECISION, precisionIn } from "./finished.ts";
import { ARITHMETIC, areAlike, isValue, type Part, textOf } from "./parts.ts";
import { type Draft, type Said, says } from "./said.ts";

// Follow-ups that ask something else of the question's thing, or the same of another thing.

const OPERATIONS = [...ARITHMETIC, "cue-double", "cue-halve", "cue-half"];
/** "a = 5" and "f(2)" are no new expressions. */
const GIVES_A_VALUE = /^[a-z] ?=[-\d. ]+(?:$|[a-z,] ?[=a-z])|^[fg]+\(/;
const FUNCTION_CALL = /^[fgh]{1,3}\(/;

function withMaths({ parts, maths: [start, end] }: Finished, maths: string): string {
  return `${textOf(parts.slice(0, start))} ${maths} ${textOf(parts.slice(end))}`;
}

/** "And to 3 d.p.?", or "now 100" after the nearest 10. */
export function withPrecision(finished: Finished, { words, it }: Said): Draft[] {
  const { parts } = finished;
  const head = textOf(parts.slice(0, precisionIn(parts)));
  const wording = (said: Part[]): string =>
    textOf(said.filter((part) => part !== it && !means(part, "link-to", "cue-round")));
  if (parts.some((part) => means(part, "cue-nearest")) && /^(?:the |a )?(?:10+|tenth|hundredth)$/.test(wording(words)))
    return [(said) => `${head} to the nearest ${wording(said)}`];
  if (/^in terms of (?:pi|π)$/.test(wording(words))) return [(said) => `${head}, ${wording(said)}`];
  if (!words.some((part) => means(part, ...PRECISION))) return [];
  const heads = [head, ...answersOf(finished).map((answer) => `round ${answer}`)];
  return heads.map((one) => (said) => `${one} to ${wording(said)}`);
}

/** "What if it equals 6?" and "now solve it" make an equation of an expression. */
export function asEquation({ parts, maths }: Finished, said: Said): Draft[] {
  const expression = parts.slice(...maths);
  const [, value] = /(?:=|equals?(?: to)?) ?([-\d.]+)$/.exec(textOf(said.parts)) ?? [];
  const isWanted = value !== undefined || (says(said, "cue-solve") && !said.parts.some(isValue));
  const isAllItSays = said.words.every((part) => part.kind !== "word" || means(part, "cue-solve"));
  if (!isWanted || !isAllItSays || !isAlgebra(expression) || textOf(parts).includes("=")) return [];
  return [() => `solve ${textOf(expression)} = ${value ?? 0}`];
}

/** "Now 3 5 7 9", "what if I add a 14?" and "without the 12". */
export function ofOtherList(finished: Finished, said: Said): Draft[] {
  const old = finished.parts.slice(...finished.maths);
  const values = said.words.filter(isValue);
  const listing = (run: Part[]): string =>
    withMaths(finished, run.flatMap((part) => (isValue(part) ? part.text.trim() : [])).join(", "));
  const isNamed = (part: Part): boolean => values.some(({ figure }) => figure === part.figure);
  const isHow = (part: Part): boolean => part.kind !== "word" || means(part, "follow-joins", "follow-leaves");
  if (!isList(old) || values.length === 0 || said.it || !said.words.every(isHow)) return [];
  const changing = (run: Part[]): Draft[] => [(words) => listing(words.length === said.words.length ? run : old)];
  if (says(said, "follow-joins")) return said.opening === "then" ? [] : changing([...old, ...values]);
  if (says(said, "follow-leaves")) return old.some(isNamed) ? changing(old.filter((part) => !isNamed(part))) : [];
  return isList(said.words.filter(({ kind }) => kind !== "glue")) ? [listing] : [];
}

/** "What about x² − 9?" keeps the instruction, and "what if it's 3x − 5?" the right-hand side too. */
export function ofOtherExpression(finished: Finished, { words }: Said): Draft[] {
  const old = finished.parts.slice(...finished.maths);
  const bare = (said: Part[]): Part[] => said.slice(said.findIndex(({ kind }) => kind !== "glue"));
  const fresh = textOf(bare(words));
  if (!isAlgebra(bare(words)) || !isAlgebra(old) || GIVES_A_VALUE.test(fresh)) return [];
  const isWhole = /[=<>≤≥]/.test(fresh) || /^[a-z] =/.test(textOf(old));
  const [otherSide = ""] = isWhole ? [] : (/ [=<>≤≥] [^=]+$/.exec(textOf(old)) ?? []);
  return [(said) => withMaths(finished, textOf(bare(said)) + otherSide)];
}

/** "Double it", "its factors", "how many moles in 50 g of it". What is worked on is the answer, if it can be. */
export function ofIt(finished: Finished, said: Said): Draft[] {
  const { it } = said;
  if (!it || said.words.every(({ kind }) => kind === "glue")) return [];
  const [answers, { things }] = [answersOf(finished), finished];
  const isOfAnswer = means(it, "follow-that") || says(said, ...OPERATIONS, "follow-alters");
  const naming = (thing: string, words: Part[]): string =>
    means(it, "follow-its")
      ? `${textOf(words.filter((part) => part !== it))} of ${thing}`
      : textOf(words.map((part) => (part === it ? { ...part, text: ` ${thing}` } : part)));
  return (isOfAnswer ? [...answers, ...things] : [...things, ...answers]).flatMap((thing): Draft[] => [
    (words) => `what is ${naming(thing, words)}`,
    (words) => naming(thing, words),
    (words) => `write ${naming(thing, words)}`,
  ]);
}

/** The solver wants a use for every given, and the period of a wave has none for its wavelength. */
function withoutOne(givens: string): string[] {
  const clauses = givens.replace(/^If /, "").split(/ and (?=the \D+ is )/);
  return clauses.length > 1 ? clauses.map((_, at) => clauses.toSpliced(at, 1).join(" and ")) : [];
}

/** "And the circumference?" or "how far in 4 hours?", of a question that gave first and asked after. */
export function ofSameGivens({ parts, asking, answer, topic }: Finished, { words, it, opening }: Said): Draft[] {
  // A story's question may hold a given of its own, which a new question would drop.
  const wouldDrop = topic === storyProblems.id && parts.slice(asking).some(isValue);
  // A link or a clue may be any everyday word.
  const isMathsWord = ({ kind, senses }: Part): boolean =>
    kind === "word" && senses.some((sense) => !/^(?:link|clue)-/.test(sense));
  const isCall = FUNCTION_CALL.test(textOf(words));
  const isAsked = isCall || means(words[0], "follow-how") || words.some(isMathsWord);
  if (asking === 0 || wouldDrop || !isAsked || opening === "what-if") return [];
  const ask = (said: Part[]): string => {
    const text = textOf(said.filter((part) => part !== it)).replace(/ of$/, "");
    return /^(?:how|what|find)\b/.test(text) ? text : `Find ${text}`;
  };
  const givens = textOf(parts.slice(0, asking)).replace(/[.,]$/, "");
  const ofGivens = [givens, ...withoutOne(givens)].map((told) => (said: Part[]) => `${told}. ${ask(said)}`);
  const named: Draft = (said) => `${givens}. Find the ${textOf(said.filter(({ kind }) => kind === "word"))}`;
  if (!words.some(isValue)) return [...ofGivens, named];
  if (answer === null || isCall) return ofGivens;
  // With a value of its own, it most often goes on from what was found.
  const found = `the${parts.find((part, at) => at > asking && part.kind === "word")?.text} is ${answer}`;
  return [
    (said) => `${found}. ${ask(said)}`,
    (said) => `${found}, ${textOf(said.filter(isValue))}, ${ask(said.filter((part) => !isValue(part)))}`,
    ...ofGivens,
  ];
}

/** "What about Tom?" puts another of a story's people in place of the one who was asked about. */
export function ofOtherPerson({ parts, asking, topic, answer }: Finished, { words, opening }: Said): string[] {
  const [givens, asked] = [parts.slice(0, asking), parts.slice(asking)];
  const isIn = (run: Part[], word: Part): boolean => run.some((part) => areAlike(part, word));
  const isCounted = (word: Part): boolean => givens.some((part, at) => areAlike(part, word) && isValue(givens[at - 1]));
  const isPerson = (word: Part): boolean =>
    word.kind === "word" &&
    (word.senses.length === 0 || means(word, "clue-relative")) &&
    isIn(givens, word) &&
    !isCounted(word);
  const isGroup = (word: Part): boolean => means(word, "follow-group");
  const isFresh = (word: Part): boolean =>
    word.kind !== "glue" && !asked.some(({ text }) => text.trim() === word.text.trim());
  const [fresh, other] = words.filter(isFresh);
  const isOfKind = [isGroup, isPerson].find((fits) => fresh && fits(fresh));
  if (topic !== storyProblems.id || opening === "what-if" || !fresh || other || !isOfKind) return [];
  return asked
    .filter(isOfKind)
    .map((old) => textOf(parts.with(parts.indexOf(old), { ...fresh, text: ` ${fresh.text.trim()}` })))
    .filter((question) => ![undefined, answer].includes(solve(question)?.answer));
}

/** "And the median?" */
export function ofSameThing({ things }: Finished, said: Said): Draft[] {
  // "Half" or "double" could be of the thing or of the answer.
  const isAsked = said.words.some(({ kind }) => kind === "word") && !says(said, ...OPERATIONS, "cue-more");
  if (!isAsked || said.it || said.opening === "what-if") return [];
  return things.flatMap((thing): Draft[] => [
    (words) => `find ${textOf(words)} of ${thing}`,
    (words) => `${textOf(words)} ${thing}`,
    (words) => `${textOf(words)} of ${thing}`,
  ]);
}

/** "And an octagon?" and "what about not red?" take the place of all that follows "of". */
export function ofOtherThing({ parts, asking }: Finished, { words, it }: Said): Draft[] {
  const isBeforeThing = (part: Part, at: number): boolean =>
    means(part, "link-of") && (parts[at + 1]?.kind === "formula" || !parts.slice(asking, at).some(isValue));
  const of = parts.findLastIndex(isBeforeThing);
  const isThing = words.some(({ kind }) => kind === "word") || isList(words) || !parts.some(isValue);
  return of > asking && isThing && !it ? [(said) => `${textOf(parts.slice(0, of + 1))} ${textOf(said)}`] : [];
}
