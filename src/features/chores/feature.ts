import { button, type Card } from "../../domain/cards.ts";
import { DAY, earlier } from "../../domain/clock.ts";
import type { Family, Person } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import { type Chore, choresOf } from "../../store/chores.ts";
import { decideProposal } from "../actions/decide.ts";
import { childIdsSeenBy, inRows, MOST_LISTED, nameOf } from "../actions/lists.ts";
import { type Asker, claimAsk, propose, submit } from "../actions/submit.ts";
import { bareSentence } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import type { Feature, Press } from "../feature.ts";
import { describeChore } from "./actions.ts";
import { askForChore, WHICH_CHORE, wishToFinish } from "./asks.ts";
import { readOffer, splitReward } from "./plain-words.ts";

const DONE_SHOWN_MS = 14 * DAY;

const WORDS: Translated<{ toDo: string; none: string; finished: string; done: string; gone: string }> = {
  en: {
    toDo: "Chores to do:",
    none: "No chores to do right now.",
    finished: "Done lately",
    done: "Done",
    gone: "That chore is no longer on the list.",
  },
  es: {
    toDo: "Tareas por hacer:",
    none: "Ahora no hay tareas por hacer.",
    finished: "Hechas hace poco",
    done: "Hecha",
    gone: "Esa tarea ya no está en la lista.",
  },
  fr: {
    toDo: "Tâches à faire :",
    none: "Aucune tâche à faire pour l'instant.",
    finished: "Faites récemment",
    done: "Fait",
    gone: "Cette tâche n'est plus sur la liste.",
  },
  de: {
    toDo: "Noch zu erledigen:",
    none: "Gerade gibt es nichts zu erledigen.",
    finished: "Kürzlich erledigt",
    done: "Erledigt",
    gone: "Diese Aufgabe steht nicht mehr auf der Liste.",
  },
};

/** The chores that this reader may see: those still to do, and those done in the last fortnight. */
export function listChores(ctx: Context, family: Family, reader: Person): Promise<Chore[]> {
  return choresOf(ctx.db, childIdsSeenBy(family, reader), earlier(ctx.clock.now(), DONE_SHOWN_MS));
}

async function choresCard(ctx: Context, { person, family, language }: Asker): Promise<Card> {
  const words = WORDS[language];
  const all = await listChores(ctx, family, person);
  const line = (chore: Chore): string =>
    `${person.role === "child" ? "" : `${nameOf(family, chore.childId)}: `}${describeChore(chore, language)}`;
  const toDo = all.filter(({ doneAt }) => !doneAt);
  const done = all.filter(({ doneAt }) => doneAt);
  const lines = toDo.map((chore, index) => `${index + 1}. ${line(chore)}`);
  const buttons = toDo.map(({ id }, index) => button(`${words.done} ${index + 1}`, "choredone", id));
  return {
    text: toDo.length > 0 ? [words.toDo, ...lines].join("\n") : words.none,
    panels: done.length > 0 ? [{ title: words.finished, text: done.map(line).join("\n") }] : [],
    buttons: inRows(buttons.slice(0, MOST_LISTED)),
  };
}

const markDone: Press = {
  verb: "choredone",
  roles: ["child", "parent"],
  run: (request, [choreId]) =>
    request.commit(async (tx) => {
      const { person, family, language } = request;
      const chore = (await listChores(tx, family, person)).find(({ id }) => id === choreId);
      if (!chore || chore.doneAt) return { text: WORDS[language].gone };
      if (person.role === "child") return submit(tx, request, { wish: wishToFinish(chore) });
      // A parent's press on a listed chore is its own confirmation.
      const { proposal } = await propose(tx, request, wishToFinish(chore));
      await decideProposal(tx, family, person, proposal.id, "approved");
      return undefined;
    }),
};

export const chores: Feature = {
  commands: [
    {
      name: "chore",
      description: "Suggest a chore, with a reward if you like",
      usage: "TEXT",
      roles: ["child", "parent"],
      run: (request) =>
        request.commit(async (tx) => {
          const sentence = bareSentence(request.text);
          if (!sentence) return { text: WHICH_CHORE[request.language] };
          const { title, reward } = readOffer(sentence) ?? splitReward(sentence);
          return submit(tx, request, askForChore(request, title, reward));
        }),
    },
    {
      name: "chores",
      description: "See the chores, and mark one done",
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
