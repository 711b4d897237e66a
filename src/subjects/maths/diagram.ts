import { createRequire } from "node:module";
import type { Picture } from "../../domain/cards.ts";
import type { Language, Translated } from "../../domain/language.ts";
import { say } from "../../domain/words.ts";
import { type Diagram, DiagramSchema } from "./diagrams/schema.ts";
import { svgOf } from "./diagrams/svg.ts";
import { inEach } from "./task.ts";

export { type Diagram, DiagramSchema };

/** Every word and number in the picture. */
export function describeDiagram(diagram: Diagram, language: Language): string {
  const { across = [], down = [] } = diagram;
  if (diagram.kind === "grid")
    return say(language, "algebra-grid", { across: across.join("; "), down: down.join("; ") });
  return descriptionOf(diagram)[language];
}

function descriptionOf(diagram: Diagram): Translated {
  const { bars = [], from, to, marks = [], arrowFrom, arrowTo, rows, columns, splitAfter, left, right } = diagram;
  switch (diagram.kind) {
    case "fraction-bars": {
      const each = (bar: string, parts: string, shaded: string): string =>
        bars
          .map(
            (one) => `${bar}${one.label ? ` “${one.label}”` : ""} (${parts}: ${one.parts}; ${shaded}: ${one.shaded}).`,
          )
          .join(" ");
      return inEach(
        each("Bar", "equal parts", "coloured"),
        each("Barra", "partes iguales", "coloreadas"),
        each("Barre", "parts égales", "coloriées"),
        each("Streifen", "gleiche Teile", "gefärbt"),
      );
    }
    case "number-line": {
      const shown = [...new Set([from, ...marks, arrowFrom, arrowTo, to])]
        .filter((each) => each !== undefined)
        .sort((a, b) => a - b)
        .join("; ");
      const arrow = (starts: string, lands: string): string =>
        arrowFrom === undefined ? "" : ` ${starts} ${arrowFrom} ${lands} ${arrowTo}.`;
      return inEach(
        `A number line showing ${shown}.${arrow("An arrow leaves", "and reaches")}`,
        `Recta numérica con ${shown}.${arrow("La flecha sale del", "y llega al")}`,
        `Droite graduée avec ${shown}.${arrow("La flèche quitte", "et atteint")}`,
        `Zahlenstrahl mit ${shown}.${arrow("Der Pfeil verlässt", "und erreicht")}`,
      );
    }
    case "array": {
      const split = (first: string, second: string): string =>
        splitAfter ? ` ${first}: ${splitAfter}. ${second}: ${(columns ?? 0) - splitAfter}.` : "";
      return inEach(
        `Dots in a grid (rows: ${rows}; columns: ${columns}).${split("Blue columns", "Orange columns")}`,
        `Puntos en cuadrícula (filas: ${rows}; columnas: ${columns}).${split("Columnas azules", "Columnas naranjas")}`,
        `Des points en grille (lignes : ${rows} ; colonnes : ${columns}).${split("Colonnes bleues ", "Colonnes orange ")}`,
        `Punktefeld (Reihen: ${rows}; Spalten: ${columns}).${split("Blaue Spalten", "Orange Spalten")}`,
      );
    }
    default:
      return inEach(
        `Level scales, with ${left} on the left and ${right} on the right.`,
        `Balanza equilibrada, con ${left} a la izquierda y ${right} a la derecha.`,
        `Balance en équilibre, avec ${left} à gauche et ${right} à droite.`,
        `Waage im Gleichgewicht, mit ${left} links und ${right} rechts.`,
      );
  }
}

export async function drawDiagram(diagram: Diagram, language: Language): Promise<Picture> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const fontFile = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf");
  const font = { fontFiles: [fontFile], loadSystemFonts: false, defaultFontFamily: "DejaVu Sans" };
  const image = await renderAsync(svgOf(DiagramSchema.parse(diagram)), { font });
  return { pngBase64: image.asPng().toString("base64"), description: describeDiagram(diagram, language) };
}
