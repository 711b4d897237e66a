import { LANGUAGES, type Language } from "../../../../domain/language.ts";
import { say } from "../../../../domain/words.ts";
import { folded } from "../../phrases.ts";

// A story is read only if every word of it fits a known kind of clause. The message `heard-story-KIND` has the ways
// of putting each, where @who, @n and the like stand for a person, a number and so on.

const FACTS = [
  "holds",
  "did",
  "each",
  "gains",
  "loses",
  "gives",
  "spends",
  "pays",
  "shares",
  "packs",
  "more",
  "fewer",
  "times",
  "needs",
  "some",
  "also",
] as const;
const QUESTIONS = [
  "left",
  "total",
  "count",
  "difference",
  "share",
  "groups",
  "needed",
  "many",
  "cost",
  "change",
  "short",
  "some",
  "rest",
] as const;

export interface Clause<Kind = (typeof FACTS)[number]> {
  kind: Kind;
  who?: string;
  other?: string;
  /** A number, a fraction or an amount of money. */
  n?: string;
  thing?: string;
  /** What things come in, or are shared between. */
  box?: string;
  place?: string;
  verb?: string;
}

export type Asking = Clause<(typeof QUESTIONS)[number]>;

export interface Story {
  facts: Clause[];
  question: Asking;
  words: StoryWords;
}

export interface StoryWords {
  pronouns: string[];
  /** "Children" may count boys and girls together. "Legs" may not. */
  collectives: string[];
  /** Words that between them cover everyone: "boys" and "girls". */
  opposites: string[];
  /** Other forms of one word: "sold" and "sell", "children" and "child". */
  forms: Map<string, string>;
}

interface Grammar extends StoryWords {
  facts: Rule<Clause["kind"]>[];
  questions: Rule<Asking["kind"]>[];
  /** Words between clauses that change nothing: "then", "on Monday". */
  asides: RegExp;
  /** Words that change a quantity without being a number: "twice", "the rest". */
  quantifiers: Set<string>;
}

interface Rule<Kind> {
  kind: Kind;
  pattern: RegExp;
}

const MOST_WORDS = 70;
const LONGEST_CLAUSE = 16;
const MOST_FACTS = 5;
const MOST_READINGS = 200;
const PIECE = /@[a-z]+\??|<[^>]+>|\([^)]+\)|\S+/g;
const NUMBER = String.raw`\d+(?:,\d{3})*(?:[.,]\d\d?)?`;
const AMOUNT = `\\d+/\\d+|[£$€] ?${NUMBER}|${NUMBER}(?: ?(?:p|pence|cents|dollars|euros?|€))?`;

const grammars = new Map<Language, Grammar>();

function entries(language: Language, id: string): string[] {
  return say(language, `heard-story-${id}`)
    .split(",")
    .map((entry) => folded(entry.trim()));
}

function grammarOf(language: Language): Grammar {
  const known = grammars.get(language);
  if (known) return known;
  const list = (id: string): string[] => entries(language, id);
  const [pronouns, quantifiers, asides] = [list("pronouns"), list("quantifiers"), list("asides")];
  const written = [...FACTS.flatMap(list), ...QUESTIONS.flatMap((kind) => list(`ask-${kind}`)), ...list("links")];
  const reserved = new Set([
    ...written
      .join(" ")
      .replace(/@[a-z]+/g, "")
      .split(/[^a-z]+/),
    ...quantifiers,
    ...pronouns,
  ]);
  for (const noun of list("also-nouns")) reserved.delete(noun);
  const word = `(?!(?:${[...reserved].filter(Boolean).join("|")}) )[a-z]+(?:-[a-z]+)?`;
  const determined = `(?:(?:${list("determiners").join("|")}) )?`;
  const person = `${pronouns.join("|")}|${determined}${word}`;
  const noun = `(?:of )?${word}(?: ${word})?(?: of ${word})?`;
  const slots: Record<string, string> = {
    who: person,
    other: `${person}|${noun}`,
    n: AMOUNT,
    thing: noun,
    box: noun,
    place: `(?:${list("prepositions").join("|")}) ${determined}${word}(?: ${word})?`,
    verb: `${word}|${list("doings").join("|")}`,
  };
  const rules = <Kind extends string>(kinds: readonly Kind[], prefix: string): Rule<Kind>[] =>
    kinds.flatMap((kind) => list(prefix + kind).map((template) => ({ kind, pattern: patternOf(template, slots) })));
  const grammar = {
    facts: rules(FACTS, ""),
    questions: rules(QUESTIONS, "ask-"),
    asides: new RegExp(`^(?:(?:,|${[...list("links"), ...asides].sort((a, b) => b.length - a.length).join("|")}) )*`),
    quantifiers: new Set(quantifiers),
    pronouns,
    collectives: list("collectives"),
    opposites: list("opposites"),
    forms: new Map(list("forms").map((pair) => pair.split(" ") as [string, string])),
  };
  grammars.set(language, grammar);
  return grammar;
}

