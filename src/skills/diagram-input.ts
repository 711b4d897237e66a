import { z } from "zod";
import { type Diagram, DiagramSchema } from "../subjects/maths/diagram.ts";

// A shape for each kind of picture, because providers allow a schema very few optional fields.

const Bar = z.object({ parts: z.int(), shaded: z.int(), label: z.string().default("") });
const Bars = z.object({ kind: z.literal("fraction-bars"), bars: z.array(Bar).describe("Up to 4, top to bottom") });
const NumberLine = z.object({
  kind: z.literal("number-line"),
  from: z.number(),
  to: z.number(),
  marks: z.array(z.number()).default([]).describe("Up to 6 numbers between the ends"),
  arrow: z.array(z.number()).default([]).describe("Where a jump starts and lands, or empty"),
});
const Dots = z.object({
  kind: z.literal("array"),
  rows: z.int().describe("Up to 12"),
  columns: z.int().describe("Up to 30"),
  splitAfter: z.int().default(0).describe("Columns after this one take a second colour, or 0"),
});
const Balance = z.object({ kind: z.literal("balance"), left: z.string(), right: z.string() });

const Asked = z.discriminatedUnion("kind", [Bars, NumberLine, Dots, Balance]);

function toDiagram(asked: z.infer<typeof Asked>): Diagram {
  switch (asked.kind) {
    case "fraction-bars":
      return { ...asked, bars: asked.bars.map((bar) => ({ ...bar, label: bar.label || undefined })) };
    case "number-line":
      return { ...asked, arrowFrom: asked.arrow[0], arrowTo: asked.arrow[1] };
    case "array":
      return { ...asked, splitAfter: asked.splitAfter || undefined };
    case "balance":
      return asked;
  }
}

export const DiagramInput = Asked.transform(toDiagram).pipe(DiagramSchema);
