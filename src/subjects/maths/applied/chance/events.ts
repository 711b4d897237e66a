import { splitAt } from "../../../../domain/grouping.ts";
import type { Wording } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import { primeFactorsOf } from "../../numbers.ts";
import { phrase } from "../../teaching.ts";
import type { Experiment, Outcome } from "./experiment.ts";
import { BARE_TESTS, COMPARISONS, is, KINDS, kindOf, says, type Word } from "./words.ts";

// What has to happen, as a test of one go or of several.

interface Test {
  shown: Wording;
  holds(outcome: Outcome): boolean;
}

export interface Event {
  shown: Wording;
  goes: number;
  holds(outcomes: Outcome[]): boolean;
  /** Where each go in turn has to pass a test of its own. */
  inTurn?: Test[];
}

const NUMBER_TESTS: Record<string, (number: number, given: number) => boolean> = {
  even: (number) => number % 2 === 0,
  odd: (number) => number % 2 === 1,
  prime: (number) => number > 1 && primeFactorsOf(number).length === 1,
  square: (number) => Number.isInteger(Math.sqrt(number)),
  above: (number, given) => number > given,
  below: (number, given) => number < given,
  "at-least": (number, given) => number >= given,
  "at-most": (number, given) => number <= given,
  exactly: (number, given) => number === given,
  multiple: (number, given) => number % given === 0,
  factor: (number, given) => given % number === 0,
};
const SCORES: Record<string, (first: number, second: number) => number> = {
  total: (first, second) => first + second,
  product: (first, second) => first * second,
  difference: (first, second) => Math.abs(first - second),
};
const COUNTING = ["above", "below", "at-least", "at-most", "exactly"];
const MEANINGFUL = [
  ...KINDS,
  ...BARE_TESTS,
  ...COMPARISONS,
  ..."not none or and then first second all same different times".split(" "),
];

/** `told` is the rest of the question. A word that is neither known nor found there could change the event. */
export function eventIn(asked: Word[], told: Word[], experiment: Experiment): Event {
  const kinds = new Set(experiment.sources.flat().flatMap((outcome) => outcome.kinds));
  const hasLetters = kinds.has("vowel");
  const words = asked.filter((word, at) => {
    const isLetter =
      hasLetters &&
      /^[a-z]$/.test(word.text) &&
      (word.text !== "a" || !/^[a-z]/.test(asked[at + 1]?.text ?? "") || is(asked[at + 1], "or"));
    if (word.number !== undefined || is(word, ...MEANINGFUL) || isLetter) return true;
    if (word.text.length > 1 && kinds.has(kindOf(word))) return true;
    const isKnown =
      word.senses.length > 0 || !/\p{L}/u.test(word.text) || told.some((other) => kindOf(other) === kindOf(word));
    return isKnown ? false : decline();
  });
  const reader = new EventReader(experiment, kinds);
  const score = Object.keys(SCORES).find((name) => says([...asked, ...told], name));
  const event = score && experiment.sources[0]?.[0]?.number ? reader.scoring(score, words) : reader.read(words);
  return event.goes === (experiment.goes ?? event.goes) ? event : decline();
}

function partedBy(words: Word[], ...senses: string[]): Word[][] {
  return splitAt(words, (word) => is(word, ...senses)).filter(({ length }) => length > 0);
}

function joined(tests: Test[], message: string): Wording {
  return tests.map(({ shown }) => shown).reduce((first, second) => phrase(message, { first, second }));
}

function fitsInSomeOrder([test, ...others]: Test[], outcomes: Outcome[]): boolean {
  return !test || outcomes.some((one, at) => test.holds(one) && fitsInSomeOrder(others, outcomes.toSpliced(at, 1)));
}

class EventReader {
  private readonly experiment: Experiment;
  private readonly kinds: Set<string>;

  constructor(experiment: Experiment, kinds: Set<string>) {
    this.experiment = experiment;
    this.kinds = kinds;
  }

