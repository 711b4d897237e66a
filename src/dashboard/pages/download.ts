import { Readable } from "node:stream";
import { html } from "hono/html";
import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { readPeriod } from "../../features/records/period.ts";
import { childOf } from "../../features/settings/change.ts";
import type { Html, Page, Visit } from "../page.ts";
import { href, local } from "../parts.ts";

const PERIODS = {
  "This week": phrase("page-week"),
  "This month": phrase("page-this-month"),
  "Last month": phrase("page-last-month"),
  "This year": phrase("page-this-year"),
};

function attachment(body: ReadableStream<Uint8Array>, name: string, mediaType: string): Response {
  return new Response(body, {
    headers: { "Content-Type": mediaType, "Content-Disposition": `attachment; filename="${name}"` },
  });
}

export async function csvDownload(visit: Visit): Promise<Response> {
  const { ctx, family, parent, language, query } = visit;
  const { csvStream } = await import("../../features/records/csv.ts");
  const now = local(visit, ctx.clock.now());
  const period = query.period ? readPeriod(query.period.split(" "), now, language) : undefined;
  if (period === null) throw new PlainError(phrase("records-periods"));
  const rows = csvStream(
    ctx.db,
    { family, person: parent },
    {
      personId: query.child ? childOf(family, query.child).id : undefined,
      from: period?.from.toJSDate(),
      until: period?.until.toJSDate(),
    },
  );
  return attachment(rows, `hintling-${now.toISODate()}.csv`, "text/csv; charset=utf-8");
}

export async function archiveDownload({ ctx, family, parent, query }: Visit): Promise<Response> {
  const { archiveName, archiveOf } = await import("../../features/records/archive.ts");
  const chunks = archiveOf(ctx, { family, person: parent }, childOf(family, query.child));
  return attachment(
    Readable.toWeb(Readable.from(chunks)) as ReadableStream<Uint8Array>,
    archiveName(ctx),
    "application/zip",
  );
}

export function archiveLink({ id }: Pick<Child, "id">, label: string): Html {
  return html`<a class="button" href="${href("/records.zip", { child: id })}">${label}</a>`;
}

function csvForm({ family, language }: Visit): Html {
  const periods = Object.entries(PERIODS).map(
    ([value, label]) => html`<option value="${value}">${worded(language, label)}</option>`,
  );
  return html`<form class="card" method="get" action="${href("/export.csv")}">
    <h2>${say(language, "page-download-csv")}</h2>
    <p class="quiet">${say(language, "page-download-csv-about")}</p>
    <div class="field"><label for="child">${say(language, "page-download-who")}</label><select id="child" name="child">
      <option value="">${say(language, "page-everyone")}</option>
      ${childrenOf(family).map(({ id, name }) => html`<option value="${id}">${name}</option>`)}
    </select></div>
    <div class="field"><label for="period">${say(language, "page-download-when")}</label><select id="period" name="period">
      <option value="">${say(language, "page-download-all-time")}</option>${periods}
    </select></div>
    <button class="button primary">${say(language, "page-download-button")}</button>
  </form>`;
}

function archives({ family, language }: Visit): Html | null {
  const links = childrenOf(family).map((child) => archiveLink(child, child.name));
  if (links.length === 0) return null;
  return html`<section class="card">
    <h2>${say(language, "page-download-archive")}</h2>
    <p class="quiet">${say(language, "page-download-archive-about")}</p>
    <div class="buttons">${links}</div>
  </section>`;
}

export const download: Page = {
  path: "/download",
  title: phrase("page-download"),
  render: (visit) => html`<div class="columns">${csvForm(visit)}${archives(visit)}</div>`,
};
