import { readdir, readFile } from "node:fs/promises";
import { Hono, type Context as Request } from "hono";
import { html } from "hono/html";
import { DOUBLE_TAP_MS } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { digest } from "../domain/ids.ts";
import { phrase, say, type Wording, worded } from "../domain/words.ts";
import { type Context, transact } from "../features/context.ts";
import { isFirstIn } from "../store/tallies.ts";
import { frame, type Notice } from "./layout.ts";
import type { Deed, Fields, Page, Visit } from "./page.ts";
import { archiveDownload, csvDownload } from "./pages/download.ts";
import { countWaiting } from "./pages/needs-you.ts";
import { empty, href } from "./parts.ts";
import { PAGES } from "./sections.ts";
import { entrance, leave, parentsOnly, type SignedIn } from "./session.ts";

const STYLES = new URL("../../assets/dashboard/", import.meta.url);

function deedOf({ deeds = {} }: Page, name: string | undefined): Deed | undefined {
  return name !== undefined && Object.hasOwn(deeds, name) ? deeds[name] : undefined;
}

function plainWords(error: unknown): Wording {
  if (error instanceof PlainError) return error.wording;
  throw error;
}

async function show(c: Request, visit: Visit, page: Page, notice: Notice | null): Promise<Response> {
  const waiting = await countWaiting(visit);
  try {
    return await c.html(frame(visit, page, await page.render(visit), waiting, notice), notice?.isProblem ? 400 : 200);
  } catch (error) {
    const back = html`<a href="${href(page.under ?? page.path)}">${say(visit.language, "page-go-back")}</a>`;
    const content = empty(worded(visit.language, plainWords(error)), back);
    return c.html(frame(visit, page, content, waiting, null), 404);
  }
}

/** The address names a deed and never holds the words, so no link can put words on the page. */
function newsOf({ query }: Visit): Notice | null {
  const page = PAGES.find(({ path }) => path === query.on);
  const deed = page && deedOf(page, query.done);
  return deed ? { text: deed.done, isProblem: false } : null;
}

/** A double tap sends a form twice. The second is answered as the first was, and does nothing. */
function once(visit: Visit, fields: Fields, deed: Deed): Promise<void> {
  const key = `form:${digest(JSON.stringify([visit.query.child, fields]))}`;
  return transact(visit.ctx, async (ctx) => {
    if (await isFirstIn(ctx.db, key, DOUBLE_TAP_MS, ctx.clock.now())) await deed.run({ ...visit, ctx }, fields);
  });
}

async function carryOut(c: Request<SignedIn>, page: Page): Promise<Response> {
  const { visit, fields } = c.var;
  const deed = deedOf(page, fields.deed);
  try {
    if (!deed) throw new PlainError(phrase("page-cannot"));
    await once(visit, fields, deed);
  } catch (error) {
    return show(c, { ...visit, typed: fields }, page, { text: plainWords(error), isProblem: true });
  }
  const query = { ...(deed.next ? {} : visit.query), on: page.path, done: fields.deed };
  return c.redirect(href(deed.next ?? page.path, query), 303);
}

/** The parent page. Mount it at `PARENT_PAGE`, behind the guard. */
export function dashboardRoutes(ctx: Context): Hono<SignedIn> {
  const routes = new Hono<SignedIn>().route("/", entrance(ctx));
  routes.use(parentsOnly(ctx));
  for (const page of PAGES) {
    routes.get(page.path, (c) => show(c, c.var.visit, page, newsOf(c.var.visit)));
    if (page.deeds) routes.post(page.path, (c) => carryOut(c, page));
  }
  for (const [path, download] of Object.entries({ "/export.csv": csvDownload, "/records.zip": archiveDownload })) {
    routes.get(path, (c) =>
      download(c.var.visit).catch((error) => c.text(worded(c.var.visit.language, plainWords(error)), 400)),
    );
  }
  routes.post("/leave", leave);
  routes.get("/assets/:name", async (c) => {
    const name = c.req.param("name");
    if (!(await readdir(STYLES)).includes(name)) return c.notFound();
    return c.body(await readFile(new URL(name, STYLES), "utf8"), 200, { "Content-Type": "text/css; charset=utf-8" });
  });
  routes.get("/*", (c) => c.redirect(href("/"), 303));
  return routes;
}
