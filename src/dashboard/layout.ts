import { html } from "hono/html";
import type { Html, Page, Visit } from "./page.ts";
import { hidden, href } from "./parts.ts";
import { SECTIONS, type Section } from "./sections.ts";

export interface Notice {
  text: string;
  isProblem: boolean;
}

function document(title: string, stylesheets: string[], body: Html): Html {
  return html`<!doctype html>
<html lang="en-GB">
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
export function door(heading: string, content: Html): Html {
  return document(
    "Parent page",
    ["/assets/door.css"],
    html`<main class="door"><img src="/assets/mascot.svg" alt="" width="120" height="120">
      <h1>${heading}</h1>${content}</main>`,
  );
}

function sectionLink(section: Section, isCurrent: boolean, waiting: number): Html {
  const { label, icon, tabs, showsCount } = section;
  const count =
    showsCount && waiting > 0 ? html`<span class="count">${waiting}<span class="unseen"> waiting</span></span>` : null;
  return html`<a href="${href(tabs[0].path)}" aria-current="${String(isCurrent)}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg><span>${label}</span>${count}
  </a>`;
}

function noticeOf({ text, isProblem }: Notice): Html {
  return isProblem
    ? html`<p class="notice problem" role="alert">${text}</p>`
    : html`<p class="notice done" role="status">${text}</p>`;
}

export function frame(visit: Visit, page: Page, content: Html, waiting: number, notice: Notice | null): Html {
  const here = page.under ?? page.path;
  const section = SECTIONS.find(({ tabs }) => tabs.some(({ path }) => path === here));
  const tabs = section?.tabs.map(
    ({ path, title }) => html`<a href="${href(path)}" aria-current="${path === here ? "page" : "false"}">${title}</a>`,
  );
  return document(
    page.title,
    ["frame.css", "cards.css", "records.css"].map((name) => href(`/assets/${name}`)),
    html`<a class="skip button" href="#main">Skip to the page</a>
    <header class="masthead">
      <a class="brand" href="${href("/")}"><img src="/assets/mascot.svg" alt="" width="40" height="40">Hintling</a>
      <nav class="sections" aria-label="Sections">${SECTIONS.map((one) => sectionLink(one, one === section, waiting))}</nav>
      <form method="post" action="${href("/leave")}">
        ${hidden({ csrf: visit.csrf })}<span>${visit.parent.name}</span><button>Sign out</button>
      </form>
    </header>
    <main id="main">
      <h1>${section?.label}<span class="unseen">: ${page.title}</span></h1>
      <nav class="tabs" aria-label="Pages">${tabs}</nav>
      ${notice && noticeOf(notice)}
      ${content}
    </main>`,
  );
}
