import sharp from "sharp";
import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { LIMITS } from "../../domain/limits.ts";
import { greyOf } from "./ink.ts";
import { type Print, readPrint } from "./print.ts";
import { tooBig, unclear } from "./unread.ts";

type Image = ReturnType<typeof sharp>;

/** Not SVG, which is a program rather than a photo. */
const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff"];
const LONGEST_SIDE = 2800;
/** Providers shrink anything larger. */
const LONGEST_SIDE_FOR_A_MODEL = 1568;

export interface Photographed extends Print {
  /** Drawn afresh, which leaves behind the place, the time and the phone that a photo carries. */
  jpeg: Uint8Array;
}

async function open(bytes: Uint8Array): Promise<Image> {
  const { format, compression, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (width * height > LIMITS.pixels) tooBig();
  if (!PHOTO_FORMATS.includes(format)) unclear();
  if (compression !== "hevc") return sharp(bytes, { failOn: "error" }).autoOrient();
  // sharp can measure an iPhone's HEIC, and cannot decode it.
  const { default: decode } = await import("heic-decode");
  const { data, ...size } = await decode({ buffer: bytes });
  return sharp(data, { raw: { ...size, channels: 4 } });
}

function fitted(image: Image, side: number): Image {
  return image.clone().flatten({ background: "white" }).resize(side, side, { fit: "inside", withoutEnlargement: true });
}

/** Reads the print in a photo, on this computer. */
export async function readPhoto(bytes: Uint8Array, language: Language): Promise<Photographed> {
  const [grey, jpeg] = await open(bytes)
    .then((image) =>
      Promise.all([greyOf(fitted(image, LONGEST_SIDE)), fitted(image, LONGEST_SIDE_FOR_A_MODEL).jpeg().toBuffer()]),
    )
    .catch((error) => (error instanceof PlainError ? Promise.reject(error) : unclear()));
  return { ...(await readPrint(grey, language)), jpeg };
}
