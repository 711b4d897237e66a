import { NO_WORRY, type Worry } from "../domain/worries.ts";
import { Phrasebook } from "./phrases/phrasebook.ts";
import { FOLLOW_UPS, type FollowUp } from "./vocabulary/follow-ups.ts";

const phrasebook = new Phrasebook(FOLLOW_UPS);

export function followUpsIn(text: string): FollowUp[] {
  return phrasebook.find([text]);
}

/** What a follow-up makes of the worry told just before it: "because of mum", "im going to do it tonight". */
export function worryAfter(earlier: Worry, followUps: FollowUp[]): Worry {
  const aboutHome = earlier.aboutHome || followUps.includes("home_is_the_cause");
  if (earlier.level === "urgent" && followUps.includes("about_to_act")) {
    return { level: "urgent", kind: "immediate_danger", aboutHome };
  }
  return aboutHome && !earlier.aboutHome ? { ...earlier, aboutHome } : NO_WORRY;
}
