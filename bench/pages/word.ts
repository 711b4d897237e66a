import { strToU8, zipSync } from "fflate";
import { FRACTION, POWER, ROOT, rowsOf, withMaths } from "./sheets.ts";

const OFFICE = "http://schemas.openxmlformats.org";
const SPACES = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:m="${OFFICE}/officeDocument/2006/math" xmlns:r="${OFFICE}/officeDocument/2006/relationships"`;

function equation(maths) {
  const inside = maths
    .replace(/[\d.]+|__|[a-z+−×÷=()]/g, (token) => `<m:r><m:t>${token}</m:t></m:r>`)
    .replace(/(<m:r><m:t>[^<]+<\/m:t><\/m:r>)\^\{([^{}]+)\}/g, "<m:sSup><m:e>$1</m:e><m:sup>$2</m:sup></m:sSup>")
    .replace(ROOT, '<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>$1</m:e></m:rad>')
    .replace(FRACTION, "<m:f><m:num>$1</m:num><m:den>$2</m:den></m:f>");
  return `<m:oMath>${inside.replaceAll("> <", "><")}</m:oMath>`;
}

/** A sheet as a .docx, with Word's equations for fractions and roots. */
export function wordFile(sheet) {
  const font = `<w:rFonts w:ascii="${sheet.font}" w:hAnsi="${sheet.font}"/><w:sz w:val="${2 * sheet.size}"/>`;
  const run = (text, look = "") => `<w:r><w:rPr>${font}${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const typed = (part) =>
    part
      .split(POWER)
      .map((piece, index) => run(piece, index % 2 ? '<w:vertAlign w:val="superscript"/>' : ""))
      .join("");
  const maths = (part) =>
    /[|√]/.test(part) || (sheet.variant && /^[\dxa]+\^/.test(part)) ? equation(part) : typed(part);
  const paragraph = (runs, indent = "") =>
    `<w:p><w:pPr><w:spacing w:before="120" w:after="120"/>${indent}</w:pPr>${runs}</w:p>`;
  const item = ({ label, printed }) =>
    paragraph(
      `${run(label)}<w:r><w:tab/></w:r>${withMaths(printed, maths, run)}`,
      '<w:ind w:left="700" w:hanging="700"/>',
    );
  const edges = ["top", "left", "bottom", "right", "insideH", "insideV"].map(
    (edge) => `<w:${edge} w:val="single" w:sz="4"/>`,
  );
  const rows = rowsOf(sheet).map((row) => `<w:tr>${row.map((one) => `<w:tc>${item(one)}</w:tc>`).join("")}</w:tr>`);
  const table = `<w:tbl><w:tblPr><w:tblLayout w:type="fixed"/><w:tblBorders>${sheet.ruled ? edges.join("") : ""}</w:tblBorders></w:tblPr>
    <w:tblGrid>${`<w:gridCol w:w="${9900 / sheet.columns}"/>`.repeat(sheet.columns)}</w:tblGrid>${rows.join("")}</w:tbl>`;
  const link = (type, target) =>
    `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="one" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    "_rels/.rels": link("officeDocument", "word/document.xml"),
    "word/_rels/document.xml.rels": link("footer", "footer.xml"),
    "word/footer.xml": `<w:ftr ${SPACES}>${paragraph(run(sheet.footer))}</w:ftr>`,
    "word/document.xml": `<w:document ${SPACES}><w:body>
      ${[sheet.title, sheet.fields, sheet.passage].map((text) => paragraph(run(text))).join("")}${table}<w:p/>
      <w:sectPr><w:footerReference w:type="default" r:id="one"/><w:pgSz w:w="11906" w:h="16838"/>
      <w:pgMar w:top="1000" w:bottom="1000" w:left="1000" w:right="1000" w:footer="600"/></w:sectPr></w:body></w:document>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
