import type { CardFile } from "../../domain/cards.ts";
import { isLoopback } from "../../domain/loopback.ts";
import type { WebMessage } from "../../domain/web-chat.ts";

/** A browser is told a file's type only when it is one of these, which can run no script. */
const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];

/** A message as the page gets it. */
export interface Drawn extends WebMessage {
  /** Its file can be shown in the chat. */
  isPhoto: boolean;
  /** For a link that pairs a device. It has no image if it opens only on the computer that runs Hintling. */
  qr: { image: string | null } | null;
}

async function qrCode(link: string): Promise<Drawn["qr"]> {
  const url = URL.parse(link);
  if (!url?.pathname.startsWith("/join/")) return null;
  if (isLoopback(url.hostname)) return { image: null };
  const { default: QRCode } = await import("qrcode");
  const svg = await QRCode.toString(link, { type: "svg", margin: 3 });
  return { image: `data:image/svg+xml,${encodeURIComponent(svg)}` };
}

export async function draw(message: WebMessage): Promise<Drawn> {
  const { link, file } = message.card;
  const isPhoto = file !== undefined && PICTURE_TYPES.includes(file.mediaType);
  return { ...message, isPhoto, qr: link ? await qrCode(link.url) : null };
}

export function fileHeaders({ name, mediaType }: CardFile): Record<string, string> {
  return {
    "Content-Type": PICTURE_TYPES.includes(mediaType) ? mediaType : "application/octet-stream",
    "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name).replaceAll("'", "%27")}`,
  };
}
