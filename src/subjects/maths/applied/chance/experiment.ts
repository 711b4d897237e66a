import { until } from "../../../../domain/grouping.ts";
import type { Phrase, Wording } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import { phrase } from "../../teaching.ts";
import { is, isStop, KINDS, kindOf, says, type Word } from "./words.ts";

// What is rolled, tossed or picked from, and how often.

export interface Outcome {
  kinds: string[];
  number?: number;
  /** How many equally likely ways it has. */
  count: number;
}

export interface Experiment {
  /** What can happen on one go. A coin with a dice has two. */
  sources: Outcome[][];
  /** Null if the question leaves that to the event: "two sixes". */
  goes: number | null;
  /** Whether a pick stays out. Null if nothing says. */
  isKept: boolean | null;
  /** How a kind is shown. */
  nameOf(kind: string): Wording;
  described(goes: number): Wording;
}

const MOST_FACES = 1000;
const SUITS = { heart: "red", diamond: "red", spade: "black", club: "black" };
const RANKS = [["ace"], ["jack", "picture"], ["queen", "picture"], ["king", "picture"]];
const COIN = ["heads", "tails"].map((side): Outcome => ({ kinds: [side], count: 1 }));
const PACK = Object.entries(SUITS).flatMap((suit) =>
  Array.from({ length: 13 }, (_, at): Outcome => {
    return { kinds: [...suit, ...(RANKS[at] ?? [])], number: RANKS[at] ? undefined : at - 2, count: 1 };
  }),
);

function knownName(kind: string): Wording {
  return KINDS.includes(kind) ? phrase(`chance-${kind}`) : kind.toUpperCase();
}

/** The words that tell of the experiment, each crossed off as it is understood. */
class Setup {
  private readonly words: Word[];
  private readonly spent = new Set<Word>();

  constructor(words: Word[]) {
    this.words = words;
  }

  /** The number before a word with one of these senses, past any "fair" or "six-sided". */
  countOf(...senses: string[]): number | null {
    const counted = this.numbers().find((word) => {
      const following = this.after(word).filter((next) => !this.spent.has(next));
      const [next, further] = following.filter((one) => !is(one, "filler", "sided") || is(one, ...senses));
      return is(next, ...senses) || (is(next, "things", "letter", "of-them") && is(further, ...senses));
    });
    return counted ? this.spend(counted) : null;
  }

  /** The faces of "1 to 8", of "1, 2, 2, 5", or of an "8-sided" dice. */
  faces(): number[] | null {
    const sides = this.countOf("sided");
    const first = this.numbers().find((word) => is(this.after(word)[0], "to") && this.after(word)[1]?.number);
    const last = first && this.after(first)[1];
    if (first && last) {
      const [from, to] = [this.spend(first), this.spend(last)];
      if (to <= from || to - from > MOST_FACES || (sides ?? to - from + 1) !== to - from + 1) decline();
      return this.counted(Array.from({ length: to - from + 1 }, (_, at) => from + at));
    }
    const listed = this.after(this.words.findLast((word) => is(word, "numbered")));
    const endsList = (word: Word): boolean =>
      word.number === undefined && !/^[,:]$/.test(word.text) && !is(word, "and");
    const list = until(listed, endsList).filter(({ number }) => number !== undefined);
    if (list.length > 2) return this.counted(list.map((word) => this.spend(word)));
    return sides && sides <= MOST_FACES ? Array.from({ length: sides }, (_, at) => at + 1) : null;
  }

