import type { Diagram } from "./schema.ts";
import { SKETCHES } from "./sketches.ts";

const WIDTH = 900;
const MARGIN = 70;
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const [PAPER, INK, BLUE, ORANGE] = ["#fffaf0", "#26324d", "#3f8fd8", "#f59e3b"];
/** The width of a character in the bold font, as a share of its size. */
const CHARACTER_WIDTH = 0.72;

interface Drawing {
  height: number;
  shapes: string[];
}

export function svgOf(diagram: Diagram): string {
  const draw = { "fraction-bars": fractionBars, "number-line": numberLine, array, balance, grid, figure, graph }[
    diagram.kind
  ];
  const { height, shapes } = draw(diagram);
  const paper = `<rect width="${WIDTH}" height="${height}" fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">${paper}${shapes.join("")}</svg>`;
}

function label(words: string | number, x: number, y: number, room = INNER_WIDTH, largest = 44): string {
  const text = String(words)
    .replace(/^-/, "−")
    .replace(/[\p{Cc}\p{Cs}\p{Cn}]/gu, " ");
  const size = Math.min(largest, room / (text.length * CHARACTER_WIDTH));
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="bold" text-anchor="middle" fill="${INK}">${escaped}</text>`;
}

function stroke(path: string, width = 5, colour = INK, fill = "none"): string {
  return `<path d="${path}" stroke="${colour}" stroke-width="${width}" fill="${fill}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function dot(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
}

function fractionBars({ bars = [] }: Diagram): Drawing {
  const rowHeight = 180;
  const shapes = bars.flatMap(({ parts, shaded, label: words }, row) => {
    const [top, width] = [85 + row * rowHeight, INNER_WIDTH / parts];
    const pieces = Array.from({ length: parts }, (_, index) => {
      const fill = index >= shaded ? "#fff" : row % 2 ? ORANGE : BLUE;
      return stroke(`M${MARGIN + index * width} ${top}h${width}v95h${-width}z`, 4, INK, fill);
    });
    return words ? [...pieces, label(words, WIDTH / 2, top - 20)] : pieces;
  });
  return { height: bars.length * rowHeight + 60, shapes };
}

function numberLine({ from = 0, to = 1, marks = [], arrowFrom, arrowTo, filled }: Diagram): Drawing {
  const level = 190;
  const x = (value: number): number => MARGIN + ((value - from) / (to - from)) * INNER_WIDTH;
  const shapes = [stroke(`M${MARGIN - 30} ${level}H${WIDTH - MARGIN + 30}`, 6)];

  const gap = 10 ** Math.ceil(Math.log10((to - from) / 45));
  const tickGap = Number.isInteger(from) && Number.isInteger(to) && to - from > 2 ? Math.max(1, gap) : gap;
  for (let tick = Math.ceil(from / tickGap); tick * tickGap <= to; tick++) {
    shapes.push(stroke(`M${x(tick * tickGap)} ${level - 12}v24`, 3));
  }

  const points = [...new Set([from, ...marks, arrowFrom ?? from, arrowTo ?? from, to])].sort((a, b) => a - b);
  let isLowered = false;
  for (const [index, point] of points.entries()) {
    const isCrowded = index > 0 && x(point) - x(points[index - 1] ?? from) < 30 * String(point).length + 16;
    isLowered = isCrowded && !isLowered;
    shapes.push(stroke(`M${x(point)} ${level - 22}v${isLowered ? 92 : 44}`, isLowered ? 3 : 5));
    shapes.push(label(point, x(point), level + (isLowered ? 112 : 66), 2 * MARGIN - 10, 38));
    if (marks.includes(point) || point === arrowFrom) shapes.push(dot(x(point), level, 14, BLUE));
  }
  if (arrowFrom !== undefined && arrowTo !== undefined) {
    const [start, end] = [x(arrowFrom), x(arrowTo)];
    shapes.push(stroke(`M${start} ${level - 30}C${start} 40 ${end} 40 ${end} ${level - 50}`, 7, ORANGE));
    shapes.push(stroke(`M${end - 13} ${level - 56}h26l-13 24z`, 5, ORANGE, ORANGE));
  }
  if (filled) {
    const end = (value: number, isIn?: boolean): string[] => [
      dot(x(value), 120, 20, ORANGE),
      dot(x(value), 120, 13, isIn ? ORANGE : PAPER),
    ];
    shapes.push(stroke(`M${x(from)} 120H${x(to)}`, 8, ORANGE), ...end(from, filled[0]), ...end(to, filled[1]));
  }
  return { height: 330, shapes };
}

function array({ rows = 1, columns = 1, splitAfter }: Diagram): Drawing {
  const split = splitAfter ?? columns;
  const gap = splitAfter ? 24 : 0;
  const cell = Math.min(64, (INNER_WIDTH - 40 - gap) / columns);
  const [left, top] = [(WIDTH - columns * cell - gap) / 2 + 30, 100];
  const shapes = [
    label(rows, left - 50, top + (rows * cell) / 2 + 16),
    label(split, left + (split * cell) / 2, top - 24),
  ];
  if (splitAfter) shapes.push(label(columns - split, left + gap + ((split + columns) * cell) / 2, top - 24));
  for (let index = 0; index < rows * columns; index++) {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const x = left + (column + 0.5) * cell + (column < split ? 0 : gap);
    shapes.push(dot(x, top + (row + 0.5) * cell, cell * 0.38, column < split ? BLUE : ORANGE));
  }
  return { height: Math.ceil(top + rows * cell + 50), shapes };
}

