import { timingSafeEqual } from "node:crypto";
import { getConnInfo } from "@hono/node-server/conninfo";
import { Hono, type MiddlewareHandler, type Context as Request } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { digest } from "../domain/ids.ts";
import { storableText } from "../domain/messages.ts";
import { browserOf, type Caller, cookieOptions, PARENT_COOKIE } from "../domain/web-chat.ts";
import type { Context } from "../features/context.ts";
import { checkLink, enterByLink, LINK_MINUTES, type LinkRefusal } from "../features/parent-page/links.ts";
import { endParentSession, findLogin, readParentSession } from "../features/web-chat/devices.ts";
import { door } from "./layout.ts";
import type { Fields, Html, Visit } from "./page.ts";
import { hidden, href } from "./parts.ts";

export type SignedIn = { Variables: { visit: Visit; fields: Fields } };

const HOW_TO_ENTER = html`<p>Send me <b>/dashboard</b> in your own chat, and I'll give you a link.</p>`;

const REFUSALS: Record<LinkRefusal, { words: string; status: 403 | 429 }> = {
  dead_link: { words: `That link is no good now. Each works once, for ${LINK_MINUTES} minutes.`, status: 403 },
  too_many_guesses: { words: "That's too many tries. Please wait a quarter of an hour.", status: 429 },
};

/** Only a page that was served to the holder of `secret` can know it. */
function csrfFor(secret: string): string {
  return digest(`csrf:${secret}`);
}

function isOwnForm(fields: Fields, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digest(fields.csrf ?? "")), Buffer.from(digest(csrfFor(secret))));
}

function textFields(entries: Record<string, unknown>): Fields {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([name, value]) =>
      typeof value === "string" ? [[name, storableText(value)]] : [],
    ),
  );
}

async function formFields(c: Request): Promise<Fields> {
  return textFields(await c.req.parseBody().catch(() => ({})));
}

function callerOf(c: Request): Caller {
  const browser = browserOf(getCookie(c), c.req.header("user-agent"));
  return { browser, address: getConnInfo(c).remote.address ?? "unknown" };
}

function outOfDate(): Html {
  const advice = html`<p role="alert">Nothing was changed. Please open the page again and have another go.</p>`;
  return door("That form is out of date", html`${advice}<a href="${href("/")}">Open the parent page</a>`);
}

/** The way in. Chat apps fetch a link to preview it, so looking at one spends nothing. */
export function entrance(ctx: Context): Hono {
  async function refuse(c: Request, why: LinkRefusal): Promise<Response> {
    // Tapping the old link again is how most people come back.
    if (await readParentSession(ctx, getCookie(c, PARENT_COOKIE))) return c.redirect(href("/"), 303);
    const { words, status } = REFUSALS[why];
    return c.html(door("Parent page", html`<p class="notice" role="alert">${words}</p>${HOW_TO_ENTER}`), status);
  }

  return new Hono()
    .get("/enter/:token", async (c) => {
      const token = c.req.param("token");
      const parent = await checkLink(ctx, token, callerOf(c).address);
      if (typeof parent === "string") return refuse(c, parent);
      const content = html`<p>See how homework is going, and what needs you.
        If your children use this device, sign out when you're done.</p>
        <form method="post">${hidden({ csrf: csrfFor(token) })}
        <button class="button primary">Open the parent page</button></form>`;
      return c.html(door("Welcome", content));
    })
    .post("/enter/:token", async (c) => {
      const token = c.req.param("token");
      if (!isOwnForm(await formFields(c), token)) return c.html(outOfDate(), 403);
      const session = await enterByLink(ctx, token, callerOf(c));
      if (typeof session === "string") return refuse(c, session);
      setCookie(c, PARENT_COOKIE, session.token, cookieOptions(ctx.publicUrl, session.lifeMs));
      return c.redirect(href("/"), 303);
    });
}

/** Lets through only a signed-in parent, and only a form that one of their own pages held. */
export function parentsOnly(ctx: Context): MiddlewareHandler<SignedIn> {
  return async (c, next) => {
    const token = getCookie(c, PARENT_COOKIE);
    const session = await readParentSession(ctx, token);
    if (!token || !session) return c.html(door("This page is for parents", HOW_TO_ENTER), 401);
    if (!["GET", "HEAD"].includes(c.req.method)) {
      c.set("fields", await formFields(c));
      if (!isOwnForm(c.var.fields, token)) return c.html(outOfDate(), 403);
    }
    const { person: parent, family } = session;
    const deviceId = (await findLogin(ctx, "parent_page", token))?.device.id ?? "";
    c.set("visit", {
      ctx,
      parent,
      family,
      deviceId,
      csrf: csrfFor(token),
      query: textFields(c.req.query()),
      typed: {},
    });
    return next();
  };
}

export async function leave(c: Request<SignedIn>): Promise<Response> {
  const { ctx } = c.var.visit;
  await endParentSession(ctx, getCookie(c, PARENT_COOKIE));
  deleteCookie(c, PARENT_COOKIE, cookieOptions(ctx.publicUrl));
  return c.html(door("You've signed out", HOW_TO_ENTER));
}
