import { hostname, networkInterfaces } from "node:os";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";
import { secureHeaders } from "hono/secure-headers";
import { isLoopback } from "../../domain/loopback.ts";
import { browserLanguage } from "../../domain/visitors.ts";
import { phrase, worded } from "../../domain/words.ts";

export const BODY_BYTES = 256 * 1024;
export const TOO_BIG = phrase("web-too-big");
const UPLOAD_PATH = /^\/chat\/[\w-]+\/uploads$/;

export interface GuardOptions {
  /** The address that the server is bound to. */
  host: string;
  publicUrl: string;
}

/** Read afresh each time, since a laptop's address changes with its network. */
function machineNames(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .map(({ address, family }) => (family === "IPv6" ? `[${address}]` : address));
  const name = hostname().toLowerCase();
  return [...addresses, name, `${name.split(".")[0]}.local`];
}

function refuseForeign({ host, publicUrl }: GuardOptions): MiddlewareHandler {
  const published = new URL(publicUrl);

  /** Any other name may be a stranger's domain that has been pointed at this machine. */
  function isOwnName(name: string): boolean {
    return isLoopback(name) || name === published.hostname || (!isLoopback(host) && machineNames().includes(name));
  }

  function isFromElsewhere(c: Context, asked: URL): boolean {
    // The port counts: browsers send our cookies from any other program's page on this machine.
    const origin = c.req.header("origin");
    if (origin !== undefined) return origin !== published.origin && URL.parse(origin)?.host !== asked.host;
    const isVisit = c.req.method === "GET" && c.req.header("sec-fetch-dest") === "document";
    return !isVisit && ["cross-site", "same-site"].includes(c.req.header("sec-fetch-site") ?? "");
  }

  return async (c, next) => {
    const asked = URL.parse(`http://${c.req.header("host") ?? new URL(c.req.url).host}`);
    if (!asked || !isOwnName(asked.hostname)) {
      return c.text("Hintling doesn't answer to this address. To use it, set PUBLIC_URL to it.", 403);
    }
    if (isFromElsewhere(c, asked)) return c.text("Hintling only takes requests from its own pages.", 403);
    return next();
  };
}

/** An upload is cut short where it is read, so that its caption is not lost with it. */
function limitBody(): MiddlewareHandler {
  // The rest of the body goes unread, so the connection is of no use for another request.
  const onError = (c: Context) => c.text(worded(browserLanguage(c), TOO_BIG), 413, { Connection: "close" });
  const limit = bodyLimit({ maxSize: BODY_BYTES, onError });
  return (c, next) => (UPLOAD_PATH.test(c.req.path) ? next() : limit(c, next));
}

const noStore: MiddlewareHandler = async (c, next) => {
  await next();
  c.res.headers.set("Cache-Control", "no-store");
};

/** Goes in front of every page. */
export function guard(options: GuardOptions): MiddlewareHandler {
  const own = ["'self'"];
  const none = ["'none'"];
  const headers = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: none,
      scriptSrc: own,
      styleSrc: own,
      imgSrc: [...own, "data:"],
      connectSrc: own,
      manifestSrc: own,
      formAction: own,
      baseUri: none,
      frameAncestors: none,
      requireTrustedTypesFor: ["'script'"],
    },
    // With no-referrer, browsers would send our own forms with the origin "null".
    referrerPolicy: "same-origin",
    strictTransportSecurity: options.publicUrl.startsWith("https:") && "max-age=15552000",
    xFrameOptions: "DENY",
  });
  return every(headers, noStore, refuseForeign(options), limitBody());
}
