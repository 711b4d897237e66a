import { HEADS, INPUT, LAYERS_READ, MOST_TOKENS, WIDTH } from "./model.ts";
import { Graph } from "./onnx.ts";
import type { Weights } from "./safetensors.ts";
import { rounded } from "./vectors.ts";

const HEAD_WIDTH = WIDTH / HEADS;
/** With the full 127, sums of products overflow on x86 processors that lack VNNI. */
const LARGEST_WEIGHT = 63;

/** The published BERT encoder as an ONNX graph with 8-bit weights: a quarter of the memory, and quicker. */
class Bert {
  readonly graph = new Graph();
  readonly #weights: Weights;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  /** Adds where each token stands to what it is. */
  placed(tokens: string): string {
    const { graph } = this;
    const table = this.#weights.read("embeddings.position_embeddings.weight", 0, MOST_TOKENS * WIDTH);
    const count = graph.apply("Shape", [tokens], { end: 1 });
    const places = graph.apply("Slice", [graph.constant(table, [MOST_TOKENS, WIDTH]), graph.wholes(0), count]);
    const firstSentence = graph.constant(this.#weights.read("embeddings.token_type_embeddings.weight", 0, WIDTH));
    return this.#normalisedSum("embeddings", graph.apply("Add", [tokens, firstSentence]), places);
  }

  layer(name: string, input: string): string {
    const heeded = this.#dense(`${name}.attention.output.dense`, this.#attention(`${name}.attention.self`, input));
    const middle = this.#normalisedSum(`${name}.attention.output`, heeded, input);
    const widened = this.graph.applyFused("Gelu", [this.#dense(`${name}.intermediate.dense`, middle)]);
    return this.#normalisedSum(`${name}.output`, this.#dense(`${name}.output.dense`, widened), middle);
  }

  #attention(name: string, input: string): string {
    const { graph } = this;
    const byHead = (part: string, perm: number[]): string => {
      const split = graph.apply("Reshape", [
        this.#dense(`${name}.${part}`, input),
        graph.wholes(-1, HEADS, HEAD_WIDTH),
      ]);
      return graph.apply("Transpose", [split], { perm });
    };
    const scores = graph.apply("MatMul", [byHead("query", [1, 0, 2]), byHead("key", [1, 2, 0])]);
    const scaled = graph.apply("Mul", [scores, graph.constant(Float32Array.of(HEAD_WIDTH ** -0.5))]);
    const mixed = graph.apply("MatMul", [graph.apply("Softmax", [scaled]), byHead("value", [1, 0, 2])]);
    return graph.apply("Reshape", [graph.apply("Transpose", [mixed], { perm: [1, 0, 2] }), graph.wholes(-1, WIDTH)]);
  }

  #dense(name: string, input: string): string {
    const { graph } = this;
    const bias = this.#weights.read(`${name}.bias`);
    const matrix = this.#weights.read(`${name}.weight`);
    const [rows, columns] = [matrix.length / bias.length, bias.length];
    const transposed = new Int8Array(matrix.length);
    const steps = new Float32Array(columns);
    for (let column = 0; column < columns; column++) {
      const { bytes, step } = rounded(matrix.subarray(column * rows, (column + 1) * rows), LARGEST_WEIGHT);
      steps[column] = step;
      for (let row = 0; row < rows; row++) transposed[row * columns + column] = bytes[row] ?? 0;
    }
    const inputs = [
      input,
      graph.constant(transposed, [rows, columns]),
      graph.constant(steps),
      "",
      graph.constant(bias),
    ];
    return graph.applyFused("DynamicQuantizeMatMul", inputs);
  }

  #normalisedSum(name: string, first: string, second: string): string {
    const { graph } = this;
    const learned = ["weight", "bias"].map((part) => graph.constant(this.#weights.read(`${name}.LayerNorm.${part}`)));
    return graph.apply("LayerNormalization", [graph.apply("Add", [first, second]), ...learned], { epsilon: 1e-12 });
  }
}

/** Takes a row for each token, and gives the average token at each of the layers that are read, end to end. */
export function encoderGraph(weights: Weights): Uint8Array {
  const bert = new Bert(weights);
  const { graph } = bert;
  const averages: string[] = [];
  let states = bert.placed(INPUT);
  for (let layer = 0; averages.length < LAYERS_READ.length; layer++) {
    states = bert.layer(`encoder.layer.${layer}`, states);
    if (LAYERS_READ.includes(layer)) averages.push(graph.apply("ReduceMean", [states, graph.wholes(0)]));
  }
  return graph.toBytes(INPUT, graph.apply("Concat", averages, { axis: 1 }));
}
