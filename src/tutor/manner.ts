import { phraseOr, say, type Values } from "../domain/words.ts";
import type { Scene } from "./scene.ts";

/** A line as the child's own buddy says it: the message `ID-MANNER` where the catalogue has one. */
export function inManner({ child, language }: Scene, id: string, values: Values = {}): string {
  const { buddyName, buddyManner } = child.settings;
  const own = phraseOr(`${id}-${buddyManner}`, id);
  return say(language, typeof own === "string" ? id : own.id, { ...values, buddy: buddyName });
}
