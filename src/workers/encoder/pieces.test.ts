import { expect, test } from "vitest";
import { PIECE_LENGTH, Pieces } from "./pieces.ts";

const SCORES = { "<s>": 0, "</s>": 0, "<unk>": 0, "▁": -2, "▁home": -5, "▁homew": -9, work: -5, ork: -6, é: -4 };
const sorted = Object.keys(SCORES).sort();
const pieces = new Pieces(
  sorted.map((piece) => piece.padEnd(PIECE_LENGTH)).join(""),
  Float32Array.from(sorted, (piece) => SCORES[piece]),
);

test.each([
  ["the likeliest split, not the longest first piece", "homework", 9, "<s> ▁home work </s>"],
  ["one unknown for a run of strange signs", "home🦎🦎 work", 9, "<s> ▁home <unk> ▁ work </s>"],
  ["an accent however it is stored", "e\u0301", 9, "<s> ▁ é </s>"],
  ["no more than is asked for", "homework homework", 5, "<s> ▁home work ▁home </s>"],
])("gives %s", (_, text, most, expected) => {
  expect(pieces.of(text, most).map((piece) => sorted[piece])).toEqual(expected.split(" "));
});
