import Fraction from "fraction.js";
import { until } from "../../../../domain/grouping.ts";
import type { Wording } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import { exactly } from "../../../quantities/amount.ts";
import type { Exercise, Step } from "../../../subject.ts";
import { asFraction, asNumber } from "../../notation.ts";
import { operationStep } from "../../sums/operations.ts";
import { method, phrase, slip, step } from "../../teaching.ts";
import { markChance } from "./marking.ts";
import { askIn, is, isStop, KINDS, kindOf, says, type Word } from "./words.ts";

// Questions that give probabilities, or a count of what happened, and have nothing to list.

interface Given {
  value: Fraction;
  written: string;
  /** The words that say what it is the probability of. */
  about: Word[];
}

interface Parts {
  givens: Given[];
  asked: Word[];
  words: Word[];
}

/** "1", "6/6" or "they add up to 100%". */
const CERTAINTY = /^(?:\D* (?:to|=) )?(?:1|100 ?%?|(\d+)\/\1)(?: whole)?$/;
const ONE = new Fraction(1);
const MOST_REPEATS = 5;

export function fromGivenChances(words: Word[]): Exercise {
  const chances = words.filter(({ number = 0 }) => number > 0 && number < 1);
  if (chances.length === 0) return says(words, "frequency") ? relativeFrequency(words) : decline();
  const isExpecting = says(words, "expect");
  const ask = askIn(words);
  const asked = sentenceFrom(words, ask + 1, chances);
  const told = words.filter((word) => !asked.includes(word));
  const givens = chances.map((chance) => givenBy(chance, words, chances));
  const isAskedFirst = is(words[words.indexOf(asked.at(-1) ?? (words[0] as Word)) + 1], "given");
  if (
    !says(words, "asks") ||
    says(told, "not", "none") ||
    (!isExpecting && !isAskedFirst && ask < words.indexOf(chances.at(-1) as Word))
  )
    decline();
  const parts = { givens, asked, words };
  if (isExpecting) return expected(parts);
  return givens.length === 1 && !says(words, "result") ? fromOne(parts) : fromSeveral(parts);
}

function givenBy(chance: Word, words: Word[], chances: Word[]): Given {
  const at = words.indexOf(chance);
  const from = words.slice(0, at).findLastIndex((word) => chances.includes(word) || is(word, "asks") || isStop(word));
  const before = words.slice(from + 1, at);
  // "A 30% chance of rain" and "a probability of 0.7 of heads" say it afterwards.
  const isNamedAfter = is(words[at + 1], "asks");
  const isToldAfter = isNamedAfter || !before.some(isTelling);
  const after = isToldAfter ? sentenceFrom(words, at + (isNamedAfter ? 2 : 1), chances) : [];
  return {
    value: exactly(chance.number ?? 0).simplify(1e-10),
    written: chance.text.replace(/ (?:%|\D+)$/, "%"),
    about: [...before, ...after],
  };
}

function sentenceFrom(words: Word[], start: number, chances: Word[]): Word[] {
  const isEnd = (word: Word): boolean =>
    isStop(word) || chances.includes(word) || is(word, "asks") || /^(?:if|when)$/.test(word.text);
  return until(words.slice(start), isEnd);
}

/** "Win" and "winn", from "wins" and "winning". */
function isSameWord(first: string, second: string): boolean {
  const length = Math.max(3, Math.min(4, first.length, second.length));
  return first.slice(0, length) === second.slice(0, length);
}

function isTelling(word: Word): boolean {
  return (
    /^\p{L}/u.test(word.text) && word.number === undefined && (word.senses.length === 0 || is(word, "result", ...KINDS))
  );
}

/** "Ann passes" is about what "Ann passes her test" is. "Ann fails" is not. */
function isAbout(asked: Word[], about: Word[]): boolean {
  return asked.filter(isTelling).every((word) => about.some((other) => isSameWord(kindOf(other), kindOf(word))));
}

function wholeNumbersIn(words: Word[]): number[] {
  return words.flatMap(({ number }) => (number !== undefined && number >= 1 ? [number] : []));
}

function totalOf(givens: Given[]): Fraction {
  return givens.reduce((total, { value }) => total.add(value), new Fraction(0));
}

/** In the form that the question used. */
function shown(value: Fraction, [{ written } = decline()]: Given[]): string {
  if (written.endsWith("%")) return `${asNumber(value.mul(100))}%`;
  return written.includes("/") ? asFraction(value) : asNumber(value);
}

