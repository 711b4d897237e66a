import { WIDE_SPACE } from "./labels.ts";
import { bottomOf, GAP, type Mark, overlap, type Rule, spanOf, topOf } from "./marks.ts";
import { fraction, root } from "./notation.ts";
import { lineOf } from "./runs.ts";

// What each rule on a page means. Distances are in font sizes.

/** A fraction's bar is this far above the baseline of its line. */
const AXIS = 0.27;
const FARTHEST_FROM_BAR = 0.85;

interface Meaning {
  uses: Mark[];
  mark: Mark;
}

function isWithin(rule: Rule, mark: Mark): boolean {
  return mark.left > rule.left - 0.35 * mark.size && mark.right < rule.right + 0.35 * mark.size;
}

/** The line of marks that touches one side of the rule, with any powers. */
function beside(rule: Rule, marks: Mark[], side: "above" | "below"): Mark[] {
  const distance = (mark: Mark) => (side === "above" ? rule.y - bottomOf(mark) : topOf(mark) - rule.y);
  const near = marks.filter(
    (mark) =>
      overlap(rule, mark) > 0.2 * mark.size && distance(mark) > -0.25 * mark.size && distance(mark) < 1.4 * mark.size,
  );
  const [nearest] = near.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest || distance(nearest) > FARTHEST_FROM_BAR * nearest.size) return [];
  return near.filter((mark) => distance(mark) - distance(nearest) < 0.62 * Math.max(mark.size, nearest.size));
}

function isCentredOn(rule: Rule, marks: Mark[]): boolean {
  const [first] = marks;
  if (!first || !marks.every((mark) => isWithin(rule, mark))) return false;
  const { left, right } = spanOf(marks);
  return Math.abs(left + right - rule.left - rule.right) / 2 < 0.4 * first.size;
}

function asRoot(rule: Rule, marks: Mark[], below: Mark[]): Meaning | null {
  const inside = below.filter((mark) => isWithin(rule, mark) && mark.text !== "√");
  if (inside.length === 0) return null;
  const line = lineOf(inside);
  const isNear = (mark: Mark, x: number) =>
    Math.abs(mark.right - x) < 0.6 * line.size && Math.abs(mark.baseline - rule.y - 0.4 * line.size) < line.size;
  const sign = marks.find((mark) => mark.text === "√" && isNear(mark, rule.left));
  if (!sign) return null;
  const degree = marks.find(
    (mark) => mark !== sign && mark.size < 0.8 * line.size && overlap(mark, sign) > 0 && isNear(mark, rule.left),
  );
  const mark = {
    ...line,
    left: sign.left,
    right: rule.right,
    text: root(line.text, degree?.text.match(/^(?:\d+|n)$/)?.[0]),
  };
  return { uses: [sign, ...inside, ...(degree ? [degree] : [])], mark };
}

/** A table's border also has text on both sides, but is much wider than the text, or shorter. */
function asFraction(rule: Rule, above: Mark[], below: Mark[]): Meaning | null {
  if (!isCentredOn(rule, above) || !isCentredOn(rule, below)) return null;
  const [top, bottom] = [lineOf(above), lineOf(below)];
  const size = Math.max(top.size, bottom.size);
  const spare = rule.right - rule.left - Math.max(top.right - top.left, bottom.right - bottom.left);
  const isTableOrColumnSum = (top.text + bottom.text).includes(WIDE_SPACE) || /^(?:[+×÷]|x \d)/.test(top.text);
  if (spare > 1.2 * size || isTableOrColumnSum) return null;
  const stack = { top: Math.min(...above.map(topOf)), bottom: Math.max(...below.map(bottomOf)) };
  const text = fraction(top.text, bottom.text);
  const mark = { ...spanOf([rule]), text, baseline: rule.y + AXIS * size, size, sure: top.sure && bottom.sure, stack };
  return { uses: [...above, ...below], mark };
}

function asGap(rule: Rule, marks: Mark[]): Meaning | null {
  const onLine = marks.filter(
    ({ baseline, size }) => rule.y - baseline > -0.15 * size && rule.y - baseline < 0.6 * size,
  );
  if (onLine.some((mark) => overlap(rule, mark) > 0.3 * mark.size)) return null;
  const neighbour = onLine.find((mark) => overlap(rule, mark) > -1.2 * mark.size);
  if (!neighbour || rule.right - rule.left < 0.6 * neighbour.size) return null;
  const { baseline, size } = neighbour;
  return { uses: [], mark: { ...spanOf([rule]), text: GAP, baseline, size, sure: true } };
}

/** A bar that sits tight over a number, and has no meaning that is known, may be a root or a recurring decimal. */
function asDoubt(rule: Rule, below: Mark[]): Meaning | null {
  const [first] = below;
  if (!first || !isCentredOn(rule, below) || topOf(first) - rule.y > 0.4 * first.size) return null;
  const line = lineOf(below);
  const isTight = rule.right - rule.left - (line.right - line.left) < 0.6 * line.size;
  return isTight && !/\p{L}{3}/u.test(line.text) ? { uses: below, mark: { ...line, sure: false } } : null;
}

/** A table's border is drawn a cell at a time, and each part could pass for a fraction's bar. */
function joined(rules: Rule[]): Rule[] {
  const lines: Rule[] = [];
  for (const rule of rules.toSorted((a, b) => a.left - b.left)) {
    const line = lines.find((other) => Math.abs(other.y - rule.y) < 0.6 && overlap(other, rule) > -0.6);
    if (line) line.right = Math.max(line.right, rule.right);
    else lines.push({ ...rule });
  }
  return lines;
}

/** A tall bracket has a baseline of its own, so it takes that of what it holds. */
function besideItsContents(bracket: Mark, marks: Mark[]): Mark {
  const opens = /[([]/.test(bracket.text);
  const drop = ({ baseline }: Mark) => Math.abs(baseline - bracket.baseline) / bracket.size;
  const touching = marks.filter((mark) => {
    const gap = (opens ? mark.left - bracket.right : bracket.left - mark.right) / bracket.size;
    return (
      mark !== bracket && gap > -0.2 && gap < 0.35 && drop(mark) < 2 && (mark.stack || mark.size > 0.4 * bracket.size)
    );
  });
  const [nearest] = touching.sort((a, b) => Number(!a.stack) - Number(!b.stack) || drop(a) - drop(b));
  const isPower = nearest && !nearest.stack && !opens && nearest.size < 0.9 * bracket.size;
  return nearest && !isPower
    ? { ...bracket, baseline: nearest.baseline, size: Math.min(bracket.size, 1.4 * nearest.size) }
    : bracket;
}

/** The marks, with each fraction, root and gap made one mark. The narrowest go first, since they may be inside others. */
export function withStacks(printed: Mark[], rules: Rule[]): Mark[] {
  let marks = printed;
  for (const rule of joined(rules).sort((a, b) => a.right - a.left - (b.right - b.left))) {
    const [above, below] = [beside(rule, marks, "above"), beside(rule, marks, "below")];
    const meaning =
      asRoot(rule, marks, below) ?? asFraction(rule, above, below) ?? asGap(rule, marks) ?? asDoubt(rule, below);
    if (meaning) marks = [...marks.filter((mark) => !meaning.uses.includes(mark)), meaning.mark];
  }
  return marks.map((mark) => (/^[()[\]]$/.test(mark.text) ? besideItsContents(mark, marks) : mark));
}
