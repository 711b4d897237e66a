import { newId, Refusal, type Unsent } from "./api.ts";
import { drawUnsent, type Setting } from "./card.ts";
import type { Written } from "./composer.ts";
import type { Thread } from "./thread.ts";
import { say } from "./words.ts";

interface Sender {
  /** Several files go as one album, with the text as the caption of the first. */
  send(written: Written): void;
  retryFailed(): void;
}

/** Sends a person's messages one at a time, in order. One that fails stays in the chat, and outlasts a reload. */
export function createSender(
  pane: Pick<Setting, "api" | "language"> & { focus(): void },
  thread: Thread,
  chatId: string,
): Sender {
  const storageKey = `unsent:${chatId}`;
  const unsent = new Map<string, Unsent>();
  const failed = new Set<Unsent>();
  let queue = Promise.resolve();

  function save(): void {
    sessionStorage.setItem(storageKey, JSON.stringify([...unsent.values()].filter(({ file }) => !file)));
  }

  function forget(message: Unsent): void {
    unsent.delete(message.id);
    failed.delete(message);
    save();
  }

  function fail(message: Unsent, error: unknown): void {
    failed.add(message);
    const failure = {
      reason: error instanceof Refusal ? error.message : say(pane.language, "client-not-sent"),
      retry: () => enqueue(message),
      remove() {
        forget(message);
        thread.remove(message.id);
        pane.focus();
      },
    };
    thread.showUnsent(message.id, "failed", drawUnsent(message, pane.language, failure));
  }

  function enqueue(message: Unsent): void {
    unsent.set(message.id, message);
    failed.delete(message);
    save();
    thread.showUnsent(message.id, "sending", drawUnsent(message, pane.language));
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
    send({ text, about, files = [] }) {
      const albumId = files.length > 1 ? newId() : undefined;
      enqueue({ id: newId(), text, about, albumId, file: files[0] });
      for (const file of files.slice(1)) enqueue({ id: newId(), text: "", albumId, file });
      thread.toEnd();
    },
    retryFailed: () => [...failed].forEach(enqueue),
  };
}
