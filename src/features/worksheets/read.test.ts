import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { pdf } from "../../../test/support/pdf.ts";
import { describeFile } from "../../adapters/files.ts";
import { newId } from "../../domain/ids.ts";
import { readAttachments } from "./read.ts";

const fixture = (name) => ({ [name]: readFileSync(`test/fixtures/pages/${name}`) });

/** Reads files, given by name. With `seen`, a model is allowed and reads that in any photo. */
function read(files, seen) {
  const models = { hasModel: Boolean(seen), call: async () => ({ outcome: "answered", output: seen }) };
  const channels = { download: async (_, { name }) => Buffer.from(files[name]) };
  const attachments = Object.keys(files).map((name) => describeFile({ ref: name, name }));
  const who = { person: { id: newId() }, family: { settings: { photos: true } }, language: "en", address: {} };
  return readAttachments({ ...who, ctx: { models, channels }, text: "", attachments }, null);
}

const REVISION = `Revision
The café opens at nine every morning, and by ten o’clock there is hardly ever a table to be had.
1) 3/4 ÷ 2/5
2) Solve (2x + 1)/3 = 5
3) Work out
3a) √49 + 2^3
3b) (1/2)^2
4) 7 + __ = 12
5) 4 × 5 = 21`;

describe("a PDF is read as it looks", () => {
  test.each([
    ["powers.pdf", "Powers\n1) 5^2 + 4\n2) 2^3 × 3\n3) 10^2 − 1"],
    ["stacked-fractions.pdf", "Fractions\n1) 1/2 + 1/4\n2) 3/4 of 20\n3) 2 1/3 + 1"],
    ["two-columns.pdf", "Times\n1) 12 × 7\n2) 13 × 4\n3) 14 × 8\n4) 15 × 6\n5) 18 × 3\n6) 16 × 9"],
    ["page-number.pdf", "Sums\n1) 345 + 127\n2) 812 − 64\n3) 23 × 7"],
    ["latex.pdf", REVISION],
  ])("%s", async (name, pages) => {
    expect(await read(fixture(name))).toMatchObject({ pages, unsure: [], fromPhoto: false, instead: null });
  });

  test("two sheets that both count from 1 lose no question", async () => {
    const { pages } = await read({ "two.pdf": pdf(["1) 2 + 2", "2) 3 + 3"], 2) });
    expect(pages).toBe("1) 2 + 2\n2) 3 + 3\n3) 2 + 2\n4) 3 + 3");
  });
});

describe("a photo", () => {
  test("in HEIC is read with no model, with its fractions, powers and the child's answer", async () => {
    const { pages, fromPhoto } = await read(fixture("latex.heic"));
    expect(fromPhoto).toBe(true);
    expect(pages.replaceAll(" ", "").split("\n")).toEqual(
      expect.arrayContaining(["1)3/4÷2/5", "3a)√49+2^3", "5)4×5=21"]),
    );
  });

  test("taken sideways is turned the right way up", async () => {
    const { pages } = await read({
      "sheet.jpg": await sharp("test/fixtures/pages/two-columns.jpg").rotate(90).toBuffer(),
    });
    expect(pages).toContain("1) 12 × 7\n2) 13 × 4\n3) 14 × 8\n4) 15 × 6\n5) 18 × 3\n6) 16 × 9");
  });

  test("with a scribble goes to the model for that question alone, so it adds no answers to the others", async () => {
    const scribble =
      '<svg width="1300" height="609"><path d="M170 96q14-10 6 6t8 4 9-16 2 20 12-12 4 10" fill="none" stroke="#222" stroke-width="2"/></svg>';
    const photo = await sharp("test/fixtures/pages/two-columns.jpg")
      .composite([{ input: Buffer.from(scribble) }])
      .toBuffer();
    const problems = [
      { number: "1", text: "12 × 7 = 84" },
      { number: "2", text: "13 × 4 = 52" },
    ];
    expect((await read({ "sheet.jpg": photo })).unsure).toEqual(["1"]);
    const { pages, unsure } = await read({ "sheet.jpg": photo }, { other_text: "", problems });
    expect(pages).toMatch(/^1\) 12 × 7 = 84\n2\) 13 × 4\n3\) 14 × 8\n/);
    expect(unsure).toEqual([]);
  });
});

describe("a document", () => {
  const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const item = (inside) =>
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="3"/></w:numPr></w:pPr>${inside}</w:p>`;
  const docx = (body) =>
    zipSync({
      "word/document.xml": strToU8(`<w:document xmlns:w="w" xmlns:m="m"><w:body>${body}</w:body></w:document>`),
      "word/numbering.xml": strToU8(
        `<w:numbering xmlns:w="w"><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="4"/><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="3"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
      ),
    });

  test("from Word keeps its numbers, powers and equations, and not what was deleted", async () => {
    const half =
      "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>";
    const body = [
      `<w:p>${run("Tom &amp; Jerry")}<w:del>${run(" oops")}</w:del></w:p>`,
      item(run("5") + run("2", '<w:vertAlign w:val="superscript"/>') + run(" + 4 = ____")),
      item(run("3") + half + run(" × 2 = 7")),
    ];
    expect((await read({ "sheet.DOCX": docx(body.join("")) })).pages).toBe("Tom & Jerry\n4) 5^2 + 4\n5) 3 1/2 × 2 = 7");
  });

  test("in plain text is kept word for word, up to 5,000 words", async () => {
    expect((await read({ "draft.txt": "\ufeffMy *story*\r\n\r\nIt was 3.30 = late..." })).pages).toBe(
      "My *story*\n\nIt was 3.30 = late...",
    );
    expect((await read({ "draft.txt": "word ".repeat(5000) })).instead).toBeNull();
    const tooLong = await read({ "draft.txt": "word ".repeat(5001) });
    expect(tooLong).toMatchObject({ pages: "", instead: { text: expect.stringContaining("more than 5,000 words") } });
  });

  test("that swells past the cap on memory is refused kindly", async () => {
    const swollen = docx("<w:p/>".repeat(3_000_000));
    expect((await read({ "big.docx": swollen })).instead.text).toContain("too much for me");
  });
});

test("every attachment is read, or named with the reason why not", async () => {
  const files = { "a.pdf": pdf(["1) 2 + 2", "2) 3 + 3"]), "b.jpg": "no photo", "c.mov": "", "d.txt": " " };
  const { pages, instead } = await read(files);
  expect(pages).toBe("1) 2 + 2\n2) 3 + 3");
  expect(instead.text).toMatch(
    /^File 2 of 4: I couldn't make.*\nFile 3 of 4: I can't read that kind.*\nFile 4 of 4: I found no words/,
  );
});
