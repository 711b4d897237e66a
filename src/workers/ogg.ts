import { OggOpusDecoder } from "ogg-opus-decoder";
import { PlainError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { phrase } from "../domain/words.ts";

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
export async function oggToWav(ogg: Uint8Array): Promise<Buffer> {
  const decoder = new OggOpusDecoder();
  await decoder.ready;
  const stride = OPUS_RATE / SPEECH_RATE;
  const sums = new Int16Array(LIMITS.voiceSeconds * SPEECH_RATE);
  let heard = 0;
  function keep({ channelData: [mono = new Float32Array()] }: { channelData: Float32Array[] }): void {
    if (heard + mono.length > sums.length * stride) throw new PlainError(phrase("unread-voice-too-long"));
    for (const sample of mono) {
      const at = Math.floor(heard++ / stride);
      sums[at] = (sums[at] ?? 0) + (Math.max(-1, Math.min(1, sample)) * 0x7fff) / stride;
    }
  }
  try {
    for (let at = 0; at < ogg.length; at += CHUNK_BYTES) keep(await decoder.decode(ogg.subarray(at, at + CHUNK_BYTES)));
    keep(await decoder.flush());
  } catch (error) {
    throw error instanceof PlainError ? error : new PlainError(phrase("unread-cannot-hear"));
  } finally {
    decoder.free();
  }
  if (heard === 0) throw new PlainError(phrase("unread-cannot-hear"));
  return toWav(sums.subarray(0, Math.ceil(heard / stride)));
}
