import { type Blob, heightOf, widthOf } from "./ink.ts";
import { overlap, spanOf } from "./marks.ts";

// What a blob looks like. `unit` is the height of a digit, and `stride` is the width of the picture.

/** Part of a blob's box, as shares of its width and height. */
interface Patch {
  x: [number, number];
  y: [number, number];
}

const ALL: [number, number] = [0, 1];
const MIDDLE: [number, number] = [0.33, 0.67];

/** How many of the patch's columns, and of its rows, have ink, as shares. */
function inkIn(blob: Blob, stride: number, { x, y }: Patch): { columns: number; rows: number } {
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  for (const index of blob.pixels) {
    const across = ((index % stride) + 0.5 - blob.left) / widthOf(blob);
    const down = (Math.floor(index / stride) + 0.5 - blob.top) / heightOf(blob);
    if (across < x[0] || across > x[1] || down < y[0] || down > y[1]) continue;
    columns.add(across);
    rows.add(down);
  }
  return {
    columns: columns.size / (widthOf(blob) * (x[1] - x[0])),
    rows: rows.size / (heightOf(blob) * (y[1] - y[0])),
  };
}

export function isBar(blob: Blob, unit: number): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  return width > 0.33 * unit && width > 2.3 * height && height < 0.27 * unit + 0.04 * width;
}

export function isDot(blob: Blob, unit: number): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  return Math.max(width, height) < 0.33 * unit && Math.max(width, height) < 1.7 * Math.min(width, height);
}

export function isPlus(blob: Blob, unit: number, stride: number): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  if (width < 0.4 * unit || width > 1.3 * unit || Math.abs(width - height) > 0.2 * width) return false;
  const ends: [number, number][] = [
    [0, 0.28],
    [0.72, 1],
  ];
  const hasBareCorners = ends.every((x) => ends.every((y) => inkIn(blob, stride, { x, y }).rows === 0));
  return (
    hasBareCorners &&
    inkIn(blob, stride, { x: MIDDLE, y: ALL }).rows > 0.9 &&
    inkIn(blob, stride, { x: ALL, y: MIDDLE }).columns > 0.9
  );
}

/** A times sign, or the letter x in a plain font. */
export function isCross(blob: Blob, unit: number, stride: number): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  if (width < 0.4 * unit || width > unit || Math.abs(width - height) > 0.13 * width) return false;
  const centre: [number, number] = [0.42, 0.58];
  const edges: [number, number][] = [
    [0, 0.17],
    [0.83, 1],
  ];
  const isBare = (x: [number, number], y: [number, number]) => inkIn(blob, stride, { x, y }).rows === 0;
  const hasArms = edges.every((x) => edges.every((y) => !isBare(x, y)));
  return hasArms && !isBare(centre, centre) && edges.every((edge) => isBare(centre, edge) && isBare(edge, centre));
}

/** A tick with a roof. */
export function isRoot(blob: Blob, stride: number): boolean {
  const hasRoof = inkIn(blob, stride, { x: [0.6, 1], y: [0, 0.2] }).columns > 0.9;
  return (
    hasRoof &&
    inkIn(blob, stride, { x: [0.65, 1], y: [0.3, 1] }).rows === 0 &&
    inkIn(blob, stride, { x: [0, 0.08], y: [0, 0.3] }).rows === 0
  );
}

export function isEmptyBox(blob: Blob, stride: number): boolean {
  const edges: [number, number][] = [
    [0, 0.12],
    [0.88, 1],
  ];
  const hasEdges = edges.every(
    (edge) =>
      inkIn(blob, stride, { x: edge, y: ALL }).rows > 0.95 && inkIn(blob, stride, { x: ALL, y: edge }).columns > 0.95,
  );
  return hasEdges && inkIn(blob, stride, { x: [0.2, 0.8], y: [0.2, 0.8] }).rows === 0;
}

function isOneCharacter(a: Blob, b: Blob, unit: number): boolean {
  const gap = Math.max(a.top, b.top) - Math.min(a.bottom, b.bottom);
  const height = Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top);
  const isStacked = overlap(a, b) > 0.5 * Math.min(widthOf(a), widthOf(b)) && gap < 0.3 * unit && height < 1.45 * unit;
  const [small, large] = heightOf(a) < heightOf(b) ? [a, b] : [b, a];
  const isRing =
    heightOf(small) > 0.4 * unit && heightOf(small) < 0.7 * heightOf(large) && height < 1.12 * heightOf(large);
  return isStacked || (isRing && overlap(a, b) > 0 && large.pixels.length < 0.3 * widthOf(large) * heightOf(large));
}

/** Joins the parts of an i, a ?, a % or a digit whose thin strokes were lost. */
export function charactersOf(blobs: Blob[], unit: number): Blob[] {
  const characters: Blob[] = [];
  for (const blob of blobs.toSorted((a, b) => a.left - b.left)) {
    const whole = characters.findLast((other) => other.right > blob.left && isOneCharacter(other, blob, unit));
    if (!whole) {
      characters.push({ ...blob });
      continue;
    }
    const [top, bottom] = [Math.min(whole.top, blob.top), Math.max(whole.bottom, blob.bottom)];
    Object.assign(whole, spanOf([whole, blob]), { top, bottom, pixels: whole.pixels.concat(blob.pixels) });
  }
  return characters;
}
