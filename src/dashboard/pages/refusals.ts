import { html } from "hono/html";
import { DAY, earlier } from "../../domain/clock.ts";
import { REFUSAL_TYPES } from "../../domain/refusals.ts";
import { type Phrase, phrase, say, worded } from "../../domain/words.ts";
import { refusalTotals } from "../../store/transcripts.ts";
import type { Page } from "../page.ts";
import { bar, childFilter, chosenChildren, filter, href, nothing } from "../parts.ts";
import { chats } from "./chats.ts";
import { limits } from "./preferences.ts";

const USUAL_DAYS = 30;
const PERIODS: [string, Phrase][] = [
  ["7", phrase("page-refusals-days", { days: 7 })],
  ["", phrase("page-refusals-days", { days: USUAL_DAYS })],
  ["365", phrase("page-refusals-year")],
];

export const refusals: Page = {
  path: "/refusals",
  title: phrase("page-refusals"),
  async render(visit) {
    const { ctx, language } = visit;
    const [days = ""] = PERIODS.find(([value]) => value === visit.query.days) ?? [];
    const query = { child: visit.query.child, days };
    const childIds = chosenChildren(visit).map(({ id }) => id);
    const totals = await refusalTotals(ctx.db, childIds, earlier(ctx.clock.now(), Number(days || USUAL_DAYS) * DAY));
    const periods = PERIODS.map(([value, label]): [string, string] => [value, worded(language, label)]);
    const filters = html`<div class="filters">${childFilter(visit, refusals.path, query)}
      ${filter(refusals.path, query, "days", say(language, "page-refusals-period"), periods)}</div>`;
    if (totals.length === 0) {
      return html`${filters}${nothing(visit, "page-refusals-none")}`;
    }
    const most = Math.max(...totals.map(({ count }) => count));
    const all = totals.reduce((sum, { count }) => sum + count, 0);
    const rows = REFUSAL_TYPES.map((type) => ({ type, count: totals.find((one) => one.type === type)?.count ?? 0 }))
      .sort((a, b) => b.count - a.count)
      .map(
        ({ type, count }) =>
          html`<li><span>${say(language, `refusal-name-${type}`)}</span><b>${count}</b>
            ${count > 0 ? bar(count, most) : null}</li>`,
      );
    return html`${filters}<section class="card">
      <h2>${say(language, "page-refusals-count", { count: all })}</h2>
      <ul class="gauges">${rows}</ul>
      <div class="buttons">
        <a class="button" href="${href(chats.path, { child: query.child, only: "refused" })}">
          ${say(language, "page-refusals-read")}</a>
        <a class="button" href="${href(limits.path)}">${say(language, "page-refusals-change")}</a>
      </div>
    </section>`;
  },
};