function balance({ left = "", right = "" }: Diagram): Drawing {
  const pan = (words: string, x: number, colour: string): string[] => [
    stroke(`M${x} 200v50`, 10),
    stroke(`M${x - 180} 150h360q-20 50 -70 50h-220q-50 0 -70 -50z`, 5, INK, colour),
    label(words, x, 125, 360, 64),
  ];
  const stand = [
    stroke("M225 250H675", 14),
    stroke("M450 250l70 120h-140z", 5, INK, "#cfd8ea"),
    dot(450, 250, 16, INK),
  ];
  return { height: 420, shapes: [...pan(left, 225, BLUE), ...pan(right, 675, ORANGE), ...stand] };
}

function grid({ across = [], down = [] }: Diagram): Drawing {
  const [width, height, top] = [Math.min(200, INNER_WIDTH / (across.length + 1)), 110, 30];
  const left = (WIDTH - width * (across.length + 1)) / 2;
  const shapes = ["×", ...down].flatMap((side, row) =>
    [side, ...across].flatMap((term, column) => {
      const [x, y] = [left + column * width, top + row * height];
      const isEdge = row === 0 || column === 0;
      const box = stroke(`M${x} ${y}h${width}v${height}h${-width}z`, 4, INK, isEdge ? "#cfd8ea" : "#fff");
      return isEdge ? [box, label(term, x + width / 2, y + 70, width - 20)] : [box];
    }),
  );
  return { height: 2 * top + height * (down.length + 1), shapes };
}

function figure({ shape = "circle", labels = {} }: Diagram): Drawing {
  const { outline, parts } = SKETCHES[shape];
  const marks = Object.entries(labels).flatMap(([name, words]) => {
    const part = parts[name as keyof typeof labels];
    return part ? [...(part.line ? [stroke(part.line, 5, ORANGE)] : []), label(words, ...part.at, 190, 38)] : [];
  });
  return { height: 480, shapes: [...outline.map((path) => stroke(path, 6, INK, "#dcecfa")), ...marks] };
}

/** A sketch. Its axes have no scale, so nothing can be read off it but the points that it labels. */
function graph({ curves = [], points = [] }: Diagram): Drawing {
  const height = 600;
  const heightOf = ([a = 0, b = 0, c = 0]: number[], x: number): number => a * x * x + b * x + c;
  const sights = curves.flatMap((curve): [number, number][] => {
    const [a, b, c] = curve;
    const turn = a === 0 ? 0 : -b / (2 * a);
    const lineReach = b === 0 || points.length > 0 ? 0 : Math.abs(c / b);
    const reach = a === 0 ? lineReach : Math.sqrt(Math.abs(heightOf(curve, turn) / a)) + 1;
    return [turn - reach, turn, turn + reach].map((x) => [x, heightOf(curve, x)]);
  });
  const span = (axis: 0 | 1): [number, number] => {
    const values = [-1, 1, ...[...points, ...sights].map((point) => point[axis])];
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [least - (most - least) / 4, most + (most - least) / 4];
  };
  const [[left, right], [bottom, top]] = [span(0), span(1)];
  // Lines keep their angles only if both axes have one scale.
  const fits = [WIDTH / (right - left), height / (top - bottom)];
  const [across = 1, up = 1] = curves.length > 1 ? fits.map(() => Math.min(...fits)) : fits;
  const at = (x: number, y: number): [number, number] => [
    WIDTH / 2 + (x - (left + right) / 2) * across,
    height / 2 - (y - (bottom + top) / 2) * up,
  ];
  const [originX, originY] = at(0, 0);
  const axes = [
    stroke(`M20 ${originY}H${WIDTH - 20}M${originX} 20V${height - 20}`, 4),
    label("x", WIDTH - 34, originY + 44),
    label("y", originX + 30, 50),
  ];
  const lines = curves.map((curve, place) => {
    const inputs = Array.from({ length: 61 }, (_, step) => (left + right) / 2 + ((step - 30) * WIDTH) / across / 60);
    return stroke(
      `M${inputs.map((x) => at(x, heightOf(curve, x)).join(" ")).join("L")}`,
      7,
      place === 0 ? BLUE : ORANGE,
    );
  });
  const [first, second] = points;
  const corner = first && second && [at(...first), at(second[0], first[1]), at(...second)];
  const slope = corner ? [stroke(`M${corner.map((point) => point.join(" ")).join("L")}`, 4, ORANGE)] : [];
  // A label stands clear of the line through its point.
  const aside = -70 * Math.sign(curves[0]?.[1] ?? 0);
  const marks = points.flatMap((point) => {
    const [x, y] = at(...point);
    return [dot(x, y, 12, INK), label(`(${point.join(", ").replaceAll("-", "−")})`, x + aside, y - 26, 240, 34)];
  });
  return { height, shapes: [...axes, ...slope, ...lines, ...marks] };
}
