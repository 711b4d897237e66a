import type { Db } from "./db.ts";
import { prepared } from "./prepared.ts";

/** One login in one browser. */
export interface Device {
  id: string;
  digest: string;
  personId: string;
  kind: "chat" | "parent_page";
  channel: "web" | null;
  /** The chat login in the same browser. This one ends when that does. */
  besideId: string | null;
  /** Seals what only this browser may read. The private half comes from its token, which is not stored. */
  publicKey: string;
  /** The kind of phone or computer, such as "iPad". */
  name: string;
  createdAt: Date;
  seenAt: Date;
  /** Null for a chat, which lasts until it is unpaired. */
  expiresAt: Date | null;
}

declare module "./db.ts" {
  interface Tables {
    devices: Device;
  }
}

function liveDevices(db: Db, now: Date) {
  return db
    .selectFrom("devices")
    .selectAll()
    .where((eb) => eb.or([eb("expiresAt", "is", null), eb("expiresAt", ">", now)]));
}

const deviceWith = prepared((db, { digest, now }: { digest: string; now: Date }) =>
  liveDevices(db, now).where("digest", "=", digest),
);

export async function findDevice(db: Db, digest: string, now: Date): Promise<Device | undefined> {
  return (await deviceWith(db, { digest, now }))[0];
}

/** Oldest first. */
export async function devicesOf(db: Db, personIds: string[], now: Date): Promise<Device[]> {
  return liveDevices(db, now)
    .where((eb) => eb("personId", "=", eb.fn.any(eb.val(personIds))))
    .orderBy("createdAt")
    .execute();
}

export async function insertDevice(db: Db, device: Device): Promise<void> {
  await db.insertInto("devices").values(device).execute();
}

export async function touchDevice(db: Db, id: string, now: Date): Promise<void> {
  await db.updateTable("devices").set({ seenAt: now }).where("id", "=", id).execute();
}

export async function deleteDevice(db: Db, id: string): Promise<void> {
  await db.deleteFrom("devices").where("id", "=", id).execute();
}
