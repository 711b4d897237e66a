import { timingSafeEqual } from "node:crypto";
import { Hono, type MiddlewareHandler, type Context as Request } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { languageOf } from "../domain/family.ts";
import { digest } from "../domain/ids.ts";
import type { Language } from "../domain/language.ts";
import { storableText } from "../domain/messages.ts";
import { browserLanguage, callerOf } from "../domain/visitors.ts";
import { cookieOptions, PARENT_COOKIE } from "../domain/web-chat.ts";
import { phrase, say } from "../domain/words.ts";
import type { Context } from "../features/context.ts";
import { checkLink, enterByLink, LINK_MINUTES, type LinkRefusal } from "../features/parent-page/links.ts";
import { endParentSession, findLogin, readParentSession } from "../features/web-chat/devices.ts";
import { door } from "./layout.ts";
import type { Fields, Html, Visit } from "./page.ts";
import { hidden, href } from "./parts.ts";

export type SignedIn = { Variables: { visit: Visit; fields: Fields } };

const REFUSAL_STATUS = { dead_link: 403, too_many_guesses: 429 } as const satisfies Record<LinkRefusal, number>;

function howToEnter(language: Language): Html {
  return html`<p>${say(language, "page-how-to-enter")}</p><p><small>${say(language, "people-lost-device")}</small></p>`;
}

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

function outOfDate(language: Language): Html {
  const content = html`<p role="alert">${say(language, "page-out-of-date-advice")}</p>
    <a href="${href("/")}">${say(language, "page-open")}</a>`;
  return door(language, phrase("page-out-of-date"), content);
}

/** The way in. Chat apps fetch a link to preview it, so looking at one spends nothing. */
export function entrance(ctx: Context): Hono {
  async function refuse(c: Request, why: LinkRefusal): Promise<Response> {
    // Tapping the old link again is how most people come back.
    if (await readParentSession(ctx, getCookie(c, PARENT_COOKIE))) return c.redirect(href("/"), 303);
    const language = browserLanguage(c);
    const words = html`<p class="notice" role="alert">${say(language, `page-${why}`, { minutes: LINK_MINUTES })}</p>`;
    return c.html(
      door(language, phrase("people-parent-page"), html`${words}${howToEnter(language)}`),
      REFUSAL_STATUS[why],
    );
  }

  return new Hono()
    .get("/enter/:token", async (c) => {
      const token = c.req.param("token");
      const owner = await checkLink(ctx, token, callerOf(c).address);
      if (typeof owner === "string") return refuse(c, owner);
      const language = languageOf(owner.family, owner.person);
      const content = html`<p>${say(language, "page-welcome-advice")}</p>
        <form method="post">${hidden({ csrf: csrfFor(token) })}
        <button class="button primary">${say(language, "page-open")}</button></form>`;
      return c.html(door(language, phrase("page-welcome"), content));
    })
    .post("/enter/:token", async (c) => {
      const token = c.req.param("token");
      if (!isOwnForm(await formFields(c), token)) return c.html(outOfDate(browserLanguage(c)), 403);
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
    const language = session ? languageOf(session.family, session.person) : browserLanguage(c);
    if (!token || !session) return c.html(door(language, phrase("page-for-parents"), howToEnter(language)), 401);
    if (!["GET", "HEAD"].includes(c.req.method)) {
      c.set("fields", await formFields(c));
      if (!isOwnForm(c.var.fields, token)) return c.html(outOfDate(language), 403);
    }
    const { person: parent, family } = session;
    const deviceId = (await findLogin(ctx, "parent_page", token))?.device.id ?? "";
    c.set("visit", {
      ctx,
      parent,
      family,
      language,
      deviceId,
      csrf: csrfFor(token),
      query: textFields(c.req.query()),
      typed: {},
    });
    return next();
  };
}

export async function leave(c: Request<SignedIn>): Promise<Response> {
  const { ctx, language } = c.var.visit;
  await endParentSession(ctx, getCookie(c, PARENT_COOKIE));
  deleteCookie(c, PARENT_COOKIE, cookieOptions(ctx.publicUrl));
  return c.html(door(language, phrase("page-signed-out"), howToEnter(language)));
}
