import type { Gist } from "../../cues/gist.ts";
import type { Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";

/** Puts a question as a book would, for a topic to read. */
export type Rewording = Kind<string>;

export function inARow(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join(", ");
}

/** The one number or sum that a question is about. */
export function subjectOf(gist: Gist): string {
  return (gist.maybe("notation") ?? gist.take("amount")).text;
}
