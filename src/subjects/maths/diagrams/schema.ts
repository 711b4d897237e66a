import { z } from "zod";

const Label = z.string().trim().min(1).max(24);
const Position = z.number().min(-1e6).max(1e6);

const Bar = z.object({
  parts: z.int().min(1).max(24).describe("How many equal parts the bar has"),
  shaded: z.int().min(0).max(24).describe("How many of them are coloured"),
  label: Label.optional(),
});

const Labels = z.object({ across: Label, up: Label, slope: Label, top: Label, radius: Label, angle: Label }).partial();

const Fields = z.object({
  kind: z.enum(["fraction-bars", "number-line", "array", "balance", "grid", "figure", "graph"]),
  bars: z.array(Bar).min(1).max(4).optional().describe("fraction-bars: the bars, top to bottom"),
  from: Position.optional().describe("number-line: its left end"),
  to: Position.optional().describe("number-line: its right end"),
  marks: z.array(Position).max(6).optional().describe("number-line: numbers to mark between the ends"),
  arrowFrom: Position.optional().describe("number-line: where a jump starts"),
  arrowTo: Position.optional().describe("number-line: where it lands, which must not be the answer"),
  filled: z
    .array(z.boolean())
    .length(2)
    .optional()
    .describe("number-line: draws it as an inequality, with each end in or out"),
  curves: z
    .array(z.tuple([Position, Position, Position]))
    .max(2)
    .optional()
    .describe("graph: a, b and c of each y = ax² + bx + c"),
  points: z
    .array(z.tuple([Position, Position]))
    .max(2)
    .optional()
    .describe("graph: points to mark and label"),
  rows: z.int().min(1).max(12).optional().describe("array: rows of dots"),
  columns: z.int().min(1).max(30).optional().describe("array: dots in each row"),
  splitAfter: z.int().min(1).max(29).optional().describe("array: columns after this one take a second colour"),
  left: Label.optional().describe("balance: what is in the left pan"),
  right: Label.optional().describe("balance: what is in the right pan"),
  across: z.array(Label).min(1).max(4).optional().describe("grid: the terms along the top of an empty product grid"),
  down: z.array(Label).min(1).max(4).optional().describe("grid: the terms down its side"),
  shape: z
    .enum(["right-triangle", "circle", "cylinder", "cone", "trapezium"])
    .optional()
    .describe("figure: the shape to sketch"),
  labels: Labels.optional().describe("figure: what to write on its parts"),
});

export type Diagram = z.infer<typeof Fields>;

/** One flat object, because a model's tool call fills it too. Each kind needs only its own fields. */
export const DiagramSchema = Fields.superRefine((diagram, context) => {
  const message = faultIn(diagram);
  if (message) context.addIssue({ code: "custom", message });
});

function faultIn(diagram: Diagram): string | null {
  const { bars, from, to, marks = [], arrowFrom, arrowTo, rows, columns, splitAfter = 0, left, right } = diagram;
  switch (diagram.kind) {
    case "fraction-bars":
      return bars?.every(({ parts, shaded }) => shaded <= parts)
        ? null
        : "Give bars, none with more shaded than parts.";
    case "number-line": {
      if (from === undefined || to === undefined || to - from < 0.001) return "Give from and to, the smaller first.";
      if ((arrowFrom === undefined) !== (arrowTo === undefined)) return "Give both ends of the arrow or neither.";
      const points = [...marks, arrowFrom ?? from, arrowTo ?? from];
      return points.every((point) => point >= from && point <= to) ? null : "Keep every number between from and to.";
    }
    case "array":
      return rows && columns && splitAfter < columns ? null : "Give rows and columns, with any split inside them.";
    case "balance":
      return left && right ? null : "Give left and right.";
    case "figure":
      return diagram.shape && diagram.labels ? null : "Give shape and labels.";
    case "graph":
      return diagram.curves || diagram.points ? null : "Give curves or points.";
    case "grid":
      return diagram.across && diagram.down ? null : "Give across and down.";
  }
}
