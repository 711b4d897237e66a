import { html } from "hono/html";
import { DAY, earlier } from "../../domain/clock.ts";
import { REFUSAL_TYPES } from "../../domain/refusals.ts";
import { refusalTotals } from "../../store/transcripts.ts";
import type { Page } from "../page.ts";
import { bar, childFilter, chosenChildren, counted, empty, filter, href } from "../parts.ts";
import { REFUSAL_NAMES } from "../words.ts";
import { chats } from "./chats.ts";
import { limits } from "./preferences.ts";

const USUAL_DAYS = 30;
const PERIODS: [string, string][] = [
  ["7", "7 days"],
  ["", `${USUAL_DAYS} days`],
  ["365", "A year"],
];

export const refusals: Page = {
  path: "/refusals",
  title: "Refusals",
  async render(visit) {
    const { ctx } = visit;
    const [days = ""] = PERIODS.find(([value]) => value === visit.query.days) ?? [];
    const query = { child: visit.query.child, days };
    const childIds = chosenChildren(visit).map(({ id }) => id);
    const totals = await refusalTotals(ctx.db, childIds, earlier(ctx.clock.now(), Number(days || USUAL_DAYS) * DAY));
    const filters = html`<div class="filters">${childFilter(visit, refusals.path, query)}
      ${filter(refusals.path, query, "days", "Period", PERIODS)}</div>`;
    if (totals.length === 0) {
      return html`${filters}${empty("Nothing refused", "When I turn down a message that isn't homework or isn't suitable, it is counted here.")}`;
    }
    const most = Math.max(...totals.map(({ count }) => count));
    const all = totals.reduce((sum, { count }) => sum + count, 0);
    const rows = REFUSAL_TYPES.map((type) => ({ type, count: totals.find((one) => one.type === type)?.count ?? 0 }))
      .sort((a, b) => b.count - a.count)
      .map(
        ({ type, count }) =>
          html`<li><span>${REFUSAL_NAMES[type]}</span><b>${count}</b>${count > 0 ? bar(count, most) : null}</li>`,
      );
    return html`${filters}<section class="card">
      <h2>${counted(all, "message")} refused</h2>
      <ul class="gauges">${rows}</ul>
      <div class="buttons">
        <a class="button" href="${href(chats.path, { child: query.child, only: "refused" })}">Read them</a>
        <a class="button" href="${href(limits.path)}">Change thresholds</a>
      </div>
    </section>`;
  },
};
