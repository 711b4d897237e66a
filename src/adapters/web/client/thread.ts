import type { Range } from "../../../domain/web-chat.ts";
import type { Message } from "./api.ts";
import { drawMessage, type Setting } from "./card.ts";
import { displayReporter } from "./displayed.ts";
import { button, el, mascot, redraw } from "./dom.ts";
import { followNews, type Scroll } from "./scroll.ts";
import { dictate } from "./voice.ts";
import { say } from "./words.ts";

const PROGRESS_MS = 30_000;
/** The position of a message that the server has yet to place. */
const UNPLACED = Number.MAX_SAFE_INTEGER;

interface Surround extends Setting {
  /** Whether it worked. If not, the person is told. */
  attempt(work: () => Promise<unknown>): Promise<boolean>;
  onUnread(): void;
  onMessage(message: Message): void;
}

/** One chat's messages on the screen, kept in step with the server. */
export class Thread {
  /** The buddy's new messages that have not been on screen, oldest first. */
  unread: Element[] = [];
  readonly element: HTMLElement;
  #pane: Surround;
  #watch: (message: Element) => void;
  #elements = new Map<string, HTMLElement>();
  /** The highest revision fetched, or null before the first page. */
  #revision: number | null = null;
  #oldest = 0;
  #fetching = Promise.resolve();
  #scroll: Scroll;
  #progressTimer: number | undefined;
  // Earlier pages go outside the live region, so that a screen reader does not read them out as news.
  #earlier = el("div");
  #log: HTMLElement;
  #older: HTMLElement;
  #newer: HTMLElement;
  #empty: HTMLElement;
  #progress = el("p", { class: "progress", role: "status" });

  constructor(pane: Surround) {
    const { language, api } = pane;
    this.#pane = pane;
    this.#watch = displayReporter(api, (element) =>
      this.#setUnread(this.unread.slice(this.unread.indexOf(element) + 1)),
    );
    this.#log = el("div", { role: "log", "aria-label": say(language, "client-messages"), "aria-live": "off" });
    this.#older = button(
      { class: "button older", hidden: true, click: () => this.#loadOlder() },
      say(language, "client-older"),
    );
    this.#newer = button(
      { class: "button primary newer", hidden: true, click: () => this.toEnd() },
      say(language, "client-newer"),
    );
    this.#empty = el("div", { class: "empty", hidden: true }, mascot(96), el("p", {}, say(language, "client-empty")));
    const thread = el("div", { class: "thread" }, this.#empty, this.#older, this.#earlier, this.#log, this.#progress);
    const scroller = {
      class: "scroller",
      tabindex: "0",
      role: "group",
      "aria-label": say(language, "client-messages"),
    };
    this.element = el("div", scroller, thread, this.#newer);
    this.#scroll = followNews(this.element, thread);
  }

  /** Fetches all that has changed. A failure is made good by the next call, which the heartbeat brings. */
  catchUp(): void {
    this.#fetching = this.#fetching
      .then(() => (this.#revision === null ? this.#loadFirst() : this.#loadChanges()))
      .catch(() => {});
  }

  showProgress(line: string): void {
    clearTimeout(this.#progressTimer);
    if (this.#progress.textContent !== line) this.#progress.textContent = line;
    if (line) this.#progressTimer = window.setTimeout(() => this.showProgress(""), PROGRESS_MS);
  }

  /** Shows a message that is on its way, unless the server's own copy has come. */
  showUnsent(id: string, state: "sending" | "failed", children: Node[]): void {
    const element = this.#elements.get(id) ?? this.#add(id);
    if (element.dataset.revision) return;
    element.className = `message person ${state}`;
    redraw(element, children);
    if (!element.parentElement) this.#place(element, UNPLACED, this.#log);
  }

  remove(id: string): void {
    this.#elements.get(id)?.remove();
    this.#elements.delete(id);
  }

  toEnd(): void {
    this.#scroll.follow();
  }

  #setUnread(unread: Element[]): void {
    this.unread = unread;
    this.#newer.hidden = unread.length === 0 || this.#scroll.isFollowing;
    this.#pane.onUnread();
  }

  async #loadFirst(): Promise<void> {
    const messages = await this.#loadPage({}, this.#log);
    // An older message may have changed later still. Its revision is above this, so the next catch-up covers it.
    this.#revision = Math.max(0, ...messages.map(({ revision }) => revision));
    this.#empty.hidden = this.#elements.size > 0;
    setTimeout(() => this.#log.setAttribute("aria-live", "polite"), 100);
  }

  async #loadPage(range: Range, parent: HTMLElement): Promise<Message[]> {
    const { messages, more } = await this.#pane.api.history(range);
    for (const message of messages) this.#show(message, parent);
    this.#older.hidden = !more;
    this.#oldest = more ? (messages[0]?.position ?? 0) : 0;
    return messages;
  }

  async #loadOlder(): Promise<void> {
    const anchor = this.element.querySelector<HTMLElement>(".message");
    if (!anchor) return;
    const top = anchor.getBoundingClientRect().top;
    this.#scroll.isFollowing = false;
    await this.#pane.attempt(() => this.#loadPage({ before: this.#oldest }, this.#earlier));
    this.element.scrollTop += anchor.getBoundingClientRect().top - top;
    anchor.focus({ preventScroll: true });
  }

  async #loadChanges(): Promise<void> {
    const { messages, more } = await this.#pane.api.history({ since: this.#revision ?? 0 });
    for (const message of messages) {
      this.#revision = message.revision;
      // A change to a message from before the pages in view waits until its page is asked for.
      if (message.position < this.#oldest && !this.#elements.has(message.id)) continue;
      const isNews = message.author === "buddy" && !this.#elements.has(message.id);
      const element = this.#show(message, this.#log);
      if (!isNews) continue;
      this.#announce(element);
      dictate(message.card, this.#pane.language);
    }
    if (more) await this.#loadChanges();
  }

  #announce(element: HTMLElement): void {
    element.classList.add("fresh");
    this.showProgress("");
    this.#setUnread([...this.unread, element]);
    if (this.#scroll.isFollowing) this.#scroll.follow(element);
  }

  #add(id: string): HTMLElement {
    const element = el("article", { tabindex: "-1", "data-id": id });
    this.#elements.set(id, element);
    this.#empty.hidden = true;
    return element;
  }

  #show(message: Message, parent: HTMLElement): HTMLElement {
    const element = this.#elements.get(message.id) ?? this.#add(message.id);
    if (Number(element.dataset.revision) >= message.revision) return element;
    element.dataset.revision = String(message.revision);
    element.classList.remove("sending", "failed");
    element.classList.add("message", message.author);
    redraw(element, drawMessage(message, this.#pane));
    this.#place(element, message.position, element.parentElement ?? parent);
    if (message.author === "buddy") this.#watch(element);
    this.#pane.onMessage(message);
    return element;
  }

  #place(element: HTMLElement, position: number, parent: HTMLElement): void {
    element.dataset.position = String(position);
    const next = [...parent.children].find((other) => Number(other.getAttribute("data-position")) > position) ?? null;
    // Moving an element, even to where it is, would drop its focus and have it read out again.
    if (!element.parentElement || element.nextElementSibling !== next) parent.insertBefore(element, next);
  }
}
