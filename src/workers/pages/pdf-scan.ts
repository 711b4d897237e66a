import sharp from "sharp";
import { getResolvedPDFJS } from "unpdf";
import type { Page } from "./pdf-drawing.ts";

const { OPS } = await getResolvedPDFJS();
/** Anything smaller is a logo. */
const FEWEST_PIXELS = 100_000;

/** A page that is a picture, as a JPEG. */
export interface Scan {
  scan: Uint8Array;
}

interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
}

/** A black and white scan comes with eight pixels to a byte. */
function unpacked({ data, width, height }: Picture): Uint8Array {
  if (data.length >= width * height) return data;
  const rowBytes = Math.ceil(width / 8);
  return new Uint8Array(width * height).map((_, index) => {
    const x = index % width;
    return (data[Math.floor(index / width) * rowBytes + (x >> 3)] ?? 0) & (128 >> (x & 7)) ? 255 : 0;
  });
}

function pictureAt(page: Page, operation: number, [source]: unknown[]): Promise<Picture | null> | null {
  if (operation === OPS.paintInlineImageXObject) return Promise.resolve(source as Picture);
  if (operation !== OPS.paintImageXObject || typeof source !== "string") return null;
  return new Promise((found) => (source.startsWith("g_") ? page.commonObjs : page.objs).get(source, found));
}

export async function scanOn(page: Page): Promise<Scan | null> {
  const { fnArray, argsArray }: { fnArray: number[]; argsArray: unknown[][] } = await page.getOperatorList();
  const pictures = await Promise.all(
    fnArray.map((operation, index) => pictureAt(page, operation, argsArray[index] ?? [])),
  );
  const [largest] = pictures.filter((one) => one !== null).sort((a, b) => b.width * b.height - a.width * a.height);
  if (!largest || largest.width * largest.height < FEWEST_PIXELS) return null;
  const { width, height } = largest;
  const pixels = unpacked(largest);
  const channels = (pixels.length / (width * height)) as 1 | 3 | 4;
  const upright = sharp(pixels, { raw: { width, height, channels } }).rotate(page.rotate);
  return { scan: await upright.flatten({ background: "white" }).jpeg({ quality: 92 }).toBuffer() };
}
