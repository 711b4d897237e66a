// A PDF and a photo both come down to marks and rules, and are laid out by the same code. Distances grow downwards.

export interface Span {
  left: number;
  right: number;
}

/** Some text on one baseline, in one size. */
export interface Mark extends Span {
  text: string;
  baseline: number;
  /** The font size. Every distance is judged in it. */
  size: number;
  sure: boolean;
  /** Set for a fraction, whose baseline is that of the line it stands in. */
  stack?: { top: number; bottom: number };
}

/** A thin level line: a fraction's bar, the top of a root, a gap to fill in, or a border. */
export interface Rule extends Span {
  y: number;
}

export interface Printed {
  marks: Mark[];
  rules: Rule[];
  height: number;
}

export const GAP = "__";

export function topOf({ stack, baseline, size }: Mark): number {
  return stack?.top ?? baseline - 0.7 * size;
}

export function bottomOf({ stack, baseline }: Mark): number {
  return stack?.bottom ?? baseline;
}

export function spanOf(parts: Span[]): Span {
  return { left: Math.min(...parts.map(({ left }) => left)), right: Math.max(...parts.map(({ right }) => right)) };
}

/** Negative when there is a gap between them. */
export function overlap(a: Span, b: Span): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
