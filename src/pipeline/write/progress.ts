import { say } from "../../domain/words.ts";
import { releaseNotice } from "../../safety/release.ts";
import type { ChildOccasion } from "../record.ts";

/** Only ever code's own words: nothing that a model wrote is shown before it is checked. */
export function showProgress({ ctx, address, language, person }: ChildOccasion, id = "thinking-busy"): void {
  const text = say(language, id, { buddy: person.settings.buddyName });
  ctx.channels.showProgress(address, releaseNotice({ text }, [], language));
}
