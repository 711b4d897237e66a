import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { QUESTIONS, type Scores } from "../../safety/learned.ts";
import { dot } from "./vectors.ts";

// The head is a support vector machine. A text's score is its likeness to each of the training rows that were kept,
// times that row's weight: towards 1 for yes, and -1 for no.

const FILE = new URL("../../../assets/worry-head.bin", import.meta.url);
/** A direction's length. Its largest number still fits in a byte. */
const LENGTH = 500;
/** How fast likeness falls as two directions part. */
const FALL = 2;
/** The score of a text that is like no example. Nearly all that children write is no worry. */
export const UNFAMILIAR = -1;

const Described = z.object({
  /** The mean and the standard deviation of each of the encoder's numbers, over the training rows. */
  centre: z.array(z.number()),
  spread: z.array(z.number()),
  /** For each question, a weight for each example. */
  weights: z.record(z.enum(QUESTIONS), z.array(z.number())),
});

export type Scaling = Pick<z.infer<typeof Described>, "centre" | "spread">;

export interface Head extends z.infer<typeof Described> {
  /** The examples' directions, end to end. */
  examples: Int8Array;
}

/** Which way a meaning lies from the average one. */
export function directionOf(meaning: Float32Array, { centre, spread }: Scaling): Int8Array {
  const offset = meaning.map((number, at) => (number - (centre[at] ?? 0)) / (spread[at] ?? 1));
  const scale = LENGTH / Math.hypot(...offset);
  return new Int8Array(offset.map((number) => Math.max(-127, Math.min(127, Math.round(number * scale)))));
}

/** From 1, for the same direction, down towards 0. */
export function likeness(direction: Int8Array, examples: Int8Array, example: number): number {
  return Math.exp(FALL * (dot(direction, examples, example) / LENGTH ** 2 - 1));
}

export function scoresOf(meaning: Float32Array, head: Head): Scores {
  const direction = directionOf(meaning, head);
  const alike = new Float64Array(head.weights.worry.length);
  for (let example = 0; example < alike.length; example++) alike[example] = likeness(direction, head.examples, example);

  function total(weights: number[]): number {
    let sum = UNFAMILIAR;
    for (let at = 0; at < alike.length; at++) sum += (weights[at] as number) * (alike[at] as number);
    return sum;
  }
  return Object.fromEntries(QUESTIONS.map((question) => [question, total(head.weights[question])])) as Scores;
}

/** The file is one line of JSON, then the examples' bytes. */
export function saveHead({ examples, ...described }: Head): void {
  writeFileSync(FILE, Buffer.concat([Buffer.from(`${JSON.stringify(described)}\n`), new Uint8Array(examples.buffer)]));
}

export function loadHead(): Head {
  const file = readFileSync(FILE);
  const end = file.indexOf("\n");
  const described = Described.parse(JSON.parse(file.toString("utf8", 0, end)));
  return { ...described, examples: new Int8Array(file.subarray(end + 1)) };
}
