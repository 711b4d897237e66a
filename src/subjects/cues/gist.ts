import { denominatorOf, scaleOf } from "../maths/answers/number-words.ts";
import { stemOf } from "../maths/answers/words.ts";
import type { Amount, Precision } from "../quantities/amount.ts";
import type { Measure, Unit } from "../quantities/units.ts";
import { type Piece, SENSES, type ValueKind } from "./pieces.ts";

const DECLINED = new Error("The question is not of this kind.");
const VALUES: Piece["kind"][] = ["amount", "point", "ratio", "clock", "ordinal", "notation"];
const FURTHEST_AFTER = 5;
const FURTHEST_BEFORE = 2;

/** Gives up on a reading. */
export function decline(): never {
  throw DECLINED;
}

export function unlessDeclined<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error === DECLINED) return null;
    throw error;
  }
}

export function isValue(piece: Piece | undefined): boolean {
  return piece !== undefined && VALUES.includes(piece.kind);
}

export function means(piece: { senses: readonly string[] } | undefined, ...senses: string[]): boolean {
  return senses.some((sense) => piece?.senses.includes(sense));
}

/**
 * One attempt to read a question. Whatever it asks about or takes is accounted for, wherever that stands. A reading
 * is sure only if nothing that matters is left over, so a reader names what it understands and never what it does not.
 */
export class Gist {
  readonly pieces: readonly Piece[];
  private readonly spent = new Set<Piece>();

  constructor(pieces: readonly Piece[]) {
    this.pieces = pieces;
  }

  /** Whether the question has a word with any of these senses. */
  has(...senses: string[]): boolean {
    return this.words(...senses).length > 0;
  }

  /** The words with any of these senses, in order. */
  words(...senses: string[]): Piece[] {
    const unknown = senses.find((sense) => !SENSES.has(sense));
    if (unknown) throw new Error(`The catalogue has no cue called ${unknown}`);
    const words = this.pieces.filter((piece) => means(piece, ...senses));
    // "Estimate" and "how many" ask, but that is not all that they say.
    this.spend(words.filter((piece) => senses.some((sense) => sense !== "ask" && means(piece, sense))));
    return words;
  }

  /** The only one of these senses that the question has. */
  oneOf<Sense extends string>(...senses: Sense[]): Sense {
    return this.anyOneOf(...senses) ?? decline();
  }

  /** The same, or null if it has none. */
  anyOneOf<Sense extends string>(...senses: Sense[]): Sense | null {
    const [sense = null, other] = senses.filter((each) => this.has(each));
    return other ? decline() : sense;
  }

  /** The part that asks: from the last "what" or "find" to the end of its clause, or else what follows the values. */
  get asking(): Piece[] {
    const ask = this.pieces.findLastIndex((piece) => means(piece, "ask"));
    const from = ask >= 0 ? ask : this.pieces.findLastIndex(isValue) + 1;
    const rest = this.pieces.slice(from);
    const end = rest.findIndex((piece, at) => at > 1 && (/^[.?!]$/.test(piece.text) || means(piece, "if")));
    return end < 0 ? rest : rest.slice(0, end);
  }

  asks(...senses: string[]): boolean {
    return this.spend(this.asking.filter((piece) => means(piece, ...senses))).length > 0;
  }

  /** "3 out of 10 are red. What percentage are blue?" asks about something that it has not told. */
  asksOfWhatItTold(): boolean {
    const { asking } = this;
    const told = this.pieces.filter((piece) => !asking.includes(piece)).map(({ text }) => stemOf(text));
    const isOneClause = asking.some(({ kind }) => kind === "amount");
    return isOneClause || asking.every(({ kind, text }) => kind !== "word" || told.includes(stemOf(text)));
  }

  /** The first value of this kind that has not been taken. */
  take(kind: ValueKind): Piece {
    return this.maybe(kind) ?? decline();
  }

  maybe(kind: ValueKind | "unit", test: (piece: Piece) => boolean = () => true): Piece | null {
    return this.spend(this.left(kind).filter(test).slice(0, 1))[0] ?? null;
  }

  all(kind: ValueKind | "unit"): Piece[] {
    return this.spend(this.left(kind));
  }

  left(kind: Piece["kind"]): Piece[] {
    return this.pieces.filter((piece) => piece.kind === kind && !this.spent.has(piece));
  }

  /** The first amount left that has one of these measures. "number" is for one with no unit. */
  amount(...measures: Measure[]): Piece {
    return this.maybe("amount", ({ unit }) => measures.includes(unit?.measure ?? "number")) ?? decline();
  }

  /** A whole number with no unit. */
  count(least = 1, most = 1e6): number {
    return countOf(this.amount("number"), least, most);
  }

  /** The amount that a word leads up to: "goes up by 8". */
  after(...senses: string[]): Piece | null {
    return this.beside(senses, 1, FURTHEST_AFTER);
  }

  /** The amount that a word follows: "3 decimal places". */
  before(...senses: string[]): Piece | null {
    return this.beside(senses, -1, FURTHEST_BEFORE);
  }

