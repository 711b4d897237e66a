import { later, MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family, languageOf, type Person, parentsOf } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import { changeChildSettings, findFamily } from "../../store/families.ts";
import { lockFamily } from "../../store/settings.ts";
import { type Context, transact } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import { tell } from "../tell.ts";
import { CHILD_SETTINGS } from "./child-settings.ts";
import { FAMILY_SETTINGS } from "./family-settings.ts";
import type { Setting } from "./setting.ts";

const EXTRA_MS = 15 * MINUTE;

const MORE_TIME: Translated = {
  en: "A parent has given us another quarter of an hour. What are you working on?",
  es: "Tus padres nos han dado un cuarto de hora más. ¿En qué estás trabajando?",
  fr: "Tes parents nous donnent encore un quart d'heure. Sur quoi travailles-tu ?",
  de: "Deine Eltern geben uns noch eine Viertelstunde. Woran arbeitest du?",
};

export interface Change {
  /** Null for a setting of the whole family. */
  childId: string | null;
  key: string;
  value: string;
}

async function familyOf(tx: Context, parent: Person): Promise<Family> {
  const family = await findFamily(tx.db, parent.familyId);
  if (family && parentsOf(family).some(({ id }) => id === parent.id)) return family;
  throw new PlainError("Only a parent can change that.");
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
  if (!child) throw new PlainError("I can't find that child in your family.");
  return child;
}

export function settingIn<Owner>(settings: Setting<Owner>[], key: string): Setting<Owner> {
  const setting = settings.find((one) => one.key === key);
  if (!setting) throw new PlainError("I don't have that setting. Send /settings to see them all.");
  return setting;
}

export function changeSetting(ctx: Context, parent: Person, { childId, key, value }: Change): Promise<Family> {
  return changeFamily(ctx, parent, ({ db }, family) =>
    childId
      ? settingIn(CHILD_SETTINGS, key).save(db, childOf(family, childId), value.trim())
      : settingIn(FAMILY_SETTINGS, key).save(db, family, value.trim()),
  );
}

/** "15 more minutes", offered before the child has asked. */
export function giveMoreTime(ctx: Context, parent: Person, childId: string): Promise<Family> {
  return changeFamily(ctx, parent, async (tx, family) => {
    const child = childOf(family, childId);
    const now = tx.clock.now();
    if (!isQuietTime(family, child, now)) throw new PlainError(`It isn't quiet time for ${child.name} just now.`);
    await changeChildSettings(tx.db, child, { awakeUntil: later(now, EXTRA_MS).toISOString() });
    await tell(tx, family, child, { text: MORE_TIME[languageOf(family, child)] });
  });
}
