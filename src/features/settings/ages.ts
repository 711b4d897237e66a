import { DateTime } from "luxon";
import { button } from "../../domain/cards.ts";
import { childrenOf } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import { agedSince, setAge } from "../../store/ages.ts";
import { findFamily } from "../../store/families.ts";
import { type Context, transact } from "../context.ts";
import { tellParents } from "../tell.ts";

export const YOUNGEST = 4;
export const OLDEST = 17;

/** No birthday is kept. A year after an age was set the child has surely had one, so this is never early. */
export function raiseAges(ctx: Context): Promise<void> {
  return transact(ctx, async (tx) => {
    const now = DateTime.fromJSDate(tx.clock.now(), { zone: "utc" });
    for (const { id, familyId, since } of await agedSince(tx.db, now.minus({ years: 1 }).toJSDate(), OLDEST)) {
      const family = await findFamily(tx.db, familyId);
      const child = family && childrenOf(family).find((one) => one.id === id);
      if (!family || !child) continue;
      const setAt = DateTime.fromJSDate(since, { zone: "utc" });
      const years = Math.floor(now.diff(setAt, "years").years);
      const age = Math.min(OLDEST, child.age + years);
      await setAge(tx.db, id, age, setAt.plus({ years }).toJSDate());
      await tellParents(tx, family, (language) => ({
        text: say(language, "setting-age-went-up", { name: child.name, age }),
        buttons: [[button(say(language, "setting-age-change"), "settings", "age", id)]],
        concerns: [id],
      }));
    }
  });
}
