import { later } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family, languageOf, type Person, parentsOf } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import { changeChildSettings, findFamily, lockFamily } from "../../store/families.ts";
import { type Context, transact } from "../context.ts";
import { isQuietTime, MORE_TIME_MS } from "../family/quiet-hours.ts";
import { tell } from "../tell.ts";
import { CHILD_SETTINGS } from "./child-settings.ts";
import { FAMILY_SETTINGS } from "./family-settings.ts";
import type { Setting } from "./setting.ts";

export interface Change {
  /** Null for a setting of the whole family. */
  childId: string | null;
  key: string;
  value: string;
}

async function familyOf(tx: Context, parent: Person): Promise<Family> {
  const family = await findFamily(tx.db, parent.familyId);
  if (family && parentsOf(family).some(({ id }) => id === parent.id)) return family;
  throw new PlainError(phrase("settings-parents-only"));
}

/** Runs `work` on the parent's own family as it stands, with other changes held off. Gives the family afterwards. */
export function changeFamily(
  ctx: Context,
  parent: Person,
  work: (tx: Context, family: Family) => Promise<void>,
): Promise<Family> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx.db, parent.familyId);
    await work(tx, await familyOf(tx, parent));
    return familyOf(tx, parent);
  });
}

export function childOf(family: Family, childId: string | null | undefined): Child {
  const child = childrenOf(family).find(({ id }) => id === childId);
  if (!child) throw new PlainError(phrase("settings-no-such-child"));
  return child;
}

export function settingIn<Owner>(settings: Setting<Owner>[], key: string): Setting<Owner> {
  const setting = settings.find((one) => one.key === key);
  if (!setting) throw new PlainError(phrase("settings-no-such-setting"));
  return setting;
}

export function changeSetting(ctx: Context, parent: Person, { childId, key, value }: Change): Promise<Family> {
  return changeFamily(ctx, parent, ({ db, clock }, family) => {
    const saving = { db, now: clock.now(), language: languageOf(family, parent) };
    return childId
      ? settingIn(CHILD_SETTINGS, key).save(saving, childOf(family, childId), value.trim())
      : settingIn(FAMILY_SETTINGS, key).save(saving, { family, person: parent }, value.trim());
  });
}

/** "15 more minutes", offered before the child has asked. */
export function giveMoreTime(ctx: Context, parent: Person, childId: string): Promise<Family> {
  return changeFamily(ctx, parent, async (tx, family) => {
    const child = childOf(family, childId);
    const now = tx.clock.now();
    if (!isQuietTime(family, child, now)) throw new PlainError(phrase("settings-not-quiet", { name: child.name }));
    await changeChildSettings(tx.db, child, { awakeUntil: later(now, MORE_TIME_MS).toISOString() });
    await tell(tx, family, child, { text: say(languageOf(family, child), "settings-more-time-child") });
  });
}
