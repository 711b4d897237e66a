/** The longest debounce, an album's, is skipped. A routine's wait is not, or time would race while nothing happens. */
const LONGEST_SKIPPED_MS = 7000;

/**
 * A clock that runs at the real pace and can be moved, which wakes whoever waits for a time that has then passed.
 * With `skipsWaits` it moves itself to the end of each short wait.
 */
export function movableClock(start) {
  const offset = start ? new Date(start).getTime() - Date.now() : 0;
  let movedMs = 0;
  let forwardMs = 0;
  const waits = new Set();

  function arm(wait, realMs = wait.endsAt - clock.elapsedMs()) {
    clearTimeout(wait.timer);
    wait.timer = setTimeout(
      () => {
        waits.delete(wait);
        clock.advance(Math.max(0, Math.ceil(wait.endsAt - clock.elapsedMs())));
        wait.wake();
      },
      Math.max(0, realMs),
    );
  }

  const clock = {
    skipsWaits: false,
    now: () => new Date(Date.now() + offset + movedMs),
    elapsedMs: () => performance.now() + forwardMs,
    after(ms, wake) {
      const wait = { endsAt: clock.elapsedMs() + ms, wake, isSkipped: clock.skipsWaits && ms <= LONGEST_SKIPPED_MS };
      waits.add(wait);
      arm(wait, wait.isSkipped ? 0 : ms);
      return () => waits.delete(wait) && clearTimeout(wait.timer);
    },
    advance(ms) {
      movedMs += ms;
      forwardMs += Math.max(0, ms);
      for (const wait of waits) if (!wait.isSkipped) arm(wait);
    },
  };
  return clock;
}
