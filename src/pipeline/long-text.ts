import { pause } from "../domain/bell.ts";
import { LIMITS } from "../domain/limits.ts";
import { graverWorry, NO_WORRY, type Worry } from "../domain/worries.ts";
import { screenForWorry } from "../safety/worries.ts";

const PIECE = 2000;
/** Longer than any phrase with the words around it, so each is whole in some piece. */
const OVERLAP = 400;
const BREATH_MS = 5;

/** A worry is likeliest at either end of a message that is too long to read whole. */
export function clipped(text: string, length: number = LIMITS.messageCharacters): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)} … ${text.slice(-length / 2)}`.toWellFormed();
}

/** Screens all of a text of any length, a piece at a time, so that other families are served meanwhile. */
export async function screenInPieces(text: string, superseded?: AbortSignal): Promise<Worry> {
  let worry = NO_WORRY;
  for (let from = 0; from < text.length; from += PIECE) {
    superseded?.throwIfAborted();
    worry = graverWorry(worry, screenForWorry([text.slice(from, from + PIECE + OVERLAP).toWellFormed()]));
    await pause(BREATH_MS);
  }
  return worry;
}
