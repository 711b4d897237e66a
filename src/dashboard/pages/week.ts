import { html } from "hono/html";
import type { DateTime } from "luxon";
import { type Child, childrenOf } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { dollars } from "../../features/budget/money.ts";
import { minutesOnDays, type Progress, progressOf } from "../../features/progress/progress.ts";
import { tidyTitle } from "../../features/titles.ts";
import { toUsd } from "../../gateway/prices.ts";
import { costSince } from "../../store/costs.ts";
import { type Day, minutesChart } from "../chart.ts";
import { comingTests, firmSkills, headed, ideaToTry, missPanel } from "../glance.ts";
import type { Html, Page, Visit } from "../page.ts";
import { avatar, bar, figure, href, local, noChildren, prose } from "../parts.ts";
import { chats } from "./chats.ts";
import { needsYou, waitingFor, warningNotices } from "./needs-you.ts";

const DAYS = 7;
const MOST_TOPICS = 4;
const MOST_STUCK = 3;

async function dailyMinutes({ ctx }: Visit, child: Child, first: DateTime): Promise<Day[]> {
  const dates = Array.from({ length: DAYS }, (_, days) => first.plus({ days }));
  const minutes = await minutesOnDays(ctx, child, dates);
  return dates.map((date, index) => ({ date, minutes: minutes[index] ?? 0 }));
}

function figures({ unaided, problems }: Progress, days: Day[], usd: number, language: Language): Html {
  const total = days.reduce((sum, { minutes }) => sum + minutes, 0);
  const time = say(language, total < 60 ? "page-week-minutes" : "page-week-hours", {
    hours: Math.floor(total / 60),
    minutes: total % 60,
  });
  return html`<dl class="figures">
    ${figure(say(language, "page-week-unaided"), say(language, "page-part-of", { part: unaided, whole: problems }))}
    ${figure(say(language, "page-week-time"), time)}
    ${figure(say(language, "page-week-cost"), dollars(usd, language))}
  </dl>`;
}

function topicList({ topics }: Progress, language: Language): Html | null {
  if (topics.length === 0) return null;
  const rows = topics.slice(0, MOST_TOPICS).map(
    ({ topic, solved, problems }) =>
      html`<li><span>${tidyTitle(worded(language, topic))}</span>
          <small>${say(language, "page-week-solved", { solved, problems })}</small>
          ${bar(solved, problems, "good")}</li>`,
  );
  const others = topics.slice(MOST_TOPICS).map(({ topic }) => worded(language, topic));
  const also =
    others.length > 0
      ? html`<li class="quiet">${say(language, "page-week-also", { topics: others.join(", ") })}</li>`
      : null;
  return html`<div><h3>${say(language, "page-week-topics")}</h3><ul class="gauges">${rows}${also}</ul></div>`;
}

function stuckList({ stuckOn }: Progress, visit: Visit): Html | null {
  if (stuckOn.length === 0) return null;
  const rows = stuckOn.slice(0, MOST_STUCK).map((go) => missPanel(visit, go));
  return headed(visit, "page-week-stuck", html`<ul class="stack">${rows}</ul>`);
}

async function childCard(visit: Visit, child: Child): Promise<Html> {
  const { ctx, family, language } = visit;
  const first = local(visit, ctx.clock.now())
    .startOf("day")
    .minus({ days: DAYS - 1 });
  const progress = await progressOf(ctx, child, first.toJSDate());
  const heading = html`<div class="byline">${avatar(family, child.id)}<div>
    <h2>${child.name}</h2><small>${say(language, "page-week-byline", { age: child.age, days: DAYS })}</small>
  </div></div>`;
  if (progress.messages === 0) {
    return html`<section class="card">${heading}
      <p class="quiet">${prose(visit, phrase("page-week-none", { name: child.name }))}</p>
    </section>`;
  }
  const days = await dailyMinutes(visit, child, first);
  return html`<section class="card">
    <div class="row">${heading}
      <a class="button" href="${href(chats.path, { child: child.id })}">
        ${say(language, "page-section-chats")}<span class="unseen">: ${child.name}</span></a></div>
    ${figures(progress, days, toUsd(await costSince(ctx.db, child, first.toJSDate())), language)}
    ${firmSkills(visit, progress.standings)}${stuckList(progress, visit)}
    ${ideaToTry(visit, child, progress.standings)}${await comingTests(visit, child, progress.standings)}
    ${minutesChart(child.name, days, language)}
    ${topicList(progress, language)}
  </section>`;
}

async function urgentNotice(visit: Visit): Promise<Html | null> {
  const urgent = (await waitingFor(visit)).alerts.filter(({ level }) => level === "urgent");
  if (urgent.length === 0) return null;
  return html`<p class="notice problem"><b>${say(visit.language, "page-week-urgent", { count: urgent.length })}</b>
    <a href="${href(needsYou.path)}">${say(visit.language, "page-week-look")}</a></p>`;
}

export const week: Page = {
  path: "/",
  title: phrase("page-week"),
  async render(visit) {
    const cards: Html[] = [];
    for (const child of childrenOf(visit.family)) cards.push(await childCard(visit, child));
    return html`${await urgentNotice(visit)}${await warningNotices(visit)}
      ${cards.length > 0 ? html`<div class="columns">${cards}</div>` : noChildren(visit)}`;
  },
};
