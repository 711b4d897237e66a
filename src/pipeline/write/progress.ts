import { say } from "../../domain/words.ts";
import { releaseNotice } from "../../safety/release.ts";
import type { Occasion } from "../record.ts";

/** Only ever code's own words: nothing that a model wrote is shown before it is checked. */
export function showProgress({ ctx, address, language }: Occasion, id = "thinking-busy"): void {
  ctx.channels.showProgress(address, releaseNotice({ text: say(language, id) }, [], language));
}
