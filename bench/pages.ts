// Scores the page reader on seeded worksheets. Needs pdflatex, LibreOffice, Chromium and pdftoppm.
//   npm run bench:pages -- [--seed 1] [--sheets 20] [--photos LONGEST_SIDE] [--misses]
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { readPdf } from "../src/workers/pages/pdf.ts";
import { readPhoto } from "../src/workers/pages/photo.ts";
import { photograph } from "./pages/photograph.ts";
import { PRINTERS } from "./pages/print.ts";
import { makeSheet, plain } from "./pages/sheets.ts";

const FOLDER = resolve("node_modules/.cache/hintling/sheets");
const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    sheets: { type: "string", default: "20" },
    photos: { type: "string" },
    misses: { type: "boolean" },
  },
});

/** Spaces count only between digits, and a sign may be any of its usual shapes. */
function comparable(text) {
  const spaced = text.replace(/(?<=\d) +(?=\d)/g, "~").replace(/\s/g, "");
  return spaced.replaceAll("−", "-").replaceAll("×", "x");
}

async function readingOf(path, seed) {
  if (!flags.photos) return readPdf(readFileSync(`${path}.pdf`));
  if (!existsSync(`${path}.jpg`)) writeFileSync(`${path}.jpg`, await photograph(`${path}.pdf`, seed));
  // Telegram sends a photo on at 1,280 pixels, or at 2,560 as HD.
  const sent = await sharp(`${path}.jpg`)
    .resize({ height: Number(flags.photos) })
    .jpeg({ quality: 85 })
    .toBuffer();
  return [await readPhoto(sent, "en")];
}

function outcomeOf(question, pages) {
  const page = pages.find(({ items }) => items.some(({ number }) => number === String(question.number)));
  const item = page?.items.find(({ number }) => number === String(question.number));
  if (!item) return { outcome: "missed" };
  const isExact = comparable(item.text) === comparable(plain(question.text));
  if (isExact) return { outcome: item.sure ? "exact" : "exact but flagged", read: item.text };
  return { outcome: item.sure ? "wrong" : "wrong and flagged", read: item.text };
}

mkdirSync(FOLDER, { recursive: true });
const table = {};
for (const [index, [program, print]] of Object.entries(PRINTERS).entries()) {
  const seeds = Array.from({ length: Number(flags.sheets) }, (_, count) => 3 * (Number(flags.seed) + count) + index);
  const jobs = seeds.map((seed) => [`${FOLDER}/${program}-${seed}`, makeSheet(seed), seed]);
  const unprinted = jobs.filter(([path]) => !existsSync(`${path}.pdf`));
  if (unprinted.length > 0) await print(unprinted);
  table[program] = { exact: 0, "exact but flagged": 0, "wrong and flagged": 0, missed: 0, wrong: 0 };
  for (const [path, sheet, seed] of jobs) {
    const pages = await readingOf(path, seed);
    // A photo is of the first page alone.
    const firstPage = flags.photos && (await readPdf(readFileSync(`${path}.pdf`)));
    const later = firstPage ? firstPage.slice(1).flatMap(({ items }) => items.map(({ number }) => Number(number))) : [];
    for (const question of sheet.questions.filter(({ number }) => !later.includes(number))) {
      const { outcome, read } = outcomeOf(question, pages);
      table[program][outcome] += 1;
      if (flags.misses && outcome !== "exact") {
        console.log(`${program}-${seed} ${question.number} ${outcome}: ${plain(question.text)}  →  ${read}`);
      }
    }
  }
}
console.table(table);
process.exit();
