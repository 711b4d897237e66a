import { html } from "hono/html";
import type { Language } from "../../domain/language.ts";
import type { Invitee } from "../../domain/web-chat.ts";
import { type Phrase, phrase, say, worded } from "../../domain/words.ts";

/** `html` escapes every value that is set into it. */
type Html = ReturnType<typeof html>;

function page(language: Language, head: Html, body: Html): Html {
  return html`<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
    <meta name="robots" content="noindex">
    <meta name="theme-color" content="#fff8ee" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="#1b1a26" media="(prefers-color-scheme: dark)">
    <title>Hintling</title>
    <link rel="icon" href="/assets/mascot.svg">
    <link rel="apple-touch-icon" href="/assets/icon-192.png">
    <link rel="manifest" href="/assets/manifest.webmanifest">
    <link rel="stylesheet" href="/assets/theme.css">
    ${head}
  </head>
  <body>${body}</body>
</html>`;
}

function doorPage(language: Language, content: Html): Html {
  return page(
    language,
    html`<link rel="stylesheet" href="/assets/door.css">`,
    html`<main class="door"><img src="/assets/mascot.svg" alt="" width="120" height="120">${content}</main>`,
  );
}

function problem(language: Language, words: Phrase | undefined): Html | null {
  return words ? html`<p class="notice" role="alert">${worded(language, words)}</p>` : null;
}

export function chatPage(language: Language): Html {
  return page(
    language,
    html`<link rel="stylesheet" href="/assets/chat.css">
    <link rel="stylesheet" href="/assets/cards.css">
    <script type="module" src="/assets/main.js"></script>`,
    html`<noscript><p class="notice">${say(language, "web-needs-script")}</p></noscript>`,
  );
}

export function codePage(language: Language, { refusal, isPaired }: { refusal?: Phrase; isPaired?: boolean }): Html {
  return doorPage(
    language,
    html`<h1>${say(language, "web-hello")}</h1>
    <p>${say(language, "web-ask-for-code")}</p>
    ${problem(language, refusal)}
    <form method="post" action="/join">
      <label for="code">${say(language, "web-your-code")}</label>
      <input id="code" class="code" name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false">
      <button class="button primary">${say(language, "web-come-in")}</button>
    </form>
    ${isPaired ? html`<a href="/">${say(language, "web-back-to-chat")}</a>` : null}
    <p><small>${say(language, "web-locked-out")}</small></p>`,
  );
}

function displacement({ language, displaces }: Invitee): Html | null {
  if (displaces.length === 0) return null;
  const names = new Intl.ListFormat(language).format(displaces.map(({ name }) => name));
  const losesAlerts = displaces.some(({ role }) => role === "parent");
  return html`${problem(language, phrase(losesAlerts ? "web-displaces-parent" : "web-displaces", { names }))}
  <a class="button primary" href="/">${say(language, "web-stay-signed-in", { names })}</a>`;
}

export function joinPage(invitee: Invitee, refusal?: Phrase): Html {
  const { name, role, language, displaces } = invitee;
  const nameField = html`<label for="name">${say(language, "web-your-name")}</label>
    <input id="name" name="name" required maxlength="40" autocomplete="given-name" autofocus>`;
  return doorPage(
    language,
    html`<h1>${name ? say(language, "web-hello-name", { name }) : say(language, "web-hello")}</h1>
    <p>${say(language, `web-about-${role}`)}</p>
    ${displacement(invitee)}${problem(language, refusal)}
    <form method="post">
      ${name ? null : nameField}
      <button class="button ${displaces.length === 0 ? "primary" : ""}">${say(language, "web-start")}</button>
    </form>`,
  );
}

export function seenPromptPage(language: Language): Html {
  return doorPage(
    language,
    html`<h1>Hintling</h1>
    <p>${say(language, "ping-page-prompt")}</p>
    <form method="post"><button class="button primary">${say(language, "alert-seen-button")}</button></form>`,
  );
}

export function seenPage(language: Language, alert: string): Html {
  const lines = alert.split(/\n+/).map((line) => html`<p>${line}</p>`);
  return doorPage(language, html`<h1>${say(language, "alert-seen-by-you")}</h1>${lines}`);
}

export function deadLinkPage(language: Language): Html {
  return doorPage(language, html`<h1>Hintling</h1>${problem(language, phrase("ping-page-dead-link"))}`);
}