  /** The piece next to this one, past any "the" or "a". */
  neighbour(piece: Piece, direction: 1 | -1): Piece | undefined {
    let at = this.pieces.indexOf(piece) + direction;
    while (means(this.pieces[at], "article") && !means(this.pieces[at], "to")) at += direction;
    return this.pieces[at];
  }

  /** The longest row of amounts with only commas or "and" between, and any number that counts them: "five plants". */
  list(fewest = 2): Piece[] {
    const rows: Piece[][] = [[]];
    for (const piece of this.pieces) {
      if (piece.kind === "amount" && !this.spent.has(piece)) rows.at(-1)?.push(piece);
      else if (!/^[,;]$/.test(piece.text) && !means(piece, "and", "or")) rows.push([]);
    }
    const longest = rows.reduce((best, row) => (row.length > best.length ? row : best));
    if (longest.length < fewest) decline();
    this.spend(longest);
    const isCount = (piece: Piece): boolean =>
      piece.value === longest.length &&
      (!means(this.neighbour(piece, -1), "is", "next") || this.pieces[this.pieces.indexOf(piece) - 2]?.text === "here");
    this.maybe("amount", isCount);
    return longest;
  }

  /** The "two" of "two towns are 7 cm apart" is no quantity. */
  pairOfPlaces(): void {
    if (!this.has("distance")) return;
    this.maybe("amount", (piece) => piece.text === "2" && this.neighbour(piece, 1)?.kind === "word");
  }

  /** A unit that stands without a number: "in km". */
  unit(): Unit | null {
    const afterIn = (piece: Piece): boolean =>
      piece.kind === "link" &&
      piece.text !== "a" &&
      means(this.pieces[this.pieces.indexOf(piece) - 1], "in", "to", "how-many");
    const unit = this.pieces.findLast((piece) => piece.unit && (piece.kind === "unit" || afterIn(piece)))?.unit ?? null;
    this.spend(this.left("unit").filter((piece) => piece.unit?.symbol === unit?.symbol));
    return unit;
  }

  /** The step that something is rounded to: "the nearest 10", "the nearest cm", "the nearest whole number". */
  nearest(): Amount {
    const [word = decline()] = this.words("nearest");
    const after = this.neighbour(word, 1);
    const [step = decline()] = this.spend(
      [means(after, "of") && after ? this.neighbour(after, 1) : after].flatMap((each) => each ?? []),
    );
    if (step.kind === "amount" && step.value > 0) return step;
    if (step.kind === "unit" || step.unit || means(step, "whole")) return { value: 1, unit: step.unit };
    const value = scaleOf(step.text) ?? 1 / (denominatorOf(step.text) ?? decline());
    return { value, unit: null };
  }

  /** The pieces of the sentence that this one is in. */
  sentenceOf(piece: Piece): Piece[] {
    const at = this.pieces.indexOf(piece);
    const isEnd = (each: Piece): boolean => /^[.?!]$/.test(each.text) || each === this.asking[0];
    const from = this.pieces.findLastIndex((each, index) => index <= at && isEnd(each));
    const to = this.pieces.findIndex((each, index) => index > at && isEnd(each));
    return this.pieces.slice(Math.max(0, from), to < 0 ? undefined : to);
  }

  /** "To 2 decimal places". */
  precision(): (Precision & { count: number }) | null {
    for (const kind of ["places", "figures"] as const) {
      const [word] = this.words(kind);
      if (!word) continue;
      this.has("round");
      const count = means(this.neighbour(word, -1), "one") ? 1 : countOf(this.before(kind), 1, 9);
      return { kind, count };
    }
    return null;
  }

  spend(pieces: Piece[]): Piece[] {
    for (const piece of pieces) this.spent.add(piece);
    return pieces;
  }

  /** In a story, words that mean nothing to any topic are left alone. */
  isAccountedFor(isStory: boolean): boolean {
    const units = this.pieces.flatMap(({ kind, unit }) => (kind === "amount" && unit ? [unit.symbol] : []));
    return this.pieces.every((piece) => {
      if (this.spent.has(piece) || piece.kind === "link" || piece.kind === "stop") return true;
      if (piece.kind === "unit") return units.includes(piece.unit?.symbol ?? "");
      return isStory && (piece.kind === "word" || piece.kind === "clue");
    });
  }

  private beside(senses: string[], direction: 1 | -1, furthest: number): Piece | null {
    for (const [at, word] of this.pieces.entries()) {
      for (let away = 1; away <= furthest && means(word, ...senses); away++) {
        const piece = this.pieces[at + away * direction];
        if (piece?.kind === "amount" && !this.spent.has(piece)) return this.spend([piece, word])[0] ?? null;
        if (isValue(piece) || (piece?.kind === "stop" && piece.text !== ":")) break;
      }
    }
    return null;
  }
}

export function countOf(amount: Piece | null | undefined, least = 1, most = 1e6): number {
  const value = amount?.value ?? Number.NaN;
  return Number.isInteger(value) && value >= least && value <= most ? value : decline();
}

/** The unit that they all have. Those written without one take it from the rest: "3, 4 and 5 cm". */
export function sharedUnit(amounts: Piece[]): Unit | null {
  const [first = null, ...rest] = amounts.flatMap(({ unit }) => unit ?? []);
  return rest.every(({ symbol }) => symbol === first?.symbol) ? first : decline();
}
