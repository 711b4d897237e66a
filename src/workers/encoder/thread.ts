// The worker thread that holds the encoder. It answers each text with its scores.
import { parentPort, workerData } from "node:worker_threads";
import { openEncoder } from "./encoder.ts";
import { openHead } from "./head.ts";

const encode = await openEncoder(workerData);
const scoresOf = await openHead();

parentPort?.on("message", async ({ id, text }: { id: number; text: string }) => {
  parentPort?.postMessage({ id, scores: await scoresOf(await encode(text)) });
});
