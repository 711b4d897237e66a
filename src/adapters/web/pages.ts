import { html } from "hono/html";
import type { Language, Translated } from "../../domain/language.ts";
import type { Invitee } from "../../domain/web-chat.ts";

/** `html` escapes every value that is set into it. */
type Html = ReturnType<typeof html>;

const CHILD_WELCOME: Translated<{ hello: string; about: string; start: string }> = {
  en: { hello: "Hi", about: "I'm Hintling, your homework buddy.", start: "Let's go" },
  es: { hello: "Hola", about: "Soy Hintling y te ayudo con los deberes.", start: "¡Vamos!" },
  fr: { hello: "Salut", about: "Je suis Hintling, et je t'aide pour tes devoirs.", start: "C'est parti" },
  de: { hello: "Hallo", about: "Ich bin Hintling und helfe dir bei den Hausaufgaben.", start: "Los geht's" },
};

const ADULT_WELCOME = {
  parent:
    "I help children with homework the way a good tutor does: with hints, not answers. You're joining as a parent.",
  adult: "I'm a homework buddy. You're joining as the family's trusted adult: I'll write if a child needs your help.",
};

const NEEDS_SCRIPT: Translated = {
  en: "The chat needs JavaScript. Please switch it on and load this page again.",
  es: "El chat necesita JavaScript. Actívalo y vuelve a cargar esta página.",
  fr: "Le chat a besoin de JavaScript. Active-le, puis recharge cette page.",
  de: "Der Chat braucht JavaScript. Schalte es ein und lade die Seite neu.",
};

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

function problem(text: string | undefined): Html | null {
  return text ? html`<p class="notice" role="alert" lang="en">${text}</p>` : null;
}

export function chatPage(language: Language): Html {
  return page(
    language,
    html`<link rel="stylesheet" href="/assets/chat.css">
    <link rel="stylesheet" href="/assets/cards.css">
    <script type="module" src="/assets/main.js"></script>`,
    html`<noscript><p class="notice">${NEEDS_SCRIPT[language]}</p></noscript>`,
  );
}

export function codePage({ refusal, isPaired }: { refusal?: string; isPaired?: boolean }): Html {
  return doorPage(
    "en",
    html`<h1>Hi, I'm Hintling</h1>
    <p>I'm a homework buddy. To come in, open the link that a parent gave you, or type your code.</p>
    ${problem(refusal)}
    <form method="post" action="/join">
      <label for="code">Your code</label>
      <input id="code" class="code" name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false">
      <button class="button primary">Come in</button>
    </form>
    ${isPaired ? html`<a href="/">Back to my chat</a>` : null}`,
  );
}

function displacement({ name, displaces }: Invitee): Html | null {
  if (displaces.length === 0) return null;
  const names = displaces.map((person) => person.name).join(" and ");
  const whose = name ? `${name}'s` : "yours";
  const parentPage = displaces.some(({ role }) => role === "parent") ? ": no alerts and no parent page here" : "";
  return html`${problem(
    `Going on makes this browser ${whose}, and signs ${names} out of it${parentPage}. ` +
      "To stay signed in, open this link on another device.",
  )}
  <a class="button primary" href="/" lang="en">Stay signed in as ${names}</a>`;
}

export function joinPage(invitee: Invitee, refusal?: string): Html {
  const { name, role, language, displaces } = invitee;
  const welcome = CHILD_WELCOME[language];
  const nameField = html`<label for="name">Your first name</label>
    <input id="name" name="name" required maxlength="40" autocomplete="given-name" autofocus>`;
  return doorPage(
    language,
    html`<h1>${name ? `${welcome.hello}, ${name}!` : "Hi, I'm Hintling"}</h1>
    <p>${role === "child" ? welcome.about : ADULT_WELCOME[role]}</p>
    ${displacement(invitee)}${problem(refusal)}
    <form method="post">
      ${name ? null : nameField}
      <button class="button ${displaces.length === 0 ? "primary" : ""}">${welcome.start}</button>
    </form>`,
  );
}
