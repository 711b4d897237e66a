import { html } from "hono/html";
import { phrase, say } from "../../domain/words.ts";
import { nameOf } from "../../features/actions/lists.ts";
import { byNextDate } from "../../features/calendar/agenda.ts";
import { listEvents } from "../../features/calendar/asks.ts";
import { dateOf, spellTiming, todayFor } from "../../features/calendar/days.ts";
import { listChores } from "../../features/chores/feature.ts";
import { listPortfolio } from "../../features/portfolio/feature.ts";
import type { Chore } from "../../store/chores.ts";
import type { Html, Page, Visit } from "../page.ts";
import { byline, nothing, paged, prose, tag, when } from "../parts.ts";

export const calendar: Page = {
  path: "/calendar",
  title: phrase("page-calendar"),
  async render(visit) {
    const { ctx, family, parent, language } = visit;
    const events = byNextDate(await listEvents(ctx, family, parent), todayFor(family, ctx.clock.now()));
    if (events.length === 0) return nothing(visit, "page-calendar-none");
    const { shown, next } = paged(visit, events, calendar.path);
    const rows = shown.map((event) => {
      const date = dateOf(event.day).setLocale(language);
      return html`<li><div class="byline">
        <span class="date" aria-hidden="true"><small>${date.toFormat("MMM")}</small>${date.day}</span>
        <div><b>${event.title}</b>
          <small>${nameOf(family, event.childId) ?? say(language, "page-everyone")} · ${spellTiming(event, language)}</small></div>
      </div></li>`;
    });
    return html`<section class="card"><h2>${say(language, "page-calendar-coming")}</h2><ul class="rows">${rows}</ul></section>${next}`;
  },
};

function choreList({ family, language }: Visit, headingId: string, list: Chore[]): Html | null {
  if (list.length === 0) return null;
  const rows = list.map(({ childId, title, reward, doneAt }) => {
    const note = `${nameOf(family, childId)}${reward ? ` · ${say(language, "page-chores-for", { reward })}` : ""}`;
    return html`<li>${byline(family, childId, title, note)}${doneAt && tag(say(language, "page-done"), "good")}</li>`;
  });
  return html`<section class="card"><h2>${say(language, headingId)}</h2><ul class="rows">${rows}</ul></section>`;
}

export const chores: Page = {
  path: "/chores",
  title: phrase("page-chores"),
  async render(visit) {
    const all = await listChores(visit.ctx, visit.family, visit.parent);
    if (all.length === 0) return nothing(visit, "page-chores-none");
    const toDo = all.filter(({ doneAt }) => !doneAt);
    const done = all.filter(({ doneAt }) => doneAt);
    return html`<div class="columns">
        ${choreList(visit, "page-chores-to-do", toDo)}${choreList(visit, "chore-done-lately", done)}
      </div>
      <p class="quiet">${prose(visit, phrase("page-chores-how"))}</p>`;
  },
};

export const portfolio: Page = {
  path: "/portfolio",
  title: phrase("page-portfolio"),
  async render(visit) {
    const { ctx, family, parent } = visit;
    const pieces = await listPortfolio(ctx, family, parent);
    if (pieces.length === 0) return nothing(visit, "page-portfolio-none");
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