  /** "4 red and 3 blue", "12 boys and 18 girls", or "20 sweets, 7 of which are mints". */
  groups(): { word: Word | null; count: number }[] {
    const found = this.numbers().map((number) => {
      const following = this.after(number);
      const word = following.find((next) => !is(next, "of-them", "filler", "sided")) ?? decline();
      return { word, count: this.spend(number), isPart: is(following[0], "of-them") };
    });
    const [first = decline(), ...others] = found;
    if (found.some(({ word }) => word.number !== undefined || !/^\p{L}/u.test(word.text))) decline();
    for (const { word } of found) this.spent.add(word);
    const isTotal = !first.isPart && (is(first.word, "things") || others.some(({ isPart }) => isPart));
    const isColoured = ({ word }: (typeof found)[number]): boolean => KINDS.includes(kindOf(word));
    // In "5 toffees and 3 white", the 3 may be some of the 5.
    if (!isTotal && !isColoured(first) && others.every(isColoured)) decline();
    if (!isTotal) return says(this.words, "rest") || others.length === 0 ? decline() : found;
    const left = others.reduce((total, { count }) => total - count, first.count);
    if (left < 0 || others.length === 0) decline();
    const rest = this.after(this.words.find((word) => is(word, "rest"))).find((word) => !is(word, "filler", "of-them"));
    if (rest) this.spent.add(rest);
    return left > 0 ? [...others, { word: rest ?? null, count: left }] : others;
  }

  /** The "one" of "one is taken" and of "takes one" is no group. */
  picks(): number | null {
    const isPick = (word: Word): boolean => {
      const before = this.words.slice(0, this.words.indexOf(word)).findLast((one) => !is(one, "filler"));
      const next = this.after(word).find((one) => !is(one, "filler", "of-them"));
      return is(before, "taken") && !is(next, ...KINDS) && (word.number ?? 0) < 4;
    };
    const passive = this.countOf("taken");
    const counts = [
      ...(passive ? [passive] : []),
      ...this.numbers()
        .filter(isPick)
        .map((word) => this.spend(word)),
    ];
    const more = says(this.words, "another") ? 1 : 0;
    const total = counts.reduce((all, count) => all + count, 0);
    return counts.length + more === 0 ? null : Math.max(1, total) + more;
  }

  forget(number: number): void {
    for (const word of this.numbers()) if (word.number === number) this.spend(word);
  }

  /** A number or a kind that is left over says something more: "a red is taken out". */
  check(): void {
    const isTelling = (word: Word): boolean => word.number !== undefined || is(word, ...KINDS);
    if (this.words.some((word) => !this.spent.has(word) && isTelling(word))) decline();
  }

  /** "8 sections, numbered 1 to 8" says how many there are as well. */
  private counted(faces: number[]): number[] {
    const count = this.numbers().find((word) => word.number === faces.length && !is(this.after(word)[0], "times"));
    if (count) this.spend(count);
    return faces;
  }

  private numbers(): Word[] {
    return this.words.filter((word) => word.number !== undefined && !this.spent.has(word));
  }

  private after(word: Word | undefined): Word[] {
    return word ? until(this.words.slice(this.words.indexOf(word) + 1), isStop) : [];
  }

  private spend(word: Word): number {
    this.spent.add(word);
    return Number.isInteger(word.number) ? (word.number ?? 0) : decline();
  }
}

/** `told` is all but the event. `all` has the event too, which may be all that names a dice: "rolling a 6". */
export function experimentIn(told: Word[], all: Word[], written: string): Experiment {
  const setup = new Setup(told);
  const faces = setup.faces();
  const times = setup.countOf("times");
  const [hasCoin, hasDice] = [says(all, "coin", "heads", "tails"), says(all, "dice")];
  const experiment =
    hasCoin || (hasDice && !faces) ? thrown(setup, hasCoin, hasDice, times) : picked(setup, all, faces, times, written);
  if (hasCoin && faces && faces.length !== 6) decline();
  setup.check();
  return experiment;
}

function numbered(faces: number[]): Outcome[] {
  return faces.map((number) => ({ kinds: [], number, count: 1 }));
}

