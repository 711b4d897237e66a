import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Loopback {
  server: Server;
  origin: string;
  close(): Promise<void>;
}

export interface Call {
  method: string;
  url: URL;
  headers: IncomingMessage["headers"];
  body: Buffer;
  response: ServerResponse;
}

export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

export async function serveOnLoopback(handle: (call: Call) => Promise<void>): Promise<Loopback> {
  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    // A client that is killed mid-request leaves nothing to answer.
    const body = await buffer(request).catch(() => null);
    if (!body) return;
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    await handle({ method: request.method ?? "GET", url, headers: request.headers, body, response });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

const FIELD_NAME = /; ?name="([^"]*)"/;
const FILE_NAME = /filename="?([^"\r;]*)/;

/** Null unless the call is multipart. Node's own parser refuses the unquoted file names that grammY writes. */
export function readForm({ headers, body }: Call) {
  const boundary = headers["content-type"]?.split("boundary=")[1];
  if (!boundary) return null;
  const fields: Record<string, string> = {};
  const files: Record<string, UploadedFile> = {};
  for (const part of body.toString("latin1").split(`--${boundary}`).slice(1, -1)) {
    const headEnd = part.indexOf("\r\n\r\n");
    const head = Buffer.from(part.slice(0, headEnd), "latin1").toString();
    const content = Buffer.from(part.slice(headEnd + 4, -2), "latin1");
    const field = head.match(FIELD_NAME)?.[1] ?? "";
    const name = head.match(FILE_NAME)?.[1];
    if (name === undefined) fields[field] = content.toString();
    else files[field] = { name, bytes: new Uint8Array(content) };
  }
  return { fields, files };
}

/** Allows so many events in any stretch of time, for each key. */
export class RateWindow {
  readonly #times = new Map<string, number[]>();
  readonly limit: number;
  readonly #spanMs: number;

  constructor(limit: number, spanMs: number) {
    this.limit = limit;
    this.#spanMs = spanMs;
  }

  /** How many more are allowed just after a `take`, and how long until another is. */
  left(key = ""): { count: number; resetMs: number } {
    const times = this.#times.get(key) ?? [];
    return { count: this.limit - times.length, resetMs: Math.max((times[0] ?? 0) + this.#spanMs - Date.now(), 0) };
  }

  /** Counts the event and gives 0, or gives how long to wait. */
  take(key = ""): number {
    const now = Date.now();
    const recent = (this.#times.get(key) ?? []).filter((time) => time > now - this.#spanMs);
    this.#times.set(key, recent);
    if (recent.length >= this.limit) return (recent[0] ?? now) + this.#spanMs - now;
    recent.push(now);
    return 0;
  }
}
