import type { Phrase, Wording } from "../../../domain/words.ts";
import { has, type Item, tagged, Vocabulary } from "../../quantities/sentence.ts";
import { primeFactorsOf } from "../numbers.ts";
import { listed, phrase } from "../teaching.ts";

// Reads a question about chance as a set of equally likely outcomes, of which some count.

export interface Experiment {
  statement: Wording;
  /** One for each pick, roll or toss. All must succeed. */
  stages: { ways: number; outcomes: number }[];
}

const COLOURS = ["red", "blue", "green", "yellow", "black", "white", "orange", "purple", "pink", "brown"];
const TESTS: Record<string, (face: number, given: number) => boolean> = {
  even: (face) => face % 2 === 0,
  odd: (face) => face % 2 === 1,
  prime: (face) => primeFactorsOf(face).length === 1,
  above: (face, given) => face > given,
  below: (face, given) => face < given,
  "at-least": (face, given) => face >= given,
  "at-most": (face, given) => face <= given,
  multiple: (face, given) => face % given === 0,
  factor: (face, given) => given % face === 0,
};
const NEEDS_NO_NUMBER = ["even", "odd", "prime"];
const CARDS: Record<string, number> = {
  heart: 13,
  spade: 13,
  club: 13,
  diamond: 13,
  ace: 4,
  king: 4,
  queen: 4,
  jack: 4,
};
const WORDS = [
  "asks",
  "not",
  "or",
  "and",
  "dice",
  "numbered",
  "coin",
  "heads",
  "tails",
  "pack",
  "two",
  "both",
  "sum",
  "kept",
  "replaced",
  "expect",
  "doubt",
];
const MOST_FACES = 1000;

export const VOCABULARY = new Vocabulary([
  ...WORDS.map((word) => `chance-${word}`),
  ...COLOURS.map((colour) => `chance-colour-${colour}`),
  ...Object.keys(TESTS).map((test) => `chance-test-${test}`),
  ...Object.keys(CARDS).map((card) => `chance-card-${card}`),
]);

export function says(items: Item[], word: string): boolean {
  return items.some((item) => has(item, `chance-${word}`));
}

export function numbersAmong(items: Item[]): number[] {
  return items.flatMap(({ amount }) => (amount ? [amount.value] : []));
}

/** The 2 of "2 coins" or "2 heads". */
function countsTwo({ text }: Item, next: Item | undefined): boolean {
  return text === "2" && ["coin", "dice", "heads", "tails"].some((word) => has(next, `chance-${word}`));
}

/** `setup` is what comes before the word "probability", and `event` what comes after. */
export function experimentIn(written: Item[]): Experiment | null {
  const items = written.map((item, at) =>
    countsTwo(item, written[at + 1]) ? { text: item.text, tags: ["chance-two"] } : item,
  );
  const at = items.findLastIndex((item) => has(item, "chance-asks"));
  const [setup, event] = [items.slice(0, at), items.slice(at + 1)];
  if (at < 0 || says(items, "doubt") || says(setup, "not") || !numbersAmong(items).every(Number.isInteger)) return null;
  if (says(items, "coin")) return says(items, "dice") ? null : tossing(items, event);
  if (says(items, "dice")) return says(items, "two") ? totalling(setup, event) : rolling(setup, event, [1, 6]);
  if (says(setup, "numbered")) return rolling([], event, rangeIn(numbersAmong(setup)));
  return says(items, "pack") ? dealing(items, event) : picking(items, event);
}

/** "8 sections numbered 1 to 8" says how many there are, as well as the range. */
function rangeIn(numbers: number[]): number[] {
  const [count, first = 0, last = 0, extra] = numbers;
  return extra === undefined && count === last - first + 1 ? [first, last] : numbers;
}

function single(thing: Phrase, what: Wording, event: Item[], ways: number, outcomes: number): Experiment {
  const isNot = says(event, "not");
  const statement = phrase("chance-question", { thing, event: isNot ? phrase("chance-not", { what }) : what });
  return { statement, stages: [{ ways: isNot ? outcomes - ways : ways, outcomes }] };
}

function rolling(setup: Item[], event: Item[], [first = 1, last = 0, extra]: number[]): Experiment | null {
  if (numbersAmong(setup).length > 0 || extra !== undefined || last <= first || last - first > MOST_FACES) return null;
  if (["and", "two", "both", "sum"].some((word) => says(event, word))) return null;
  const faces = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const thing = first === 1 && last === 6 ? phrase("chance-dice") : phrase("chance-numbers", { first, last });
  const [test, otherTest] = event.flatMap((item) => tagged(item, "chance-test-"));
  const numbers = numbersAmong(event);
  if (!test) {
    const isList = numbers.length === 1 || (numbers.length === 2 && says(event, "or"));
    return isList
      ? single(thing, listed(numbers, "or"), event, faces.filter((face) => numbers.includes(face)).length, faces.length)
      : null;
  }
  if (otherTest || says(event, "or") || numbers.length !== (NEEDS_NO_NUMBER.includes(test) ? 0 : 1)) return null;
  const [given = 0] = numbers;
  const ways = faces.filter((face) => TESTS[test]?.(face, given)).length;
  return single(thing, phrase(`chance-test-${test}`, { given }), event, ways, faces.length);
}

