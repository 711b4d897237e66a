import type { Range } from "../../../domain/web-chat.ts";
import type { Drawn } from "../draw.ts";

const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 180_000;

/** A message once it has been through JSON. */
export type Message = Omit<Drawn, "createdAt"> & { createdAt: string };

/** A person's message on its way to the server. */
export interface Unsent {
  id: string;
  text: string;
  about?: Message["about"];
  albumId?: string;
  file?: File;
}

export interface ChatApi {
  history(range: Range): Promise<{ messages: Message[]; more: boolean }>;
  fileUrl(messageId: string): string;
  send(message: Unsent): Promise<void>;
  edit(messageId: string, text: string): Promise<void>;
  press(id: string, messageId: string, button: string): Promise<void>;
  displayed(ids: string[]): Promise<{ recorded: boolean }>;
}

/** The server said no, in words meant for the person. */
export class Refusal extends Error {}

/** `crypto.randomUUID` is missing on a home network's plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}

async function request<T>(url: string, init: RequestInit = {}, timeoutMs = TIMEOUT_MS): Promise<T> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
  if ([413, 422].includes(response.status)) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** What a page can do in one chat. */
export function chatApi(chatId: string): ChatApi {
  const base = `/chat/${chatId}`;

  function post<T>(what: string, body: object): Promise<T> {
    const headers = { "Content-Type": "application/json" };
    return request(`${base}/${what}`, { method: "POST", headers, body: JSON.stringify(body) });
  }

  function upload(fields: Record<string, string | File | undefined>): Promise<void> {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) {
      if (value !== undefined) body.set(name, value);
    }
    return request(`${base}/uploads`, { method: "POST", body }, UPLOAD_TIMEOUT_MS);
  }

  return {
    history: (range) => request(`${base}/messages?${new URLSearchParams(range as Record<string, string>)}`),
    fileUrl: (messageId) => `${base}/messages/${messageId}/file`,
    send({ id, text, about, albumId, file }) {
      const fields = { id, text, replyTo: about?.messageId, albumId };
      return file ? upload({ ...fields, file }) : post("messages", fields);
    },
    edit: (messageId, text) => post(`messages/${messageId}/edits`, { text }),
    press: (id, messageId, button) => post("presses", { id, messageId, button }),
    displayed: (ids) => post("displayed", { ids }),
  };
}
