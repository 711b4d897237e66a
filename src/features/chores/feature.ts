import { button, type Card, inRowsOf } from "../../domain/cards.ts";
import { DAY, earlier } from "../../domain/clock.ts";
import type { Family, Person } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import { type Chore, choresOf } from "../../store/chores.ts";
import { decideProposal } from "../actions/decide.ts";
import { childIdsSeenBy, MOST_LISTED, nameOf } from "../actions/lists.ts";
import { type Asker, claimAsk, propose, submit } from "../actions/submit.ts";
import { bareSentence } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import type { Feature, Press } from "../feature.ts";
import { describeChore } from "./actions.ts";
import { askForChore, wishToFinish } from "./asks.ts";
import { readOffer, splitReward } from "./plain-words.ts";

const DONE_SHOWN_MS = 14 * DAY;

/** The chores that this reader may see: those still to do, and those done in the last fortnight. */
export function listChores(ctx: Context, family: Family, reader: Person): Promise<Chore[]> {
  return choresOf(ctx.db, childIdsSeenBy(family, reader), earlier(ctx.clock.now(), DONE_SHOWN_MS));
}

async function choresCard(ctx: Context, { person, family, language }: Asker): Promise<Card> {
  const all = await listChores(ctx, family, person);
  const line = (chore: Chore): string =>
    `${person.role === "child" ? "" : `${nameOf(family, chore.childId)}: `}${describeChore(chore, language)}`;
  const toDo = all.filter(({ doneAt }) => !doneAt);
  const done = all.filter(({ doneAt }) => doneAt);
  const lines = toDo.map((chore, index) => `${index + 1}. ${line(chore)}`);
  const buttons = toDo.map(({ id }, index) =>
    button(say(language, "chore-done-button", { number: index + 1 }), "choredone", id),
  );
  return {
    text: toDo.length > 0 ? [say(language, "chore-to-do"), ...lines].join("\n") : say(language, "chore-none"),
    panels: done.length > 0 ? [{ title: say(language, "chore-done-lately"), text: done.map(line).join("\n") }] : [],
    buttons: inRowsOf(buttons.slice(0, MOST_LISTED)),
    concerns: all.map(({ childId }) => childId),
  };
}

const markDone: Press = {
  verb: "choredone",
  roles: ["child", "parent"],
  run: (request, [choreId]) =>
    request.commit(async (tx) => {
      const { person, family, language } = request;
      const chore = (await listChores(tx, family, person)).find(({ id }) => id === choreId);
      if (!chore || chore.doneAt) return { text: say(language, "chore-gone") };
      if (person.role === "child") return submit(tx, request, { wish: wishToFinish(chore) });
      // A parent's press on a listed chore is its own confirmation.
      const { proposal } = await propose(tx, request, wishToFinish(chore));
      await decideProposal(tx, family, person, proposal.id, "approved");
      // Words come last, so that the new card's buttons do not arrive under the finger.
      return { text: say(language, "chore-marked") };
    }),
};

export const chores: Feature = {
  commands: [
    {
      name: "chore",
      description: phrase("chore-command"),
      usage: phrase("chore-usage"),
      roles: ["child", "parent"],
      run: (request) =>
        request.commit(
          async (tx) => {
            const sentence = bareSentence(request.text);
            if (!sentence) return { text: say(request.language, "chore-which") };
            const { title, reward } = readOffer(sentence) ?? splitReward(sentence);
            return submit(tx, request, askForChore(request, title, reward));
          },
          {
            skill: "chores",
            detail: {
              writtenBy: "fixed reply",
              decision: { summary: phrase("action-decided-by-code") },
            },
          },
        ),
    },
    {
      name: "chores",
      description: phrase("chore-list-command"),
      usage: "",
      roles: ["child", "parent"],
      run: (request) => request.commit((tx) => choresCard(tx, request)),
    },
  ],
  presses: [markDone],
  activities: [
    {
      roles: ["child"],
      async claim(request) {
        const offer = readOffer(request.text);
        return offer && claimAsk("chores", askForChore(request, offer.title, offer.reward));
      },
    },
  ],
};
