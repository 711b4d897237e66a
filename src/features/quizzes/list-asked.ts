import { mentions } from "../../domain/mentions.ts";
import { heard, say } from "../../domain/words.ts";
import { talkWith } from "../../store/talks.ts";
import { says, saysOnly, wordsBesides, wordsOf } from "../../tutor/hearing.ts";
import { respelt } from "../actions/wording.ts";
import { type Activity, reply } from "../feature.ts";
import { listNamed, listsFor, startList } from "./start.ts";
import { holdsPhrase } from "./text.ts";

const KINDS = ["heard-quiz-spellings", "heard-quiz-vocabulary", "heard-quiz-any-list"];
const AROUND = ["heard-list-wanted", "heard-greeting"];

/** "Can I do my French vocab" gives "french vocab". Null when it says anything else, as "check my spelling" does. */
export function listWantedIn(text: string): string | null {
  const readings = [text, respelt(text)].map((one) => wordsBesides(one, ...AROUND).join(" "));
  const isList = (words: string): boolean =>
    KINDS.some((id) => says(words, id)) && wordsBesides(words, ...KINDS, "heard-list-language").length === 0;
  return readings.find(isList) ?? null;
}

export const listAskedFor: Activity = {
  roles: ["child"],
  async claim(asking) {
    const { ctx, person, attachments, text, language } = asking;
    // The quiz menu offers "a word list" in so many words.
    const isOffered = saysOnly(text, "heard-list-offered");
    const named = isOffered ? heard("heard-quiz-any-list")[0] : listWantedIn(text);
    const wanted = attachments.length === 0 ? (named ?? null) : null;
    if (wanted === null) return null;
    // "Spelling" or "a list" may be the answer to a question.
    const isMine = isOffered || mentions(text, heard("heard-list-mine"));
    if (!isMine && wordsOf(text).length <= 2) {
      const { quiz, inHand } = await talkWith(ctx.db, person.id);
      if (quiz || inHand) return null;
    }
    const lists = await listsFor(asking);
    const subject = wordsOf(wanted).find((word) => says(word, "heard-list-language"));
    const kind = wordsBesides(wanted, "heard-list-language").join(" ");
    const list = lists.find(({ title }) => subject && holdsPhrase(title, subject)) ?? listNamed(kind, lists);
    if (list) return { respond: (request) => startList(request, list.id) };
    const how = `${say(language, "list-none")} ${say(language, "list-how-child")}`;
    return isMine && lists.length === 0 ? { respond: (request) => reply(request, { text: how }) } : null;
  },
};
