import { labelsInColumns, WIDE_SPACE } from "./labels.ts";
import { GAP, type Mark, spanOf } from "./marks.ts";
import { lowered, raised, withPlainFractions } from "./notation.ts";

// In font sizes.
const WIDEST_SPACE = 1.3;
const NARROWEST_SPACE = 0.16;
const NARROWEST_TAB = 0.45;

const DOTTED_LINE = /(?:\.\s?){6,}/g;

type Place = "level" | "raised" | "lowered";

/** Where `mark` stands against the line that `base` is on, or null if it belongs to another line. */
function placeOf(mark: Mark, base: Mark): Place | null {
  const size = Math.max(mark.size, base.size);
  const rise = (base.baseline - mark.baseline) / size;
  const isSmaller = mark.size < 0.9 * base.size;
  if (mark.stack || base.stack) {
    if (isSmaller && rise > 0.4 && rise < 1.3 && !base.stack) return "raised";
    return Math.abs(rise) < 0.5 ? "level" : null;
  }
  if (isSmaller && rise > 0.2 && rise < (/^[)\]]$/.test(base.text) ? 1.5 : 0.95)) return "raised";
  if (isSmaller && rise < -0.1 && rise > -0.5 && /^\w{1,3}$/.test(mark.text)) return "lowered";
  return Math.abs(rise) < 0.45 ? "level" : null;
}

function spaceBetween(before: Mark, mark: Mark): string {
  const isMixedNumber = mark.stack && /\d$/.test(before.text);
  const gap = (mark.left - before.right) / Math.max(mark.size, before.size);
  if (gap > NARROWEST_TAB) return WIDE_SPACE;
  return isMixedNumber || gap > NARROWEST_SPACE ? " " : "";
}

/** The first mark that is not a fraction or a power sets the line. */
function baseOf(marks: [Mark, ...Mark[]]): Mark {
  const largest = Math.max(...marks.map(({ size }) => size));
  return marks.find(({ size, stack }) => !stack && size > 0.9 * largest) ?? marks[0];
}

/** Marks that stand side by side, as one line of text. */
export function lineOf(marks: Mark[]): Mark {
  const sorted = marks.toSorted((a, b) => a.left - b.left) as [Mark, ...Mark[]];
  let base = sorted[0];
  const groups: { place: Place; text: string }[] = [];
  for (const [index, mark] of sorted.entries()) {
    const [before, next] = [sorted[index - 1], sorted[index + 1]];
    const startsRaised = !before && next && placeOf(mark, next) === "raised";
    const place = startsRaised ? "raised" : (placeOf(mark, base) ?? "level");
    if (startsRaised) base = next;
    else if (place === "level" && /[\p{L}\d)\]]/u.test(mark.text)) base = mark;
    // Without brackets, a half and then x would read as one over 2x.
    const isCoefficient = mark.stack && next && !spaceBetween(mark, next) && /^[\p{L}(√]/u.test(next.text);
    const text = (before ? spaceBetween(before, mark) : "") + (isCoefficient ? `(${mark.text})` : mark.text);
    const last = groups.at(-1);
    if (last?.place === place) last.text += text;
    else groups.push({ place, text });
  }
  const written = groups.map(
    ({ place, text }) => ({ level: text, raised: raised(text), lowered: lowered(text) })[place],
  );
  const { baseline, size } = baseOf(sorted);
  // Raised and lowered at once is a fraction whose bar was not found.
  const isStacked = groups.some(
    ({ place }, index) => place !== "level" && (groups[index + 1]?.place ?? "level") !== "level",
  );
  const sure = !isStacked && marks.every((mark) => mark.sure);
  return {
    ...spanOf(marks),
    text: withPlainFractions(written.join("").replace(DOTTED_LINE, ` ${GAP} `)),
    baseline,
    size,
    sure,
  };
}

/** Joins marks into runs of text. A run ends at a wide gap, or where the next question's number begins. */
export function runsOf(marks: Mark[]): Mark[] {
  const labels = labelsInColumns(marks);
  const runs: { marks: Mark[]; base: Mark; right: number }[] = [];
  for (const mark of marks.toSorted((a, b) => a.left - b.left)) {
    const distance = ({ base, right }: (typeof runs)[number]) =>
      Math.abs(mark.left - right) + Math.abs(base.baseline - mark.baseline);
    const [run] = runs
      .filter(({ base, right }) => {
        const gap = (mark.left - right) / Math.max(base.size, mark.size);
        return (
          !labels.has(mark) && gap > -0.6 && gap < WIDEST_SPACE && (placeOf(mark, base) ?? placeOf(base, mark)) !== null
        );
      })
      .sort((a, b) => distance(a) - distance(b));
    if (!run) {
      runs.push({ marks: [mark], base: mark, right: mark.right });
      continue;
    }
    run.marks.push(mark);
    run.right = Math.max(run.right, mark.right);
    if (!mark.stack && (placeOf(mark, run.base) ?? "level") === "level") run.base = mark;
  }
  return runs.map((run) => lineOf(run.marks));
}
