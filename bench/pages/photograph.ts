import { execFileSync } from "node:child_process";
import sharp from "sharp";
import { seededRandom } from "../../test/emulators/chat/faults.ts";

const [WIDTH, HEIGHT] = [1920, 2560];

/** A PDF's first page as a phone might see it on a table: turned, tilted, half in shadow, soft, grainy and compressed. */
export async function photograph(pdfPath, seed) {
  const random = seededRandom(Math.imul(seed, 40503));
  const around = (most) => (2 * random() - 1) * most;
  const printed = execFileSync("pdftoppm", ["-r", "200", "-gray", "-singlefile", "-png", pdfPath], {
    maxBuffer: 2 ** 26,
  });
  const { data, info } = await sharp(printed).greyscale().raw().toBuffer({ resolveWithObject: true });
  const [turn, tiltX, tiltY] = [around(0.1), around(0.04), around(0.06)];
  const [shadowAngle, shadowAt, shadowDepth] = [around(Math.PI), around(0.3), 0.25 + 0.3 * random()];

  function paperAt(x, y) {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    if (left < 0 || top < 0 || left >= info.width - 1 || top >= info.height - 1) return 70;
    const along = (at) => data[at] + (data[at + 1] - data[at]) * (x - left);
    const [upper, lower] = [along(top * info.width + left), along((top + 1) * info.width + left)];
    return 40 + 0.75 * (upper + (lower - upper) * (y - top));
  }

  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT);
  for (let at = 0; at < pixels.length; at++) {
    const [u, v] = [((at % WIDTH) - WIDTH / 2) / HEIGHT, (Math.floor(at / WIDTH) - HEIGHT / 2) / HEIGHT];
    const scale = (1.06 * info.height) / (1 + 2 * (tiltX * u + tiltY * v));
    const x = info.width / 2 + scale * (u * Math.cos(turn) - v * Math.sin(turn));
    const y = info.height / 2 + scale * (u * Math.sin(turn) + v * Math.cos(turn));
    const intoShadow = u * Math.cos(shadowAngle) + v * Math.sin(shadowAngle) - shadowAt;
    const light = 1 - shadowDepth / (1 + Math.exp(-60 * intoShadow)) - 0.3 * (u * u + v * v);
    pixels[at] = paperAt(x, y) * light + around(14);
  }
  const raw = { width: WIDTH, height: HEIGHT, channels: 1 };
  return sharp(pixels, { raw })
    .blur(0.7 + 0.4 * random())
    .jpeg({ quality: 75 })
    .toBuffer();
}
