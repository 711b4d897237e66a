import runtime, { type InferenceSession } from "onnxruntime-node";
import { INPUT } from "./model.ts";

/** One thread, and no memory kept back between messages: it shares a family's computer. */
const MODEST: InferenceSession.SessionOptions = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  enableCpuMemArena: false,
  enableMemPattern: false,
  graphOptimizationLevel: "disabled",
};

/** Runs a graph on rows of numbers, which are given end to end. */
export type Session = (rows: Float32Array, width: number) => Promise<Float32Array>;

/** `graph` is a file's path, or its bytes. */
export async function openSession(graph: string | Uint8Array): Promise<Session> {
  const session = await runtime.InferenceSession.create(graph, MODEST);
  return async (rows, width) => {
    const outputs = await session.run({ [INPUT]: new runtime.Tensor(rows, [rows.length / width, width]) });
    return outputs[session.outputNames[0] ?? ""]?.data as Float32Array;
  };
}
