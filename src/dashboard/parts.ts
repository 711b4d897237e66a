import { html } from "hono/html";
import type { DateTime } from "luxon";
import { spellDate } from "../domain/dates.ts";
import { type Child, childrenOf, type Family } from "../domain/family.ts";
import { type Phrase, phrase, say, worded } from "../domain/words.ts";
import { familyTime } from "../features/calendar/days.ts";
import { PARENT_PAGE } from "../features/parent-page/links.ts";
import { childOf } from "../features/settings/change.ts";
import type { Fields, Html, Visit } from "./page.ts";

export const PAGE_SIZE = 10;
const TINTS = 4;

export function href(path: string, query: Fields = {}): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const search = pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  return `${PARENT_PAGE}${path === "/" ? "" : path}${search}`;
}

export function hidden(fields: Fields): Html[] {
  return Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`);
}

/** Posts to the page that it is on. */
export function form(visit: Visit, deed: string, content: Html, className = ""): Html {
  return html`<form method="post" class="${className}">${hidden({ csrf: visit.csrf, deed })}${content}</form>`;
}

/** A message for the page. What the catalogue has between backticks is something to type. */
export function prose({ language }: Visit, message: Phrase): Html {
  const pieces = worded(language, message).split("`");
  return html`${pieces.map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : piece))}`;
}

export function deedButton(visit: Visit, deed: string, id: string, label: Phrase, tone = ""): Html {
  return form(
    visit,
    deed,
    html`${hidden({ id })}<button class="button ${tone}">${worded(visit.language, label)}</button>`,
  );
}

export function empty(heading: string, advice: string | Html): Html {
  return html`<div class="card empty">
    <img src="/assets/mascot.svg" alt="" width="72" height="72">
    <h2>${heading}</h2>
    <p>${advice}</p>
  </div>`;
}

/** `id` names the heading, and `id-advice` the line under it. */
export function nothing(visit: Visit, id: string): Html {
  return empty(say(visit.language, id), prose(visit, phrase(`${id}-advice`)));
}

export function noChildren(visit: Visit): Html {
  return nothing(visit, "page-no-children");
}

export function tag(text: string, tone = ""): Html {
  return html`<span class="tag ${tone}">${text}</span>`;
}

/** Each person keeps one colour on every page. */
export function avatar(family: Family, personId: string | null): Html {
  const person = family.people.find(({ id }) => id === personId);
  const [initial = "?"] = person?.name.toUpperCase() ?? "";
  return html`<span class="avatar tint-${(person?.token ?? 0) % TINTS}" aria-hidden="true">${initial}</span>`;
}

export function local({ family, language }: Visit, time: Date): DateTime {
  return familyTime(family, time).setLocale(language);
}

function dayName(visit: Visit, day: DateTime): string {
  const { ctx, language } = visit;
  const today = local(visit, ctx.clock.now());
  if (day.hasSame(today, "day")) return say(language, "page-today");
  if (day.hasSame(today.minus({ days: 1 }), "day")) return say(language, "page-yesterday");
  return spellDate(language, day, day.hasSame(today, "year") ? "weekday-day-month" : "day-month-year");
}

export function when(visit: Visit, time: Date): Html {
  const at = local(visit, time);
  return html`<time datetime="${time.toISOString()}">${dayName(visit, at)}, ${at.toFormat("HH:mm")}</time>`;
}

/** A face, a name and a quieter line under it. */
export function byline(family: Family, personId: string | null, title: string, note: string | Html): Html {
  return html`<div class="byline">${avatar(family, personId)}<div><b>${title}</b><small>${note}</small></div></div>`;
}

/** Links that each set one part of the query and keep the rest. */
export function filter(path: string, query: Fields, name: string, label: string, options: [string, string][]): Html {
  const links = options.map(([value, words]) => {
    const isCurrent = (query[name] ?? "") === value;
    return html`<a href="${href(path, { ...query, [name]: value })}" aria-current="${String(isCurrent)}">${words}</a>`;
  });
  return html`<nav class="filter" aria-label="${label}">${links}</nav>`;
}

export function childFilter({ family, language }: Visit, path: string, query: Fields): Html | null {
  const options = childrenOf(family).map(({ id, name }): [string, string] => [id, name]);
  if (options.length < 2) return null;
  return filter(path, query, "child", say(language, "page-child"), [["", say(language, "page-everyone")], ...options]);
}

export function chosenChildren({ family, query }: Visit): Child[] {
  return query.child ? [childOf(family, query.child)] : childrenOf(family);
}

/** A bar that is `value` out of `most` long. The figures are always written beside it. */
export function bar(value: number, most: number, tone = ""): Html {
  const percent = most > 0 ? Math.min(100, (100 * value) / most) : 0;
  const width = value > 0 ? Math.max(percent, 2) : 0;
  return html`<svg class="bar ${tone}" aria-hidden="true">
    <rect class="track" width="100%" height="100%" rx="5"/>
    <rect width="${width.toFixed(1)}%" height="100%" rx="5"/></svg>`;
}

/** The part of a long list that the query asks for, and links to the parts on either side. */
export function paged<T>(visit: Visit, all: T[], path: string, query: Fields = {}): { shown: T[]; next: Html | null } {
  const asked = Math.trunc(Number(visit.query.from));
  const from = asked > 0 && asked < all.length ? asked : 0;
  const until = from + PAGE_SIZE;
  const link = (start: number, id: string): Html =>
    html`<a class="button" href="${href(path, { ...query, from: String(start) })}">${say(visit.language, id)}</a>`;
  const links = html`<div class="buttons more">${from > 0 ? link(from - PAGE_SIZE, "page-previous") : null}
    ${all.length > until ? link(until, "page-more") : null}</div>`;
  return { shown: all.slice(from, until), next: all.length > PAGE_SIZE ? links : null };
}

/** One entry of a list with the class `figures`. */
export function figure(label: string, value: string | number): Html {
  return html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
}
