import { chatApi, Refusal } from "./api.js";
import { createComposer } from "./composer.js";
import { el } from "./dom.js";
import { createSender } from "./sender.js";
import { createShortcuts } from "./shortcuts.js";
import { Thread } from "./thread.js";
import { wordsIn } from "./words.js";

function heading({ name }, isTryOut) {
  if (!isTryOut) return { title: "Your chat", note: "Alerts and requests arrive here." };
  return { title: `Try ${name}'s chat`, note: `Write as ${name} would. ${name} won't see these messages.` };
}

/** One chat: its messages, its chips and the box to write in. */
export function createPane({ chat, commands, isTryOut, isNewcomer, onUnread }) {
  const words = wordsIn(chat.language);
  const api = chatApi(chat.id);
  const trouble = el("div", { class: "trouble", role: "alert" });

  function complain(text) {
    trouble.textContent = text;
  }

  /** Whether it worked. If not, the person is told. */
  async function attempt(work) {
    complain("");
    try {
      await work();
      return true;
    } catch (error) {
      complain(error instanceof Refusal ? error.message : words.failed);
      return false;
    }
  }

  const send = (message) => sender.send(message);
  const saveEdit = (id, text) => attempt(() => api.edit(id, text));
  const composer = createComposer({ words, send, saveEdit, complain });
  const { reply, edit, focus, begin } = composer;
  const press = (...what) => attempt(() => api.press(...what));
  const pane = { words, api, attempt, onUnread, press, reply, edit, focus };
  const thread = new Thread(pane, words.empty);
  const sender = createSender(pane, thread, chat.id);
  const shortcuts = createShortcuts({ chat, words, commands, isTryOut, isNewcomer, send, begin });

  const { title, note } = heading(chat, isTryOut);
  const isParents = isTryOut || chat.role === "parent";
  const element = el(
    "section",
    { class: `pane ${isTryOut ? "try-out" : "own"}`, lang: chat.language, "aria-label": isParents && title },
    el("header", { lang: "en" }, isParents && [el("h2", {}, title), el("p", {}, note)]),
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
