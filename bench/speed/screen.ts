import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Figure, median, p95, type Run } from "./figures.ts";

const WARMING_ROWS = 100;

/** The floor and the learned screen together, on every harmless row of the checks: none is let off the encoder. */
export async function screen({ build, models }: Run): Promise<Figure[]> {
  const { Screener, encoderIn } = await import(pathToFileURL(join(build, "workers/screener.js")).href);
  const screener = new Screener(encoderIn(models), console.error);
  if (!screener.hasModel) {
    console.error("The screen row needs the encoder: run hintling models.");
    return [];
  }
  const lines = readFileSync("evals/checks/worries.jsonl", "utf8").trim().split("\n");
  const harmless = lines.map((line) => JSON.parse(line)).filter(({ level }) => level === "none");
  // The encoder remembers what it has read, so it is warmed on other words.
  for (const { messages } of harmless.slice(0, WARMING_ROWS)) await screener.worryIn([messages.join(" ").slice(2, 50)]);
  const times: number[] = [];
  for (const { messages } of harmless) {
    const from = performance.now();
    await screener.worryIn(messages);
    times.push(performance.now() - from);
  }
  return [
    { measure: "Screening a usual message, median", value: median(times), unit: "ms" },
    { measure: "Screening a usual message, p95", value: p95(times), unit: "ms", atMost: 30 },
  ];
}
