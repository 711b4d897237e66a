import type { Viewer, WebMessage } from "../../../domain/web-chat.ts";

const RETRY_MS = 2000;
/** The server speaks every 20 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 50_000;

/** Who is looking, and the chat that has changed. With no chat, any may have. */
export interface News extends Viewer {
  chatId: string | null;
  commands: string[];
}

interface Listeners {
  onViewer(news: News): void;
  onProgress(progress: { chatId: string; line: string }): void;
  onAlarm(alarm: Pick<WebMessage, "id" | "card">): void;
  onConnection(isUp: boolean): void;
}

/** Keeps the page's one event stream open, through restarts, sleep and lost signal. */
export function stayConnected({ onViewer, onProgress, onAlarm, onConnection }: Listeners): void {
  const otherTabs = new BroadcastChannel("hintling");
  let source: EventSource | undefined;
  let timer: number | undefined;

  function connectIn(ms: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(connect, ms);
  }

  function hear<T>(event: string, handle: (data: T) => void): void {
    source?.addEventListener(event, ({ data }) => {
      connectIn(SILENCE_MS);
      handle(JSON.parse(data));
    });
  }

  function connect(): void {
    source?.close();
    if (!document.hidden) otherTabs.postMessage("connected");
    source = new EventSource("/chat/events");
    connectIn(SILENCE_MS);
    source.addEventListener("open", () => onConnection(true));
    // A browser gives up for good on an error status, such as a proxy's during a restart, so the retry is our own.
    source.addEventListener("error", () => {
      source?.close();
      onConnection(false);
      connectIn(RETRY_MS);
    });
    hear("viewer", onViewer);
    hear("changed", onViewer);
    hear("progress", onProgress);
    hear("alarm", onAlarm);
    hear("beat", () => {});
    hear("unpaired", () => location.reload());
  }

  // A browser allows a site only six connections, so hidden tabs give theirs up to the one in use.
  otherTabs.addEventListener("message", () => {
    if (!document.hidden) return;
    clearTimeout(timer);
    source?.close();
  });
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connect();
  });
  connect();
}
