import { likenessTo, type Scaling, UNFAMILIAR } from "../../src/workers/encoder/head.ts";

/** How much a row may be got wrong for the sake of a smoother boundary. */
const SLACK = 0.12;
const CLOSE_ENOUGH = 0.01;
const MOST_PASSES = 300;

/** 1 for yes, -1 for no, and 0 to leave the row out. */
export type Answer = 1 | -1 | 0;

export function scalingOf(meanings: Float32Array[]): Scaling {
  const mean = (of: (meaning: Float32Array) => number): number =>
    meanings.reduce((sum, meaning) => sum + of(meaning), 0) / meanings.length;
  const centre = Array.from(meanings[0] ?? [], (_, at) => mean((meaning) => meaning[at] ?? 0));
  const spread = centre.map((middle, at) => Math.sqrt(mean((meaning) => ((meaning[at] ?? 0) - middle) ** 2)));
  return { centre, spread };
}

export function endToEnd(directions: Int8Array[]): Int8Array {
  return new Int8Array(Buffer.concat(directions.map(({ buffer }) => new Uint8Array(buffer))));
}

/** Each row's likeness to every other. */
export async function likenesses(directions: Int8Array[]): Promise<Float32Array[]> {
  const likenessOf = await likenessTo(endToEnd(directions), directions[0]?.length ?? 0);
  const table: Float32Array[] = [];
  for (const direction of directions) table.push(await likenessOf(direction));
  return table;
}

/** Seeded, so that the same rows always give the same head. */
export function shuffled<Item>(items: Item[], seed: number): Item[] {
  const keyed = items.map((item, at) => ({ item, key: (Math.sin(at + 1 + seed * items.length) * 1e6) % 1 }));
  return keyed.sort((first, second) => first.key - second.key).map(({ item }) => item);
}

/** A support vector machine with squared hinge loss, by coordinate descent. Rows that are left out get scores too. */
export function fit(table: Float32Array[], answers: Answer[]): { weights: Float64Array; scores: Float64Array } {
  const weights = new Float64Array(answers.length);
  const scores = new Float64Array(answers.length).fill(UNFAMILIAR);
  const used = [...answers.keys()].filter((row) => answers[row] !== 0);

  function improve(row: number): number {
    const [answer = 0, weight = 0, score = 0] = [answers[row], weights[row], scores[row]];
    const best = weight + (answer - score - SLACK * weight) / (1 + SLACK);
    const change = (best * answer > 0 ? best : 0) - weight;
    if (Math.abs(change) < CLOSE_ENOUGH) return 0;
    weights[row] = weight + change;
    const alike = table[row] as Float32Array;
    for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) + change * (alike[at] as number);
    return change;
  }

  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const changes = shuffled(used, pass).map(improve);
    if (changes.every((change) => change === 0)) break;
  }
  return { weights, scores };
}
