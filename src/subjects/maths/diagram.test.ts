import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { DiagramSchema, drawDiagram } from "./diagram.ts";
import { svgOf } from "./diagrams/svg.ts";

describe("diagrams", () => {
  it.each([
    [{ kind: "fraction-bars", bars: [{ parts: 4, shaded: 3, label: "20" }] }],
    [{ kind: "number-line", from: -10, to: 10, marks: [-3], arrowFrom: 5, arrowTo: 0 }],
    [{ kind: "array", rows: 7, columns: 23, splitAfter: 20 }],
    [{ kind: "balance", left: "2x + 3", right: "11" }],
  ])("draws %j and describes every label in it", async (diagram) => {
    const { pngBase64, description } = await drawDiagram(diagram, "fr");
    expect(await sharp(Buffer.from(pngBase64, "base64")).metadata()).toMatchObject({ format: "png", width: 900 });
    const labels = [...svgOf(diagram).matchAll(/>([^<]+)<\/text>/g)].map(([, label]) => label.replace("−", "-"));
    expect(labels.length).toBeGreaterThan(0);
    for (const label of labels) expect(description).toContain(label);
  });

  it("really draws its labels", async () => {
    const draw = (left) => drawDiagram({ kind: "balance", left, right: "9" }, "en");
    expect((await draw("2x")).pngBase64).not.toBe((await draw("3x")).pngBase64);
  });

  it("keeps a label as text", async () => {
    const diagram = { kind: "balance", left: "</text><image/>", right: "a & b\u0000" };
    expect(svgOf(diagram)).not.toContain("<image");
    expect((await drawDiagram(diagram, "en")).description).toContain("</text><image/>");
  });

  it.each([
    [{ kind: "array", rows: 1000, columns: 3 }],
    [{ kind: "fraction-bars", bars: [{ parts: 2, shaded: 3 }] }],
    [{ kind: "number-line", from: 5, to: 5 }],
    [{ kind: "number-line", from: 0, to: 5, marks: [9] }],
    [{ kind: "balance", left: "x" }],
  ])("refuses %j", (diagram) => expect(DiagramSchema.safeParse(diagram).success).toBe(false));
});
