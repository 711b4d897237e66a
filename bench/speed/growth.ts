import { LIMITS } from "../../src/domain/limits.ts";
import { startTown } from "../rig/town.ts";
import { cpuWithWorkersMs, type Figure, type Run, warmedUp } from "./figures.ts";
import { QUICK_PACE, slowModel, timeReply } from "./turns.ts";

const SHEET_SIZES = [60, 120, 240, 480];
/** Of the largest sheet's cost for each problem, over the smallest's. Quadratic work would make it 8. */
const MOST_GROWTH = 1.25;

const PEOPLE = ["The miller", "Old Tom", "Her brother", "A stranger", "The schoolteacher", "Nobody", "Mrs Harker"];
const DEEDS = ["walked slowly past", "stood looking at", "had never seen", "came back to", "told a story about"];
const PLACES = ["the broken wheel", "the bridge", "the empty barn", "the flooded field", "the church", "the orchard"];
const TIMES = ["before dark.", "in the rain.", "for 3 days.", "that winter.\n"];

function sheetOf(problems: number, from: number): string {
  return Array.from({ length: problems }, (_, at) => `${at + 1}. ${from + at} x ${(at % 8) + 2}`).join("\n");
}

function passageOf(words: number): string {
  let text = "";
  for (let count = 0; text.split(/\s/).length < words - 20; count++) {
    text += `${[PEOPLE, DEEDS, PLACES, TIMES].map((parts) => parts[(count + (count >> 3)) % parts.length]).join(" ")} `;
  }
  return text;
}

/** Processor time, workers included, for ever longer sheets and for the longest passage. Each is followed by a plea. */
export async function growth(run: Run): Promise<Figure[]> {
  const town = await startTown(run);
  const households = await town.addFamilies(Array(SHEET_SIZES.length + 3).fill({ channel: "web" }));
  slowModel(town, QUICK_PACE);
  const worker = await town.startWorker(town.anthropic.settings);
  await town.open();
  await warmedUp(worker);

  async function costOf(...texts: string[]): Promise<number> {
    const { child } = households.pop();
    const before = cpuWithWorkersMs(worker);
    for (const text of texts) await timeReply(child, () => child.say(text));
    return cpuWithWorkersMs(worker) - before;
  }

  const sheetCost = (problems: number, from: number) => costOf(sheetOf(problems, from), "number 3", "i dont get it");
  const firstMs = await sheetCost(SHEET_SIZES[0], 11);
  await sheetCost(SHEET_SIZES[2], 100);
  const sheetsMs: number[] = [];
  for (const problems of SHEET_SIZES) sheetsMs.push(await sheetCost(problems, 10 * problems));
  const passageMs = await costOf(passageOf(LIMITS.materialWords), "why did the miller come back?");
  await town.close();

  const each = sheetsMs.map((ms, at) => ms / SHEET_SIZES[at]);
  return [
    { measure: "The first sheet, which starts a worker", value: firstMs, unit: "ms" },
    ...each.map((value, at) => ({ measure: `For each problem on a sheet of ${SHEET_SIZES[at]}`, value, unit: "ms" })),
    { measure: "The longest sheet's over the shortest's", value: each.at(-1) / each[0], atMost: MOST_GROWTH },
    { measure: `A passage of ${LIMITS.materialWords} words, and a question on it`, value: passageMs, unit: "ms" },
  ];
}
