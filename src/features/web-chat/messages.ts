import { setTimeout as sleep } from "node:timers/promises";
import type { Card } from "../../domain/cards.ts";
import { HOUR } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Family, languageOf, type Person } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import { tryOutChat } from "../../domain/messages.ts";
import { expiryFor } from "../../domain/retention.ts";
import type { Range, WebChat, WebMessage, Written } from "../../domain/web-chat.ts";
import { findMembership } from "../../store/families.ts";
import { keepFile } from "../../store/files.ts";
import { markDisplayed } from "../../store/outbox.ts";
import { tally } from "../../store/tallies.ts";
import {
  type Content,
  findMessage,
  insertMessage,
  isStillPosting,
  listMessages,
  reviseMessage,
  type StoredMessage,
} from "../../store/web-messages.ts";
import { type Context, transact } from "../context.ts";
import { chatDevicesOf, findLogin } from "./devices.ts";
import { publicKeyOf, seal, unseal } from "./seal.ts";

const PAGE_SIZE = 40;
const UPLOADS_AN_HOUR = 60;
const POSTING_WAITS_MS = [20, 50, 100, 200, 400, 800];
const TRY_OUT_PREFIX = tryOutChat("").chatId;

const SEALED_ELSEWHERE: Translated = {
  en: "This message held a private link, so it only opens where it first arrived.",
  es: "Este mensaje tenía un enlace privado, así que solo se abre donde llegó primero.",
  fr: "Ce message contenait un lien privé : il ne s'ouvre que là où il est arrivé.",
  de: "Diese Nachricht enthielt einen privaten Link und öffnet sich nur dort, wo sie zuerst ankam.",
};

const TOO_MANY_UPLOADS: Translated = {
  en: "That's a lot of files! Please try again in an hour.",
  es: "¡Son muchos archivos! Vuelve a intentarlo dentro de una hora.",
  fr: "Ça fait beaucoup de fichiers ! Réessaie dans une heure.",
  de: "Das sind viele Dateien! Versuch es in einer Stunde noch einmal.",
};

export function chatOf(family: Family, person: Person, id = person.id): WebChat {
  return { id, personId: person.id, name: person.name, role: person.role, language: languageOf(family, person) };
}

/** Null when nobody can read this chat. */
async function readableChat(ctx: Context, chatId: string): Promise<WebChat | null> {
  const isTryOut = chatId.startsWith(TRY_OUT_PREFIX);
  if (!isTryOut && (await chatDevicesOf(ctx, chatId)).length === 0) return null;
  const membership = await findMembership(ctx.db, isTryOut ? chatId.slice(TRY_OUT_PREFIX.length) : chatId);
  return membership && chatOf(membership.family, membership.person, chatId);
}

/** A card with a link holds live codes, so it is stored sealed for the reader's devices. A try-out is sent no codes. */
async function contentOf(ctx: Context, chat: WebChat, card: Card): Promise<Content> {
  if (!card.link || chat.id !== chat.personId) return { card, sealed: null };
  const devices = await chatDevicesOf(ctx, chat.personId);
  const boxes = devices.map(({ publicKey }) => [publicKey, seal(JSON.stringify(card), publicKey)]);
  return { card: { text: SEALED_ELSEWHERE[chat.language] }, sealed: Object.fromEntries(boxes) };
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
  const login = await findLogin(ctx, "chat", deviceToken);
  if (!login) return { messages: [], more: false };
  // A parent can pair any browser as their child's, and must not read there what the child said about home.
  const from = login.person.role === "child" ? login.device.createdAt : new Date(0);
  const found = await listMessages(ctx.db, chatId, { ...range, from }, PAGE_SIZE + 1);
  const page = found.slice(0, PAGE_SIZE).map((stored) => opened(stored, deviceToken));
  return { messages: range.since === undefined ? page.reverse() : page, more: found.length > PAGE_SIZE };
}

export async function find(ctx: Context, chatId: string, id: string, deviceToken?: string): Promise<WebMessage | null> {
  const stored = await findMessage(ctx.db, chatId, id);
  return stored ? opened(stored, deviceToken) : null;
}

export function hold(ctx: Context, chat: WebChat, { id, text, about, upload }: Written): Promise<WebMessage> {
  return transact(ctx, async (tx) => {
    const earlier = await find(tx, chat.id, id);
    if (earlier) return earlier;
    const card: Card = { text };
    if (upload) {
      const now = tx.clock.now();
      const uploads = await tally(tx.db, `uploads:${chat.id}`, HOUR, now);
      if (uploads > UPLOADS_AN_HOUR) throw new PlainError(TOO_MANY_UPLOADS[chat.language]);
      const fileId = await keepFile(tx.db, chat.personId, upload.bytes, now);
      card.file = { name: upload.name, mediaType: upload.mediaType, fileId };
    }
    await insertMessage(tx.db, { ...filedIn(tx, chat), id, author: "person", shown: false, card, sealed: null, about });
    const held = await find(tx, chat.id, id);
    if (!held) throw new Error("A message was gone as soon as it was stored");
    return held;
  });
}

export async function show(ctx: Context, chat: WebChat, id: string, card: Card): Promise<void> {
  const key = { chatId: chat.id, personId: chat.personId, id, author: "person" } as const;
  await reviseMessage(ctx.db, key, { card, sealed: null });
}

export function post(ctx: Context, chatId: string, id: string, card: Card, file: Uint8Array | null): Promise<boolean> {
  return transact(ctx, async (tx) => {
    const chat = await readableChat(tx, chatId);
    if (!chat) return false;
    // The chat keeps a copy of its own, so a file has a whole day from its arrival however long it waited to go.
    const fileId = file && (await keepFile(tx.db, chat.personId, file, tx.clock.now()));
    const content = await contentOf(tx, chat, card.file && fileId ? { ...card, file: { ...card.file, fileId } } : card);
    await insertMessage(tx.db, { ...filedIn(tx, chat), ...content, id, author: "buddy", shown: true, about: null });
    return true;
  });
}

export async function revise(ctx: Context, chatId: string, id: string, card: Card): Promise<boolean> {
  const chat = await readableChat(ctx, chatId);
  if (!chat) return false;
  const key = { chatId, personId: chat.personId, id, author: "buddy" } as const;
  return reviseMessage(ctx.db, key, await contentOf(ctx, chat, card));
}

/** A quick page can report a message before the outbox has recorded posting it, so this waits that moment out. */
export async function displayed(ctx: Context, chatId: string, messageIds: string[]): Promise<boolean> {
  for (const waitMs of POSTING_WAITS_MS) {
    const early = await isStillPosting(ctx.db, chatId);
    await markDisplayed(ctx.db, chatId, messageIds);
    if (!early) return true;
    await sleep(waitMs);
  }
  return false;
}