  read(words: Word[]): Event {
    const { goes, sources } = this.experiment;
    if (says(words, "same", "different")) return this.matching(words);
    if (says(words, "then", "first", "second")) {
      if (words.findIndex((word) => is(word, "second")) < words.findIndex((word) => is(word, "first"))) decline();
      const unnumbered = words.filter((word) => !is(word, "first", "second"));
      const parts = partedBy(unnumbered, "then", "and");
      return parts.length > 1 ? this.inTurn(parts.map((part) => this.test(part))) : decline();
    }
    if (says(words, "all")) {
      const test = this.test(
        words.filter((word, at) => !is(word, "all", "times") && !(is(words[at - 1], "all") && word.number === goes)),
      );
      return this.inTurn(Array(goes ?? 2).fill(test));
    }
    const isNone = is(words[0], "none") && (goes ?? 1) > 1;
    if (isNone) return this.inTurn(Array<Test>(goes ?? 0).fill(this.test(words)));
    const counted = partedBy(words, "and").map((part) => this.counted(part));
    const [first = decline(), second] = counted;
    if (!second && first.count !== null) return this.howOften(first.test(), first.comparison, first.count);
    if (second && goes !== 1 && (goes !== null || !words.some((word) => is(word, ...BARE_TESTS, ...COMPARISONS))))
      return counted.some(({ comparison }) => comparison !== "exactly")
        ? decline()
        : this.inAnyOrder(counted.flatMap(({ test, count }) => Array(Math.min(count ?? 1, 9)).fill(test())));
    const test = this.test(words);
    if (sources.length > 1 && says(words, "or") && !says(words, "not", "none"))
      return this.howOften(test, "at-least", 1);
    return { shown: test.shown, goes: 1, holds: ([outcome]) => outcome !== undefined && test.holds(outcome) };
  }

  /** "A total of 7", "an even product". */
  scoring(score: string, words: Word[]): Event {
    const [test, goes] = [this.test(words.filter((word) => !is(word, "all"))), this.experiment.goes ?? decline()];
    const combined = SCORES[score] ?? decline();
    if (goes < 2 || (score === "difference" && goes > 2)) decline();
    const holds = (outcomes: Outcome[]): boolean =>
      test.holds({ kinds: [], count: 1, number: outcomes.map(({ number = 0 }) => number).reduce(combined) });
    return { shown: phrase(`chance-${score}`, { what: test.shown }), goes, holds };
  }

  private matching(words: Word[]): Event {
    const { goes, sources } = this.experiment;
    const [source = [], other] = sources;
    const isSame = says(words, "same") !== says(words, "not");
    const rest = words.filter(
      (word) => !is(word, "same", "different", "not", "all", "times") && word.number !== (goes ?? 2),
    );
    // "A double six".
    if (rest.length === 1 && isSame && source[0]?.number) return this.inTurn(Array(2).fill(this.test(rest)));
    const isPlain = source.every(({ kinds }) => kinds.length < 2);
    if (other || rest.length > 0 || !isPlain || (!isSame && (goes ?? 2) > 2)) decline();
    const holds = (outcomes: Outcome[]): boolean =>
      (new Set(outcomes.map(({ kinds, number }) => number ?? kinds[0])).size === 1) === isSame;
    return { shown: phrase(isSame ? "chance-all-same" : "chance-all-different"), goes: goes ?? 2, holds };
  }

  /** "At least two heads" and "heads exactly twice". The count is null where it is a test of one go: "at least 2". */
  private counted(words: Word[]): { test: () => Test; comparison: string; count: number | null } {
    const isSuffix = is(words.at(-1), "times") && words.length > 2;
    const at = isSuffix ? words.length - 2 : Number(is(words[0], ...COUNTING));
    const [before, number, next] = [words[at - 1], words[at]?.number, words[at + 1]];
    const isPostfix = is(next, ...COUNTING) && words.length > at + 2 && !isSuffix;
    const comparison = COUNTING.find((name) => is(isPostfix ? next : before, name));
    const rest = isSuffix ? words.slice(0, comparison ? at - 1 : at) : words.slice(at + (isPostfix ? 2 : 1));
    const isOfOneGo = !isSuffix && (rest.length === 0 || is(rest[0], "or", ...COUNTING) || this.isCard(words));
    if (number === undefined || isOfOneGo) return { test: () => this.test(words), comparison: "exactly", count: null };
    return {
      test: () => this.test(rest.filter((word) => !is(word, "times"))),
      comparison: comparison ?? "exactly",
      count: number,
    };
  }

