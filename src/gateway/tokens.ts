/** The size of a prompt before it is sent. Envelopes judge by `likely`; money is reserved for `most`. */
export interface Size {
  likely: number;
  most: number;
}

export const AUDIO_TOKENS_A_SECOND = 20;

const BYTES_A_TOKEN = 4;
/** A voice note's usual bit rate, and the lowest that Opus has. */
const AUDIO_BYTES_A_SECOND = { usual: 4000, least: 750 };

/** A token for each 28-pixel square: of a worksheet photo, and of the largest picture a provider reads unshrunk. */
export const IMAGE_SIZE: Size = { likely: 2500, most: 92 * 92 };
/** What a provider wraps round a prompt: role markers, and its own words about tools and schemas. */
export const WRAPPING_SIZE: Size = { likely: 0, most: 800 };

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_A_TOKEN);
}

/** No tokeniser makes more than one token of a byte. */
export function textSize(text: string): Size {
  return { likely: estimateTokens(text), most: Buffer.byteLength(text) };
}

export function audioSize(audio: Uint8Array): Size {
  const tokensAt = (bytesASecond: number): number => Math.ceil((audio.length / bytesASecond) * AUDIO_TOKENS_A_SECOND);
  return { likely: tokensAt(AUDIO_BYTES_A_SECOND.usual), most: tokensAt(AUDIO_BYTES_A_SECOND.least) };
}

export function totalSize(sizes: Size[]): Size {
  return sizes.reduce((total, size) => ({ likely: total.likely + size.likely, most: total.most + size.most }));
}

/** The start of `text`, cut between words where it can be, with an ellipsis if anything was left out. */
export function clipToTokens(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text;
  const room = new Uint8Array(tokens * BYTES_A_TOKEN - Buffer.byteLength("…"));
  const start = text.slice(0, new TextEncoder().encodeInto(text, room).read);
  const lastGap = Math.max(start.lastIndexOf(" "), start.lastIndexOf("\n"));
  return `${lastGap > start.length / 2 ? start.slice(0, lastGap) : start}…`;
}
