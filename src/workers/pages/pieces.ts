import { type Blob, heightOf } from "./ink.ts";
import { median, overlap, type Rule, type Span, spanOf } from "./marks.ts";
import { charactersOf } from "./shapes.ts";

// Distances are in digit heights.
const WIDEST_SPACE = 0.95;
/** Narrower, so that a question's number is read apart from the question. */
const WIDEST_AFTER_A_NUMBER = 0.6;
/** A line may bend a little, so its level is judged by its last few characters. */
const RECENT = 12;

/** Ink on one baseline with no sign or power in it, which Tesseract can read as a line. */
export interface Piece extends Span {
  characters: Blob[];
  baseline: number;
  /** Of its tall letters, or of its small ones if it has no others. */
  height: number;
  isPower: boolean;
}

function pieceOf(characters: Blob[], isPower: boolean): Piece {
  const recent = characters.slice(-RECENT);
  const tallest = Math.max(...recent.map(heightOf));
  // Brackets and tails hang below the line, so of two feet the higher is the better guide.
  const baseline = -median(recent.filter((one) => heightOf(one) > 0.45 * tallest).map(({ bottom }) => -bottom));
  const standing = recent.filter(({ bottom }) => Math.abs(bottom - baseline) <= 0.12 * tallest);
  return { ...spanOf(characters), characters, baseline, height: Math.max(...standing.map(heightOf)), isPower };
}

function isPowerOf({ baseline, height }: Piece, blob: Blob, unit: number): boolean {
  const tall = Math.max(unit, height);
  const lift = baseline - blob.bottom;
  const isHigh = lift > 0.3 * tall && lift < 1.1 * tall && baseline - blob.top > 0.95 * tall;
  return isHigh && heightOf(blob) > 0.47 * tall && heightOf(blob) < 0.92 * tall && height > 0.5 * unit;
}

function continues(piece: Piece, blob: Blob, unit: number): boolean {
  const { baseline, right, characters, isPower } = piece;
  const height = Math.max(piece.height, 0.6 * unit);
  if (isPower) return blob.left - right < 0.35 * unit && Math.abs(blob.bottom - baseline) < 0.2 * unit;
  const isOnLine = blob.top < baseline + 0.15 * unit && blob.bottom > baseline - 1.1 * height;
  const widest = characters.length <= 4 ? WIDEST_AFTER_A_NUMBER : WIDEST_SPACE;
  return isOnLine && blob.left - right < widest * Math.max(unit, height) && !isPowerOf(piece, blob, unit);
}

/** No piece runs through one of the `obstacles`. */
export function piecesOf(blobs: Blob[], obstacles: Rule[], unit: number): Piece[] {
  const pieces: Piece[] = [];
  const ended = new Set<Piece>();
  for (const blob of charactersOf(blobs, unit)) {
    const offLevel = ({ baseline, height }: Piece) => Math.abs(baseline - height / 2 - (blob.top + blob.bottom) / 2);
    const near = pieces
      .filter((piece) => blob.left - piece.right < 3 * unit && offLevel(piece) < 2 * unit && !ended.has(piece))
      .sort((a, b) => offLevel(a) - offLevel(b));
    const obstacleAfter = ({ right, baseline }: Piece) =>
      obstacles.find(
        (one) =>
          overlap(one, { left: right, right: blob.left }) > 0 && Math.abs(baseline - 0.5 * unit - one.y) < 0.7 * unit,
      );
    const piece = near.find((one) => continues(one, blob, unit) && !obstacleAfter(one));
    if (piece) {
      Object.assign(piece, pieceOf([...piece.characters, blob], piece.isPower));
      continue;
    }
    // A negative power has its minus in between.
    const base = near.find(
      (one) => isPowerOf(one, blob, unit) && blob.left - one.right < (obstacleAfter(one) ? 1.4 : 0.5) * unit,
    );
    if (base) ended.add(base);
    pieces.push(pieceOf([blob], base !== undefined));
  }
  return pieces;
}