  /** The 7 of "the 7 of hearts" counts nothing. */
  private isCard([first, second]: Word[]): boolean {
    return (first?.number ?? 0) > (this.experiment.goes ?? 2) && is(second, "heart", "spade", "club", "diamond");
  }

  private howOften(test: Test, comparison: string, count: number): Event {
    const goes = this.experiment.goes ?? (comparison === "exactly" ? count : decline());
    if (comparison === "exactly" && count === goes) return this.inTurn(Array(Math.min(goes, 9)).fill(test));
    const holds = (outcomes: Outcome[]): boolean =>
      NUMBER_TESTS[comparison]?.(outcomes.filter(test.holds).length, count) ?? false;
    const often = phrase(`chance-${comparison}`, { given: count });
    return {
      shown: phrase(count === 1 ? "chance-how-often-once" : "chance-how-often", { what: test.shown, often }),
      goes,
      holds,
    };
  }

  private inTurn(tests: Test[]): Event {
    const [first = decline(), second] = tests;
    if (this.experiment.sources.length > 1) return this.inAnyOrder(tests);
    const isRepeated = second && tests.every((test) => JSON.stringify(test.shown) === JSON.stringify(first.shown));
    const shown = isRepeated ? phrase("chance-every-time", { what: first.shown }) : joined(tests, "chance-and-then");
    const holds = (outcomes: Outcome[]): boolean => outcomes.every((one, at) => tests[at]?.holds(one));
    return { shown, goes: tests.length, holds, inTurn: second && tests };
  }

  private inAnyOrder(tests: Test[]): Event {
    const { sources } = this.experiment;
    const holds = (outcomes: Outcome[]): boolean => fitsInSomeOrder(tests, outcomes);
    if (sources.length === 1)
      return { shown: phrase("chance-any-order", { what: joined(tests, "maths-pair") }), goes: tests.length, holds };
    const inTurn = sources.map((source) => {
      const [own = decline(), other] = tests.filter((test) => source.some(test.holds));
      return other ? decline() : own;
    });
    return { shown: joined(inTurn, "maths-pair"), goes: tests.length, holds, inTurn };
  }

  /** "Not red", "a 1 or a 2", "a red king", "even and more than 3". */
  private test(words: Word[]): Test {
    const isNot = is(words[0], "not", "none");
    const choices = partedBy(isNot ? words.slice(1) : words, "or").map((part) => {
      const tests = this.simpleTests(part.filter((word) => !is(word, "and")));
      return {
        shown: joined(tests, "chance-side-by-side"),
        holds: (one: Outcome) => tests.every((test) => test.holds(one)),
      };
    });
    if (choices.length === 0) decline();
    const shown = joined(choices, "either-or");
    return {
      shown: isNot ? phrase("chance-not", { what: shown }) : shown,
      holds: (outcome) => choices.some((choice) => choice.holds(outcome)) !== isNot,
    };
  }

  private simpleTests([word = decline(), ...rest]: Word[]): Test[] {
    const [next] = rest;
    const comparison = COMPARISONS.find((name) => is(word.number === undefined ? word : next, name));
    const name =
      BARE_TESTS.find((one) => is(word, one)) ?? comparison ?? (word.number === undefined ? null : "exactly");
    const left = comparison && !is(word, ...BARE_TESTS) ? rest.slice(1) : rest;
    // Two bare numbers, or two colours, cannot both be true of one go.
    if (name === "exactly" && left[0]?.number !== undefined) decline();
    const others = left.length > 0 ? this.simpleTests(left) : [];
    if (!name) {
      const kind = kindOf(word);
      const isPossible = this.kinds.has(kind) || (this.kinds.has("vowel") && kind.length === 1);
      if (!isPossible || (others.length > 0 && !this.kinds.has("ace"))) decline();
      return [{ shown: this.experiment.nameOf(kind), holds: ({ kinds }) => kinds.includes(kind) }, ...others];
    }
    if (!this.experiment.sources.flat().some(({ number }) => number !== undefined)) decline();
    const given = BARE_TESTS.includes(name) ? 0 : (word.number ?? next?.number ?? decline());
    const shown = name === "exactly" ? String(given) : phrase(`chance-${name}`, { given });
    return [
      { shown, holds: ({ number }) => number !== undefined && (NUMBER_TESTS[name]?.(number, given) ?? false) },
      ...others,
    ];
  }
}
