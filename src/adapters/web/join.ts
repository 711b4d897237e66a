import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { browserLanguage, callerOf } from "../../domain/visitors.ts";
import { cookieOptions, DEVICE_COOKIE, PARENT_COOKIE, type WebChatPort } from "../../domain/web-chat.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { chatPage, codePage, joinPage } from "./pages.ts";

/** People paste the whole of "/start CODE", or the whole link. */
const BEFORE_CODE = /\/start|\/join\//i;
const NOT_IN_CODE = /[^a-z0-9]/gi;
const LONGEST_CODE = 64;

async function field(c: Context, name: string): Promise<string> {
  const form = await c.req.formData().catch(() => null);
  const value = form?.get(name);
  return typeof value === "string" ? value.trim() : "";
}

/** The way in and out. Plain forms, so they work with no script. */
export function joinRoutes({ port, publicUrl }: { port: WebChatPort; publicUrl: string }): Hono {
  const routes = new Hono();
  const cookie = cookieOptions(publicUrl);

  async function refuse(c: Context, refusal: Phrase): Promise<Response> {
    const viewer = await port.viewer(getCookie(c, DEVICE_COOKIE));
    return c.html(codePage(viewer?.own.language ?? browserLanguage(c), { refusal, isPaired: viewer !== null }), 403);
  }

  routes.get("/", async (c) => {
    const token = getCookie(c, DEVICE_COOKIE);
    const viewer = await port.viewer(token);
    if (!token || !viewer) return c.html(codePage(browserLanguage(c), {}));
    setCookie(c, DEVICE_COOKIE, token, cookie);
    return c.html(chatPage(viewer.own.language));
  });

  routes.post("/join", async (c) => {
    const typed = (await field(c, "code")).split(BEFORE_CODE).at(-1) ?? "";
    const code = typed.replace(NOT_IN_CODE, "").slice(0, LONGEST_CODE);
    return code ? c.redirect(`/join/${code}`, 303) : refuse(c, phrase("web-no-code"));
  });

  // Chat apps fetch a link to preview it, so looking spends nothing.
  routes.get("/join/:code", async (c) => {
    const invitee = await port.invitee(c.req.param("code"), callerOf(c));
    if (!("refusal" in invitee)) return c.html(joinPage(invitee));
    // Opening the spent link again is how most people come back to their chat.
    return (await port.viewer(getCookie(c, DEVICE_COOKIE))) ? c.redirect("/", 303) : refuse(c, invitee.refusal);
  });

  routes.post("/join/:code", async (c) => {
    const [code, caller] = [c.req.param("code"), callerOf(c)];
    const invitee = await port.invitee(code, caller);
    if ("refusal" in invitee) return refuse(c, invitee.refusal);
    const name = invitee.name || (await field(c, "name"));
    if (!name) return c.html(joinPage(invitee, phrase("web-no-name")), 400);
    const paired = await port.pair(code, name, caller);
    if ("refusal" in paired) return refuse(c, paired.refusal);
    setCookie(c, DEVICE_COOKIE, paired.deviceToken, cookie);
    deleteCookie(c, PARENT_COOKIE, cookie);
    return c.redirect("/", 303);
  });

  routes.post("/leave", async (c) => {
    await port.signOut(callerOf(c).browser);
    for (const name of [DEVICE_COOKIE, PARENT_COOKIE]) deleteCookie(c, name, cookie);
    return c.redirect("/", 303);
  });

  return routes;
}
