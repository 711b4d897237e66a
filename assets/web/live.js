const RETRY_MS = 2000;
/** The server speaks every 20 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 50_000;

/** Keeps the page's one event stream open, through restarts, sleep and lost signal. */
export function stayConnected({ onViewer, onProgress, onConnection }) {
  const otherTabs = new BroadcastChannel("hintling");
  let source;
  let timer;

  function connectIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  function hear(event, handle) {
    source.addEventListener(event, ({ data }) => {
      connectIn(SILENCE_MS);
      handle(JSON.parse(data));
    });
  }

  function connect() {
    source?.close();
    if (!document.hidden) otherTabs.postMessage("connected");
    source = new EventSource("/chat/events");
    connectIn(SILENCE_MS);
    source.addEventListener("open", () => onConnection(true));
    // A browser gives up for good on an error status, such as a proxy's during a restart, so the retry is our own.
    source.addEventListener("error", () => {
      source.close();
      onConnection(false);
      connectIn(RETRY_MS);
    });
    hear("viewer", onViewer);
    hear("changed", onViewer);
    hear("progress", onProgress);
    hear("beat", () => {});
    hear("unpaired", () => location.reload());
  }

  // A browser allows a site only six connections, so hidden tabs give theirs up to the one in use.
  otherTabs.addEventListener("message", () => {
    if (!document.hidden) return;
    clearTimeout(timer);
    source.close();
  });
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connect();
  });
  connect();
}
