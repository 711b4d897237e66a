/** What a scanner makes: no text, and one grey picture across the page. */
const SCAN = `612 0 0 792 0 0 cm BI /W 400 /H 400 /BPC 8 /CS /G /F /AHx ID ${"c8".repeat(400 * 400)}> EI`;

/** The least that a PDF can be, with these lines on each of its pages. With no lines it is a scan. */
export function pdf(lines, pages = 1) {
  const content =
    lines.length === 0
      ? SCAN
      : `BT /F1 12 Tf 14 TL 50 700 Td ${lines.map((line) => `(${line.replace(/[()]/g, "\\$&")}) '`).join(" ")} ET`;
  const page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 3 0 R/Resources<</Font<</F1 4 0 R>>>>>>";
  const kids = Array.from({ length: pages }, (_, index) => `${index + 5} 0 R`);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages}/Kids[${kids.join(" ")}]>>`,
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...kids.map(() => page),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`);
}
