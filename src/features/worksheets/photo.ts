import { LIMITS } from "../../domain/limits.ts";
import { type Page, readPage } from "../../skills/read-page.ts";
import { readableMaths } from "../../subjects/maths/readable.ts";
import type { Request } from "../feature.ts";
import { Unread } from "./words.ts";

/** Providers shrink anything larger. */
const LONGEST_SIDE = 1568;
/** Not SVG, which is a program rather than a photo. */
const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff", "raw"];

export type Asking = Omit<Request, "commit">;

export interface Photo {
  bytes: Uint8Array;
  /** Set when `bytes` are bare pixels. */
  raw?: { width: number; height: number; channels: 1 | 3 | 4 };
}

/** Drawing it afresh leaves behind the place, the time and the phone that a photo carries. */
async function withoutMetadata({ bytes, raw }: Photo): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  try {
    const { format, width, height } = await sharp(bytes, { raw, limitInputPixels: false }).metadata();
    if (width * height > LIMITS.pixels) throw new Unread("tooBig");
    if (!PHOTO_FORMATS.includes(format)) throw new Unread("unclear");
    const upright = sharp(bytes, { raw }).rotate().flatten({ background: "white" });
    return await upright
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .jpeg()
      .toBuffer();
  } catch (error) {
    throw error instanceof Unread ? error : new Unread("unclear");
  }
}

function asText({ other_text, problems }: Page): string {
  const lines = problems.map(({ number, text }) => {
    const label = /\d{1,3}[a-z]?|[a-z]$/i.exec(number.replace(/[^a-z0-9]/gi, ""))?.[0];
    return label ? `${label}) ${text}` : text;
  });
  return readableMaths([other_text, ...lines].join("\n")).trim();
}

/** Throws before anything is fetched if photos may not, or cannot, be read. */
export function mustAllowPhotos({ ctx, family }: Asking): void {
  if (!ctx.models.hasModel) throw new Unread("cannotSee");
  if (!family.settings.photos) throw new Unread("photosOff");
}

export async function readPhoto({ ctx, caller }: Asking, photo: Photo): Promise<string> {
  const answer = await ctx.models.call(readPage, { jpeg: await withoutMetadata(photo) }, caller);
  if (answer.outcome === "refused") throw new Unread("declined");
  if (answer.outcome !== "answered") throw new Unread("cannotSee");
  const text = asText(answer.output);
  if (text === "") throw new Unread("unclear");
  return text;
}