function chanceExercise(
  kind: string,
  values: Record<string, string | number>,
  value: Fraction,
  givens: Given[],
  sum: string,
  steps: Step<Wording>[] = [],
): Exercise {
  if (value.lte(0) || value.gt(1)) decline();
  const [answer, rule] = [shown(value, givens), phrase(`chance-rule-${kind}`)];
  const slips =
    kind === "both"
      ? [slip("added-the-chances", shown(totalOf(givens), givens), phrase("chance-hint-added-the-chances"))]
      : [];
  const finish = phrase(kind === "opposite" || kind === "rest" ? "chance-what-is-left" : "chance-finish");
  const lesson = method({
    steps,
    finish,
    hints: [rule, phrase("chance-likely")],
    rule,
    slips,
    working: [`${sum} = ${answer}`],
  });
  return { statement: phrase(`chance-find-${kind}`, values), answer, mark: markChance(value), teach: () => lesson };
}

function fromOne({ givens, asked, words }: Parts): Exercise {
  const [{ value, written, about } = decline()] = givens;
  const saysBoth = says(asked, "all") && asked.some(({ text }) => text === "both");
  const [repeats = saysBoth ? 2 : 1, other] = new Set(wholeNumbersIn(words));
  const denials = asked.filter((word) => is(word, "not", "none")).length;
  const told = words.filter((word) => !asked.includes(word) && (about.includes(word) || !is(word, ...KINDS)));
  if (other || !isAbout(asked, told)) decline();
  if (says(asked, "or", "exactly", "at-least", "at-most", "above", "below", "first", "second", "then")) decline();
  if (repeats > 1) {
    const isEvery = says(asked, "all") || wholeNumbersIn(asked).length > 0;
    if (denials > 0 || repeats > MOST_REPEATS || !isEvery || says(words, "kept")) decline();
    return chanceExercise(
      "repeated",
      { chance: written, repeats },
      value.pow(repeats),
      givens,
      Array(repeats).fill(written).join(" × "),
    );
  }
  if (denials !== 1 || says(asked, "and", "all")) decline();
  const whole = shown(ONE, givens);
  const accepts = (reply: string): string | null => (CERTAINTY.test(reply) ? whole : null);
  const steps = [{ ...step("certain", phrase("chance-of-certainty"), whole, phrase("chance-likely")), accepts }];
  return chanceExercise("opposite", { chance: written }, ONE.sub(value), givens, `${whole} − ${written}`, steps);
}

/** "Rain on Saturday is 0.4 and on Sunday is 0.3" leaves "rain" to be understood. */
function aboutOf(givens: Given[], at: number): Word[] {
  const { about = [] } = givens[at] ?? {};
  const isShortened =
    is(about[0], "and") && /^(?:on|for|in)$/.test(about[1]?.text ?? "") && about.filter(isTelling).length === 1;
  return isShortened ? [...about, ...(givens[0]?.about ?? [])] : about;
}

function fromSeveral({ givens, asked, words }: Parts): Exercise {
  const [first = decline(), second, third] = givens;
  const optionsIn = (some: Word[]): string[] => [
    ...new Set(some.filter((word) => is(word, "result", ...KINDS)).map((word) => kindOf(word).replace(/(.)\1$/, "$1"))),
  ];
  const [told, wanted] = [optionsIn(givens.flatMap(({ about }) => about)), optionsIn(asked)];
  // Colours of one spinner, or win, draw and lose, cannot happen together.
  const isExclusive = says(words, "exclusive") || (told.length === givens.length && !says(words, "independent", "all"));
  if (!second) return wanted.every((one) => told.includes(one)) ? fromOne({ givens, asked, words }) : decline();
  if (wholeNumbersIn(words).some((number) => number > 2) || says(words, "times", "kept")) decline();

  const isTheRest = wanted.length === 1 && !told.includes(wanted[0] ?? "") && !says(asked, "not", "none", "or");
  const isListed =
    optionsIn(words.filter((word) => !asked.includes(word))).length === givens.length + 1 ||
    words.some((word) => is(word, "result"));
  const isNeither = (says(asked, "none") || (says(asked, "not") && says(asked, "or"))) && wanted.length === told.length;
  if (isExclusive && ((isTheRest && isListed) || isNeither)) return theRest(givens);
  const link = asked.findIndex((word) => is(word, "and", "or"));
  const halves = link < 0 ? [asked, asked] : [asked.slice(0, link), asked.slice(link + 1)];
  if (
    third ||
    says(asked, "not", "exactly", "at-most") ||
    !halves.every((half, at) => isAbout(half, aboutOf(givens, at)))
  )
    decline();
  if (!isExclusive) return independent(first, second, asked);
  if (!says(asked, "or") || says(asked, "none")) decline();
  const values = { first: first.written, second: second.written };
  return chanceExercise("either", values, totalOf(givens), givens, `${first.written} + ${second.written}`);
}

