import Fraction from "fraction.js";

/** Algebra as it was written, less any brackets that change nothing. A difference is a sum with a negative term. */
export type Tree =
  | { kind: "number"; value: Fraction; text: string }
  | { kind: "letter"; name: string }
  | { kind: "negative" | "absolute"; inner: Tree }
  | { kind: "root"; inner: Tree; index: number }
  | { kind: "sum"; terms: Tree[] }
  | { kind: "product"; factors: Tree[]; hasSign: boolean }
  | { kind: "quotient"; top: Tree; bottom: Tree; hasSign: boolean }
  | { kind: "power"; base: Tree; exponent: Tree };

export type Relation = "=" | "<" | ">" | "≤" | "≥";

/** An expression alone, an equation, or a chain such as 1 < x ≤ 5. */
export interface Statement {
  sides: Tree[];
  signs: Relation[];
}

export interface Equation {
  left: Tree;
  right: Tree;
}

export const MIRRORED: Record<Relation, Relation> = { "=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤" };
export const PI = "π";

export function whole(value: number | bigint): Tree {
  if (value < 0) return negative(whole(-value));
  return { kind: "number", value: new Fraction(value), text: String(value) };
}

export function letter(name: string): Tree {
  return { kind: "letter", name };
}

export function negative(inner: Tree): Tree {
  return { kind: "negative", inner };
}

export function sum(...terms: Tree[]): Tree {
  return terms.length > 1 ? { kind: "sum", terms } : (terms[0] ?? whole(0));
}

export function product(factors: Tree[], hasSign = false): Tree {
  return factors.length > 1 ? { kind: "product", factors, hasSign } : (factors[0] ?? whole(1));
}

export function quotient(top: Tree, bottom: Tree, hasSign = false): Tree {
  return { kind: "quotient", top, bottom, hasSign };
}

export function power(base: Tree, exponent: Tree): Tree {
  return { kind: "power", base, exponent };
}

export function root(inner: Tree, index = 2): Tree {
  return { kind: "root", inner, index };
}

export function gapOf({ left, right }: Equation): Tree {
  return sum(left, negative(right));
}

export function equationOf({ sides: [left, right], signs }: Statement): Equation | null {
  return left && right && signs.join() === "=" ? { left, right } : null;
}

function withChildren(tree: Tree, change: (child: Tree) => Tree): Tree {
  switch (tree.kind) {
    case "number":
    case "letter":
      return tree;
    case "sum":
      return { ...tree, terms: tree.terms.map(change) };
    case "product":
      return { ...tree, factors: tree.factors.map(change) };
    case "quotient":
      return { ...tree, top: change(tree.top), bottom: change(tree.bottom) };
    case "power":
      return power(change(tree.base), change(tree.exponent));
    default:
      return { ...tree, inner: change(tree.inner) };
  }
}

/** A copy in which each outermost part that `change` gives something for is swapped for it. */
export function replaced(tree: Tree, change: (part: Tree) => Tree | undefined): Tree {
  return change(tree) ?? withChildren(tree, (child) => replaced(child, change));
}

export function substituted(tree: Tree, values: Record<string, Tree>): Tree {
  return replaced(tree, (part) => (part.kind === "letter" ? values[part.name] : undefined));
}

/** The tree and everything in it, outermost first. */
export function partsOf(tree: Tree): Tree[] {
  const parts: Tree[] = [];
  replaced(tree, (part) => void parts.push(part));
  return parts;
}

export function has(tree: Tree, kind: Tree["kind"]): boolean {
  return partsOf(tree).some((part) => part.kind === kind);
}

/** In alphabetical order. π is a number, not a letter. */
export function lettersOf(...trees: Tree[]): string[] {
  const names = trees.flatMap(partsOf).flatMap((part) => (part.kind === "letter" ? [part.name] : []));
  return [...new Set(names)].filter((name) => name !== PI).sort();
}

export function hasLetters(tree: Tree): boolean {
  return lettersOf(tree).length > 0;
}

export function termsOf(tree: Tree): Tree[] {
  return tree.kind === "sum" ? tree.terms : [tree];
}

export function unsigned(tree: Tree): Tree {
  return tree.kind === "negative" ? tree.inner : tree;
}

/** What is multiplied above the line and below it, with signs left out. */
export function layersOf(tree: Tree): { above: Tree[]; below: Tree[] } {
  if (tree.kind === "negative") return layersOf(tree.inner);
  if (tree.kind === "product") {
    const layers = tree.factors.map(layersOf);
    return { above: layers.flatMap(({ above }) => above), below: layers.flatMap(({ below }) => below) };
  }
  if (tree.kind !== "quotient") return { above: [tree], below: [] };
  const [top, bottom] = [layersOf(tree.top), layersOf(tree.bottom)];
  return { above: [...top.above, ...bottom.below], below: [...top.below, ...bottom.above] };
}

export function bottomsOf(...trees: Tree[]): Tree[] {
  return trees.flatMap(partsOf).flatMap((part) => (part.kind === "quotient" ? [part.bottom] : []));
}

/** 3, −0.5 or 2/3, with nothing left to work out. */
export function isPlainNumber(tree: Tree): boolean {
  const size = unsigned(tree);
  const parts = size.kind === "quotient" && !size.hasSign ? [size.top, size.bottom] : [size];
  return parts.every((part) => unsigned(part).kind === "number");
}
