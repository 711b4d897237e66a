// Turns the lines of a phrase file into rules. locales/README.md explains the notation.
import type { Heading, Line } from "./outline.ts";
import { plainLetters, respell } from "./spelling.ts";

/** Phrases, any one of which will do. */
export interface List {
  phrases: Step[][];
}

/** A word as it is spelt once read, or a list. */
export type Part = string | List;

export interface Step {
  part: Part;
  isOptional: boolean;
}

export interface Rule {
  heading: Heading;
  phrases: List;
  /** Each must have a match close by. */
  with: List[];
  /** None may have a match in the same clause. */
  unless: List[];
  /** None may have a match close by. */
  unlessNearby: List[];
}

export const GAP = "…";
export const BREAK = "<break>";
export const NUMBER = "<number>";
export const ANY_WORD = "<word>";

const BUILT_IN: [string, Part][] = [
  ["<start>", BREAK],
  ["<end>", BREAK],
  ["...", GAP],
  [NUMBER, NUMBER],
  [ANY_WORD, ANY_WORD],
];
const CONDITIONS = new Map<string, "with" | "unless" | "unlessNearby">([
  ["with", "with"],
  ["unless", "unless"],
  ["unless nearby", "unlessNearby"],
]);
const EVERY_RULE = "every rule";
/** Anything in brackets, or up to the next space that is not inside a list's name. */
const PIECE = /\([^()]*\)|\[[^[\]]*\]|(?:<[^<>]*>|\S)+/g;
const BRACKETED = /^[[(](.+)[\])]$/;
const WORD = /^[a-z\d]+$/;

function tidied(written: string): string {
  return plainLetters(written).replaceAll("-", " ");
}

/** One language's lists, each of which may use those before it. */
class Glossary {
  readonly #parts = new Map<string, Part>(BUILT_IN);

  define(name: string, list: List): void {
    this.#parts.set(tidied(name), list);
  }

  listOf({ items, place }: Pick<Line, "items" | "place">): List {
    const phrases = items.map((item) => this.#stepsOf(tidied(item), place));
    const loose = phrases.findIndex((steps) => steps.find(({ isOptional }) => !isOptional)?.part === GAP);
    if (loose >= 0) throw new Error(`${place}: "${items[loose]}" must have a word before its ${GAP}`);
    return { phrases };
  }

  #stepsOf(phrase: string, place: string): Step[] {
    return respell(phrase.match(PIECE) ?? []).map((piece) => ({
      part: WORD.test(piece) ? piece : this.#partFor(piece, place),
      isOptional: piece.startsWith("("),
    }));
  }

  /** The same choice, such as "my/our", is made into a list once, and so looked for once. */
  #partFor(piece: string, place: string): Part {
    const known = this.#parts.get(piece);
    if (known) return known;
    const choices = BRACKETED.exec(piece)?.[1]?.split(" / ") ?? piece.split("/");
    if (choices[0] === piece) throw new Error(`${place}: "${piece}" is no word, and no list above has that name`);
    const list = this.listOf({ items: choices, place });
    this.#parts.set(piece, list);
    return list;
  }
}

/** The rules in one language's lines. Throws, naming the line, at anything that cannot be read. */
export function rulesIn(lines: Line[]): Rule[] {
  const glossary = new Glossary();
  const rules = new Map<Heading, Rule>();
  for (const line of lines) {
    const { heading, label, place } = line;
    const list = glossary.listOf(line);
    if (label?.startsWith("<")) {
      glossary.define(label, list);
      continue;
    }
    if (!heading) throw new Error(`${place}: phrases need a == heading == above them`);
    const rule = rules.get(heading) ?? { heading, phrases: { phrases: [] }, with: [], unless: [], unlessNearby: [] };
    rules.set(heading, rule);
    const condition = CONDITIONS.get(label ?? "");
    if (condition) rule[condition].push(list);
    else if (label) throw new Error(`${place}: "${label}" should be one of: ${[...CONDITIONS.keys()].join(", ")}`);
    else rule.phrases.phrases.push(...list.phrases);
  }
  const all = [...rules.values()];
  const shared = all.filter(({ heading }) => heading.text === EVERY_RULE);
  return all
    .filter((rule) => !shared.includes(rule))
    .map((rule) => ({ ...rule, unless: [rule, ...shared].flatMap(({ unless }) => unless) }));
}

/** Every list that these rules use, however deep. */
export function listsIn(rules: Rule[]): Set<List> {
  const lists = new Set(rules.flatMap((rule) => [rule.phrases, ...rule.with, ...rule.unless, ...rule.unlessNearby]));
  for (const { phrases } of lists) {
    for (const { part } of phrases.flat()) if (typeof part !== "string") lists.add(part);
  }
  return lists;
}