function thrown(setup: Setup, hasCoin: boolean, hasDice: boolean, times: number | null): Experiment {
  const [coins, dice] = [setup.countOf("coin"), setup.countOf("dice")];
  const [sides, shared] = [numbered([1, 2, 3, 4, 5, 6]), { isKept: false, nameOf: knownName }];
  const many = coins ?? dice;
  if (hasCoin && hasDice) {
    if ((coins ?? 1) * (dice ?? 1) * (times ?? 1) > 1) decline();
    return { ...shared, sources: [COIN, sides], goes: 2, described: () => phrase("chance-coin-and-dice") };
  }
  if ((many ?? 1) > 1 && (times ?? 1) > 1) decline();
  const thing = hasCoin ? "coin" : "dice";
  const described = (goes: number): Phrase =>
    phrase(goes > 1 ? `chance-many-${thing}` : `chance-one-${thing}`, { goes });
  return { ...shared, sources: [hasCoin ? COIN : sides], goes: (many ?? 1) > 1 ? many : times, described };
}

function picked(setup: Setup, all: Word[], faces: number[] | null, times: number | null, written: string): Experiment {
  const [picks, spinners] = [setup.picks(), setup.countOf("spinner", "dice")];
  const isPutBack = says(all, "replaced", "spinner", "dice");
  if (isPutBack && says(all, "kept")) decline();
  // "Two are taken" means together.
  const isTogether = (picks ?? 1) > 1 && !says(all, "another");
  const isKept = isPutBack ? false : says(all, "kept") || isTogether ? true : null;
  const { source, thing, nameOf = knownName } = contentsOf(setup, all, faces, written);
  const described = (goes: number): Wording =>
    goes > 1 ? phrase(isKept ? "chance-goes-kept" : "chance-goes-replaced", { thing, goes }) : thing;
  return { sources: [source], goes: times ?? ((spinners ?? 1) > 1 ? spinners : picks), isKept, nameOf, described };
}

type Contents = { source: Outcome[]; thing: Phrase; nameOf?: Experiment["nameOf"] };

function contentsOf(setup: Setup, all: Word[], faces: number[] | null, written: string): Contents {
  if (faces) {
    const [first = 0, last = 0] = [faces[0], faces.at(-1)];
    const isRange = faces.every((face, at) => face === first + at);
    const thing = phrase(isRange ? "chance-from-range" : "chance-from-list", { first, last, list: faces.join(", ") });
    return { source: numbered(faces), thing };
  }
  const inCapitals = says(all, "letter", "vowel", "consonant")
    ? /\b[A-Z]{3,}\b/.exec(written)?.[0].toLowerCase()
    : undefined;
  if (says(all, "word") || inCapitals) {
    const afterWord = all.slice(all.findIndex((one) => is(one, "word")) + 1);
    const word = (says(all, "word") ? afterWord.find(({ text }) => /^\p{L}/u.test(text))?.text : inCapitals) ?? "";
    if (!/^[a-z]{3,20}$/.test(word) || !written.toLowerCase().includes(word)) decline();
    const source = [...word].map((letter) => ({
      kinds: [letter, /[aeiou]/.test(letter) ? "vowel" : "consonant"],
      count: 1,
    }));
    return { source, thing: phrase("chance-from-word", { word: word.toUpperCase() }) };
  }
  if (says(all, "pack") && all.every(({ number = 52 }) => number === 52 || number <= 10)) {
    setup.forget(52);
    return { source: PACK, thing: phrase("chance-from-pack") };
  }
  const groups = setup.groups().map(({ word, count }) => ({ kind: word ? kindOf(word) : "", word, count }));
  if (new Set(groups.map(({ kind }) => kind)).size < groups.length) decline();
  const nameOf = (kind: string): Wording => {
    const { word } = groups.find((group) => group.kind === kind) ?? {};
    return KINDS.includes(kind) ? knownName(kind) : (word?.text ?? phrase("chance-others"));
  };
  const contents = groups
    .map(({ kind, count }) => phrase("chance-counted", { count, kind: nameOf(kind) }))
    .reduce((first, second) => phrase("chance-list", { first, second }));
  return {
    source: groups.map(({ kind, count }) => ({ kinds: [kind], count })),
    thing: phrase("chance-from-bag", { contents }),
    nameOf,
  };
}
