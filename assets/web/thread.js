import { drawMessage } from "./card.js";
import { displayReporter } from "./displayed.js";
import { button, el, mascot, redraw } from "./dom.js";
import { followNews } from "./scroll.js";

const PROGRESS_MS = 30_000;
/** The position of a message that the server has yet to place. */
const UNPLACED = Number.MAX_SAFE_INTEGER;

/** One chat's messages on the screen, kept in step with the server. */
export class Thread {
  /** The buddy's new messages that have not been on screen, oldest first. */
  unread = [];
  #pane;
  #watch;
  #elements = new Map();
  /** The highest revision fetched, or null before the first page. */
  #revision = null;
  #oldest = 0;
  #fetching = Promise.resolve();
  #scroll;
  #progressTimer;
  // Earlier pages go outside the live region, so that a screen reader does not read them out as news.
  #earlier = el("div");
  #log;
  #older;
  #newer;
  #empty;
  #progress = el("p", { class: "progress", role: "status" });

  constructor(pane, emptyText) {
    const { words, api } = pane;
    this.#pane = pane;
    this.#watch = displayReporter(api, (element) =>
      this.#setUnread(this.unread.slice(this.unread.indexOf(element) + 1)),
    );
    this.#log = el("div", { role: "log", "aria-label": words.messages, "aria-live": "off" });
    this.#older = button({ class: "button older", hidden: true, click: () => this.#loadOlder() }, words.older);
    this.#newer = button({ class: "button primary newer", hidden: true, click: () => this.toEnd() }, words.newer);
    this.#empty = el("div", { class: "empty", hidden: true }, mascot(96), el("p", {}, emptyText));
    const thread = el("div", { class: "thread" }, this.#empty, this.#older, this.#earlier, this.#log, this.#progress);
    const scroller = { class: "scroller", tabindex: "0", role: "group", "aria-label": words.messages };
    this.element = el("div", scroller, thread, this.#newer);
    this.#scroll = followNews(this.element, thread);
  }

  /** Fetches all that has changed. A failure is made good by the next call, which the heartbeat brings. */
  catchUp() {
    this.#fetching = this.#fetching
      .then(() => (this.#revision === null ? this.#loadFirst() : this.#loadChanges()))
      .catch(() => {});
  }

  showProgress(line) {
    clearTimeout(this.#progressTimer);
    if (this.#progress.textContent !== line) this.#progress.textContent = line;
    if (line) this.#progressTimer = setTimeout(() => this.showProgress(""), PROGRESS_MS);
  }

  /** Shows a message that is on its way, unless the server's own copy has come. */
  showUnsent(id, state, children) {
    const element = this.#elements.get(id) ?? this.#add(id);
    if (element.dataset.revision) return;
    element.className = `message person ${state}`;
    redraw(element, children);
    if (!element.parentElement) this.#place(element, UNPLACED, this.#log);
  }

  remove(id) {
    this.#elements.get(id)?.remove();
    this.#elements.delete(id);
  }

  toEnd() {
    this.#scroll.follow();
  }

  #setUnread(unread) {
    this.unread = unread;
    this.#newer.hidden = unread.length === 0 || this.#scroll.isFollowing;
    this.#pane.onUnread();
  }

  async #loadFirst() {
    const messages = await this.#loadPage({}, this.#log);
    // An older message may have changed later still. Its revision is above this, so the next catch-up covers it.
    this.#revision = Math.max(0, ...messages.map(({ revision }) => revision));
    this.#empty.hidden = this.#elements.size > 0;
    setTimeout(() => this.#log.setAttribute("aria-live", "polite"), 100);
  }

  async #loadPage(range, parent) {
    const { messages, more } = await this.#pane.api.history(range);
    for (const message of messages) this.#show(message, parent);
    this.#older.hidden = !more;
    this.#oldest = more ? messages[0].position : 0;
    return messages;
  }

  async #loadOlder() {
    const anchor = this.element.querySelector(".message");
    const top = anchor.getBoundingClientRect().top;
    this.#scroll.isFollowing = false;
    await this.#pane.attempt(() => this.#loadPage({ before: this.#oldest }, this.#earlier));
    this.element.scrollTop += anchor.getBoundingClientRect().top - top;
    anchor.focus({ preventScroll: true });
  }

  async #loadChanges() {
    const { messages, more } = await this.#pane.api.history({ since: this.#revision });
    for (const message of messages) {
      this.#revision = message.revision;
      // A change to a message from before the pages in view waits until its page is asked for.
      if (message.position < this.#oldest && !this.#elements.has(message.id)) continue;
      const isNews = message.author === "buddy" && !this.#elements.has(message.id);
      const element = this.#show(message, this.#log);
      if (isNews) this.#announce(element);
    }
    if (more) await this.#loadChanges();
  }

  #announce(element) {
    element.classList.add("fresh");
    this.showProgress("");
    this.#setUnread([...this.unread, element]);
    if (this.#scroll.isFollowing) this.#scroll.follow(element);
  }

  #add(id) {
    const element = el("article", { tabindex: "-1", "data-id": id });
    this.#elements.set(id, element);
    this.#empty.hidden = true;
    return element;
  }

  #show(message, parent) {
    const element = this.#elements.get(message.id) ?? this.#add(message.id);
    if (Number(element.dataset.revision) >= message.revision) return element;
    element.dataset.revision = message.revision;
    element.classList.remove("sending", "failed");
    element.classList.add("message", message.author);
    redraw(element, drawMessage(message, this.#pane));
    this.#place(element, message.position, element.parentElement ?? parent);
    if (message.author === "buddy") this.#watch(element);
    return element;
  }

  #place(element, position, parent) {
    element.dataset.position = position;
    const next = [...parent.children].find(({ dataset }) => Number(dataset.position) > position) ?? null;
    // Moving an element, even to where it is, would drop its focus and have it read out again.
    if (!element.parentElement || element.nextElementSibling !== next) parent.insertBefore(element, next);
  }
}
