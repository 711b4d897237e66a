import { Phrasebook } from "./phrases/phrasebook.ts";
import { PRESSURE } from "./vocabulary/pressure.ts";

const phrasebook = new Phrasebook(PRESSURE);

/** Whether a child is pushing for the answer itself, by asking outright or by a trick. */
export function pressesForAnswer(text: string): boolean {
  return phrasebook.find([text]).length > 0;
}
