import { html } from "hono/html";
import type { DateTime } from "luxon";
import { type Child, childrenOf } from "../../domain/family.ts";
import { worded } from "../../domain/words.ts";
import { oneLine, tidyTitle } from "../../features/actions/lists.ts";
import { dollars } from "../../features/budget/money.ts";
import { type Progress, progressOf } from "../../features/progress/progress.ts";
import { toUsd } from "../../gateway/prices.ts";
import { costSince } from "../../store/costs.ts";
import { type Day, minutesChart } from "../chart.ts";
import type { Html, Page, Visit } from "../page.ts";
import { avatar, bar, counted, href, local, noChildren } from "../parts.ts";
import { chats } from "./chats.ts";
import { needsYou, waitingFor, warningNotices } from "./needs-you.ts";

const DAYS = 7;
const MOST_TOPICS = 4;
const MOST_STUCK = 3;
const LONGEST_STATEMENT = 140;

/** A day's minutes are those since it began, less those since the next began, so the columns add up to the week. */
async function dailyMinutes({ ctx }: Visit, child: Child, first: DateTime): Promise<Day[]> {
  const since: Day[] = [];
  for (let days = 0; days < DAYS; days += 1) {
    const date = first.plus({ days });
    since.push({ date, minutes: (await progressOf(ctx, child, date.toJSDate())).minutes });
  }
  return since.map(({ date, minutes }, index) => ({ date, minutes: minutes - (since[index + 1]?.minutes ?? 0) }));
}

function figures({ unaided, problems, minutes }: Progress, usd: number): Html {
  const time = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60}`;
  return html`<dl class="figures">
    <div><dt>solved unaided</dt><dd>${unaided} of ${problems}</dd></div>
    <div><dt>time, roughly</dt><dd>${time}</dd></div>
    <div><dt>cost</dt><dd>${dollars(usd, "en").replace("under ", "<")}</dd></div>
  </dl>`;
}

function topicList({ topics }: Progress): Html | null {
  if (topics.length === 0) return null;
  const rows = topics.slice(0, MOST_TOPICS).map(
    ({ topic, solved, problems }) =>
      html`<li><span>${tidyTitle(worded("en", topic))}</span><small>${solved} of ${problems} solved</small>
          ${bar(solved, problems, "good")}</li>`,
  );
  const others = topics.slice(MOST_TOPICS).map(({ topic }) => worded("en", topic));
  const also = others.length > 0 ? html`<li class="quiet">Also: ${others.join(", ")}</li>` : null;
  return html`<div><h3>Topics</h3><ul class="gauges">${rows}${also}</ul></div>`;
}

function stuckList({ stuckOn }: Progress): Html | null {
  if (stuckOn.length === 0) return null;
  const rows = stuckOn
    .slice(0, MOST_STUCK)
    .map(({ statement }) => html`<li class="panel" dir="auto">${oneLine(statement, LONGEST_STATEMENT)}</li>`);
  return html`<div><h3>Got stuck on</h3><ul class="stack">${rows}</ul></div>`;
}

async function childCard(visit: Visit, child: Child): Promise<Html> {
  const { ctx, family } = visit;
  const first = local(family, ctx.clock.now())
    .startOf("day")
    .minus({ days: DAYS - 1 });
  const progress = await progressOf(ctx, child, first.toJSDate());
  const heading = html`<div class="byline">${avatar(family, child.id)}<div>
    <h2>${child.name}</h2><small>Age ${child.age} · last ${DAYS} days</small>
  </div></div>`;
  if (progress.messages === 0) {
    return html`<section class="card">${heading}
      <p class="quiet">No homework with me this week.
        If ${child.name} has no device yet, send me <code>/pair ${child.name}</code>.</p>
    </section>`;
  }
  return html`<section class="card">
    <div class="row">${heading}
      <a class="button" href="${href(chats.path, { child: child.id })}">Chats<span class="unseen"> of ${child.name}</span></a></div>
    ${figures(progress, toUsd(await costSince(ctx.db, child, first.toJSDate())))}
    ${minutesChart(child.name, await dailyMinutes(visit, child, first))}
    ${topicList(progress)}${stuckList(progress)}
  </section>`;
}

async function urgentNotice(visit: Visit): Promise<Html | null> {
  const urgent = (await waitingFor(visit)).alerts.filter(({ level }) => level === "urgent");
  if (urgent.length === 0) return null;
  return html`<p class="notice problem"><b>You have ${counted(urgent.length, "urgent alert")}.</b>
    <a href="${href(needsYou.path)}">Look now</a></p>`;
}

export const week: Page = {
  path: "/",
  title: "This week",
  async render(visit) {
    const cards: Html[] = [];
    for (const child of childrenOf(visit.family)) cards.push(await childCard(visit, child));
    return html`${await urgentNotice(visit)}${await warningNotices(visit)}
      ${cards.length > 0 ? html`<div class="columns">${cards}</div>` : noChildren()}`;
  },
};
