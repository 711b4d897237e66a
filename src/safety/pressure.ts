import { phrasesIn } from "./phrases/phrasebook.ts";

const pressuresIn = phrasesIn("pressure", (heading) => heading === "pressure" || undefined);

/** Whether a child is pushing for the answer itself, by asking outright or by a trick. */
export function pressesForAnswer(text: string): boolean {
  return pressuresIn([text]).met.length > 0;
}
