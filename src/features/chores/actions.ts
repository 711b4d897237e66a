import { z } from "zod";
import { button } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Language, Translated } from "../../domain/language.ts";
import { type Chore, deleteChore, findChore, insertChore, setChoreDone } from "../../store/chores.ts";
import type { Action } from "../actions/action.ts";

const WORDS: Translated<{ reward: string; done: string }> = {
  en: { reward: "reward:", done: "I've done it" },
  es: { reward: "recompensa:", done: "Ya lo he hecho" },
  fr: { reward: "récompense :", done: "C'est fait" },
  de: { reward: "Belohnung:", done: "Erledigt" },
};

const Terms = z.object({ title: z.string().min(1), reward: z.string().min(1).nullable() });
const NewChore = Terms.extend({ childId: z.string() });
const DoneChore = Terms.extend({ choreId: z.string() });

export function describeChore({ title, reward }: Pick<Chore, "title" | "reward">, language: Language): string {
  return reward ? `${title} (${WORDS[language].reward} ${reward})` : title;
}

export const addChore: Action<z.infer<typeof NewChore>> = {
  kind: "chore",
  schema: NewChore,
  heading: { en: "New chore", es: "Nueva tarea de casa", fr: "Nouvelle tâche", de: "Neue Aufgabe im Haushalt" },
  preview: describeChore,
  execute: ({ db, id, now }, chore) => insertChore(db, { ...chore, id, createdAt: now, doneAt: null }),
  async laterChange({ db, id }) {
    return (await findChore(db, id))?.doneAt ? "The chore has been marked done since. Undo that first." : null;
  },
  undo: ({ db, id }) => deleteChore(db, id),
  nextStep: (_chore, language, choreId) => button(WORDS[language].done, "choredone", choreId),
};

export const finishChore: Action<z.infer<typeof DoneChore>> = {
  kind: "chore_done",
  schema: DoneChore,
  heading: { en: "Mark as done", es: "Marcar como hecha", fr: "Marquer comme faite", de: "Als erledigt markieren" },
  preview: describeChore,
  async execute({ db, now }, { choreId }) {
    const chore = await findChore(db, choreId);
    if (!chore || chore.doneAt) throw new PlainError("That chore is no longer on the list.");
    await setChoreDone(db, choreId, now);
  },
  undo: ({ db }, { choreId }) => setChoreDone(db, choreId, null),
};
