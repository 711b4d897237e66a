import type { ChatApi } from "./api.ts";

const RETRY_MS = 3000;
const MOST_AT_ONCE = 200;

/** Tells the server which messages have been on a visible screen. Until then an alert counts as undelivered. */
export function displayReporter(api: ChatApi, onDisplayed: (message: Element) => void): (message: Element) => void {
  const unreported = new Set<string>();
  const watched = new Set<Element>();
  let isReporting = false;

  async function report(): Promise<void> {
    if (isReporting) return;
    isReporting = true;
    while (unreported.size > 0) {
      const ids = [...unreported].slice(0, MOST_AT_ONCE);
      for (const id of ids) unreported.delete(id);
      const answer = await api.displayed(ids).catch(() => null);
      if (answer?.recorded) continue;
      for (const id of ids) unreported.add(id);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    isReporting = false;
  }

  const observer = new IntersectionObserver((entries) => {
    if (document.hidden) return;
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      watched.delete(target);
      unreported.add(target.getAttribute("data-id") ?? "");
      onDisplayed(target);
    }
    report();
  });

  function watch(element: Element): void {
    watched.add(element);
    // Observing afresh makes it say where the element stands now.
    observer.unobserve(element);
    observer.observe(element);
  }

  document.addEventListener("visibilitychange", () => [...watched].forEach(watch));
  return watch;
}
