import { setTimeout as sleep } from "node:timers/promises";
import { TASKS } from "../rig/model.ts";
import { type Household, select, startTown } from "../rig/town.ts";
import type { Figure, Run } from "./figures.ts";
import { slowModel, timeReply } from "./turns.ts";

const TURNS = 20;
/** Inside the debounce, and late enough that the labels are in and a draft is being written. */
const AFTERTHOUGHT_MS = 900;
const AFTERTHOUGHT = "can you help";

async function converse({ child }: Household, turns: number, isLate: boolean): Promise<void> {
  for (const { problem } of TASKS.slice(0, turns)) {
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
  const [atOnce, late] = await town.addFamilies([{ channel: "telegram" }, { channel: "telegram" }]);
  const turns = run.sized(TURNS);
  slowModel(town);
  const worker = await town.startWorker({ ...town.platforms.telegram.settings, ...town.anthropic.settings });
  await town.open();
  await Promise.all([converse(atOnce, turns, false), converse(late, turns, true)]);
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
