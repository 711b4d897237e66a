import { type Blob, heightOf, widthOf } from "./ink.ts";
import { overlap, type Rule, spanOf } from "./marks.ts";
import { isBar, isCross, isDot, isEmptyBox, isPlus, isRoot } from "./shapes.ts";

// Tesseract has no ÷ or √, often drops a + or −, and knows nothing of fractions, so these are found by their shape.
// Distances are in digit heights.

/** A child's writing is large. Anything taller is a border or a drawing. */
const TALLEST_LETTER = 6;
const LONGEST_SIGN = 1.35;

/** `y` is its middle. */
export interface Sign extends Rule {
  text: string;
}

function middleOf({ top, bottom }: Blob): number {
  return (top + bottom) / 2;
}

/** Sorts a page's ink into signs, rules and what is left to be read. */
export class Signs {
  readonly signs: Sign[] = [];
  readonly rules: Rule[] = [];
  /** What is over or under a bar, which must not be read with the line beside it. */
  readonly terms: Blob[][] = [];
  readonly rest: Set<Blob>;
  readonly #unit: number;

  constructor(blobs: Blob[], unit: number, stride: number) {
    this.#unit = unit;
    this.rest = new Set(
      blobs.filter(
        (blob) => heightOf(blob) < Math.min(TALLEST_LETTER * unit, 2.5 * unit + 2 * widthOf(blob)) || isBar(blob, unit),
      ),
    );
    for (const blob of this.rest) {
      if (isPlus(blob, unit, stride)) this.#sign("+", [blob]);
      else if (isCross(blob, unit, stride) && this.#standsApart(blob)) this.#sign("x", [blob]);
      if (widthOf(blob) < 0.9 * unit || heightOf(blob) < 0.9 * unit) continue;
      if (isEmptyBox(blob, stride)) this.#rule(blob, blob.bottom);
      else if (isRoot(blob, stride)) this.#readRoot(blob);
    }
    const bars = [...this.rest].filter((blob) => isBar(blob, unit)).sort((a, b) => widthOf(a) - widthOf(b));
    for (const bar of bars) {
      if (this.rest.has(bar)) this.#readBar(bar);
    }
  }

  #standsApart(blob: Blob): boolean {
    const isNear = (other: Blob) =>
      overlap(other, blob) > -0.24 * this.#unit && other.top < blob.bottom && other.bottom > blob.top;
    return ![...this.rest].some((other) => other !== blob && isNear(other));
  }

  #take(blobs: Blob[]): Blob[] {
    for (const blob of blobs) this.rest.delete(blob);
    return blobs;
  }

  #sign(text: string, parts: Blob[]): void {
    const y = this.#take(parts).reduce((sum, part) => sum + middleOf(part), 0) / parts.length;
    this.signs.push({ ...spanOf(parts), text, y });
  }

  #rule(blob: Blob, y: number): void {
    this.rules.push({ ...spanOf(this.#take([blob])), y });
  }

  #readRoot(root: Blob): void {
    const slack = 0.3 * this.#unit;
    const inside = [...this.rest].filter(
      ({ left, right, top, bottom }) =>
        left > root.left + slack && right < root.right + slack && top > root.top && bottom < root.bottom + slack,
    );
    if (!inside.some((blob) => heightOf(blob) > 0.5 * this.#unit)) return;
    const { left } = spanOf(inside);
    this.signs.push({ text: "√", left: root.left, right: left, y: middleOf(root) });
    this.rules.push({ left, right: root.right, y: root.top });
    this.terms.push(this.#take([root, ...inside]).slice(1));
  }

  #readBar(bar: Blob): void {
    const unit = this.#unit;
    const y = middleOf(bar);
    const near = [...this.rest].filter(
      (blob) => blob !== bar && overlap(blob, bar) > 0.5 * Math.min(widthOf(blob), widthOf(bar)),
    );
    const side = (gapTo: (blob: Blob) => number) => {
      const touching = near.filter((blob) => gapTo(blob) > 0 && gapTo(blob) < unit);
      const reach = Math.min(...touching.map(gapTo)) + 0.75 * unit;
      return near.filter((blob) => touching.length > 0 && gapTo(blob) > 0 && gapTo(blob) < reach);
    };
    const [above, below] = [side(({ bottom }) => y - bottom), side(({ top }) => top - y)];
    const isClose = (blob: Blob) =>
      Math.abs(middleOf(blob) - y) < 0.6 * unit && Math.abs(blob.left + blob.right - bar.left - bar.right) < 0.3 * unit;
    const isTerm = (blobs: Blob[]) =>
      blobs.length > 0 &&
      Math.max(...blobs.map(({ bottom }) => bottom)) - Math.min(...blobs.map(({ top }) => top)) > 0.4 * unit &&
      blobs.every(({ left, right }) => left > bar.left - 0.25 * unit && right < bar.right + 0.25 * unit) &&
      Math.abs(spanOf(blobs).left + spanOf(blobs).right - bar.left - bar.right) < 0.5 * unit;

    const isShort = widthOf(bar) < LONGEST_SIGN * unit;
    const twin = near.find(
      (blob) => isClose(blob) && isBar(blob, unit) && Math.abs(widthOf(blob) / widthOf(bar) - 1) < 0.3,
    );
    const dots = near.filter((blob) => isClose(blob) && isDot(blob, unit));
    if (isShort && twin && widthOf(bar) > 0.5 * unit) {
      this.#sign("=", [bar, twin]);
    } else if (isShort && dots.length === 2 && widthOf(bar) > 0.55 * unit) {
      this.#sign("÷", [bar, ...dots]);
    } else if (isTerm(above) && isTerm(below) && widthOf(bar) < widthOf(spanOf([...above, ...below])) + 2 * unit) {
      this.terms.push(this.#take(above), this.#take(below));
      this.#rule(bar, y);
    } else if (!isShort) {
      this.#rule(bar, y);
    } else if (widthOf(bar) > 0.42 * unit && !near.some((blob) => Math.abs(middleOf(blob) - y) < 0.7 * unit)) {
      this.#sign("−", [bar]);
    }
  }
}
