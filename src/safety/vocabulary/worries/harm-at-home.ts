import { LANGUAGES, type Language } from "../../../domain/language.ts";
import { say } from "../../../domain/words.ts";
import type { WorryChapter } from "./sign.ts";

/** A catalogue's list, spelt as messages are once they have been read. */
function listed(language: Language, id: string): string {
  const plain = say(language, id).toLowerCase().normalize("NFKD").replaceAll("ß", "ss").replaceAll("œ", "oe");
  return plain.replace(/[\p{M}'’]/gu, "").replaceAll("-", " ");
}

/** Anyone at home plus harm, in either order. The words are plain lists in each language's worries.ftl. */
export const HARM_AT_HOME: WorryChapter[] = LANGUAGES.map((language) => ({
  classes: {
    someone: listed(language, "heard-worry-someone-at-home"),
    elses: listed(language, "heard-worry-someone-elses"),
    harms: listed(language, "heard-worry-harm"),
    not: listed(language, "heard-worry-not"),
    play: listed(language, "heard-worry-play"),
  },
  rules: [
    {
      means: ["harm_at_home"],
      phrases: "-@elses @someone .. -@not @harms !(@not, .. @play), -@not @harms [_] -@elses @someone",
      unless: "@play",
    },
  ],
}));
