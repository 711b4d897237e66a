const NEAR_END_PX = 60;
const MARGIN_PX = 8;

/** Keeps the newest message in view as pictures load and the keyboard opens, unless the reader has scrolled back. */
export function followNews(scroller, content) {
  /** A reply too long for the screen is shown from its top. */
  let newest;
  let placedAt = 0;

  const scroll = {
    isFollowing: true,
    follow(message) {
      scroll.isFollowing = true;
      newest = message;
      place();
    },
  };

  function place() {
    if (!scroll.isFollowing) return;
    scroller.scrollTop = newest ? newest.offsetTop - MARGIN_PX : scroller.scrollHeight;
    placedAt = scroller.scrollTop;
  }

  scroller.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    if (scrollTop === placedAt) return;
    scroll.isFollowing = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    newest = undefined;
    placedAt = scrollTop;
  });
  const resizes = new ResizeObserver(place);
  resizes.observe(content);
  resizes.observe(scroller);
  return scroll;
}
