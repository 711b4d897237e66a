const NEAR_END_PX = 60;
const MARGIN_PX = 8;

export interface Scroll {
  isFollowing: boolean;
  /** Goes to the top of this message, or with none to the end. */
  follow(message?: HTMLElement): void;
}

/** Keeps the newest message in view as pictures load and the keyboard opens, unless the reader has scrolled back. */
export function followNews(scroller: HTMLElement, content: HTMLElement): Scroll {
  /** A reply too long for the screen is shown from its top. */
  let newest: HTMLElement | undefined;
  let placedAt = 0;

  const scroll: Scroll = {
    isFollowing: true,
    follow(message) {
      scroll.isFollowing = true;
      newest = message;
      place();
    },
  };

  function place(): void {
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
