import { html } from "hono/html";
import type { Language } from "../domain/language.ts";
import { type Phrase, say, type Wording, worded } from "../domain/words.ts";
import type { Html, Page, Visit } from "./page.ts";
import { hidden, href } from "./parts.ts";
import { SECTIONS, type Section } from "./sections.ts";

export interface Notice {
  text: Wording;
  isProblem: boolean;
}

function document(language: Language, title: string, stylesheets: string[], body: Html): Html {
  return html`<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta name="robots" content="noindex">
    <title>${title} · Hintling</title>
    <link rel="icon" href="/assets/mascot.svg">
    ${["/assets/theme.css", ...stylesheets].map((url) => html`<link rel="stylesheet" href="${url}">`)}
  </head>
  <body>${body}</body>
</html>`;
}

/** A page for someone who is not signed in. It says nothing of any family. */
export function door(language: Language, heading: Phrase, content: Html): Html {
  return document(
    language,
    say(language, "people-parent-page"),
    ["/assets/door.css"],
    html`<main class="door"><img src="/assets/mascot.svg" alt="" width="120" height="120">
      <h1>${worded(language, heading)}</h1>${content}</main>`,
  );
}

function sectionLink(section: Section, isCurrent: boolean, waiting: number, language: Language): Html {
  const { label, icon, tabs, showsCount } = section;
  const count =
    showsCount && waiting > 0
      ? html`<span class="count">${waiting}<span class="unseen"> ${say(language, "page-waiting")}</span></span>`
      : null;
  return html`<a href="${href(tabs[0].path)}" aria-current="${String(isCurrent)}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg><span>${worded(language, label)}</span>${count}
  </a>`;
}

function noticeOf({ text: wording, isProblem }: Notice, language: Language): Html {
  const text = worded(language, wording);
  return isProblem
    ? html`<p class="notice problem" role="alert">${text}</p>`
    : html`<p class="notice done" role="status">${text}</p>`;
}

export function frame(visit: Visit, page: Page, content: Html, waiting: number, notice: Notice | null): Html {
  const { language } = visit;
  const here = page.under ?? page.path;
  const section = SECTIONS.find(({ tabs }) => tabs.some(({ path }) => path === here));
  const tabs = section?.tabs.map(
    ({ path, title }) =>
      html`<a href="${href(path)}" aria-current="${path === here ? "page" : "false"}">${worded(language, title)}</a>`,
  );
  return document(
    language,
    worded(language, page.title),
    ["frame.css", "cards.css", "records.css", "skills.css"].map((name) => href(`/assets/${name}`)),
    html`<a class="skip button" href="#main">${say(language, "page-skip")}</a>
    <header class="masthead">
      <a class="brand" href="${href("/")}"><img src="/assets/mascot.svg" alt="" width="40" height="40">Hintling</a>
      <nav class="sections" aria-label="${say(language, "page-sections")}">
        ${SECTIONS.map((one) => sectionLink(one, one === section, waiting, language))}
      </nav>
      <form method="post" action="${href("/leave")}">
        ${hidden({ csrf: visit.csrf })}<span>${visit.parent.name}</span><button>${say(language, "page-sign-out")}</button>
      </form>
    </header>
    <main id="main">
      <h1>${section && worded(language, section.label)}<span class="unseen">: ${worded(language, page.title)}</span></h1>
      <nav class="tabs" aria-label="${say(language, "page-pages")}">${tabs}</nav>
      ${notice && noticeOf(notice, language)}
      ${content}
    </main>`,
  );
}
