import { button, el, mascot } from "./dom.js";
import { stayConnected } from "./live.js";
import { createPane } from "./pane.js";
import { wordsIn } from "./words.js";

/** A blip in the connection is not worth a banner. */
const OFFLINE_AFTER_MS = 3000;

const language = document.documentElement.lang;
const words = wordsIn(language);
const bar = el(
  "header",
  { class: "bar" },
  mascot(44),
  el("div", {}, el("h1", {}, "Hintling"), el("p", {}, words.tagline)),
);
const offline = el("div", { class: "offline", role: "status" });
const tabs = el("nav", { class: "tabs", "aria-label": "Chats", hidden: true });
const stage = el("main", { class: "panes" });
document.body.append(bar, offline, tabs, stage);

/** By chat id, the person's own first. */
const panes = new Map();
let offlineTimer;

function mark(className, chosen) {
  for (const pane of panes.values()) {
    for (const element of [pane.element, pane.tab]) element.classList.toggle(className, pane === chosen);
  }
}

/** A phone shows the chosen chat. A wide screen shows the parent's own, with the last child chosen beside it. */
function choose(chosen) {
  mark("chosen", chosen);
  if (chosen.isTryOut) mark("beside", chosen);
  for (const pane of panes.values()) pane.tab.setAttribute("aria-current", pane === chosen);
}

function showUnread() {
  let total = 0;
  for (const { thread, badge } of panes.values()) {
    badge.textContent = thread.unread.length || "";
    total += thread.unread.length;
  }
  document.title = total > 0 ? `(${total}) Hintling` : "Hintling";
}

function addPane(chat, { own, tryOuts, commands }) {
  const isTryOut = chat !== own;
  const pane = createPane({ chat, commands, isTryOut, isNewcomer: tryOuts.length === 0, onUnread: showUnread });
  const badge = el("span", { class: "badge" });
  const click = () => choose(panes.get(chat.id));
  const tab = button({ class: isTryOut ? "button" : "button own", click }, pane.title, badge);
  panes.set(chat.id, { ...pane, isTryOut, badge, tab });
  stage.append(pane.element);
  tabs.append(tab);
  pane.thread.catchUp();
  return panes.get(chat.id);
}

function start(viewer) {
  const pane = addPane(viewer.own, viewer);
  choose(pane);
  // On a touch screen, focus would throw the keyboard up over the chat.
  if (matchMedia("(pointer: fine)").matches) pane.focus();
  // A child who signed out by a slip of the thumb would need a new code.
  if (viewer.own.role === "child") return;
  const submit = (event) => confirm("Sign out? You'll need a new link to come back.") || event.preventDefault();
  bar.append(el("form", { method: "post", action: "/leave", submit }, el("button", { class: "quiet" }, "Sign out")));
}

/** A child was removed, a language changed, or another tab paired this browser with someone else. */
function isOutOfDate({ own, tryOuts }) {
  const languages = new Map([own, ...tryOuts].map((chat) => [chat.id, chat.language]));
  return [...panes.values()].some(({ chat }) => languages.get(chat.id) !== chat.language);
}

function onViewer(viewer) {
  if (isOutOfDate(viewer)) return location.reload();
  for (const { chat, thread } of panes.values()) {
    if (viewer.chatId === null || viewer.chatId === chat.id) thread.catchUp();
  }
  if (panes.size === 0) start(viewer);
  for (const chat of viewer.tryOuts.filter(({ id }) => !panes.has(id))) {
    const own = panes.get(viewer.own.id);
    own.closeChildForm();
    choose(own);
    mark("beside", addPane(chat, viewer));
  }
  tabs.hidden = panes.size === 1;
  document.body.classList.toggle("side-by-side", panes.size > 1);
}

function onConnection(isUp) {
  if (!isUp) {
    offlineTimer ??= setTimeout(() => offline.replaceChildren(words.offline), OFFLINE_AFTER_MS);
    return;
  }
  clearTimeout(offlineTimer);
  offlineTimer = undefined;
  offline.replaceChildren();
  for (const pane of panes.values()) pane.retryFailed();
}

stayConnected({
  onViewer,
  onConnection,
  onProgress: ({ chatId, line }) => panes.get(chatId)?.thread.showProgress(line),
});
