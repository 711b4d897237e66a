// Prints a sheet to PDF with each of three real programs.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { launchChromium } from "../../test/browser/chromium.ts";
import { FRACTION, POWER, ROOT, rowsOf, withMaths } from "./sheets.ts";
import { wordFile } from "./word.ts";

function mathml(maths) {
  const tagOf = (token) => (/\d/.test(token) ? "mn" : /[a-z]/.test(token) ? "mi" : token === "__" ? "mtext" : "mo");
  const row = maths
    .replace(/[\d.]+|__|[a-z+−×÷=()]/g, (token) => `<${tagOf(token)}>${token.replace("__", "____")}</${tagOf(token)}>`)
    .replace(
      /(<m[in]>[^<]+<\/m[in]>)?\^\{([^{}]+)\}/g,
      (_, base = "<mrow/>", up) => `<msup>${base}<mrow>${up}</mrow></msup>`,
    )
    .replace(ROOT, "<msqrt>$1</msqrt>")
    .replace(FRACTION, "<mfrac><mrow>$1</mrow><mrow>$2</mrow></mfrac>");
  return `<math xmlns="http://www.w3.org/1998/Math/MathML"><mrow>${row}</mrow></math>`;
}

function latex(sheet) {
  const SIGNS = { "×": "\\times ", "÷": "\\div ", "−": "-", __: "\\underline{\\hspace{2em}}" };
  const frac = sheet.variant ? "\\dfrac{$1}{$2}" : "\\frac{$1}{$2}";
  const maths = (part) =>
    `$${part
      .replace(FRACTION, frac)
      .replace(ROOT, "\\sqrt{$1}")
      .replace(/[×÷−]|__/g, (sign) => SIGNS[sign])}$`;
  const words = (part) => part.replaceAll("%", "\\%").replace(/_+/g, "\\rule{4em}{0.4pt}");
  const item = ({ label, printed }) => `\\item[${label}] ${withMaths(printed, maths, words)}`;
  const list = (questions) => `\\begin{itemize}\\itemsep=1em ${questions.map(item).join("\n")}\\end{itemize}`;
  const cell = (one) => `\\begin{minipage}[t]{${0.95 / sheet.columns}\\linewidth}${list([one])}\\end{minipage}`;
  const across = rowsOf(sheet).map((row) => `\\noindent${row.map(cell).join("\\hfill")}\\par\\bigskip`);
  const down = `\\begin{multicols}{${sheet.columns}}${list(sheet.questions)}\\end{multicols}`;
  return `\\documentclass[${Math.min(sheet.size, 12)}pt,a4paper]{article}
    \\usepackage{amsmath,multicol,lmodern}\\usepackage[margin=2cm]{geometry}\\setlength{\\leftmargini}{3.2em}
    ${sheet.font.includes("Sans") ? "\\renewcommand{\\familydefault}{\\sfdefault}" : ""}
    \\begin{document}\\section*{${sheet.title}} ${words(sheet.fields)}\\par\\medskip ${sheet.passage}\\par\\bigskip
    ${sheet.columns === 1 ? list(sheet.questions) : sheet.flow === "down" ? down : across.join("\n")}\\end{document}`;
}

function html(sheet) {
  const styled = (part) =>
    part
      .replace(POWER, "<sup>$1</sup>")
      .replace(ROOT, '√<span style="text-decoration:overline">$1</span>')
      .replace(FRACTION, '<span class="fraction"><span>$1</span><span>$2</span></span>');
  const cell = ({ label, printed }) =>
    `<td><div><b>${label}</b><span>${withMaths(printed, sheet.variant ? mathml : styled)}</span></div></td>`;
  return `<meta charset="utf-8"><style>
    body { font: ${sheet.size}pt "${sheet.font}" } math { font-family: "Latin Modern Math" }
    table { width: 100%; table-layout: fixed; border-collapse: collapse }
    td { padding: .7em .3em; vertical-align: baseline; border: ${sheet.ruled ? "1px solid" : "0"} }
    td div { display: flex; gap: .8em; align-items: baseline } footer { position: fixed; bottom: 0; left: 45% }
    .fraction { display: inline-grid; vertical-align: middle; text-align: center; margin: 0 .1em }
    .fraction :first-child { border-bottom: 1px solid; padding: 0 .15em }</style>
    <h2>${sheet.title}</h2><p>${sheet.fields}<p>${sheet.passage}</p>
    <table>${rowsOf(sheet)
      .map((row) => `<tr>${row.map(cell).join("")}`)
      .join("")}</table><footer>${sheet.footer}</footer>`;
}

/** Each takes `[path without an ending, sheet]` pairs in one folder, and leaves a .pdf at each path. */
export const PRINTERS = {
  async LaTeX(jobs) {
    for (const [path, sheet] of jobs) {
      writeFileSync(`${path}.tex`, latex(sheet));
      execFileSync("pdflatex", ["-interaction=batchmode", `${path}.tex`], { cwd: dirname(path) });
    }
  },
  async LibreOffice(jobs) {
    for (const [path, sheet] of jobs) writeFileSync(`${path}.docx`, wordFile(sheet));
    const sources = jobs.map(([path]) => `${path}.docx`);
    execFileSync("soffice", ["--headless", "--convert-to", "pdf", ...sources], {
      cwd: dirname(sources[0]),
      stdio: "ignore",
    });
  },
  async Chromium(jobs) {
    const browser = await launchChromium();
    const page = await browser.newPage();
    for (const [path, sheet] of jobs) {
      await page.setContent(html(sheet));
      await page.pdf({
        path: `${path}.pdf`,
        format: "A4",
        margin: { top: "18mm", bottom: "15mm", left: "18mm", right: "18mm" },
      });
    }
    await browser.close();
  },
};
