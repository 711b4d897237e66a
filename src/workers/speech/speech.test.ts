import { OggOpusDecoder } from "ogg-opus-decoder";
import { expect, test } from "vitest";
import { voiceNoteOf } from "./job.ts";
import { toVoiceNote } from "./voice-note.ts";

async function played({ oggBase64 }) {
  const decoder = new OggOpusDecoder();
  await decoder.ready;
  const { channelData, sampleRate, errors } = await decoder.decodeFile(Buffer.from(oggBase64, "base64"));
  decoder.free();
  expect(errors).toEqual([]);
  return { samples: channelData[0], seconds: channelData[0].length / sampleRate };
}

test("a long note plays back at its own pitch and length, with a waveform that Discord takes", async () => {
  const tone = Int16Array.from({ length: 30 * 16_000 }, (_, at) => 9000 * Math.sin((2 * Math.PI * 440 * at) / 16_000));
  const note = toVoiceNote(Buffer.from(tone.buffer), 16_000);
  const { samples, seconds } = await played(note);
  const rises = samples.subarray(48_000, 96_000).filter((sample, at, all) => sample >= 0 && all[at - 1] < 0);
  expect(Math.abs(rises.length - 440)).toBeLessThan(3);
  expect(seconds).toBeCloseTo(note.seconds, 1);
  expect(Buffer.from(note.waveformBase64, "base64")).toHaveLength(256);
});

test("a word is said aloud, and is nowhere in the file's bytes", async () => {
  const note = await voiceNoteOf("The word is: knife.", "en");
  const { samples, seconds } = await played(note);
  expect(seconds).toBeGreaterThan(1);
  expect(samples.some((sample) => sample > 0.1)).toBe(true);
  expect(Buffer.from(note.oggBase64, "base64").includes("knife")).toBe(false);
});

test("says nothing sooner than say a word wrongly", async () => {
  expect(await voiceNoteOf("The word is: élève.", "en")).toBeNull();
  expect(await voiceNoteOf("Le mot est : chien.", "fr")).toBeNull();
});
