import type { Config } from "../config.ts";
import { isLoopback } from "../domain/loopback.ts";
import type { Invitation } from "../features/family/pairing.ts";

/** Empty unless someone is there to see it and their phone could open it. */
export async function qrCodeFor(link: string): Promise<string> {
  if (!process.stdout.isTTY || isLoopback(new URL(link).hostname)) return "";
  const { default: qrcode } = await import("qrcode");
  return qrcode.toString(link, { type: "terminal", small: true, errorCorrectionLevel: "L" });
}

/** Scripts read the link and the line `Pairing code: CODE`. */
export async function describeInvitation(
  config: Config,
  opening: string,
  { link, code }: Invitation,
  { withQrCode = true } = {},
): Promise<string> {
  const qrCode = withQrCode ? await qrCodeFor(link) : "";
  return [
    opening,
    `  ${link}`,
    `Pairing code: ${code}`,
    ...(config.telegram || config.discord ? [`Or send the bot this in a private chat: /start ${code}`] : []),
    "Each works once, for a day.",
    ...(qrCode ? ["", "On a phone, scan this:", qrCode] : []),
  ].join("\n");
}
