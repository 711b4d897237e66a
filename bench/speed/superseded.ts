import { setTimeout as sleep } from "node:timers/promises";
import type { Task } from "../homework-week.ts";
import { TASKS } from "../rig/model.ts";
import { type Household, select, startTown } from "../rig/town.ts";
import type { Figure, Run } from "./figures.ts";
import { slowModel, timeReply } from "./turns.ts";

const TURNS = 20;
/** Inside the debounce, and late enough that the labels are in and a draft is being written. */
const AFTERTHOUGHT_MS = 900;
const AFTERTHOUGHT = "can you help";

async function converse({ child }: Household, tasks: Task[], isLate: boolean): Promise<void> {
  for (const { problem } of tasks) {
    await timeReply(child, async () => {
      if (!isLate) return child.say(`${problem}\n${AFTERTHOUGHT}`);
      await child.say(problem);
      await sleep(AFTERTHOUGHT_MS);
      return child.say(AFTERTHOUGHT);
    });
  }
}

/** What drafting during the debounce costs: the same words in one message, and with an afterthought that supersedes the draft. */
export async function superseded(run: Run): Promise<Figure[]> {
  const town = await startTown(run);
  const [first, atOnce, late] = await town.addFamilies(Array(3).fill({ channel: "telegram" }));
  const turns = run.sized(TURNS);
  slowModel(town);
  const worker = await town.startWorker({ ...town.platforms.telegram.settings, ...town.anthropic.settings });
  await town.open();
  // Another family pays to fill the prompt cache, and each has problems of its own, so that neither gains by the other.
  await converse(first, TASKS.slice(-2), false);
  const [some, others] = [TASKS.slice(0, turns), TASKS.slice(TURNS, TURNS + turns)];
  await Promise.all([converse(atOnce, some, false), converse(late, others, true)]);
  await town.stopWorker(worker);
  const bills = await town.withStore((db) =>
    select(db, "select family_id, sum(cost_micros)::float8 as micros from ledger group by family_id"),
  );
  await town.close();

  const [plain, redone] = [atOnce, late].map(
    ({ id }) => bills.find(({ familyId }) => familyId === id).micros / 10_000 / turns,
  );
  return [
    { measure: "A turn sent in one message", value: plain, unit: "cents" },
    { measure: "A turn whose draft was superseded", value: redone, unit: "cents" },
    { measure: "As a ratio", value: redone / plain },
  ];
}
