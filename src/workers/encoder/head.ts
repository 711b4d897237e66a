import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { QUESTIONS, type Scores } from "../../safety/learned.ts";
import { INPUT } from "./model.ts";
import { Graph, TENSOR } from "./onnx.ts";
import { openSession } from "./session.ts";

// The head is a support vector machine. A text's score is its likeness to each of the training rows that were kept,
// times that row's weight: towards 1 for yes, and -1 for no.

const FILE = new URL("../../../assets/worry-head.bin", import.meta.url);
/** A direction's length. Its largest number still fits in a byte. */
const LENGTH = 500;
/** How fast likeness falls as two directions part. */
const FALL = 2;
/** Stands for 0 in an unsigned byte. Products of signed ones overflow on x86 processors that lack VNNI. */
const ZERO = 128;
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

/** The dot product of a direction with each example, in whole numbers so that it is the same on every processor. */
function productsGraph(examples: Int8Array, width: number): Uint8Array {
  const count = examples.length / width;
  const columns = new Uint8Array(examples.length);
  for (let example = 0; example < count; example++) {
    for (let at = 0; at < width; at++) columns[at * count + example] = (examples[example * width + at] ?? 0) + ZERO;
  }
  const graph = new Graph();
  const zero = graph.constant(Uint8Array.of(ZERO), []);
  const bytes = graph.apply("Cast", [INPUT], { to: TENSOR.uint8 });
  const products = graph.apply("MatMulInteger", [bytes, graph.constant(columns, [width, count]), zero, zero]);
  return graph.toBytes(INPUT, graph.apply("Cast", [products], { to: TENSOR.float }));
}

/** Gives a direction's likeness to each example: from 1, for the same direction, down towards 0. */
export async function likenessTo(
  examples: Int8Array,
  width: number,
): Promise<(direction: Int8Array) => Promise<Float32Array>> {
  const run = await openSession(productsGraph(examples, width));
  return async (direction) => {
    const products = await run(
      new Float32Array(direction).map((number) => number + ZERO),
      width,
    );
    return products.map((product) => Math.exp(FALL * (product / LENGTH ** 2 - 1)));
  };
}

function total(weights: number[], alike: Float32Array): number {
  let sum = UNFAMILIAR;
  for (let at = 0; at < alike.length; at++) sum += (weights[at] as number) * (alike[at] as number);
  return sum;
}

/** Gives the scores for what the encoder made of a text. */
export async function openHead(): Promise<(meaning: Float32Array) => Promise<Scores>> {
  const { examples, weights, ...scaling } = loadHead();
  const likenessOf = await likenessTo(examples, scaling.centre.length);
  return async (meaning) => {
    const alike = await likenessOf(directionOf(meaning, scaling));
    return Object.fromEntries(QUESTIONS.map((question) => [question, total(weights[question], alike)])) as Scores;
  };
}

/** The file is one line of JSON, then the examples' bytes. */
export function saveHead({ examples, ...described }: Head): void {
  writeFileSync(FILE, Buffer.concat([Buffer.from(`${JSON.stringify(described)}\n`), new Uint8Array(examples.buffer)]));
}

function loadHead(): Head {
  const file = readFileSync(FILE);
  const end = file.indexOf("\n");
  const described = Described.parse(JSON.parse(file.toString("utf8", 0, end)));
  return { ...described, examples: new Int8Array(file.subarray(end + 1)) };
}
