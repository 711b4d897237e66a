import { DAY, MINUTE } from "../domain/clock.ts";
import { type Family, parentsOf } from "../domain/family.ts";
import type { Language } from "../domain/language.ts";
import { say } from "../domain/words.ts";
import { diskUnder } from "../store/disk.ts";
import { findFamily, listFamilyIds } from "../store/families.ts";
import { isFirstIn } from "../store/tallies.ts";
import { type Context, transact } from "./context.ts";
import type { Routine } from "./feature.ts";
import { tellParents, usableAccounts } from "./tell.ts";

async function hasParentToTell(ctx: Context, family: Family): Promise<boolean> {
  for (const parent of parentsOf(family)) if ((await usableAccounts(ctx, parent)).length > 0) return true;
  return false;
}

/** Word of Hintling's own health. Under a `dailyKey`, a family hears it once a day at most. */
export async function tellEveryFamily(
  ctx: Context,
  wording: (language: Language, family: Family) => string,
  dailyKey?: string,
): Promise<void> {
  for (const familyId of await listFamilyIds(ctx.db)) {
    await transact(ctx, async (tx) => {
      const family = await findFamily(tx.db, familyId);
      if (!family || !(await hasParentToTell(tx, family))) return;
      if (dailyKey && !(await isFirstIn(tx.db, `${dailyKey}:${familyId}`, DAY, tx.clock.now()))) return;
      await tellParents(tx, family, (language) => ({ text: wording(language, family) }));
    });
  }
}

/** A warning has to be saved before it is sent, so it goes while there is still room. */
export function diskWatch(home: string): Routine {
  return {
    name: "watch the disk",
    everyMs: MINUTE,
    async run(ctx) {
      const disk = await diskUnder(home);
      if (!disk || disk.state === "roomy") return;
      const megabytes = disk.freeMegabytes;
      ctx.log.warn({ megabytes }, "the disk is nearly full");
      await tellEveryFamily(ctx, (language) => say(language, "upkeep-disk-low", { megabytes }), "disk");
    },
  };
}
