import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../src/domain/limits.ts";
import { startTown } from "../rig/town.ts";
import { type Figure, type Run, warmedUp } from "./figures.ts";
import { lineOf, QUICK_PACE, slowModel, timeReply } from "./turns.ts";

const WATCH = new URL("../rig/stall-watch.mjs", import.meta.url).href;
const LONGEST_STALL_MS = 100;

function filled(characters: number, piece: (count: number) => string): string {
  let text = "";
  for (let count = 1; text.length < characters; count++) text += piece(count);
  return text.slice(0, characters);
}

/** Each gives the `count`th piece of a message that is as long as is wanted. */
const KINDS: Record<string, (count: number) => string> = {
  "homework talk": (count) => `${lineOf(count)} `,
  "numbered sums": (count) => `${count}. ${count + 11} x ${(count % 9) + 2}\n`,
  "numbered equations": (count) => `${count}. solve x^2 + ${count + 3}x + ${count + 2} = 0\n`,
  "loose algebra": () => "x = 2 y ",
  "lines of working": (count) => `${count}x + ${count} = ${5 * count}\n`,
  "one long sum": (count) => `(x+${count})^${(count % 5) + 2} * `,
  "sums in words": (count) => `${["two", "nine", "sixty"][count % 3]} times three, `,
  prose: (count) => `My friend Sam and I walked ${count} miles to see the old mill by the river on Tuesday. `,
  dates: (count) => `maths test on ${(count % 28) + 1} March at 9, `,
};

const LENGTHS = [
  40,
  170,
  550,
  2000,
  LIMITS.messageCharacters,
  LIMITS.materialCharacters,
  10 * LIMITS.materialCharacters,
];

/** The longest that the main thread works without a break, over a heavy message and the plea for help that follows. */
export async function stalls(run: Run): Promise<Figure[]> {
  const lengths = LENGTHS.slice(0, Math.max(5, run.sized(LENGTHS.length)));
  const town = await startTown(run);
  const plans = Object.keys(KINDS).flatMap(() => lengths.map(() => ({ channel: "telegram" as const })));
  const households = await town.addFamilies(plans);
  slowModel(town, QUICK_PACE);
  const settings = { ...town.platforms.telegram.settings, ...town.anthropic.settings };
  const worker = await town.startWorker(settings, ["--import", WATCH]);
  await town.open();

  function stallSinceLast(measure: string): Figure {
    const reports = worker.errors.splice(0).filter((line) => line.includes("stallMs"));
    const value = Math.max(0, ...reports.map((line) => JSON.parse(line).stallMs));
    return { measure: `Longest stall, ${measure}`, value, unit: "ms", atMost: LONGEST_STALL_MS };
  }

  worker.errors.length = 0;
  await warmedUp(worker);
  const figures = [stallSinceLast("while warming up")];
  for (const [kind, piece] of Object.entries(KINDS)) {
    const talks = lengths.map(async (length, place) => {
      const { child } = households.pop();
      await sleep(place * 400);
      for (const text of [filled(length, piece), "i dont get it"]) await timeReply(child, () => child.say(text));
    });
    await Promise.all(talks);
    figures.push(stallSinceLast(`${kind} up to ${lengths.at(-1)} characters`));
  }
  await town.close();
  return figures;
}
