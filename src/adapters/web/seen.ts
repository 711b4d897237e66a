import { type Context, Hono } from "hono";
import { browserLanguage } from "../../domain/visitors.ts";
import type { SeenPort } from "../../domain/web-chat.ts";
import { deadLinkPage, seenPage, seenPromptPage } from "./pages.ts";

const PATH = "/:personId{\\w+}/:alertId{\\w+}/:signature{\\w+}";

/** The page behind a notification's link. It needs no login, and looking at it marks nothing. */
export function seenRoutes(port: SeenPort): Hono {
  const refuse = (c: Context) => c.html(deadLinkPage(browserLanguage(c)), 404);
  return new Hono()
    .get(PATH, async (c) => {
      const language = await port.languageOf(c.req.param());
      return language ? c.html(seenPromptPage(language)) : refuse(c);
    })
    .post(PATH, async (c) => {
      const [language, alert] = [await port.languageOf(c.req.param()), await port.acknowledge(c.req.param())];
      return language && alert ? c.html(seenPage(language, alert)) : refuse(c);
    });
}
