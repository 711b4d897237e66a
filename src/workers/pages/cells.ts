import { isHeading, isPart, type Label, labelsIn, rank } from "./labels.ts";
import type { Mark } from "./marks.ts";
import { isWordy, LINE_STEP } from "./prose.ts";

// Which text belongs to which question. Distances are in font sizes.

/** Labels closer than this across the page are in one column. */
const SAME_COLUMN = 3.5;
/** Text further than this below a question may be a figure's labels, or someone's working. */
const FARTHEST_STEP = 2.8;

/** A label, and the text to its right and below it. */
export interface Cell {
  label: Label;
  runs: Mark[];
  parts: Cell[];
}

/** A number may be set level with the middle of a tall question, and must still come before it. */
function lineFor(run: Mark, runs: Mark[], label: Label | undefined): number {
  if (label?.rest !== "") return run.baseline;
  const beside = runs.filter(
    ({ left, baseline }) =>
      left > run.right && left < run.right + 6 * run.size && Math.abs(baseline - run.baseline) < 1.1 * run.size,
  );
  return Math.min(run.baseline, ...beside.map(({ baseline }) => baseline));
}

/** From the top, and along each line from the left. */
function inLines(runs: Mark[], labels: Map<Mark, Label>): Mark[] {
  const placed = runs.map((run) => ({ run, y: lineFor(run, runs, labels.get(run)) })).sort((a, b) => a.y - b.y);
  const lines: { y: number; runs: Mark[] }[] = [];
  for (const { run, y } of placed) {
    const line = lines.at(-1);
    if (line && y - line.y < 0.7 * run.size) line.runs.push(run);
    else lines.push({ y, runs: [run] });
  }
  return lines.flatMap((line) => line.runs.sort((a, b) => a.left - b.left));
}

/** The lowest open cell in the nearest column on the left. */
function cellOver(run: Mark, open: Cell[]): Cell | undefined {
  const onLeft = open.filter(({ label }) => label.left < run.left + 1.2 * run.size);
  const column = Math.max(...onLeft.map(({ label }) => label.left)) - SAME_COLUMN * run.size;
  return onLeft.findLast(({ label }) => label.left > column);
}

function lastLineOf({ label, runs }: Cell): Mark {
  return runs.at(-1) ?? label;
}

/** Text that starts under the number, and not under the question, is a new paragraph unless the question wrapped. */
function continues(cell: Cell, run: Mark): boolean {
  if (isHeading(cell.label)) return true;
  const last = lastLineOf(cell);
  const step = (run.baseline - last.baseline) / run.size;
  if (run.left > cell.label.left + 0.9 * run.size)
    return step < FARTHEST_STEP || (isWordy(run.text) ? isWordy(last.text) : /\d/.test(run.text));
  if (cell.runs.length === 0 && cell.label.rest === "") return step < FARTHEST_STEP;
  if (!isWordy(run.text) && !/\p{L}{4}/u.test(run.text)) return step < FARTHEST_STEP;
  return step < LINE_STEP && run.size < 1.1 * last.size && (last.text.length > 25 || /[^\d=_]$/.test(last.text));
}

/** Numbers on a line of their own, which no sign joins to the question, may label a figure or be someone's working. */
function isStray(run: Mark, cell: Cell): boolean {
  const last = lastLineOf(cell);
  if (!/\d/.test(cell.label.rest) && cell.runs.length === 0 && /[-+−×÷=/^]/.test(run.text)) return false;
  const isFar = run.baseline - last.baseline > FARTHEST_STEP * run.size;
  const isJoined =
    /^(?:[-+−×÷=_]|\(?[A-E][.)])/.test(run.text) || /[-+−×÷=:,]$/.test(last.text) || /\p{L}{3}/u.test(run.text);
  return /\d/.test(run.text) && Math.abs(run.baseline - last.baseline) > 0.35 * last.size && (isFar || !isJoined);
}

/** "3. a) 6/8" is a question and its first part. */
function withFirstPart(cell: Cell): Cell {
  const [first, rest] = /^\(?a\)(.*)/.exec(cell.label.rest) ?? [];
  if (!first || isPart(cell.label)) return cell;
  const part = { label: { ...cell.label, number: "a", rest: rest?.trim() ?? "" }, runs: [], parts: [] };
  cell.label = { ...cell.label, rest: "" };
  cell.parts.push(part);
  return part;
}

/** Sorts a page's runs into numbered questions, and the text that is outside them all. */
export function cellsOf(runs: Mark[]): { cells: Cell[]; loose: Mark[] } {
  const labels = labelsIn(runs);
  const cells: Cell[] = [];
  const loose: Mark[] = [];
  let open: Cell[] = [];
  for (const run of inLines(runs, labels)) {
    // Text that crosses a column of numbers ends that column.
    open = open.filter(({ label }) => run.left > label.left - SAME_COLUMN * run.size || run.right < label.left);
    const label = labels.get(run);
    if (label) {
      const cell = { label, runs: [], parts: [] };
      const parent =
        isPart(label) &&
        cellOver(
          run,
          open.filter((one) => !isPart(one.label)),
        );
      (parent ? parent.parts : cells).push(cell);
      if (!isPart(label)) open = open.filter((one) => !isPart(one.label) || !isOver(cell, one, cells));
      open.push(...new Set([cell, withFirstPart(cell)]));
      continue;
    }
    const cell = cellOver(run, open);
    if (cell && continues(cell, run)) {
      cell.runs.push({ ...run, sure: run.sure && !isStray(run, cell) });
    } else {
      loose.push(run);
      if (cell && isWordy(run.text))
        open = open.filter(({ label: { left } }) => Math.abs(left - cell.label.left) > SAME_COLUMN * run.size);
    }
  }
  return { cells: inOrder(cells), loose };
}

/** Whether `part` belongs to the question above `next`, in the same column. */
function isOver(next: Cell, part: Cell, cells: Cell[]): boolean {
  const parent = cells.find(({ parts }) => parts.includes(part));
  return !parent || Math.abs(parent.label.left - next.label.left) < SAME_COLUMN * next.label.size;
}

/** By number, whether the sheet counts down its columns or across. A number seen again starts a new section. */
function inOrder(cells: Cell[]): Cell[] {
  const sections: Cell[][] = [[]];
  for (const cell of cells) {
    cell.parts = inOrder(cell.parts);
    const section = sections.find((one) => !one.some(({ label }) => label.number === cell.label.number));
    if (section) section.push(cell);
    else sections.push([cell]);
  }
  return sections.flatMap((section) => section.sort((a, b) => rank(a.label) - rank(b.label)));
}
