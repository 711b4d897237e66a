import { PlainError } from "../../domain/errors.ts";
import { type Family, type Person, parentsOf } from "../../domain/family.ts";
import { digest } from "../../domain/ids.ts";
import { type ChannelName, privateChat } from "../../domain/messages.ts";
import { type Account, accountsOf, deleteAccount } from "../../store/accounts.ts";
import { deleteLinksOf } from "../../store/parent-links.ts";
import { forgetBookmark } from "../../store/traces.ts";
import type { Context } from "../context.ts";
import { tellStranger } from "../tell.ts";
import { listDevices, unpairDevice } from "../web-chat/devices.ts";
import { changeFamily } from "./change.ts";

export const CHANNEL_LABELS: Record<ChannelName, string> = {
  telegram: "Telegram",
  discord: "Discord",
  web: "Web chat",
};

const FAREWELL = "A parent has unpaired this account from Hintling, so no more alerts will arrive here.";

/** One way in: an account on a chat app, or a login in a browser. */
export interface Pairing {
  id: string;
  owner: Person;
  label: string;
  /** Null for a login to the parent page, which no message can reach. */
  channel: ChannelName | null;
  /** Null for a browser. */
  account: Account | null;
}

export function nameFor({ name, role }: Person): string {
  return name || (role === "parent" ? "Invited parent" : "Invited adult");
}

/** It never says when one was last used: that could show that a trusted adult has had an alert about home. */
export async function listPairings(ctx: Context, family: Family): Promise<Pairing[]> {
  const personIds = family.people.map(({ id }) => id);
  const accounts = (await accountsOf(ctx.db, personIds)).sort((a, b) => a.accountId.localeCompare(b.accountId));
  const devices = await listDevices(ctx, family);
  return family.people.flatMap((owner) => [
    ...accounts
      .filter(({ personId, channel }) => personId === owner.id && channel !== "web")
      .map((account) => ({
        id: digest(`${account.channel} ${account.accountId}`).slice(0, 16),
        owner,
        label: `${CHANNEL_LABELS[account.channel]} (${account.name})`,
        channel: account.channel,
        account,
      })),
    ...devices
      .filter(({ personId }) => personId === owner.id)
      .map(({ id, kind, name }) => ({
        id,
        owner,
        label: `${kind === "chat" ? CHANNEL_LABELS.web : "Parent page"} (${name})`,
        channel: kind === "chat" ? ("web" as const) : null,
        account: null,
      })),
  ]);
}

export async function findPairing(ctx: Context, family: Family, id: string | undefined): Promise<Pairing> {
  const pairing = (await listPairings(ctx, family)).find((one) => one.id === id);
  if (!pairing) throw new PlainError("That isn't paired with your family now.");
  return pairing;
}

/** Refuses a change that would leave no parent whom Hintling can write to. */
export async function keepAParent(ctx: Context, family: Family, isGoing: (one: Pairing) => boolean): Promise<void> {
  const parentIds = parentsOf(family).map(({ id }) => id);
  const usable = (await listPairings(ctx, family)).filter(
    ({ owner, channel }) => parentIds.includes(owner.id) && channel && ctx.channels.names.includes(channel),
  );
  if (usable.length > 0 && usable.every(isGoing)) {
    throw new PlainError(
      "That is the last account that reaches a parent, so it stays. Pair another first, with /pair.",
    );
  }
}

/** An adult who stops getting alerts is told so, since they may be counting on them. */
export async function dropAccount(tx: Context, owner: Person, account: Account): Promise<void> {
  await deleteAccount(tx.db, account);
  await forgetBookmark(tx.db, account);
  if (owner.role !== "child" && tx.channels.names.includes(account.channel)) {
    await tellStranger(tx, privateChat(account.channel, account.accountId), FAREWELL);
  }
}

/** A lost phone may hold the parent page too, so that ends with the account, except in the browser that is asking. */
export function unpair(ctx: Context, parent: Person, pairingId: string, askingDeviceId?: string): Promise<Family> {
  return changeFamily(ctx, parent, async (tx, family) => {
    const { id, owner, account, channel } = await findPairing(tx, family, pairingId);
    await keepAParent(tx, family, (one) => one.id === id);
    if (channel) await deleteLinksOf(tx.db, owner.id);
    if (!account) return void (await unpairDevice(tx, family, id));
    await dropAccount(tx, owner, account);
    for (const login of await listPairings(tx, family)) {
      const isTheirPage = login.owner.id === owner.id && login.channel === null;
      if (isTheirPage && login.id !== askingDeviceId) await unpairDevice(tx, family, login.id);
    }
  });
}
