import { DAY } from "../../domain/clock.ts";
import { phrase } from "../../domain/words.ts";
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
      description: phrase("records-command"),
      usage: phrase("records-usage"),
      roles: ["parent"],
      run: async (request) => (await import("./export.ts")).sendExport(request),
    },
  ],
  presses: [
    {
      verb: "archive",
      roles: ["parent"],
      run: async (request, [childId]) => (await import("./archive.ts")).sendArchive(request, childId),
    },
  ],
  routines: [{ name: "retention", everyMs: DAY, run: purge }],
};
