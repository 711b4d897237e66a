import { button, type Card } from "../../domain/cards.ts";
import { later, MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { languageOf, parentsOf } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import { changeChildSettings, findMembership } from "../../store/families.ts";
import { isFirstIn } from "../../store/tallies.ts";
import type { Press } from "../feature.ts";
import { retell, tell } from "../tell.ts";
import { MORE_TIME_MS } from "./quiet-hours.ts";

/** A request is good for one evening, and is remembered for longer so that a late second press does nothing. */
const REQUEST_LIFE_MS = 180 * MINUTE;

export function quietTimeCard(language: Language): Card {
  return { text: say(language, "quiet-resting"), buttons: [[button(say(language, "quiet-ask"), "asktime")]] };
}

export const askForTime: Press = {
  verb: "asktime",
  roles: ["child"],
  run: ({ person, family, language, commit }) =>
    commit(async (tx) => {
      const now = tx.clock.now();
      if (await isFirstIn(tx.db, `asktime:${person.id}`, MORE_TIME_MS, now)) {
        for (const parent of parentsOf(family)) {
          const theirs = languageOf(family, parent);
          const grant = button(say(theirs, "quiet-grant"), "givetime", person.id, now.getTime());
          const card = {
            text: say(theirs, "quiet-request", { name: person.name }),
            buttons: [[grant]],
            concerns: [person.id],
          };
          await tell(tx, family, parent, card, { topic: grant.id });
        }
      }
      return { text: say(language, "quiet-asked") };
    }),
};

export const giveTime: Press = {
  verb: "givetime",
  roles: ["parent"],
  async run({ ctx, person, family, commit }, [childId = "", askedAt]) {
    const child = (await findMembership(ctx.db, childId))?.person;
    const now = ctx.clock.now();
    const isRecent = now.getTime() - Number(askedAt) < REQUEST_LIFE_MS;
    if (child?.role !== "child" || child.familyId !== family.id || !isRecent)
      throw new PlainError(phrase("quiet-request-too-old"));
    const topic = `givetime:${childId}:${askedAt}`;
    await commit(async (tx) => {
      if (!(await isFirstIn(tx.db, topic, REQUEST_LIFE_MS, now))) return undefined;
      await changeChildSettings(tx.db, child, { awakeUntil: later(now, MORE_TIME_MS).toISOString() });
      await retell(tx, family, topic, (reader) => ({
        text: say(languageOf(family, reader), "quiet-given", { parent: person.name, child: child.name }),
        concerns: [child.id],
      }));
      await tell(tx, family, child, { text: say(languageOf(family, child), "quiet-granted") });
      return undefined;
    });
  },
};
