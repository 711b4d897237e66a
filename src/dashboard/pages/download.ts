import { html } from "hono/html";
import { PlainError } from "../../domain/errors.ts";
import { childrenOf } from "../../domain/family.ts";
import { readPeriod } from "../../features/records/period.ts";
import { childOf } from "../../features/settings/change.ts";
import type { Page, Visit } from "../page.ts";
import { href, local } from "../parts.ts";

const PERIODS = ["This week", "This month", "Last month", "This year"];

export async function csvDownload({ ctx, family, query }: Visit): Promise<Response> {
  const { csvStream } = await import("../../features/records/csv.ts");
  const now = local(family, ctx.clock.now());
  if (query.period && !PERIODS.includes(query.period))
    throw new PlainError(`Choose a period from: ${PERIODS.join(", ")}.`);
  const period = query.period ? readPeriod(query.period.split(" "), now) : null;
  const rows = csvStream(ctx.db, family, {
    personId: query.child ? childOf(family, query.child).id : undefined,
    from: period?.from.toJSDate(),
    until: period?.until.toJSDate(),
  });
  const headers = {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="hintling-${now.toISODate()}.csv"`,
  };
  return new Response(rows, { headers });
}

export const download: Page = {
  path: "/download",
  title: "Download",
  render: ({ family }) => html`<form class="card narrow" method="get" action="${href("/export.csv")}">
    <h2>The record, as a spreadsheet</h2>
    <p class="quiet">A row for each exchange: when, which model, what it cost, what code decided,
      and any refusal or feedback.
      Children's records are kept for 18 months, and parents' for 13.</p>
    <div class="field"><label for="child">Who</label><select id="child" name="child">
      <option value="">Everyone</option>
      ${childrenOf(family).map(({ id, name }) => html`<option value="${id}">${name}</option>`)}
    </select></div>
    <div class="field"><label for="period">When</label><select id="period" name="period">
      <option value="">All time</option>${PERIODS.map((period) => html`<option>${period}</option>`)}
    </select></div>
    <button class="button primary">Download CSV</button>
  </form>`,
};
