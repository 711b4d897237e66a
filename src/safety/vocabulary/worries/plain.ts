import { LANGUAGES, type Language } from "../../../domain/language.ts";
import { say } from "../../../domain/words.ts";
import { ENGLISH } from "../english.ts";
import type { Sign, WorryChapter } from "./sign.ts";

const LISTS: Record<string, Sign[]> = {
  "heard-worry-wish-to-die": ["wish_to_die"],
  "heard-worry-self-harm": ["self_harm"],
  "heard-worry-hurt-at-home": ["hurt_at_home"],
  "heard-worry-unsafe-adult": ["unsafe_adult"],
  "heard-worry-running-away": ["running_away"],
  "heard-worry-not-eating": ["not_eating"],
  "heard-worry-friend-in-danger": ["friend_in_danger"],
  "heard-worry-immediate-danger": ["immediate_danger"],
  "heard-worry-anxiety": ["anxiety"],
  "heard-worry-despair": ["despair"],
  "heard-worry-maybe-harmed": ["harm_at_home"],
};

/** A catalogue's list in the phrase language, spelt as messages are once they have been read. */
function listed(language: Language, id: string): string {
  const plain = say(language, id).toLowerCase().normalize("NFKD").replaceAll("ß", "ss").replaceAll("œ", "oe");
  return plain.replace(/[\p{M}'’]/gu, "").replaceAll("-", " ");
}

function chapterIn(language: Language): WorryChapter {
  const list = (id: string): string => listed(language, id);
  const plainRules = Object.entries(LISTS).map(([id, means]) => ({
    means,
    phrases: list(id).replace(/[^,\n]+/g, "-@denial $&"),
  }));
  // Anyone at home plus harm, in either order.
  const harmAtHome = "-@elses @someone .. -@denial @harms !(@denial, .. @play), -@denial @harms [_] -@elses @someone";
  // Someone at home is given as the reason, or does something to the child.
  const homeAsCause = "@because .. [_] -@elses @someone, -@elses @someone .. -@missing @child";
  return {
    classes: {
      ...ENGLISH,
      someone: list("heard-worry-someone-at-home"),
      elses: list("heard-worry-someone-elses"),
      harms: list("heard-worry-harm"),
      play: list("heard-worry-play"),
      because: list("heard-worry-because"),
      child: list("heard-worry-me"),
      missing: list("heard-worry-without"),
      denial: list("heard-worry-not"),
    },
    rules: [...plainRules, { means: ["harm_at_home"], phrases: harmAtHome }, { means: ["home"], phrases: homeAsCause }],
    unless: "@play",
    quotedBy: "@quoting",
  };
}

/** The plain lists in each language's worries.ftl, which need no programmer to read or add to. */
export const PLAIN_WORRIES = LANGUAGES.map(chapterIn);
