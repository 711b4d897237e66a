import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { Mark, Printed, Rule } from "./marks.ts";
import { tallSign, wordsOf } from "./pdf-glyphs.ts";

// Follows a page's drawing operations, since pdf.js's own text has no rules and loses the place of each word.

export type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type Matrix = number[];
type Glyph = { unicode: string; width: number; isSpace: boolean; originalCharCode: number };

const { OPS, Util } = await getResolvedPDFJS();
const IDENTITY = [1, 0, 0, 1, 0, 0];
const STROKES = [OPS.stroke, OPS.closeStroke, OPS.fillStroke, OPS.eoFillStroke];
/** The text that a scanner lays over its picture, which may be wrong. */
const INVISIBLE = 3;
// In points.
const THICKEST_RULE = 2.2;
const LARGEST_BOX = 70;

/** What the PDF calls its graphics state. */
interface Pen {
  matrix: Matrix;
  fontSize: number;
  /** Font sizes to each unit of a glyph's width. */
  glyphScale: number;
  /** Not 1 for a bitmap font, which is set at size 1 and has large glyphs. */
  emScale: number;
  isTallSigns: boolean;
  letterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  mode: number;
}

class Tracing {
  readonly glyphs: Mark[] = [];
  readonly rules: Rule[] = [];
  readonly #page: Page;
  readonly #saved: Pen[] = [];
  #pen: Pen;
  #line = IDENTITY;
  /** How far along the line of text the pen is. */
  #along = 0;

  constructor(page: Page, matrix: Matrix) {
    this.#page = page;
    const spacing = { letterSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0 };
    this.#pen = { matrix, fontSize: 1, glyphScale: 0.001, emScale: 1, isTallSigns: false, mode: 0, ...spacing };
  }

  /** By the number of each operation. */
  readonly steps: Record<number, (...args: never[]) => unknown> = {
    [OPS.save]: () => this.#saved.push(this.#pen),
    [OPS.restore]: () => this.#set(this.#saved.pop()),
    [OPS.transform]: (...matrix: Matrix) => this.#transform(matrix),
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null) => this.#begin(matrix),
    [OPS.paintFormXObjectEnd]: () => this.#set(this.#saved.pop()),
    // A child's typed answers are annotations, each drawn in its own box.
    [OPS.beginAnnotation]: (_id, _box, place: Matrix, matrix: Matrix) => this.#begin(Util.transform(place, matrix)),
    [OPS.endAnnotation]: () => this.#set(this.#saved.pop()),
    [OPS.setFont]: (name: string, fontSize: number) => this.#setFont(name, fontSize),
    [OPS.setCharSpacing]: (letterSpacing: number) => this.#set({ letterSpacing }),
    [OPS.setWordSpacing]: (wordSpacing: number) => this.#set({ wordSpacing }),
    [OPS.setHScale]: (percent: number) => this.#set({ stretch: percent / 100 }),
    [OPS.setLeading]: (leading: number) => this.#set({ leading }),
    [OPS.setTextRise]: (rise: number) => this.#set({ rise }),
    [OPS.setTextRenderingMode]: (mode: number) => this.#set({ mode }),
    [OPS.beginText]: () => this.#startLine(IDENTITY),
    [OPS.setTextMatrix]: (matrix: Matrix) => this.#startLine(matrix),
    [OPS.moveText]: (x: number, y: number) => this.#move(x, y),
    [OPS.nextLine]: () => this.#move(0, -this.#pen.leading),
    [OPS.setLeadingMoveText]: (x: number, y: number) => {
      this.#set({ leading: -y });
      this.#move(x, y);
    },
    [OPS.showText]: (glyphs: (Glyph | number)[]) => this.#write(glyphs),
    // Older TeX draws each rule as a stretched dot.
    [OPS.paintSolidColorImageMask]: () => this.#shape(OPS.fill, [0, 0, 1, 1]),
    [OPS.constructPath]: (paint: number, _path, bounds: number[] | null) => bounds && this.#shape(paint, bounds),
  };

  #set(changes: Partial<Pen> = {}): void {
    this.#pen = { ...this.#pen, ...changes };
  }

  #transform(matrix: Matrix): void {
    this.#set({ matrix: Util.transform(this.#pen.matrix, matrix) });
  }

  #begin(matrix: Matrix | null): void {
    this.#saved.push(this.#pen);
    this.#transform(matrix ?? IDENTITY);
  }

  #setFont(name: string, fontSize: number): void {
    const { commonObjs } = this.#page;
    const {
      fontMatrix,
      isType3Font,
      bbox,
      name: family,
    } = commonObjs.has(name) ? commonObjs.get(name) : ({} as Record<string, never>);
    const glyphScale = fontMatrix?.[0] ?? 0.001;
    const emScale = (isType3Font && bbox && Math.abs((bbox[3] - bbox[1]) * glyphScale)) || 1;
    this.#set({
      fontSize,
      glyphScale,
      emScale: emScale > 3 ? emScale : 1,
      isTallSigns: /CMEX|MathExtension/i.test(family ?? ""),
    });
  }

  #startLine(matrix: Matrix): void {
    this.#line = matrix;
    this.#along = 0;
  }

  #move(x: number, y: number): void {
    this.#startLine(Util.transform(this.#line, [1, 0, 0, 1, x, y]));
  }

  #write(glyphs: (Glyph | number)[]): void {
    const { matrix, fontSize, glyphScale, emScale, letterSpacing, wordSpacing, stretch, rise, mode } = this.#pen;
    const [across = 0, slant = 0, , up = 0, x = 0, y = 0] = Util.transform(matrix, this.#line);
    // Text at an angle is a watermark, or runs up a margin or an axis.
    const isRead = mode !== INVISIBLE && Math.abs(slant) < 0.2 * across;
    const place = { baseline: y + up * rise, size: Math.abs(up * fontSize * emScale), sure: true };
    for (const glyph of glyphs) {
      if (typeof glyph === "number") {
        this.#along -= (glyph / 1000) * fontSize * stretch;
        continue;
      }
      const width = (glyph.width * glyphScale * fontSize + letterSpacing) * stretch;
      const text = this.#pen.isTallSigns ? tallSign(glyph.originalCharCode) : glyph.unicode;
      const left = x + across * this.#along;
      if (isRead && place.size > 0) this.glyphs.push({ ...place, text, left, right: left + across * width });
      this.#along += width + (glyph.isSpace ? wordSpacing * stretch : 0);
    }
  }

  /** A small box to write in counts as its bottom edge. */
  #shape(paint: number, bounds: number[]): void {
    if (paint === OPS.endPath) return;
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    Util.axialAlignedBoundingBox(bounds, this.#pen.matrix, box);
    const [left = 0, top = 0, right = 0, bottom = 0] = box;
    const [width, height] = [right - left, bottom - top];
    const isBox = STROKES.includes(paint) && width < LARGEST_BOX && width > 0.8 * height;
    if (height <= THICKEST_RULE && width > 1.5 * height) this.rules.push({ left, right, y: (top + bottom) / 2 });
    else if (isBox) this.rules.push({ left, right, y: bottom });
  }
}

export async function printedOn(page: Page): Promise<Printed> {
  const { transform, height } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList();
  const tracing = new Tracing(page, transform);
  for (const [index, operation] of fnArray.entries())
    tracing.steps[operation]?.(...((argsArray[index] ?? []) as never[]));
  return { marks: wordsOf(tracing.glyphs), rules: tracing.rules, height };
}
