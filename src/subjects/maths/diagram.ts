import { createRequire } from "node:module";
import type { Picture } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import { type Phrase, phrase, worded } from "../../domain/words.ts";
import { type Diagram, DiagramSchema } from "./diagrams/schema.ts";
import { svgOf } from "./diagrams/svg.ts";

export { type Diagram, DiagramSchema };

/** Every word and number in the picture. */
export function describeDiagram(diagram: Diagram, language: Language): string {
  const sentences = descriptionOf(diagram).map((sentence) => worded(language, sentence));
  return sentences.join(" ");
}

function descriptionOf(diagram: Diagram): Phrase[] {
  switch (diagram.kind) {
    case "fraction-bars":
      return (diagram.bars ?? []).map(({ label, parts, shaded }) =>
        label ? phrase("diagram-labelled-bar", { label, parts, shaded }) : phrase("diagram-bar", { parts, shaded }),
      );
    case "number-line": {
      const { from, to, marks = [], arrowFrom, arrowTo } = diagram;
      const shown = [...new Set([from, ...marks, arrowFrom, arrowTo, to])].filter((each) => each !== undefined);
      const line = phrase("diagram-number-line", { numbers: shown.sort((a, b) => a - b).join("; ") });
      if (diagram.filled) return [phrase("diagram-inequality", { from: String(from), to: String(to) })];
      return arrowFrom === undefined
        ? [line]
        : [line, phrase("diagram-arrow", { from: String(arrowFrom), to: String(arrowTo) })];
    }
    case "array": {
      const { rows = 0, columns = 0, splitAfter } = diagram;
      const grid = phrase("diagram-array", { rows, columns });
      return splitAfter ? [grid, phrase("diagram-split", { blue: splitAfter, orange: columns - splitAfter })] : [grid];
    }
    case "grid": {
      const { across = [], down = [] } = diagram;
      return [phrase("algebra-grid", { across: across.join("; "), down: down.join("; ") })];
    }
    case "figure": {
      const labels = Object.values(diagram.labels ?? {}).join("; ");
      return [phrase("diagram-figure", { shape: phrase(`setting-${diagram.shape}`), labels })];
    }
    case "graph": {
      const { curves = [], points = [] } = diagram;
      const shapes = curves.map(([a]) => phrase(a === 0 ? "diagram-straight-line" : "diagram-parabola"));
      const marked = points.map((point) => phrase("diagram-point", { point: `(${point.join(", ")})` }));
      return [phrase("diagram-axes"), ...shapes, ...marked];
    }
    case "balance":
      return [phrase("diagram-balance", { left: diagram.left ?? "", right: diagram.right ?? "" })];
  }
}

export async function drawDiagram(diagram: Diagram, language: Language): Promise<Picture> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const fontFile = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf");
  const font = { fontFiles: [fontFile], loadSystemFonts: false, defaultFontFamily: "DejaVu Sans" };
  const image = await renderAsync(svgOf(DiagramSchema.parse(diagram)), { font });
  return { pngBase64: image.asPng().toString("base64"), description: describeDiagram(diagram, language) };
}
