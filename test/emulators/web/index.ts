import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Platform, SayOptions, User } from "../platform.ts";
import { Browser, noticeOn } from "./browser.ts";
import { Chat } from "./chat.ts";

const RECONNECT_MS = 100;
const START = /^\s*\/start\s+(.+)$/is;

/** A person with a browser of their own, who keeps the chat page open once they are paired. */
export class WebUser extends Chat implements User {
  readonly name: string;
  isPaired = false;
  #isVisible = true;
  readonly #tryOuts = new Map<string, Chat>();
  #page = new AbortController();

  constructor(name: string, baseUrl: () => string) {
    super(name, new Browser(baseUrl));
    this.name = name;
  }

  /** With no device there is only the code form, so what the page says to a stranger arrives as a message. */
  override async say(text: string, options?: SayOptions): Promise<string> {
    if (this.isPaired) return super.say(text, options);
    const code = text.match(START)?.[1];
    const page = await (code ? this.browser.submit("/join", { code }) : this.browser.request("/"));
    if (code && page.ok) await this.join(page.url);
    else await this.#notice(page);
    return randomUUID();
  }

  /** Presses the button on a join link's page. */
  async join(link: string): Promise<void> {
    const page = await this.browser.submit(new URL(link).pathname, { name: this.name });
    if (!page.ok) return this.#notice(page);
    this.closePage();
    await this.openPage();
  }

  /** Resolves once the page is connected and has caught up. It reconnects until it is closed or unpaired. */
  openPage(): Promise<void> {
    this.#page = new AbortController();
    return new Promise((ready) => void this.#follow(this.#page.signal, ready));
  }

  closePage(): void {
    this.#page.abort();
  }

  /** A hidden tab still gets messages, and displays none until it is shown. */
  async setVisible(isVisible: boolean): Promise<void> {
    this.#isVisible = isVisible;
    if (isVisible) await this.reportDisplayed();
  }

  /** A parent's try-out of a child's chat. It is there once the reply to /addchild has arrived. */
  tryOut(childName: string): Chat {
    const chat = this.#tryOuts.get(childName);
    if (!chat) throw new Error(`${this.name}'s page has no try-out for ${childName}.`);
    return chat;
  }

  /** The nearest thing on the web: signing out. */
  async blockBot(): Promise<void> {
    await this.browser.submit("/leave");
    this.isPaired = false;
  }

  async #notice(page: Response): Promise<void> {
    const text = noticeOn(await page.text());
    this.show({ id: randomUUID(), text, buttons: [], files: [], pictures: [], folded: null });
  }

  async #follow(closed: AbortSignal, ready: () => void): Promise<void> {
    while (!closed.aborted) {
      try {
        for await (const { event, data } of this.browser.events("/chat/events", closed)) {
          this.isPaired = event !== "unpaired";
          if (this.isPaired) await this.#hear(event, data);
          ready();
          if (!this.isPaired) return;
        }
      } catch {
        // The server is restarting, or the page was closed.
      }
      await sleep(RECONNECT_MS);
    }
  }

  async #hear(event: string, data): Promise<void> {
    if (event === "beat") return;
    if (event === "alarm") {
      return this.show({ id: data.id, text: data.card.text, buttons: [], files: [], pictures: [], folded: null });
    }
    if (event !== "progress") {
      this.open(data.own.id);
      for (const { id, name } of data.tryOuts) {
        if (!this.#tryOuts.has(name)) this.#tryOuts.set(name, new Chat(`${this.name} as ${name}`, this.browser));
        this.tryOut(name).open(id);
      }
    }
    const live = event === "progress" ? null : [data.own, ...data.tryOuts].map(({ id }) => id);
    for (const chat of [this, ...this.#tryOuts.values()]) {
      if (data.chatId ? chat.id !== data.chatId : !live.includes(chat.id)) continue;
      if (event === "progress") chat.progress.push(data.line);
      else await chat.catchUp();
      if (this.#isVisible) void chat.reportDisplayed();
    }
  }
}

export interface WebPlatform extends Platform {
  user(name: string): WebUser;
}

/** Browsers that reach Hintling over HTTP. Give a function when its address is known later, or changes on a restart. */
export async function startWebPlatform(baseUrl: string | (() => string)): Promise<WebPlatform> {
  const users = new Map<string, WebUser>();
  const locate = typeof baseUrl === "string" ? () => baseUrl : baseUrl;
  return {
    name: "web",
    settings: {},
    user(name) {
      if (!users.has(name)) users.set(name, new WebUser(name, locate));
      return users.get(name);
    },
    group() {
      throw new Error("The web chat has no groups.");
    },
    async close() {
      for (const user of users.values()) user.closePage();
    },
  };
}