function totalling(setup: Item[], event: Item[]): Experiment | null {
  const [total, other] = numbersAmong(event);
  const hasTest = event.some((item) => tagged(item, "chance-test-").length > 0);
  if (!total || other || hasTest || numbersAmong(setup).length > 0 || !says([...setup, ...event], "sum")) return null;
  return single(
    phrase("chance-two-dice"),
    phrase("chance-total", { total }),
    event,
    Math.max(0, 6 - Math.abs(7 - total)),
    36,
  );
}

function tossing(items: Item[], event: Item[]): Experiment | null {
  const [side, other] = ["heads", "tails"].filter((word) => says(event, word));
  if (!side || other || numbersAmong(items).length > 0) return null;
  const what = phrase(`chance-${side}`);
  if (!says(items, "two")) return single(phrase("chance-coin"), what, event, 1, 2);
  if (
    (!says(event, "both") && !says(event, "two")) ||
    says(event, "not") ||
    event.some((item) => tagged(item, "chance-test-").length > 0)
  )
    return null;
  const statement = phrase("chance-question", {
    thing: phrase("chance-two-coins"),
    event: phrase("chance-both", { what }),
  });
  return { statement, stages: [1, 2].map(() => ({ ways: 1, outcomes: 2 })) };
}

function dealing(items: Item[], event: Item[]): Experiment | null {
  const [card, other] = event.flatMap((item) => tagged(item, "chance-card-"));
  const hasColour = event.some((item) => tagged(item, "chance-colour-").length > 0);
  if (!card || other || hasColour || says(items, "two") || numbersAmong(items).some((count) => count !== 52))
    return null;
  return single(phrase("chance-pack"), phrase(`chance-card-${card}`), event, CARDS[card] ?? 0, 52);
}

function picking(items: Item[], event: Item[]): Experiment | null {
  const colourAt = (at: number): string | undefined => tagged(items[at], "chance-colour-")[0];
  const groups = items.flatMap(({ amount }, at) => {
    const colour = colourAt(at + 1) ?? (items[at + 1]?.amount ? undefined : colourAt(at + 2));
    return amount ? [{ count: amount.value, colour: colour ?? "" }] : [];
  });
  const counts = new Map(groups.map(({ colour, count }) => [colour, count]));
  const isCounted = (item: Item): boolean => [1, 2].some((back) => items[items.indexOf(item) - back]?.amount);
  const wanted = [
    ...new Set(event.filter((item) => !isCounted(item)).flatMap((item) => tagged(item, "chance-colour-"))),
  ];
  const named = items.flatMap((item) => tagged(item, "chance-colour-"));
  if (counts.size < 2 || counts.size < groups.length || counts.has("") || !named.every((colour) => counts.has(colour)))
    return null;
  if (wanted.length !== (says(event, "or") ? 2 : 1)) return null;

  const contents = groups.map(({ colour, count }) =>
    phrase("chance-counted", { count, colour: phrase(`chance-colour-${colour}`) }),
  );
  const thing = phrase("chance-bag", {
    contents: contents.reduce((first, second) => phrase("chance-list", { first, second })),
  });
  const [first = phrase("chance-coin"), second] = wanted.map((colour) => phrase(`chance-colour-${colour}`));
  const what = second ? phrase("either-or", { first, second }) : first;
  const total = (colours: Iterable<string>): number =>
    [...colours].reduce((sum, colour) => sum + (counts.get(colour) ?? 0), 0);
  const [ways, outcomes] = [total(wanted), total(counts.keys())];
  if (!["two", "both", "kept", "replaced"].some((word) => says(items, word)))
    return single(thing, what, event, ways, outcomes);

  const taken = says(items, "kept") ? 1 : 0;
  if (
    says(items, "kept") === says(items, "replaced") ||
    second ||
    says(event, "not") ||
    !(says(event, "both") || says(event, "two"))
  )
    return null;
  if (event.some((item) => tagged(item, "chance-test-").length > 0)) return null;
  const twice = phrase(taken ? "chance-twice-kept" : "chance-twice-replaced", { thing });
  const stages = [
    { ways, outcomes },
    { ways: ways - taken, outcomes: outcomes - taken },
  ];
  return { statement: phrase("chance-question", { thing: twice, event: phrase("chance-both", { what }) }), stages };
}
