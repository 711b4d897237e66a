import { vi } from "vitest";
import { startApp } from "../../src/app.ts";
import * as routines from "../../src/pipeline/routines.ts";
import * as pool from "../../src/workers/pool.ts";

/** Each goes through every table, and would run many times in a journey that is about something else. */
const UPKEEP = ["backup", "retention"];

/** The app, less its backups and purges unless `upkeep` is set. Its idle workers outlive it, for the next one to use. */
export async function startLeanApp(config, surroundings, { upkeep = false } = {}) {
  const { runRoutines } = routines;
  const isKept = ({ name }) => upkeep || !UPKEEP.includes(name);
  const fewer = vi.spyOn(routines, "runRoutines");
  fewer.mockImplementation((ctx, all, stop) => runRoutines(ctx, all.filter(isKept), stop));
  const app = await startApp(config, surroundings).finally(() => fewer.mockRestore());
  return {
    ...app,
    stop() {
      const stopWorkers = vi.spyOn(pool, "stopWorkers").mockReturnValue();
      return app.stop().finally(() => stopWorkers.mockRestore());
    },
  };
}
