import { earlier, HOUR, later, MINUTE } from "../../domain/clock.ts";
import type { Adult, Family, Person } from "../../domain/family.ts";
import { digest, newId, newToken } from "../../domain/ids.ts";
import type { Browser } from "../../domain/web-chat.ts";
import { deleteAccount } from "../../store/accounts.ts";
import { signal } from "../../store/db.ts";
import { type Device, deleteDevice, devicesOf, findDevice, insertDevice, touchDevice } from "../../store/devices.ts";
import { findMembership, lockPerson, type Membership } from "../../store/families.ts";
import { together } from "../../store/together.ts";
import { type Context, transact } from "../context.ts";
import { publicKeyOf } from "./seal.ts";

const PARENT_SESSION_MS = 12 * HOUR;
/** On a device that someone else chats from, a parent is only borrowing it. */
const BORROWED_SESSION_MS = 15 * MINUTE;

/** A word in the user agent, and what a parent would call that device. The first match counts. */
const DEVICE_NAMES = [
  ["iPhone", "iPhone"],
  ["iPad", "iPad"],
  ["Android", "Android device"],
  ["CrOS", "Chromebook"],
  ["Windows", "Windows computer"],
  ["Macintosh", "Mac or iPad"],
  ["Linux", "Linux computer"],
] as const;

export type Login = Membership & { device: Device };
export type ListedDevice = Pick<Device, "id" | "personId" | "kind" | "name" | "createdAt" | "seenAt">;

export async function findLogin(ctx: Context, kind: Device["kind"], token: string | undefined): Promise<Login | null> {
  if (!token) return null;
  const now = ctx.clock.now();
  const [db, hashed] = [together(ctx.db), digest(token)];
  const [device, membership] = await Promise.all([
    findDevice(db, hashed, now),
    findMembership(db, { deviceDigest: hashed }),
  ]);
  if (device?.kind !== kind) return null;
  // A full disk must not lock anyone out.
  if (device.seenAt < earlier(now, HOUR)) await touchDevice(ctx.db, device.id, now).catch(() => {});
  return membership && { ...membership, device };
}

export async function loginsIn(ctx: Context, browser: Browser): Promise<Login[]> {
  const chat = await findLogin(ctx, "chat", browser.deviceToken);
  const parentPage = await findLogin(ctx, "parent_page", browser.parentToken);
  return [chat, parentPage].filter((login) => login !== null);
}

async function addLogin(
  ctx: Context,
  browser: Browser,
  login: Pick<Device, "personId" | "kind" | "channel" | "besideId" | "expiresAt">,
): Promise<string> {
  const token = newToken();
  const now = ctx.clock.now();
  const [, name = "Browser"] = DEVICE_NAMES.find(([word]) => browser.userAgent?.includes(word)) ?? [];
  const secrets = { digest: digest(token), publicKey: publicKeyOf(token) };
  await insertDevice(ctx.db, { ...login, ...secrets, id: newId(), name, createdAt: now, seenAt: now });
  return token;
}

export async function chatDevicesOf(ctx: Context, personId: string): Promise<Device[]> {
  return (await devicesOf(ctx.db, [personId], ctx.clock.now())).filter(({ kind }) => kind === "chat");
}

/** Its open stream ends too. With a person's last device goes their web account, so nothing waits there unread. */
function endLogin(ctx: Context, { id, personId }: Device): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockPerson(tx.db, personId);
    await deleteDevice(tx.db, id);
    const left = await chatDevicesOf(tx, personId);
    if (left.length === 0) await deleteAccount(tx.db, { channel: "web", accountId: personId });
    await signal(tx.db, "web", personId);
  });
}

export async function signOut(ctx: Context, browser: Browser): Promise<void> {
  for (const { device } of await loginsIn(ctx, browser)) await endLogin(ctx, device);
}

/** Makes a browser this person's alone, and gives the token for its `DEVICE_COOKIE`. */
export async function pairDevice(tx: Context, person: Person, browser: Browser): Promise<string> {
  const login = { personId: person.id, kind: "chat", channel: "web", besideId: null, expiresAt: null } as const;
  const token = await addLogin(tx, browser, login);
  await signOut(tx, browser);
  return token;
}

/** Gives the token for `PARENT_COOKIE` and how long it lasts. Any earlier session in this browser ends. */
export function openParentSession(
  ctx: Context,
  parent: Adult,
  browser: Browser,
): Promise<{ token: string; lifeMs: number }> {
  return transact(ctx, async (tx) => {
    await endParentSession(tx, browser.parentToken);
    const chat = await findLogin(tx, "chat", browser.deviceToken);
    const lifeMs = chat && chat.person.id !== parent.id ? BORROWED_SESSION_MS : PARENT_SESSION_MS;
    const token = await addLogin(tx, browser, {
      personId: parent.id,
      kind: "parent_page",
      channel: null,
      besideId: chat?.device.id ?? null,
      expiresAt: later(tx.clock.now(), lifeMs),
    });
    return { token, lifeMs };
  });
}

/** The parent whose session this is, with their family as it stands now. */
export async function readParentSession(ctx: Context, token: string | undefined): Promise<Membership<Adult> | null> {
  const login = await findLogin(ctx, "parent_page", token);
  return login?.person.role === "parent" ? { person: login.person, family: login.family } : null;
}

export async function endParentSession(ctx: Context, token: string | undefined): Promise<void> {
  const login = await findLogin(ctx, "parent_page", token);
  if (login) await deleteDevice(ctx.db, login.device.id);
}

function familyDevices(ctx: Context, family: Family): Promise<Device[]> {
  const personIds = family.people.map(({ id }) => id);
  return devicesOf(ctx.db, personIds, ctx.clock.now());
}

export async function listDevices(ctx: Context, family: Family): Promise<ListedDevice[]> {
  const devices = await familyDevices(ctx, family);
  return devices.map(({ digest, publicKey, ...listed }) => listed);
}

/** False when this family has no such device. */
export async function unpairDevice(ctx: Context, family: Family, deviceId: string): Promise<boolean> {
  const device = (await familyDevices(ctx, family)).find(({ id }) => id === deviceId);
  if (device) await endLogin(ctx, device);
  return device !== undefined;
}
