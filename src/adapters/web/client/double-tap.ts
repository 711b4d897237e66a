const DOUBLE_TAP_MS = 600;
const FINGER_PX = 24;

/** A tap can bring a new button under the finger, so a second on the same spot straight after presses nothing. */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | null = null;

  function sift(tap: MouseEvent): void {
    const isByKeyboard = tap.detail === 0;
    if (isByKeyboard || !(tap.target instanceof Element && tap.target.closest(".bubble button, .chips button"))) return;
    const isSecond =
      last !== null &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < FINGER_PX;
    if (isSecond) tap.stopPropagation();
    else last = tap;
  }

  document.addEventListener("click", sift, { capture: true });
}
