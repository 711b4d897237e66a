import { LIMITS } from "../../domain/limits.ts";
import { type Asking, mustAllowPhotos, type Photo, readPhoto } from "./photo.ts";
import { Unread } from "./words.ts";

/** A page with less text than this is taken for a scan. */
const FEWEST_CHARACTERS = 5;

/** Text is read here and redacted like any other. A scanned page is a photo, and needs the same consent. */
export async function readPdf(asking: Asking, bytes: Uint8Array): Promise<string> {
  const { extractImages, extractText, getDocumentProxy } = await import("unpdf");
  const unclear = (): never => {
    throw new Unread("unclear");
  };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    isEvalSupported: false,
    maxImageSize: LIMITS.pixels,
  }).catch(unclear);

  async function scanOf(page: number): Promise<Photo | null> {
    const images = await extractImages(pdf, page).catch(unclear);
    const [largest] = images.toSorted((a, b) => b.data.length - a.data.length);
    if (!largest) return null;
    const { data, width, height, channels } = largest;
    return { bytes: Buffer.from(data.buffer, data.byteOffset, data.length), raw: { width, height, channels } };
  }

  try {
    if (pdf.numPages > LIMITS.pages) throw new Unread("tooBig");
    const { text } = await extractText(pdf).catch(unclear);
    const pages: string[] = [];
    for (const [index, typed] of text.entries()) {
      const scan = typed.trim().length < FEWEST_CHARACTERS ? await scanOf(index + 1) : null;
      if (scan) mustAllowPhotos(asking);
      pages.push(scan ? await readPhoto(asking, scan) : typed);
    }
    return pages.join("\n").trim() || unclear();
  } finally {
    await pdf.loadingTask.destroy();
  }
}
