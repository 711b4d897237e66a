import { getDocumentProxy } from "unpdf";
import { PlainError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { phrase } from "../../domain/words.ts";
import { type Page, printedOn } from "./pdf-drawing.ts";
import { type Scan, scanOn } from "./pdf-scan.ts";
import { layOut, type Sheet } from "./sheet.ts";
import { tooBig, unclear } from "./unread.ts";

/** A page with less text than this may be a scan, with only the scanner's stamp or a page number as text. */
const FEWEST_CHARACTERS = 40;

// pdf.js needs this to load a font. Node 20 lacks it, and every page would come out blank.
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length?: number) {
  return this.slice(0, length);
};

async function readPage(page: Page): Promise<Sheet | Scan> {
  const typed = layOut(await printedOn(page));
  const mayBeScan = typed.items.length === 0 && typed.prose.length < FEWEST_CHARACTERS;
  return (mayBeScan ? await scanOn(page) : null) ?? typed;
}

/** Each page, read with its geometry. A scanned page comes back as a picture. */
export async function readPdf(bytes: Uint8Array): Promise<(Sheet | Scan)[]> {
  const options = { verbosity: 0, isEvalSupported: false, maxImageSize: LIMITS.pixels };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error) => {
    if (error.name === "PasswordException") throw new PlainError(phrase("unread-locked"));
    return unclear();
  });
  try {
    if (pdf.numPages > LIMITS.pages) tooBig();
    const pages: (Sheet | Scan)[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await readPage(await pdf.getPage(number)));
    }
    return pages;
  } catch (error) {
    if (error instanceof PlainError) throw error;
    return unclear();
  } finally {
    await pdf.loadingTask.destroy();
  }
}
