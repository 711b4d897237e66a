import { setTimeout as sleep } from "node:timers/promises";
import type { Card } from "../../domain/cards.ts";
import { HOUR } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Family, languageOf, type Person } from "../../domain/family.ts";
import { digest } from "../../domain/ids.ts";
import type { Address } from "../../domain/messages.ts";
import { expiryFor } from "../../domain/retention.ts";
import { isStandIn } from "../../domain/stand-ins.ts";
import type { Range, WebChat, WebMessage, Written } from "../../domain/web-chat.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Device } from "../../store/devices.ts";
import { findMembership, keepStandIn, type Membership } from "../../store/families.ts";
import { keepFile } from "../../store/files.ts";
import { markDisplayed } from "../../store/outbox.ts";
import { tally } from "../../store/tallies.ts";
import { together } from "../../store/together.ts";
import {
  type Content,
  findMessage,
  insertMessage,
  isStillPosting,
  listMessages,
  type Privacy,
  reviseMessage,
  type StoredMessage,
  showMessage,
} from "../../store/web-messages.ts";
import { type Context, transact } from "../context.ts";
import { judgeExchange } from "./confidences.ts";
import { chatDevicesOf } from "./devices.ts";
import { publicKeyOf, seal, unseal } from "./seal.ts";

const PAGE_SIZE = 40;
const UPLOADS_AN_HOUR = 60;
const POSTING_WAITS_MS = [20, 50, 100, 200, 400, 800];

export function chatOf(family: Family, person: Person, deviceId: string | null = null): WebChat {
  const { id, name, role } = person;
  const buddy = person.role === "child" ? { name: person.settings.buddyName, face: person.settings.buddyFace } : null;
  return { id, personId: id, name, role, language: languageOf(family, person), deviceId, buddy };
}

/** Null when nobody can read this chat. */
async function readerOf(ctx: Context, chatId: string): Promise<(Membership & { devices: Device[] }) | null> {
  const db = together(ctx.db);
  const [devices, member] = await Promise.all([chatDevicesOf({ ...ctx, db }, chatId), findMembership(db, chatId)]);
  return member && (devices.length > 0 || isStandIn(chatId)) ? { ...member, devices } : null;
}

/** A card with a link holds live codes, so it is stored sealed for the reader's devices. A try-out is sent no codes. */
function contentOf(chat: WebChat, devices: Device[], card: Card): Content {
  if (!card.link || isStandIn(chat.id)) return { card, sealed: null };
  const boxes = devices.map(({ publicKey }) => [publicKey, seal(JSON.stringify(card), publicKey)]);
  return {
    card: { text: say(chat.language, "web-sealed-elsewhere"), concerns: card.concerns },
    sealed: Object.fromEntries(boxes),
  };
}

/** A device that is paired later never gets what came before it, so with one device there is nothing to judge. */
async function privacyOfNew(ctx: Context, { personId, deviceId }: WebChat): Promise<Privacy> {
  return deviceId && (await chatDevicesOf(ctx, personId)).length > 1 ? "unjudged" : "shared";
}

function opened(stored: StoredMessage, deviceToken?: string): WebMessage {
  const { id, position, revision, author, about, createdAt } = stored;
  const box = deviceToken && stored.sealed?.[publicKeyOf(deviceToken)];
  const card: Card = box ? JSON.parse(unseal(box, deviceToken)) : stored.card;
  return { id, position, revision, author, card, about, createdAt };
}

function filedIn(ctx: Context, chat: WebChat) {
  const now = ctx.clock.now();
  return { chatId: chat.id, personId: chat.personId, createdAt: now, expiresAt: expiryFor(chat.role, now) };
}

export async function history(
  ctx: Context,
  chatId: string,
  range: Range,
  deviceToken: string,
): Promise<{ messages: WebMessage[]; more: boolean }> {
  const found = await listMessages(ctx.db, chatId, digest(deviceToken), range, PAGE_SIZE + 1);
  const page = found.slice(0, PAGE_SIZE).map((stored) => opened(stored, deviceToken));
  return { messages: range.since === undefined ? page.reverse() : page, more: found.length > PAGE_SIZE };
}

export async function find(ctx: Context, chat: WebChat, id: string, deviceToken?: string): Promise<WebMessage | null> {
  const stored = await findMessage(ctx.db, chat, id);
  return stored ? opened(stored, deviceToken) : null;
}

