import { type Mark, overlap, spanOf } from "./marks.ts";

/** Lines of one paragraph are at most this many font sizes apart. */
export const LINE_STEP = 1.65;

export interface Paragraph extends Mark {
  /** The baseline of its last line. */
  end: number;
}

export function isWordy(text: string): boolean {
  return /\p{L}{2,}[^\p{L}]+\p{L}{2,}/u.test(text);
}

export function joinLines(before: string, after: string): string {
  const isBrokenWord = /\p{Ll}-$/u.test(before) && /^\p{Ll}{2}/u.test(after);
  return isBrokenWord ? before.slice(0, -1) + after : `${before} ${after}`.trim();
}

/** Columns are read down, one after the other. Text that spans them splits the page into bands. */
function inReadingOrder(paragraphs: Paragraph[]): Paragraph[] {
  const comesBefore = (a: Paragraph, b: Paragraph): boolean => {
    if (overlap(a, b) > 0) return a.baseline < b.baseline;
    const [upper, lower] = [Math.min(a.baseline, b.baseline), Math.max(a.baseline, b.baseline)];
    const isSplit = paragraphs.some(
      (wide) => wide.baseline > upper && wide.baseline < lower && overlap(wide, a) > 0 && overlap(wide, b) > 0,
    );
    const areColumns = !isSplit && a.end > a.baseline && b.end > b.baseline;
    return areColumns || lower - upper < 0.5 * a.size ? a.left < b.left : a.baseline < b.baseline;
  };
  return paragraphs.toSorted((a, b) => (comesBefore(a, b) ? -1 : 1));
}

/** Joins lines that wrapped, and keeps apart those that the writer ended. `runs` are in order from the top. */
export function paragraphsOf(runs: Mark[]): Paragraph[] {
  const blocks: Mark[][] = [];
  for (const run of runs) {
    const block = blocks.findLast((lines) => {
      const last = lines.at(-1) as Mark;
      const step = (run.baseline - last.baseline) / last.size;
      const isSameSize = Math.abs(run.size / last.size - 1) < 0.15;
      return step > 0.5 && step < LINE_STEP && isSameSize && overlap(last, run) > 0 && isWordy(last.text);
    });
    if (block) block.push(run);
    else blocks.push([run]);
  }
  return inReadingOrder(blocks.map(paragraphOf));
}

function paragraphOf(lines: Mark[]): Paragraph {
  const span = spanOf(lines);
  let text = "";
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    const firstWord = (line.text.split(" ")[0] ?? "").length + 2;
    const hadRoom = before && (before.text.length < 30 || span.right - before.right > 0.6 * firstWord * line.size);
    text = hadRoom ? `${text}\n${line.text}` : joinLines(text, line.text);
  }
  const [first, last] = [lines[0], lines.at(-1)] as [Mark, Mark];
  return { ...first, ...span, text, end: last.baseline, sure: lines.every(({ sure }) => sure) };
}
