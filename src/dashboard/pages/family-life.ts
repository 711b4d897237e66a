import { html } from "hono/html";
import { nameOf } from "../../features/actions/lists.ts";
import { byNextDate } from "../../features/calendar/agenda.ts";
import { listEvents } from "../../features/calendar/asks.ts";
import { dateOf, spellTiming, todayFor } from "../../features/calendar/days.ts";
import { listChores } from "../../features/chores/feature.ts";
import { listPortfolio } from "../../features/portfolio/feature.ts";
import type { Chore } from "../../store/chores.ts";
import type { Html, Page, Visit } from "../page.ts";
import { byline, empty, paged, tag, when } from "../parts.ts";

export const calendar: Page = {
  path: "/calendar",
  title: "Calendar",
  async render(visit) {
    const { ctx, family, parent } = visit;
    const events = byNextDate(await listEvents(ctx, family, parent), todayFor(family, ctx.clock.now()));
    if (events.length === 0) {
      return empty(
        "Nothing coming up",
        'Tell me a date in the chat, like "add spelling test on Friday", or send me the school\'s calendar file.',
      );
    }
    const { shown, next } = paged(visit, events, calendar.path);
    const rows = shown.map((event) => {
      const date = dateOf(event.day).setLocale("en");
      return html`<li><div class="byline">
        <span class="date" aria-hidden="true"><small>${date.toFormat("MMM")}</small>${date.day}</span>
        <div><b>${event.title}</b>
          <small>${nameOf(family, event.childId) ?? "Everyone"} · ${spellTiming(event, "en")}</small></div>
      </div></li>`;
    });
    return html`<section class="card"><h2>Coming up</h2><ul class="rows">${rows}</ul></section>${next}`;
  },
};

function choreList({ family }: Visit, heading: string, list: Chore[]): Html | null {
  if (list.length === 0) return null;
  const rows = list.map(({ childId, title, reward, doneAt }) => {
    const note = `${nameOf(family, childId)}${reward ? ` · for ${reward}` : ""}`;
    return html`<li>${byline(family, childId, title, note)}${doneAt && tag("Done", "good")}</li>`;
  });
  return html`<section class="card"><h2>${heading}</h2><ul class="rows">${rows}</ul></section>`;
}

export const chores: Page = {
  path: "/chores",
  title: "Chores",
  async render(visit) {
    const all = await listChores(visit.ctx, visit.family, visit.parent);
    if (all.length === 0) {
      return empty(
        "No chores",
        html`Anyone can suggest one in the chat with <code>/chore</code>. It shows here once you approve it.`,
      );
    }
    const toDo = all.filter(({ doneAt }) => !doneAt);
    const done = all.filter(({ doneAt }) => doneAt);
    return html`<div class="columns">${choreList(visit, "To do", toDo)}${choreList(visit, "Done lately", done)}</div>
      <p class="quiet">To mark one done, send <code>/chores</code> in the chat.</p>`;
  },
};

export const portfolio: Page = {
  path: "/portfolio",
  title: "Portfolio",
  async render(visit) {
    const { ctx, family, parent } = visit;
    const pieces = await listPortfolio(ctx, family, parent);
    if (pieces.length === 0) {
      return empty(
        "No work saved yet",
        "When a child is proud of something, they can ask me to put it here. You approve it first.",
      );
    }
    const { shown, next } = paged(visit, pieces, portfolio.path);
    const cards = shown.map(
      ({ childId, title, work, createdAt }) => html`<article class="card">
        ${byline(family, childId, title, html`${nameOf(family, childId)} · ${when(visit, createdAt)}`)}
        <p class="panel words" dir="auto">${work}</p>
      </article>`,
    );
    return html`<div class="columns">${cards}</div>${next}`;
  },
};
