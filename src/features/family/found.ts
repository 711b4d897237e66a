import { parentsOf } from "../../domain/family.ts";
import type { FamilySettings } from "../../domain/settings.ts";
import { accountsOf } from "../../store/accounts.ts";
import { findFamily, insertFamily, insertPerson, listFamilyIds, lockFounding } from "../../store/families.ts";
import { type Context, transact } from "../context.ts";
import { type Invitation, invite } from "./pairing.ts";

/** A new family, with a place kept for the parent who takes up the invitation. */
export function foundFamily(ctx: Context, settings: Partial<FamilySettings>): Promise<Invitation> {
  return transact(ctx, async (tx) => {
    const now = tx.clock.now();
    const familyId = await insertFamily(tx.db, settings, now);
    return invite(tx, await insertPerson(tx.db, { familyId, role: "parent", name: "", age: null }, now));
  });
}

/** A way in for the first parent of a new install, or null once one has joined. */
export function firstInvitation(ctx: Context, settings: Partial<FamilySettings>): Promise<Invitation | null> {
  return transact(ctx, async (tx) => {
    await lockFounding(tx.db);
    const [familyId] = await listFamilyIds(tx.db);
    const family = familyId && (await findFamily(tx.db, familyId));
    if (!family) return foundFamily(tx, settings);
    const parents = parentsOf(family);
    const accounts = await accountsOf(
      tx.db,
      parents.map(({ id }) => id),
    );
    return accounts.length === 0 && parents[0] ? invite(tx, parents[0]) : null;
  });
}
