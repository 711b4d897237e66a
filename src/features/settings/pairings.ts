import type { DateTime } from "luxon";
import { spellDate } from "../../domain/dates.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Family, languageOf, type Person, parentsOf } from "../../domain/family.ts";
import { digest } from "../../domain/ids.ts";
import type { Language } from "../../domain/language.ts";
import { type ChannelName, privateChat } from "../../domain/messages.ts";
import { phrase, phraseOr, say, type Wording, worded } from "../../domain/words.ts";
import { type Account, accountsOf, deleteAccount } from "../../store/accounts.ts";
import { deleteLinksOf } from "../../store/parent-links.ts";
import { forgetBookmark } from "../../store/traces.ts";
import { lastReadableAt } from "../../store/transcripts.ts";
import { familyTime } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { tellStranger } from "../tell.ts";
import { type ListedDevice, listDevices, unpairDevice } from "../web-chat/devices.ts";
import { changeFamily } from "./change.ts";

/** One way in: an account on a chat app, or a login in a browser. */
export interface Pairing {
  id: string;
  owner: Person;
  /** The account's name, or the kind of device. */
  name: Wording;
  pairedAt: Date | null;
  seenAt: Date | null;
  /** Null for a login to the parent page, which no message can reach. */
  channel: ChannelName | null;
  /** Null for a browser. */
  account: Account | null;
}

export function nameFor({ name, role }: Person): Wording {
  return name || phrase(`people-invited-${role}`);
}

export function labelOf({ channel, name }: Pairing, language: Language): string {
  return `${say(language, channel ? `channel-${channel}` : "people-parent-page")} (${worded(language, name)})`;
}

/** When it was paired and last seen, as far as that is known. */
export function historyOf({ pairedAt, seenAt }: Pairing, family: Family, language: Language): string {
  const local = (time: Date): DateTime => familyTime(family, time);
  const day = (time: Date): string => spellDate(language, local(time), "day-month-year");
  const sentences = [
    pairedAt && say(language, "people-paired", { day: day(pairedAt), time: local(pairedAt).toFormat("HH:mm") }),
    seenAt && say(language, "people-last-seen", { day: day(seenAt) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** An account is seen only when it writes, so a child's goes by the last message that a parent may read. */
async function accountPairing({ db }: Context, owner: Person, account: Account): Promise<Pairing> {
  const { channel, accountId, name, pairedAt } = account;
  const seenAt = owner.role === "child" ? await lastReadableAt(db, owner.id, channel) : account.seenAt;
  return { id: digest(`${channel} ${accountId}`).slice(0, 16), owner, name, pairedAt, seenAt, channel, account };
}

function devicePairing(owner: Person, device: ListedDevice, all: ListedDevice[]): Pairing {
  const { id, kind, createdAt, seenAt } = device;
  const twins = all.filter((one) => one.personId === owner.id && one.kind === kind && one.name === device.name);
  const sort = phraseOr(`people-device-${device.name.toLowerCase().replaceAll(" ", "-")}`, device.name);
  const number = twins.indexOf(device) + 1;
  const name = twins.length > 1 ? phrase("people-device-numbered", { device: sort, number }) : sort;
  return { id, owner, name, pairedAt: createdAt, seenAt, channel: kind === "chat" ? "web" : null, account: null };
}

/** It never says when a trusted adult was last seen: that could show that they have had an alert about home. */
export async function listPairings(ctx: Context, family: Family): Promise<Pairing[]> {
  const personIds = family.people.map(({ id }) => id);
  const accounts = (await accountsOf(ctx.db, personIds)).sort((a, b) => a.accountId.localeCompare(b.accountId));
  const devices = await listDevices(ctx, family);
  const pairings: Pairing[] = [];
  for (const owner of family.people) {
    for (const account of accounts.filter(({ personId, channel }) => personId === owner.id && channel !== "web")) {
      pairings.push(await accountPairing(ctx, owner, account));
    }
    for (const device of devices.filter(({ personId }) => personId === owner.id)) {
      pairings.push(devicePairing(owner, device, devices));
    }
  }
  return pairings.map((pairing) => (pairing.owner.role === "adult" ? { ...pairing, seenAt: null } : pairing));
}

export async function findPairing(ctx: Context, family: Family, id: string | undefined): Promise<Pairing> {
  const pairing = (await listPairings(ctx, family)).find((one) => one.id === id);
  if (!pairing) throw new PlainError(phrase("people-not-paired-now"));
  return pairing;
}

/** Refuses a change that would leave no parent whom Hintling can write to. */
export async function keepAParent(ctx: Context, family: Family, isGoing: (one: Pairing) => boolean): Promise<void> {
  const parentIds = parentsOf(family).map(({ id }) => id);
  const usable = (await listPairings(ctx, family)).filter(
    ({ owner, channel }) => parentIds.includes(owner.id) && channel && ctx.channels.names.includes(channel),
  );
  if (usable.length > 0 && usable.every(isGoing)) {
    throw new PlainError(phrase("people-last-account"));
  }
}

/** An adult who stops getting alerts is told so, since they may be counting on them. */
export async function dropAccount(tx: Context, family: Family, owner: Person, account: Account): Promise<void> {
  await deleteAccount(tx.db, account);
  await forgetBookmark(tx.db, account);
  if (owner.role !== "child" && tx.channels.names.includes(account.channel)) {
    await tellStranger(
      tx,
      privateChat(account.channel, account.accountId),
      say(languageOf(family, owner), "people-farewell"),
    );
  }
}

/** A lost phone may hold the parent page too, so that ends with the account, except in the browser that is asking. */
export function unpair(ctx: Context, parent: Person, pairingId: string, askingDeviceId?: string): Promise<Family> {
  return changeFamily(ctx, parent, async (tx, family) => {
    const { id, owner, account, channel } = await findPairing(tx, family, pairingId);
    await keepAParent(tx, family, (one) => one.id === id);
    if (channel) await deleteLinksOf(tx.db, owner.id);
    if (!account) return void (await unpairDevice(tx, family, id));
    await dropAccount(tx, family, owner, account);
    for (const login of await listPairings(tx, family)) {
      const isTheirPage = login.owner.id === owner.id && login.channel === null;
      if (isTheirPage && login.id !== askingDeviceId) await unpairDevice(tx, family, login.id);
    }
  });
}