async function keepUpload(tx: Context, chat: WebChat, upload: NonNullable<Written["upload"]>): Promise<Card["file"]> {
  const now = tx.clock.now();
  const uploads = await tally(tx.db, `uploads:${chat.id}`, HOUR, now);
  if (uploads > UPLOADS_AN_HOUR) throw new PlainError(phrase("web-too-many-uploads"));
  const fileId = await keepFile(tx.db, chat.personId, upload.bytes, now);
  return { name: upload.name, mediaType: upload.mediaType, fileId };
}

export async function hold(ctx: Context, chat: WebChat, { id, text, about, upload }: Written): Promise<WebMessage> {
  const db = together(ctx.db);
  const [earlier, quoted, usualPrivacy] = await Promise.all([
    findMessage(db, chat, id),
    about && findMessage(db, chat, about.messageId),
    privacyOfNew({ ...ctx, db }, chat),
  ]);
  if (earlier) return opened(earlier);
  if (isStandIn(chat.id)) await keepStandIn(ctx.db, chat.id);
  const privacy = quoted?.privacy === "confided" ? "confided" : usualPrivacy;
  const message = {
    id,
    author: "person",
    shown: false,
    sealed: null,
    about,
    privacy,
    deviceId: chat.deviceId,
  } as const;
  const keep = (tx: Context, card: Card) => insertMessage(tx.db, { ...filedIn(tx, chat), ...message, card });
  const inserted = await (upload
    ? transact(ctx, async (tx) => keep(tx, { text, file: await keepUpload(tx, chat, upload) }))
    : keep(ctx, { text }));
  const held = inserted ?? (await findMessage(ctx.db, chat, id));
  if (!held) throw new Error("A message was gone as soon as it was stored");
  return opened(held);
}

export async function show(ctx: Context, chat: WebChat, id: string, card: Card): Promise<void> {
  const key = { chatId: chat.id, personId: chat.personId, id, author: "person" } as const;
  if (await showMessage(ctx.db, key, card.text)) return;
  // An edit is new words, and may come from another device.
  const before = await findMessage(ctx.db, chat, id);
  const hidden = before?.privacy !== "confided" && { deviceId: chat.deviceId, privacy: await privacyOfNew(ctx, chat) };
  await reviseMessage(ctx.db, key, { card, sealed: null, ...hidden });
}

export async function post(
  ctx: Context,
  to: Address,
  id: string,
  card: Card,
  file: Uint8Array | null,
): Promise<boolean> {
  const reader = await readerOf(ctx, to.chatId);
  if (!reader) return false;
  const { person, family, devices } = reader;
  const chat = chatOf(family, person);
  const deviceId = to.threadId;
  const hasOtherDevices = person.role === "child" && deviceId && devices.some((one) => one.id !== deviceId);

  async function keep(tx: Context): Promise<void> {
    const privacy = hasOtherDevices ? await judgeExchange(tx, person, deviceId) : "shared";
    // The chat keeps a copy of its own, so a file has a whole day from its arrival however long it waited to go.
    const fileId = file && (await keepFile(tx.db, person.id, file, tx.clock.now()));
    const content = contentOf(chat, devices, card.file && fileId ? { ...card, file: { ...card.file, fileId } } : card);
    const reply = { id, author: "buddy", shown: true, about: null, deviceId, privacy } as const;
    await insertMessage(tx.db, { ...filedIn(tx, chat), ...content, ...reply });
  }

  await (hasOtherDevices || file ? transact(ctx, keep) : keep(ctx));
  return true;
}

export async function revise(ctx: Context, chatId: string, id: string, card: Card): Promise<boolean> {
  const reader = await readerOf(ctx, chatId);
  if (!reader) return false;
  const key = { chatId, personId: chatId, id, author: "buddy" } as const;
  return reviseMessage(ctx.db, key, contentOf(chatOf(reader.family, reader.person), reader.devices, card));
}

/** A quick page can report a message before the outbox has recorded posting it, so this waits that moment out. */
export async function displayed(ctx: Context, chatId: string, messageIds: string[]): Promise<boolean> {
  for (const waitMs of POSTING_WAITS_MS) {
    const db = together(ctx.db);
    const [early] = await Promise.all([isStillPosting(db, chatId), markDisplayed(db, chatId, messageIds)]);
    if (!early) return true;
    await sleep(waitMs);
  }
  return false;
}
