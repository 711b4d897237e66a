import type Fraction from "fraction.js";
import type { Translated } from "../../domain/language.ts";
import type { Expression } from "./expression.ts";
import type { Topic } from "./problem.ts";
import type { Quantity, Unit } from "./units.ts";

export type Form =
  "remainder" | "decimal" | "fraction" | "simplest" | "mixed" | "improper" | "percentage" | "standard" | "leftOver";
export type Relation = "=" | "<" | ">" | "≤" | "≥";

export interface Equation {
  left: Expression;
  relation: Relation;
  right: Expression;
}

export type ListQuestion =
  | "hcf"
  | "lcm"
  | "factors"
  | "primeFactors"
  | "mean"
  | "median"
  | "mode"
  | "range"
  | "biggest"
  | "smallest"
  | "ascending"
  | "descending"
  | "next";

/** What a problem asks, in the shape that its lesson needs. */
export type Task =
  | { kind: "calculate"; expression: Expression; value: Fraction; form: Form | null }
  /** `expression` holds bare numbers, all in `unit`; `changed` lists the amounts that were given in another. */
  | { kind: "amounts"; expression: Expression; value: Fraction; unit: Unit; changed: Quantity[] }
  /** `step` is the place being rounded to: 100, 1, 0.01. */
  | { kind: "round"; expression: Expression; value: Fraction; step: Fraction }
  | { kind: "linear"; equation: Equation; letter: string; value: Fraction }
  | { kind: "quadratic"; equation: Equation; letter: string; roots: Fraction[] }
  | { kind: "simultaneous"; equations: [Equation, Equation]; letters: [string, string]; values: [Fraction, Fraction] }
  | { kind: "rearrange"; equation: Equation; letter: string }
  /** `filled` has the numbers in place of the letters. */
  | { kind: "substitute"; filled: Expression; value: Fraction }
  | { kind: "simplify" | "expand" | "factorise"; expression: Expression }
  | { kind: "surd"; inside: Fraction; outside: Fraction }
  | { kind: "list"; question: ListQuestion; values: Fraction[]; shown: string[] }
  | { kind: "simplifyRatio"; parts: Fraction[] }
  | { kind: "shareRatio"; amount: Fraction; parts: Fraction[] }
  | { kind: "percentChange"; amount: Fraction; percent: Fraction; isIncrease: boolean }
  | { kind: "asPercent"; part: Fraction; whole: Fraction }
  | { kind: "shape"; measure: Measure; shape: Shape; sides: Fraction[] }
  | { kind: "convert"; from: Quantity; to: Unit }
  /** Minutes since midnight. */
  | { kind: "duration"; start: number; end: number };

export type Measure = "area" | "perimeter" | "volume";
export type Shape = "rectangle" | "square" | "triangle" | "parallelogram" | "cuboid" | "cube";
export type TaskOf<Kind extends Task["kind"]> = Task & { kind: Kind };

export interface Reading {
  task: Task;
  statement: Translated;
  answer: string;
  topic: Topic;
}

export type { Question } from "../subject.ts";

export function inEach(en: string, es: string, fr: string, de: string): Translated {
  return { en, es, fr, de };
}

export function inAny(notation: string): Translated {
  return inEach(notation, notation, notation, notation);
}
