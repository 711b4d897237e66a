// The worker thread that holds the encoder. It answers each text with its scores.
import { parentPort, workerData } from "node:worker_threads";
import { remembering } from "../../domain/remembering.ts";
import { openEncoder } from "./encoder.ts";
import { openHead } from "./head.ts";

const encode = await openEncoder(workerData);
const scoresOf = await openHead();
/** A message's sentences are read again with the next one, and "i dont get it" comes all day. */
const score = remembering(2048, async (text) => scoresOf(await encode(text)));

parentPort?.on("message", async ({ id, text }: { id: number; text: string }) => {
  parentPort?.postMessage({ id, scores: await score(text) });
});