/** The one outcome that is left, where no two can happen together. */
function theRest(givens: Given[]): Exercise {
  const [texts, total] = [givens.map(({ written }) => written), totalOf(givens)];
  const hint = phrase("worked-try-this", { sum: texts.join(" + ") });
  const steps = [step("known", phrase("chance-add-known"), shown(total, givens), hint)];
  const sum = [shown(ONE, givens), ...texts].join(" − ");
  return chanceExercise("rest", { list: texts.join("; ") }, ONE.sub(total), givens, sum, steps);
}

/** Both, neither or at least one of two things that have no bearing on each other. */
function independent(first: Given, second: Given, asked: Word[]): Exercise {
  const givens = [first, second];
  const texts = givens.map(({ written }) => written);
  const values = { first: first.written, second: second.written };
  const fails = givens.map(({ value }) => ONE.sub(value));
  const [failing, neither] = [fails.map((one) => shown(one, givens)), fails.reduce((all, one) => all.mul(one))];
  const steps = failing.map((answer, at) =>
    step(
      `fails-${at}`,
      phrase("chance-of-failing", { chance: texts[at] ?? "" }),
      answer,
      phrase("chance-rule-opposite"),
    ),
  );
  if (says(asked, "none")) return chanceExercise("neither", values, neither, givens, failing.join(" × "), steps);
  if (says(asked, "at-least") && wholeNumbersIn(asked).join() === "1") {
    const both = step("neither", phrase("chance-of-neither"), shown(neither, givens), phrase("chance-rule-both"));
    return chanceExercise("some", values, ONE.sub(neither), givens, `${shown(ONE, givens)} − ${failing.join(" × ")}`, [
      ...steps,
      both,
    ]);
  }
  if (!says(asked, "and", "all") || says(asked, "or", "at-least") || wholeNumbersIn(asked).includes(1)) decline();
  return chanceExercise("both", values, first.value.mul(second.value), givens, texts.join(" × "), [
    operationStep("operation", phrase("chance-add-or-multiply"), "multiply", phrase("chance-hint-added-the-chances")),
  ]);
}

function startsTries({ number, text }: Word): boolean {
  return number !== undefined || /^(?:in|out of|from)$/.test(text);
}

function expected({ givens, asked, words }: Parts): Exercise {
  const [{ value, written } = decline(), other] = givens;
  const [trials = decline(), more] = wholeNumbersIn(words);
  const told = words.filter((word) => !asked.includes(word));
  const isOpposite = says(asked, "not");
  const count = (isOpposite ? ONE.sub(value) : value).mul(trials);
  // What follows the number of tries says what they are: "in 50 games".
  const event = until(asked, startsTries);
  if (other || more || count.d !== 1n || !isAbout(event, told)) decline();
  const [rule, chance] = [phrase("chance-rule-expect"), isOpposite ? shown(ONE.sub(value), givens) : written];
  const lesson = method({
    steps: isOpposite
      ? [step("fails", phrase("chance-of-failing", { chance: written }), chance, phrase("chance-rule-opposite"))]
      : [],
    finish: phrase("chance-share-of-tries", { trials }),
    hints: [rule, phrase("chance-likely")],
    rule,
    slips: [slip("opposite-event", count.neg().add(trials), phrase("chance-hint-opposite-event"))],
    working: [`${chance} × ${trials} = ${asNumber(count)}`],
  });
  const statement = phrase(isOpposite ? "chance-find-expected-not" : "chance-find-expected", {
    chance: written,
    trials,
  });
  return { statement, answer: asNumber(count), teach: () => lesson };
}

function relativeFrequency(words: Word[]): Exercise {
  const [successes = decline(), trials = decline(), other] = wholeNumbersIn(words).sort((a, b) => a - b);
  const asked = sentenceFrom(words, words.findLastIndex((word) => is(word, "frequency")) + 1, []);
  const told = words.filter((word) => !asked.includes(word));
  // "12 heads and 8 tails" gives no total.
  const hasTwoKinds = new Set(told.filter((word) => is(word, "result", ...KINDS)).map(kindOf)).size > 1;
  if (
    other ||
    hasTwoKinds ||
    says(words, "not", "none") ||
    !isAbout(asked, told) ||
    !Number.isInteger(successes + trials)
  )
    decline();
  const [value, rule] = [new Fraction(successes, trials), phrase("chance-rule-frequency")];
  const lesson = method({
    hints: [rule, phrase("chance-likely")],
    rule,
    working: [`${successes} ÷ ${trials} = ${asFraction(value)}`],
  });
  const statement = phrase("chance-find-frequency", { successes, trials });
  return { statement, answer: asFraction(value), mark: markChance(value), teach: () => lesson };
}
