import { newId, Refusal } from "./api.js";
import { drawUnsent } from "./card.js";

/** Sends a person's messages one at a time, in order. One that fails stays in the chat, and outlasts a reload. */
export function createSender(pane, thread, chatId) {
  const storageKey = `unsent:${chatId}`;
  const unsent = new Map();
  const failed = new Set();
  let queue = Promise.resolve();

  function save() {
    sessionStorage.setItem(storageKey, JSON.stringify([...unsent.values()].filter(({ file }) => !file)));
  }

  function forget(message) {
    unsent.delete(message.id);
    failed.delete(message);
    save();
  }

  function fail(message, error) {
    failed.add(message);
    const failure = {
      reason: error instanceof Refusal ? error.message : pane.words.notSent,
      retry: () => enqueue(message),
      remove() {
        forget(message);
        thread.remove(message.id);
        pane.focus();
      },
    };
    thread.showUnsent(message.id, "failed", drawUnsent(message, pane, failure));
  }

  function enqueue(message) {
    unsent.set(message.id, message);
    failed.delete(message);
    save();
    thread.showUnsent(message.id, "sending", drawUnsent(message, pane));
    queue = queue.then(async () => {
      try {
        await pane.api.send(message);
        forget(message);
        thread.catchUp();
      } catch (error) {
        fail(message, error);
      }
    });
  }

  JSON.parse(sessionStorage.getItem(storageKey) ?? "[]").forEach(enqueue);

  return {
    /** Several files go as one album, with the text as the caption of the first. */
    send({ text, about, files = [] }) {
      const albumId = files.length > 1 ? newId() : undefined;
      enqueue({ id: newId(), text, about, albumId, file: files[0] });
      for (const file of files.slice(1)) enqueue({ id: newId(), text: "", albumId, file });
      thread.toEnd();
    },
    retryFailed: () => [...failed].forEach(enqueue),
  };
}
