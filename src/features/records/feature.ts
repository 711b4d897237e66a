import { DAY } from "../../domain/clock.ts";
import { purgeExpired, vacuumIfEmbedded } from "../../store/retention.ts";
import type { Context } from "../context.ts";
import type { Feature } from "../feature.ts";

async function purge({ db, clock, log }: Context): Promise<void> {
  const deleted = await purgeExpired(db, clock.now());
  if (deleted > 0) log.info({ deleted }, "expired records were deleted");
  await vacuumIfEmbedded(db);
}

export const records: Feature = {
  commands: [
    {
      name: "export",
      description: "Get the record of every exchange as a spreadsheet",
      usage: "[CHILD] [PERIOD]",
      roles: ["parent"],
      run: async (request) => (await import("./export.ts")).sendExport(request),
    },
  ],
  routines: [{ name: "retention", everyMs: DAY, run: purge }],
};
