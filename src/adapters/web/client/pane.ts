import type { Language } from "../../../domain/language.ts";
import type { WebChat } from "../../../domain/web-chat.ts";
import { chatApi, type Message, Refusal } from "./api.ts";
import { createComposer, type Written } from "./composer.ts";
import { el } from "./dom.ts";
import { createSender } from "./sender.ts";
import { createShortcuts } from "./shortcuts.ts";
import { Thread } from "./thread.ts";
import { say } from "./words.ts";

interface PaneOptions {
  chat: WebChat;
  /** The language of whoever is looking, which in a try-out may not be the child's. */
  viewerLanguage: Language;
  commands: string[];
  isTryOut: boolean;
  isNewcomer: boolean;
  onUnread(): void;
  onMessage(message: Message): void;
}

export interface Pane {
  chat: WebChat;
  title: string;
  element: HTMLElement;
  thread: Thread;
  focus(): void;
  retryFailed(): void;
  closeChildForm(): void;
}

function heading(language: Language, name: string, isTryOut: boolean): { title: string; note: string } {
  if (!isTryOut) return { title: say(language, "client-own-chat"), note: say(language, "client-own-chat-note") };
  return { title: say(language, "client-try-out", { name }), note: say(language, "client-try-out-note", { name }) };
}

/** One chat: its messages, its chips and the box to write in. */
export function createPane({ chat, viewerLanguage, commands, isTryOut, isNewcomer, ...listeners }: PaneOptions): Pane {
  const { language } = chat;
  const api = chatApi(chat.id);
  const trouble = el("div", { class: "trouble", role: "alert" });

  function complain(text: string): void {
    trouble.textContent = text;
  }

  /** Whether it worked. If not, the person is told. */
  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    complain("");
    try {
      await work();
      return true;
    } catch (error) {
      complain(error instanceof Refusal ? error.message : say(language, "client-failed"));
      return false;
    }
  }

  const send = (written: Written): void => sender.send(written);
  const saveEdit = (id: string, text: string) => attempt(() => api.edit(id, text));
  const composer = createComposer({ language, hasKeypad: chat.role === "child", send, saveEdit, complain });
  const { reply, edit, focus, begin } = composer;
  const press = (...what: Parameters<typeof api.press>) => attempt(() => api.press(...what));
  const pane = { language, api, attempt, ...listeners, press, reply, edit, focus };
  const thread = new Thread(pane);
  const sender = createSender(pane, thread, chat.id);
  const shortcuts = createShortcuts({ chat, commands, isTryOut, isNewcomer, send, begin });

  const { title, note } = heading(viewerLanguage, chat.name, isTryOut);
  const isParents = isTryOut || chat.role === "parent";
  const element = el(
    "section",
    { class: `pane ${isTryOut ? "try-out" : "own"}`, lang: chat.language, "aria-label": isParents && title },
    el("header", { lang: viewerLanguage }, isParents && [el("h2", {}, title), el("p", {}, note)]),
    thread.element,
    trouble,
    shortcuts.element,
    composer.element,
  );
  return {
    chat,
    title,
    element,
    thread,
    focus,
    retryFailed: sender.retryFailed,
    closeChildForm: shortcuts.closeChildForm,
  };
}
