/** A Wednesday at noon, far from a digest, a month's end and a change of the clocks. No test reads today's date. */
const USUAL_START = "2026-11-04T12:00:00Z";
/** The longest debounce, an album's, is skipped. A routine's wait is not, or time would race while nothing happens. */
const LONGEST_SKIPPED_MS = 7000;

/**
 * A clock that runs at the real pace and can be moved, which wakes whoever waits for a time that has then passed.
 * With `skipsWaits` it moves itself to the end of each short wait. While it is held, only `advance` moves it.
 */
export function movableClock(start = USUAL_START) {
  const startMs = new Date(start).getTime();
  let origin = performance.now();
  let heldAt = null;
  let forwardMs = 0;
  let backwardMs = 0;
  const waits = new Set();

  function end(wait) {
    waits.delete(wait);
    clock.advance(Math.max(0, Math.ceil(wait.endsAt - clock.elapsedMs())));
    wait.wake();
  }

  function arm(wait) {
    clearTimeout(wait.timer);
    const leftMs = Math.max(0, wait.endsAt - clock.elapsedMs());
    if (heldAt !== null && leftMs > 0) return;
    wait.timer = setTimeout(end, wait.isSkipped ? 0 : leftMs, wait);
  }

  const clock = {
    skipsWaits: false,
    now: () => new Date(startMs + clock.elapsedMs() - backwardMs),
    elapsedMs: () => (heldAt ?? performance.now()) - origin + forwardMs,
    after(ms, wake) {
      const wait = { endsAt: clock.elapsedMs() + ms, wake, isSkipped: clock.skipsWaits && ms <= LONGEST_SKIPPED_MS };
      waits.add(wait);
      arm(wait);
      return () => waits.delete(wait) && clearTimeout(wait.timer);
    },
    advance(ms) {
      forwardMs += Math.max(0, ms);
      backwardMs += Math.max(0, -ms);
      for (const wait of waits) if (heldAt !== null || !wait.isSkipped) arm(wait);
    },
    hold() {
      heldAt ??= performance.now();
      for (const wait of waits) arm(wait);
    },
    release() {
      if (heldAt !== null) origin += performance.now() - heldAt;
      heldAt = null;
      for (const wait of waits) arm(wait);
    },
  };
  return clock;
}
