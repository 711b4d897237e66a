/** A clock that runs at the real pace and can be moved. */
export function movableClock(start) {
  let offset = start ? new Date(start).getTime() - Date.now() : 0;
  return {
    now: () => new Date(Date.now() + offset),
    advance(ms) {
      offset += ms;
    },
  };
}
