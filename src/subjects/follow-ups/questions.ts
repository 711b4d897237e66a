import { storyProblems } from "../maths/topics/stories/story-problems.ts";
import { type Solved, solve, typed } from "../solve.ts";
import { topicCalled } from "../topics.ts";
import { type Finished, isAlgebra, isList, PRECISION, precisionIn } from "./finished.ts";
import { isLetter, isValue, means, type Part, partsOf, textOf } from "./parts.ts";

// Drafts of a new question in the child's own words, with what the last question left put in: its givens, its thing
// or its answer.

/** The words come apart from it, so that it can be tried without each. */
export type Draft = (words: Part[]) => string;

const OPERATIONS = ["add", "subtract", "times", "divide", "double", "halve", "half"].map((name) => `cue-${name}`);
/** "a = 5" and "f(2)" are no new expressions. */
const GIVES_A_VALUE = /^[a-z] ?=[-\d. ]+(?:$|[a-z,] ?[=a-z])|^[fg]\(/;
const FORMS = ["an improper fraction", "a mixed number", "a fraction", "a decimal", "a percentage"];
const WAYS_BACK = [...FORMS.map((form) => `write _ as ${form}`), "expand _", "factorise _"];

/** The "it" of "double it" stands for something. That of "what if it was 12" or "do it with 12" does not. */
export function pointsBack(said: Part[], part: Part | undefined): boolean {
  const at = part ? said.indexOf(part) : -1;
  const isIdle =
    means(said[at - 1], "follow-supposing", "follow-then", "follow-redo") ||
    means(said[at + 1], "follow-light-verb") ||
    (means(said[at + 1], "link-is") && !means(said[at - 1], "link-of"));
  return means(part, "follow-it", "follow-that") && !isIdle;
}

/** The answer as it stands, and then as a bare number. */
function answersOf({ answer }: Finished): string[] {
  const result = answer?.replace(/^[a-z] = (?=[^=]+$)/, "");
  const [value, more] = partsOf(result ?? "");
  return result && /\d/.test(result) ? [...new Set([result, (!more && value?.figure) || result])] : [];
}

/** What the topic itself says that some words ask for. */
export function declaredFor(finished: Finished, said: Part[]): { drafts: Draft[]; rest: Part[] } | null {
  const { topic, parts, maths, answer } = finished;
  const declared = Object.entries(topicCalled(topic ?? "")?.followUps ?? {});
  const [sense, write] = declared.find(([one]) => said.some((part) => means(part, one))) ?? [];
  if (!sense || !write || answer === null) return null;
  const givens = parts.filter(isValue).map(({ text }) => text.trim());
  const questions = [write({ givens, maths: textOf(parts.slice(...maths)), answer })].flat();
  const rest = said.filter((part) => part.kind !== "glue" && !means(part, sense));
  return { drafts: questions.map((question) => (words) => `${question} ${textOf(words)}`), rest };
}

/** "And to 3 d.p.?", or "now 100" after the nearest 10. */
export function withPrecision(finished: Finished, words: Part[]): Draft[] {
  const { parts } = finished;
  const [head, old] = [parts.slice(0, precisionIn(parts)), parts.slice(precisionIn(parts))];
  const wording = (said: Part[]): string => textOf(said.filter((part) => !means(part, "link-to", "cue-round")));
  if (old.some((part) => means(part, "cue-nearest")) && /^(?:the |a )?(?:10+|tenth|hundredth)$/.test(wording(words)))
    return [(said) => `${textOf(head)} to the nearest ${wording(said)}`];
  if (/^in terms of (?:pi|π)$/.test(textOf(words))) return [(said) => `${textOf(head)}, ${textOf(said)}`];
  if (!words.some((part) => means(part, ...PRECISION))) return [];
  const bare = (said: Part[]): string => wording(said.filter((part) => !means(part, "follow-it", "follow-that")));
  const heads = [textOf(head), ...answersOf(finished).map((answer) => `round ${answer}`)];
  return heads.map((one) => (said) => `${one} to ${bare(said)}`);
}

/** Another list or expression, under the same instruction: "what about x² − 9?". */
export function withOtherMaths(
  { parts, answer, maths: [start, end] }: Finished,
  message: Part[],
  words: Part[],
): Draft[] {
  const old = parts.slice(start, end);
  const around = (text: string): string => `${textOf(parts.slice(0, start))} ${text} ${textOf(parts.slice(end))}`;
  const listed = (run: Part[]): string => run.flatMap((part) => (isValue(part) ? part.text.trim() : [])).join(", ");

  if (isList(old) && isList(words)) return [(said) => around(listed(said))];
  const [verb, ...values] = words.filter(({ kind, text }) => kind !== "glue" && text !== ",");
  if (isList(old) && values.length > 0 && values.every(isValue)) {
    const isTaken = (part: Part): boolean => values.some(({ figure }) => figure === part.figure);
    const changed = means(verb, "follow-joins") ? [...old, ...values] : old.filter((part) => !isTaken(part));
    const isChange = means(verb, "follow-joins") || (means(verb, "follow-leaves") && old.some(isTaken));
    return isChange ? [(said) => around(listed(said.length === words.length ? changed : old))] : [];
  }
  const bare = (said: Part[]): Part[] => said.slice(said.findIndex(({ kind }) => kind !== "glue"));
  if (!isAlgebra(bare(words)) || !isAlgebra(old) || GIVES_A_VALUE.test(textOf(bare(words)))) return [];
  // "What's 2x?" uses the x that was found, and "what about 2x?" changes the equation.
  const isUsing = /^[a-z] = [^ ]+(?:, [a-z] = [^ ]+)?$/.test(answer ?? "") && !/[=<>]/.test(textOf(words));
  if (isUsing && !message.some((part) => means(part, "follow-supposing")))
    return [(said) => `work out ${textOf(bare(said))} when ${answer}`];
  const [otherSide = ""] = textOf(words).includes("=") ? [] : (/ [=<>≤≥] [^=]+$/.exec(textOf(old)) ?? []);
  const isFormula = /^[a-z] =/.test(textOf(old));
  return [(said) => around(textOf(bare(said)) + (isFormula ? "" : otherSide))];
}

/** "Now add 5" and "then he gets 4 more" go on from the answer. */
export function carriedOn(finished: Finished, words: Part[], isSupposed: boolean): Draft[] {
  const { parts, asking } = finished;
  if (isSupposed || !words.some(isValue)) return [];
  const verb = words.find(
    ({ kind }, at) => !isValue(words[at]) && (kind !== "glue" || means(words[at], "follow-gains")),
  );
  const isStoryVerb = means(verb, "follow-gains", "follow-loses") && !means(verb, ...OPERATIONS);
  const isSameOperation = parts.some((part) => means(part, ...OPERATIONS.filter((one) => means(verb, one))));
  const sign = means(verb, "follow-gains") ? "+" : "−";
  if (isStoryVerb && asking > 0) {
    const isAside = (part: Part): boolean =>
      means(part, "cue-more", "cue-another") || parts.some(({ text }) => text === part.text);
    const values = words.filter((part) => isValue(part) || (part.kind === "word" && part !== verb && !isAside(part)));
    const isWhole = (said: Part[]): boolean => said.length === words.length && values.length === 1;
    return answersOf(finished).map((answer) => (said) => (isWhole(said) ? `${answer} ${sign} ${textOf(values)}` : ""));
  }
  if (!means(words[0], ...OPERATIONS) || isSameOperation) return [];
  return answersOf(finished).map(
    (answer) => (said) => `${answer} ${textOf(said).replace(/^(times|multiply) by/, "×")}`,
  );
}

/** "Double it", "its factors", "how many moles in 50 g of it". */
function withItPutIn(finished: Finished, said: Part[], words: Part[]): Draft[] {
  const it = words.find((part) => pointsBack(said, part));
  if (!it) return [];
  const answers = answersOf(finished);
  const isOfAnswer = means(it, "follow-that") || words.some((part) => means(part, ...OPERATIONS, "follow-alters"));
  const meant = isOfAnswer ? [...answers, ...finished.things] : [...finished.things, ...answers];
  const put = (thing: string, parts: Part[]): string =>
    means(it, "follow-its")
      ? `${textOf(parts.filter((part) => part !== it))} of ${thing}`
      : textOf(parts.map((part) => (part === it ? { ...part, text: ` ${thing}` } : part)));
  return meant.flatMap((thing) =>
    ["what is", "", "write"].map(
      (verb): Draft =>
        (parts) =>
          `${verb} ${put(thing, parts)}`.trim(),
    ),
  );
}

/** The solver wants a use for every given, and the period of a wave has none for its wavelength. */
function withoutOne(givens: string): string[] {
  const clauses = givens.replace(/^If /, "").split(/ and (?=the \D+ is )/);
  return clauses.length > 1 ? clauses.map((_, at) => clauses.toSpliced(at, 1).join(" and ")) : [];
}

/** "And the circumference?" or "how far in 4 hours?", of a question that gave first and asked after. */
function ofSameGivens({ parts, asking, answer, topic }: Finished, words: Part[]): Draft[] {
  // A story's question may hold a given of its own, which a new question would drop.
  if (asking === 0 || (topic === storyProblems.id && parts.slice(asking).some(isValue))) return [];
  const givens = textOf(parts.slice(0, asking)).replace(/[.,]$/, "");
  const ask = (said: Part[]): string => {
    const bare = said.filter((part, at) => !means(part, "follow-it") || !means(said[at - 1], "link-of"));
    const text = textOf(bare).replace(/ of$/, "");
    return /^(?:how|what|find)\b/.test(text) ? text : `Find ${text}`;
  };
  const sought = parts.find((part, at) => at > asking && part.kind === "word");
  const of = parts.findLastIndex((part, at) => at > asking && means(part, "link-of"));
  const isAsked = means(words[0], "follow-how") || words.some(({ senses, kind }) => kind === "word" && senses.length);
  const fact = `the${sought?.text} is ${answer}`;
  const valuesFirst = (said: Part[]): string =>
    `${textOf(said.filter(isValue))}, ${ask(said.filter((one) => !isValue(one)))}`;
  const drafts: (Draft | false)[] = [
    of > 0 && ((said) => `${textOf(parts.slice(0, of + 1))} ${textOf(said)}`),
    answer !== null && words.some(isValue) && ((said) => `${fact}. ${ask(said)}`),
    answer !== null && words.some(isValue) && ((said) => `${fact}, ${valuesFirst(said)}`),
    ...[givens, ...withoutOne(givens)].map((told) => isAsked && ((said: Part[]) => `${told}. ${ask(said)}`)),
  ];
  return drafts.filter((draft) => draft !== false);
}

/** "And the median?" */
function ofSameThing({ things }: Finished, words: Part[]): Draft[] {
  // "Half of" or "double" could be of the thing or of the answer.
  if (words.some((part) => means(part, ...OPERATIONS))) return [];
  return things.flatMap((thing): Draft[] => [
    (said) => `find ${textOf(said)} of ${thing}`,
    (said) => `${textOf(said)} ${thing}`,
    (said) => `${textOf(said)} of ${thing}`,
  ]);
}

/** "And an octagon?" */
function ofOtherThing({ parts, asking }: Finished): Draft[] {
  const isBeforeThing = (part: Part, at: number): boolean =>
    means(part, "link-of") && (parts[at + 1]?.kind === "formula" || !parts.slice(0, at).some(isValue));
  const of = asking === 0 ? parts.findLastIndex(isBeforeThing) : -1;
  return of > 0 ? [(said) => `${textOf(parts.slice(0, of + 1))} ${textOf(said)}`] : [];
}

/** "As a percentage?", "how many seconds?" and "what if x is 2?" */
function ofAnswer(finished: Finished, words: Part[]): Draft[] {
  const [answer] = answersOf(finished);
  const last = words.at(-1);
  if (!answer) return [];
  if (isLetter(words[0]) && means(words[1], "link-is") && isAlgebra(partsOf(answer)))
    return [(said) => `work out ${answer} when ${textOf(said).replace(/ (?:is|was|equals) /g, " = ")}`];
  if (last?.unit && !isValue(last))
    return [(said) => `convert ${answer} to ${textOf(said.filter(({ kind }) => kind !== "glue"))}`];
  if (words.some((part) => means(part, "link-in"))) return [(said) => `write ${answer} ${textOf(said)}`];
  return means(last, "cue-decimal", "cue-percent", "cue-fraction")
    ? [(said) => `write ${answer} as a${said.at(-1)?.text.replace(/^ ?/, " ")}`]
    : [];
}

/** "How do I turn it back?" asks for the answer in the form that the question had. */
export function turnedBack({ answer, parts, maths }: Finished): Solved | null {
  const given = textOf(parts.slice(...maths));
  const unit = parts.find(isValue)?.unit?.symbol;
  const ways =
    answer === null
      ? []
      : (unit ? [`convert _ to ${unit}`] : WAYS_BACK).map((way) => solve(way.replace("_", () => answer)));
  return ways.find((solved) => solved?.answer === typed(given)) ?? null;
}

/** "What if it equals 6?" and "now solve it" make an equation of an expression. */
export function equalling({ parts, maths }: Finished, said: Part[]): Draft[] {
  const expression = parts.slice(...maths);
  const [, value] = /(?:=|equals?(?: to)?) ?([-\d.]+)$/.exec(textOf(said)) ?? [];
  const telling = said.filter((part) => part.kind === "word");
  const isSolving = telling.length > 0 && !said.some(isValue);
  const isWanted = (value !== undefined || isSolving) && telling.every((part) => means(part, "cue-solve"));
  if (!isWanted || !isAlgebra(expression) || textOf(parts).includes("=")) return [];
  return [() => `solve ${textOf(expression)} = ${value ?? 0}`];
}

/** Something else is sought. */
export function askedBy(finished: Finished, said: Part[], words: Part[]): Draft[] {
  const isAboutIt = words.some((part) => pointsBack(said, part));
  if (isList(words)) return ofOtherThing(finished);
  if (!isAboutIt && words.every(({ kind }) => kind !== "word")) return [];
  const withoutIt =
    (draft: Draft): Draft =>
    (parts) =>
      draft(parts.filter((part) => !pointsBack(said, part)));
  const [ofGivens, ofIt] = [ofSameGivens(finished, words), withItPutIn(finished, said, words)];
  const onAnswer = ofAnswer(finished, words).map(withoutIt);
  // "What if" changes what is given, and asks for nothing new.
  if (
    means(
      said.slice(0, said.indexOf(words[0] as Part)).findLast((part) => means(part, "follow-supposing")),
      "follow-if",
    )
  )
    return [...ofOtherThing(finished), ...onAnswer];
  if (!isAboutIt) return [...ofGivens, ...ofSameThing(finished, words), ...ofOtherThing(finished), ...onAnswer];
  return [...ofIt, ...ofGivens, ...ofGivens.map(withoutIt), ...onAnswer];
}
