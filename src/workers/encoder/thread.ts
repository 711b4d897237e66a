// The worker thread that holds the encoder. It answers each text with its scores.
import { parentPort, workerData } from "node:worker_threads";
import { openEncoder } from "./encoder.ts";
import { loadHead, scoresOf } from "./head.ts";

const encode = await openEncoder(workerData);
const head = loadHead();

parentPort?.on("message", async ({ id, text }: { id: number; text: string }) => {
  parentPort?.postMessage({ id, scores: scoresOf(await encode(text), head) });
});