function patternOf(template: string, slots: Record<string, string>): RegExp {
  const pieces = (template.match(PIECE) ?? []).map((piece) => {
    const [, slot, optional] = /^@([a-z]+)(\??)$/.exec(piece) ?? [];
    if (slot) return `(?:(?<${slot}>${slots[slot]}) )${optional}`;
    if (piece.startsWith("<")) return `(?:${piece.slice(1, -1)}) `;
    return piece.startsWith("(") ? `(?:(?:${piece.slice(1, -1)}) )?` : `${piece} `;
  });
  return new RegExp(`^${pieces.join("")}$`);
}

/**
 * Every way of reading plain wording as facts and then one question. `setting` is any sentence with no number that
 * came before: "Tom collects stamps". None if there are too many to weigh.
 */
export function readingsOf(wording: string, setting: string): Story[] {
  // Plain wording has made the "equal" of "5 equal teams" a sign.
  const words = wording
    .replaceAll(" = ", " equal ")
    .replace(/ r /g, " are ")
    .replace(/,(?= |$)/g, " ,")
    .replace(/(?<=\d)(?=[a-z])(?!p\b)/g, " ")
    .split(" ");
  if (words.length > MOST_WORDS) return [];
  const language = LANGUAGES.find((each) =>
    entries(each, "opens-question").some((opening) => wording.includes(opening)),
  );
  const grammar = language && grammarOf(language);
  if (!grammar || setting.split(/[ ,]+/).some((word) => grammar.quantifiers.has(word))) return [];
  const stories = new Reader(words, grammar).from(0, MOST_FACTS);
  return stories.length > MOST_READINGS ? [] : stories;
}

class Reader {
  private readonly words: string[];
  private readonly grammar: Grammar;
  private readonly read = new Map<string, Story[]>();

  constructor(words: string[], grammar: Grammar) {
    this.words = words;
    this.grammar = grammar;
  }

  from(position: number, room: number): Story[] {
    const key = `${position} ${room}`;
    const stories = this.read.get(key) ?? this.readFrom(this.afterAsides(position), room).slice(0, MOST_READINGS + 1);
    this.read.set(key, stories);
    return stories;
  }

  private readFrom(start: number, room: number): Story[] {
    const stories: Story[] = [];
    for (let end = start + 1; end <= Math.min(this.words.length, start + LONGEST_CLAUSE); end++) {
      if (this.words[end - 1] === ",") break;
      const text = `${this.words.slice(start, end).join(" ")} `;
      if (this.afterAsides(end) === this.words.length) {
        for (const question of clausesIn(text, this.grammar.questions))
          stories.push({ facts: [], question, words: this.grammar });
      }
      const facts = room > 0 && /\d/.test(text) ? clausesIn(text, this.grammar.facts) : [];
      const rests = facts.length > 0 ? this.from(end, room - 1) : [];
      for (const fact of facts) stories.push(...rests.map((rest) => ({ ...rest, facts: [fact, ...rest.facts] })));
    }
    return stories;
  }

  private afterAsides(position: number): number {
    const [skipped = ""] = this.grammar.asides.exec(`${this.words.slice(position).join(" ")} `) ?? [];
    return position + skipped.split(" ").length - 1;
  }
}

function clausesIn<Kind>(text: string, rules: Rule<Kind>[]): Clause<Kind>[] {
  return rules.flatMap(({ kind, pattern }) => {
    const match = pattern.exec(text);
    return match ? [{ kind, ...match.groups }] : [];
  });
}
