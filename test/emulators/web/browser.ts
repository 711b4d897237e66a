/** One browser's requests and cookies. It follows redirects by hand, since they set cookies. */
export class Browser {
  readonly cookies = new Map<string, string>();
  readonly #baseUrl: () => string;

  constructor(baseUrl: () => string) {
    this.#baseUrl = baseUrl;
  }

  async request(path: string, init: RequestInit = {}): Promise<Response> {
    const url = new URL(path, this.#baseUrl());
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    const headers = { cookie, ...(init.method === "POST" && { origin: url.origin }), ...init.headers };
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const location = response.headers.get("location");
    if (!location) return response;
    await response.arrayBuffer();
    return this.request(location);
  }

  submit(path: string, fields: Record<string, string> = {}): Promise<Response> {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields) });
  }

  post(path: string, body: object): Promise<Response> {
    if (body instanceof FormData) return this.request(path, { method: "POST", body });
    const headers = { "content-type": "application/json" };
    return this.request(path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  /** The server-sent events at `path`, until the server or `signal` ends them. */
  async *events(path: string, signal?: AbortSignal) {
    const response = await ok(this.request(path, { signal }));
    let unread = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (unread + text).split("\n\n");
      unread = blocks.pop();
      for (const block of blocks) {
        yield { event: block.match(/^event: (.*)$/m)[1], data: JSON.parse(block.match(/^data: (.*)$/m)[1]) };
      }
    }
  }
}

export async function ok(request: Promise<Response>): Promise<Response> {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  return response;
}

const ENTITIES = { "&#39;": "'", "&quot;": '"', "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** The words of a page's alert, or failing that of its first paragraph. */
export function noticeOn(page: string): string {
  const [, words = page] = page.match(/role="alert"[^>]*>([^<]*)/) ?? page.match(/<p>([^<]*)/) ?? [];
  return words.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}
