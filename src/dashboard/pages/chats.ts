import { html } from "hono/html";
import { DateTime } from "luxon";
import { PlainError } from "../../domain/errors.ts";
import { phrase, say } from "../../domain/words.ts";
import { type Position, type ShownTurn, type TranscriptPage, transcript } from "../../store/transcripts.ts";
import type { Fields, Html, Page, Visit } from "../page.ts";
import { childFilter, chosenChildren, empty, filter, hidden, href, local, noChildren, PAGE_SIZE } from "../parts.ts";
import { turnCard } from "../turn.ts";

const KINDS = ["refused", "blocked", "disliked"] as const;
const LONGEST_SEARCH = 100;

function positionOf({ query, family }: Visit): Position {
  const { after, before, at, day } = query;
  if (after) return { after };
  if (before) return { before };
  if (at) return { at };
  if (!day) return null;
  const date = DateTime.fromFormat(day.trim(), "yyyy-M-d", { zone: family.settings.timeZone });
  if (!date.isValid) throw new PlainError(phrase("page-chats-bad-day"));
  return { until: date.plus({ days: 1 }).toJSDate() };
}

function searchForm(visit: Visit, { child, only, q }: Fields): Html {
  const { ctx, language, query } = visit;
  return html`<form class="search" role="search" method="get" action="${href(chats.path)}">${hidden({ child, only })}
    <label>${say(language, "page-chats-search")}
      <input type="search" name="q" value="${q}" maxlength="${LONGEST_SEARCH}"></label>
    <label>${say(language, "page-chats-day")}
      <input type="date" name="day" value="${query.day}" max="${local(visit, ctx.clock.now()).toISODate()}"></label>
    <button class="button">${say(language, "page-chats-find")}</button>
  </form>`;
}

function link({ language }: Visit, id: string, query: Fields): Html {
  return html`<a class="button" href="${href(chats.path, query)}">${say(language, id)}</a>`;
}

function pager(visit: Visit, query: Fields, { turns, hasNewer, hasOlder }: TranscriptPage): Html {
  return html`<div class="buttons more">
    ${hasNewer ? link(visit, "page-chats-newest", query) : null}
    ${hasNewer ? link(visit, "page-chats-newer", { ...query, before: turns[0]?.id }) : null}
    ${hasOlder ? link(visit, "page-chats-older", { ...query, after: turns.at(-1)?.id }) : null}
  </div>`;
}

function linkToItsChat({ language }: Visit, { id, personId }: ShownTurn): Html {
  return html`<a class="quiet" href="${href(chats.path, { child: personId, at: id })}">${say(language, "page-chats-around")}</a>`;
}

export const chats: Page = {
  path: "/chats",
  title: phrase("page-chats"),
  async render(visit) {
    const { ctx, language } = visit;
    const childIds = chosenChildren(visit).map(({ id }) => id);
    if (childIds.length === 0) return noChildren(visit);
    const only = KINDS.find((kind) => kind === visit.query.only);
    const q = visit.query.q?.slice(0, LONGEST_SEARCH).toWellFormed().trim();
    const query = { child: visit.query.child, only, q };
    const position = positionOf(visit);
    const page = await transcript(ctx.db, { childIds, only, words: q ? q.split(/\s+/) : [] }, position, PAGE_SIZE);
    const kinds = ["", ...KINDS].map((kind): [string, string] => [kind, say(language, `page-chats-${kind || "all"}`)]);
    const cards = page.turns.map((turn) => turnCard(visit, turn, q || only ? linkToItsChat(visit, turn) : null));
    const whyEmpty = say(language, `page-chats-none-${q || position ? "found" : (only ?? "all")}`);
    return html`<div class="filters">${childFilter(visit, chats.path, query)}
      ${filter(chats.path, query, "only", say(language, "page-chats-show"), kinds)}</div>
      ${searchForm(visit, query)}
      ${cards.length > 0 ? cards : empty(say(language, "page-chats-none"), whyEmpty)}
      ${pager(visit, query, page)}`;
  },
};
