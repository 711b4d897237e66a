import { z } from "zod";
import { button } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import { type Chore, deleteChore, findChore, insertChore, setChoreDone } from "../../store/chores.ts";
import type { Action } from "../actions/action.ts";

const Terms = z.object({ title: z.string().min(1), reward: z.string().min(1).nullable() });
const NewChore = Terms.extend({ childId: z.string() });
const DoneChore = Terms.extend({ choreId: z.string() });

export function describeChore({ title, reward }: Pick<Chore, "title" | "reward">, language: Language): string {
  return reward ? say(language, "chore-with-reward", { title, reward }) : title;
}

export const addChore: Action<z.infer<typeof NewChore>> = {
  kind: "chore",
  schema: NewChore,
  heading: phrase("chore-new"),
  preview: describeChore,
  execute: ({ db, id, now }, chore) => insertChore(db, { ...chore, id, createdAt: now, doneAt: null }),
  async laterChange({ db, id }) {
    return (await findChore(db, id))?.doneAt ? phrase("chore-done-since") : null;
  },
  undo: ({ db, id }) => deleteChore(db, id),
  nextStep: (_chore, language, choreId) => button(say(language, "chore-i-did-it"), "choredone", choreId),
};

export const finishChore: Action<z.infer<typeof DoneChore>> = {
  kind: "chore_done",
  schema: DoneChore,
  heading: phrase("chore-finish"),
  preview: describeChore,
  async execute({ db, now }, { choreId }) {
    const chore = await findChore(db, choreId);
    if (!chore || chore.doneAt) throw new PlainError(phrase("chore-gone"));
    await setChoreDone(db, choreId, now);
  },
  undo: ({ db }, { choreId }) => setChoreDone(db, choreId, null),
};
