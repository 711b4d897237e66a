import { LIMITS } from "../../domain/limits.ts";
import type { AudioPart } from "../../gateway/skill.ts";
import { transcribe } from "../../skills/transcribe.ts";
import type { Asking } from "./photo.ts";
import { Unread } from "./words.ts";

const OPUS_RATE = 48_000;
/** What speech models listen at. */
const SPEECH_RATE = 16_000;
const WAV_HEADER_BYTES = 44;
const CHUNK_BYTES = 16_384;

function toWav(samples: Int16Array): Buffer {
  const header = Buffer.alloc(WAV_HEADER_BYTES);
  header.write("RIFF");
  header.writeUInt32LE(WAV_HEADER_BYTES - 8 + samples.byteLength, 4);
  header.write("WAVEfmt ", 8);
  // Plain samples, one channel, sixteen bits.
  for (const [index, field] of [16, 0x0001_0001, SPEECH_RATE, SPEECH_RATE * 2, 0x0010_0002].entries()) {
    header.writeUInt32LE(field, 16 + 4 * index);
  }
  header.write("data", 36);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer, 0, samples.byteLength)]);
}

/** Local servers cannot read Ogg, and only the sound is kept, without the file's tags. */
async function oggToWav(ogg: Uint8Array): Promise<Buffer> {
  const { OggOpusDecoder } = await import("ogg-opus-decoder");
  const decoder = new OggOpusDecoder();
  await decoder.ready;
  const stride = OPUS_RATE / SPEECH_RATE;
  const sums = new Int16Array(LIMITS.voiceSeconds * SPEECH_RATE);
  let heard = 0;
  function keep({ channelData: [mono = new Float32Array()] }: { channelData: Float32Array[] }): void {
    if (heard + mono.length > sums.length * stride) throw new Unread("tooLong");
    for (const sample of mono) {
      const at = Math.floor(heard++ / stride);
      sums[at] = (sums[at] ?? 0) + (Math.max(-1, Math.min(1, sample)) * 0x7fff) / stride;
    }
  }
  try {
    for (let at = 0; at < ogg.length; at += CHUNK_BYTES) keep(await decoder.decode(ogg.subarray(at, at + CHUNK_BYTES)));
    keep(await decoder.flush());
  } catch (error) {
    throw error instanceof Unread ? error : new Unread("cannotHear");
  } finally {
    decoder.free();
  }
  if (heard === 0) throw new Unread("cannotHear");
  return toWav(sums.subarray(0, Math.ceil(heard / stride)));
}

/** Throws before anything is fetched if voice may not, or cannot, be heard. */
export function mustAllowVoice({ ctx, family }: Asking): void {
  if (!ctx.models.canTranscribe) throw new Unread("cannotHear");
  if (!family.settings.voice) throw new Unread("voiceOff");
}

/** Voice notes from Telegram and Discord are Ogg Opus. Other audio would go with its tags, so it does not go. */
export async function hearVoice({ ctx, caller }: Asking, bytes: Uint8Array): Promise<string> {
  const note: AudioPart = { audio: await oggToWav(bytes), mediaType: "audio/wav" };
  const answer = await ctx.models.call(transcribe, note, caller);
  if (answer.outcome !== "answered" || answer.output.trim() === "") throw new Unread("cannotHear");
  return answer.output.trim();
}
