import OpusScript from "opusscript";
import type { VoiceNote } from "../../domain/cards.ts";
import { oggOpus, PACKET_SECONDS } from "./ogg-opus.ts";

type SampleRate = (typeof OpusScript.VALID_SAMPLING_RATES)[number];

const SAMPLE_BYTES = 2;
const BITS_A_SECOND = 24_000;
/** At each end, since a phone's speaker takes a moment to wake. */
const SILENT_SECONDS = 0.2;
const BAR_SECONDS = 0.1;
const MOST_BARS = 256;

/** The last is filled up with silence. */
function piecesOf(sound: Buffer, samplesEach: number): Buffer[] {
  const size = samplesEach * SAMPLE_BYTES;
  return Array.from({ length: Math.ceil(sound.length / size) }, (_, place) =>
    Buffer.concat([sound.subarray(place * size, (place + 1) * size)], size),
  );
}

function encode(sound: Buffer, rate: SampleRate): Buffer[] {
  const samplesEach = rate * PACKET_SECONDS;
  const encoder = new OpusScript(rate, 1, OpusScript.Application.VOIP);
  try {
    encoder.setBitrate(BITS_A_SECOND);
    return piecesOf(sound, samplesEach).map((piece) => encoder.encode(piece, samplesEach));
  } finally {
    encoder.delete();
  }
}

/** From 0 to 255. */
function loudnessOf(piece: Buffer): number {
  let peak = 0;
  for (let at = 0; at < piece.length; at += SAMPLE_BYTES) peak = Math.max(peak, piece.readInt16LE(at));
  return peak >> 7;
}

/** `speech` is one channel of 16-bit samples, low byte first. */
export function toVoiceNote(speech: Buffer, rate: SampleRate): VoiceNote {
  const silence = Buffer.alloc(SILENT_SECONDS * rate * SAMPLE_BYTES);
  const sound = Buffer.concat([silence, speech, silence]);
  const seconds = sound.length / SAMPLE_BYTES / rate;
  const bars = piecesOf(sound, Math.ceil(rate * Math.max(BAR_SECONDS, seconds / MOST_BARS)));
  return {
    oggBase64: oggOpus(encode(sound, rate), rate).toString("base64"),
    seconds,
    waveformBase64: Buffer.from(bars.map(loudnessOf)).toString("base64"),
  };
}
