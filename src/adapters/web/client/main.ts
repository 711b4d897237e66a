import type { Language } from "../../../domain/language.ts";
import type { Viewer, WebChat } from "../../../domain/web-chat.ts";
import { type Alarm, createAlarm } from "./alarm.ts";
import { chatApi } from "./api.ts";
import { button, el, mascot } from "./dom.ts";
import { ignoreDoubleTaps } from "./double-tap.ts";
import { type News, stayConnected } from "./live.ts";
import { createPane, type Pane } from "./pane.ts";
import { say } from "./words.ts";

/** A blip in the connection is not worth a banner. */
const OFFLINE_AFTER_MS = 3000;

interface TabbedPane extends Pane {
  isTryOut: boolean;
  tab: HTMLElement;
  badge: HTMLElement;
}

const language = document.documentElement.lang as Language;
const usualFace = mascot(44);
const face = el("span", { class: "face", "aria-hidden": "true" }, usualFace);
const name = el("h1", {}, "Hintling");
const bar = el("header", { class: "bar" }, face, el("div", {}, name, el("p", {}, say(language, "client-tagline"))));
const offline = el("div", { class: "offline", role: "status" });
const tabs = el("nav", { class: "tabs", "aria-label": say(language, "client-chats"), hidden: true });
const stage = el("main", { class: "panes" });
document.body.append(bar, offline, tabs, stage);
ignoreDoubleTaps();

/** By chat id, the person's own first. */
const panes = new Map<string, TabbedPane>();
let alarm: Alarm | undefined;
let offlineTimer: number | undefined;

function mark(className: string, chosen: TabbedPane): void {
  for (const pane of panes.values()) {
    for (const element of [pane.element, pane.tab]) element.classList.toggle(className, pane === chosen);
  }
}

/** A phone shows the chosen chat. A wide screen shows the parent's own, with the last child chosen beside it. */
function choose(chosen: TabbedPane): void {
  mark("chosen", chosen);
  if (chosen.isTryOut) mark("beside", chosen);
  for (const pane of panes.values()) pane.tab.setAttribute("aria-current", String(pane === chosen));
}

function showUnread(): void {
  let total = 0;
  for (const { thread, badge } of panes.values()) {
    badge.textContent = String(thread.unread.length || "");
    total += thread.unread.length;
  }
  document.title = alarm?.title() ?? (total > 0 ? `(${total}) Hintling` : "Hintling");
}

function addPane(chat: WebChat, { own, tryOuts, commands }: News): TabbedPane {
  const isTryOut = chat !== own;
  const pane = createPane({
    chat,
    viewerLanguage: language,
    commands,
    isTryOut,
    isNewcomer: tryOuts.length === 0,
    onUnread: showUnread,
    onMessage: (message) => alarm?.notice(message),
  });
  const badge = el("span", { class: "badge" });
  const click = (): void => choose(tabbed);
  const tab = button({ class: isTryOut ? "button" : "button own", click }, pane.title, badge);
  const tabbed = { ...pane, isTryOut, badge, tab };
  panes.set(chat.id, tabbed);
  stage.append(pane.element);
  tabs.append(tab);
  pane.thread.catchUp();
  return tabbed;
}

function start(viewer: News): TabbedPane {
  if (viewer.own.role !== "child") {
    alarm = createAlarm(chatApi(viewer.own.id), language, showUnread);
    document.body.prepend(alarm.element);
  }
  const pane = addPane(viewer.own, viewer);
  choose(pane);
  // On a touch screen, focus would throw the keyboard up over the chat.
  if (matchMedia("(pointer: fine)").matches) pane.focus();
  // A child who signed out by a slip of the thumb would need a new code.
  if (viewer.own.role !== "child") bar.append(signOutForm());
  return pane;
}

function signOutForm(): HTMLElement {
  const submit = (event: Event) => confirm(say(language, "client-sign-out-sure")) || event.preventDefault();
  const leave = el("button", { class: "quiet" }, say(language, "client-sign-out"));
  return el("form", { method: "post", action: "/leave", submit }, leave);
}

/** A child was removed, a language changed, or another tab paired this browser with someone else. */
function isOutOfDate({ own, tryOuts }: Viewer): boolean {
  const languages = new Map([own, ...tryOuts].map((chat) => [chat.id, chat.language]));
  return [...panes.values()].some(({ chat }) => languages.get(chat.id) !== chat.language);
}

function showBuddy({ buddy }: WebChat): void {
  if (!buddy) return;
  name.textContent = buddy.name;
  face.replaceChildren(buddy.face ?? usualFace);
}

function onViewer(viewer: News): void {
  if (isOutOfDate(viewer)) {
    location.reload();
    return;
  }
  for (const { chat, thread } of panes.values()) {
    if (viewer.chatId === null || viewer.chatId === chat.id) thread.catchUp();
  }
  showBuddy(viewer.own);
  const own = panes.get(viewer.own.id) ?? start(viewer);
  for (const chat of viewer.tryOuts.filter(({ id }) => !panes.has(id))) {
    own.closeChildForm();
    choose(own);
    mark("beside", addPane(chat, viewer));
  }
  tabs.hidden = panes.size === 1;
  document.body.classList.toggle("side-by-side", panes.size > 1);
}

function onConnection(isUp: boolean): void {
  if (!isUp) {
    offlineTimer ??= window.setTimeout(
      () => offline.replaceChildren(say(language, "client-offline")),
      OFFLINE_AFTER_MS,
    );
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
  onAlarm: (unstored) => alarm?.notice(unstored),
  onProgress: ({ chatId, line }) => panes.get(chatId)?.thread.showProgress(line),
});
