import { type Blob, digitHeight, type Grey, letterLike } from "./ink.ts";

/** Digits are made this many pixels high, which suits both the search for signs and Tesseract. */
const DIGIT_PIXELS = 30;
const MOST_PIXELS = 16_000_000;
const LARGEST_TURN = 0.3;
const LARGEST_FAN = 0.2;

/** How the lines of text lie. */
interface Lie {
  /** In radians. */
  turn: number;
  /** How much steeper the lines are at the bottom than at the top, as when a phone is held to one side. */
  fan: number;
}

function steps(centre: number, reach: number, step: number): number[] {
  return Array.from({ length: 2 * Math.round(reach / step) + 1 }, (_, index) => centre - reach + index * step);
}

/** The lie in which the letters' feet fall into the fewest lines. */
function lieOf({ width, height }: Grey, blobs: Blob[]): Lie {
  const feet = letterLike(blobs).map(({ left, right, bottom }) => ({
    x: (left + right - width) / 2,
    y: bottom - height / 2,
  }));
  const band = digitHeight(blobs) / 5;
  function sharpness({ turn, fan }: Lie): number {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const counts = new Float32Array(Math.ceil((2 * (width + height)) / band));
    for (const { x, y } of feet) {
      const level = (y * cos - x * sin) / (1 + (fan * (x * cos + y * sin)) / height);
      const at = counts.length / 2 + level / band;
      const [index, share] = [Math.floor(at), at % 1];
      counts[index] = (counts[index] ?? 0) + 1 - share;
      counts[index + 1] = (counts[index + 1] ?? 0) + share;
    }
    return (
      counts.reduce((sum, count, index) => sum + (count + (counts[index + 1] ?? 0)) ** 2, 0) * (1 - 0.1 * Math.abs(fan))
    );
  }
  function best(turns: number[], fans: number[]): Lie {
    const scored = turns.flatMap((turn) => fans.map((fan) => ({ turn, fan, score: sharpness({ turn, fan }) })));
    return scored.reduce((a, b) => (b.score > a.score ? b : a));
  }
  const rough = best(steps(0, LARGEST_TURN, 0.005), steps(0, LARGEST_FAN, 0.04));
  return best(steps(rough.turn, 0.015, 0.001), steps(rough.fan, 0.05, 0.005));
}

/** A letter's nearest neighbour is beside it on the line. */
export function isSideways(blobs: Blob[]): boolean {
  const letters = blobs.filter(({ pixels }) => pixels.length > 25).slice(0, 1500);
  const middles = letters.map(({ left, right, top, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 }));
  const stacked = middles.filter((one) => {
    const distance = ({ x, y }: typeof one) => Math.hypot(x - one.x, y - one.y) || Number.POSITIVE_INFINITY;
    const nearest = middles.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return Math.abs(nearest.y - one.y) > Math.abs(nearest.x - one.x);
  });
  // A page of fractions has many that are stacked, even when it is upright.
  return stacked.length > 0.65 * middles.length;
}

/** Draws the page again with its lines level and its digits of a known height. */
export function straightened(grey: Grey, blobs: Blob[]): Grey {
  const { turn, fan } = lieOf(grey, blobs);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const across = grey.width * cos + grey.height * Math.abs(sin);
  const down = grey.height * cos + grey.width * Math.abs(sin);
  const zoom = Math.min(DIGIT_PIXELS / digitHeight(blobs), Math.sqrt(MOST_PIXELS / (across * down)));
  const [width, height] = [Math.round(across * zoom), Math.round(down * zoom)];
  const data = new Uint8Array(width * height).fill(255);
  for (let index = 0; index < data.length; index++) {
    const x = ((index % width) - width / 2) / zoom;
    const y = ((Math.floor(index / width) - height / 2) / zoom) * (1 + (fan * x) / grey.height);
    const [fromX, fromY] = [grey.width / 2 + x * cos - y * sin, grey.height / 2 + x * sin + y * cos];
    if (fromX >= 0 && fromY >= 0 && fromX < grey.width - 1 && fromY < grey.height - 1)
      data[index] = shadeAt(grey, fromX, fromY);
  }
  return { data, width, height };
}

function shadeAt({ data, width }: Grey, x: number, y: number): number {
  const index = Math.floor(y) * width + Math.floor(x);
  const along = (at: number) => (data[at] ?? 0) * (1 - (x % 1)) + (data[at + 1] ?? 0) * (x % 1);
  return along(index) * (1 - (y % 1)) + along(index + width) * (y % 1);
}
