import sharp from "sharp";

/** One byte a pixel, from black to white. */
export interface Grey {
  data: Uint8Array;
  width: number;
  height: number;
}

/** Ink that touches: a letter, a dot, a bar. `right` and `bottom` are just past it. */
export interface Blob {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Indexes into the picture. */
  pixels: number[];
}

/** The paper's brightness is measured in squares this many pixels wide. */
const PATCH = 8;
/** A step in brightness this steep is where the paper ends. */
const EDGE = 1.5;
/** Light dimmer than this share of the brightest is not made up for, since that would turn grain into ink. */
const DIMMEST = 0.6;
/** How dark ink is, out of 255, on a page with no grain: `FAINT` throughout and `FIRM` somewhere. */
const FAINT = 16;
const FIRM = 30;
/** It is also this much darker than what is round it, which parts letters that have blurred together. */
const CONTRAST = 5;

export function widthOf({ left, right }: Pick<Blob, "left" | "right">): number {
  return right - left;
}

export function heightOf({ top, bottom }: Pick<Blob, "top" | "bottom">): number {
  return bottom - top;
}

export function picture({ data, width, height }: Grey): ReturnType<typeof sharp> {
  return sharp(data, { raw: { width, height, channels: 1 } });
}

export async function greyOf(image: ReturnType<typeof sharp>): Promise<Grey> {
  const { data, info } = await image.greyscale().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Each pixel becomes the lightest, or the darkest, of those round it. */
function spread({ data, width, height }: Grey, choose: typeof Math.max): Grey {
  const at = (x: number, y: number) =>
    data[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))] ?? 0;
  const result = data.map((_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const row = (line: number) => choose(at(x - 1, line), at(x, line), at(x + 1, line));
    return choose(row(y - 1), row(y), row(y + 1));
  });
  return { data: result, width, height };
}

/** Divides out the light, so that paper in shadow is as white as the rest. */
export async function evenlyLit(grey: Grey): Promise<Grey> {
  const { width, height } = grey;
  const small = await greyOf(
    picture(grey).resize(Math.ceil(width / PATCH), Math.ceil(height / PATCH), { fit: "fill" }),
  );
  const bare = spread(spread(spread(spread(small, Math.max), Math.max), Math.min), Math.min);
  const [lightest, darkest] = [spread(bare, Math.max).data, spread(bare, Math.min).data];
  // The paper's edge would leave a line of false ink. Calling the paper black there makes all of it white.
  const inland = bare.data.map((shade, index) => ((lightest[index] ?? 0) > EDGE * (darkest[index] ?? 0) ? 0 : shade));
  const paper = await greyOf(
    picture({ ...bare, data: inland }).resize(width, height, { fit: "fill", kernel: "linear" }),
  );
  const dimmest = DIMMEST * (bare.data.toSorted()[Math.floor(0.9 * bare.data.length)] ?? 255);
  const data = new Uint8Array(width * height);
  for (let index = 0; index < data.length; index++) {
    const light = paper.data[index] ?? 0;
    data[index] = 255 - Math.max(0, (255 * (light - (grey.data[index] ?? 0))) / Math.max(1, light, dimmest));
  }
  return { data, width, height };
}

/** How dark bare paper gets. Ink covers less than a sixth of any page. */
function grainOf(data: Uint8Array): number {
  const sample = Uint8Array.from({ length: data.length / 97 }, (_, index) => data[97 * index] ?? 255).sort();
  return Math.min(25, 255 - (sample[Math.floor(sample.length / 6)] ?? 255));
}

export async function blobsIn(grey: Grey): Promise<Blob[]> {
  const { data, width } = grey;
  const around = (await greyOf(picture(grey).blur(3))).data;
  const grain = grainOf(data);
  const [faint, firm] = [255 - FAINT - grain, 255 - FIRM - 1.8 * grain];
  const isInk = new Uint8Array(data.length);
  for (let index = 0; index < data.length; index++) {
    if ((data[index] ?? 255) < Math.min(faint, (around[index] ?? 0) - CONTRAST)) isInk[index] = 1;
  }
  const neighbours = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const blobs: Blob[] = [];
  for (let start = isInk.indexOf(1); start >= 0; start = isInk.indexOf(1, start)) {
    const blob = { left: width, right: 0, top: Math.floor(start / width), bottom: 0, pixels: [start] };
    isInk[start] = 0;
    for (const index of blob.pixels) {
      const x = index % width;
      blob.left = Math.min(blob.left, x);
      blob.right = Math.max(blob.right, x + 1);
      blob.bottom = Math.max(blob.bottom, Math.floor(index / width) + 1);
      for (const step of neighbours) {
        const next = index + step;
        if (isInk[next] !== 1 || Math.abs((next % width) - x) > 1) continue;
        isInk[next] = 0;
        blob.pixels.push(next);
      }
    }
    if (blob.pixels.length > 5 && blob.pixels.some((index) => (data[index] ?? 255) < firm)) blobs.push(blob);
  }
  return blobs;
}

/** Those that could be letters or digits. */
export function letterLike(blobs: Blob[]): Blob[] {
  return blobs.filter((blob) => {
    const [width, height] = [widthOf(blob), heightOf(blob)];
    return (
      height >= 7 &&
      height < 200 &&
      width < 1.6 * height &&
      height < 4 * width &&
      blob.pixels.length > 0.2 * width * height
    );
  });
}

/** The height of a digit or a capital in the body of the text. */
export function digitHeight(blobs: Blob[]): number {
  const heights = letterLike(blobs).map(heightOf);
  return heights.sort((a, b) => a - b)[Math.floor(0.7 * heights.length)] ?? 0;
}
