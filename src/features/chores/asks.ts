import { childrenOf } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import type { Wish } from "../../domain/proposals.ts";
import type { Chore } from "../../store/chores.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { oneLine, tidyTitle } from "../actions/lists.ts";
import type { Asker } from "../actions/submit.ts";
import { childrenMeantIn, withoutChild } from "../actions/wording.ts";
import { addChore, finishChore } from "./actions.ts";

const LONGEST_REWARD = 60;

export const WHICH_CHORE: Translated = {
  en: "Tell me the chore in a few words, like this: /chore wash the car for £3",
  es: "Dime la tarea en pocas palabras, así: /chore lavar el coche por 3 €",
  fr: "Dis-moi la tâche en quelques mots, comme ça : /chore laver la voiture pour 3 €",
  de: "Nenn mir die Aufgabe in wenigen Worten, etwa so: /chore Auto waschen für 3 €",
};

export function askForChore({ person, family, language }: Asker, words: string, rewardWords: string): Ask {
  const named = childrenMeantIn(family, words);
  const anyOfTheirs = named.length > 0 ? named : childrenOf(family);
  const children = person.role === "child" ? [person] : anyOfTheirs;
  const reward = oneLine(rewardWords, LONGEST_REWARD) || null;
  const options = children.flatMap((child) => {
    const title = tidyTitle(named.includes(child) ? withoutChild(words, child) : words);
    const wish = wishFor(addChore, child.id, { childId: child.id, title, reward });
    return title ? [{ label: child.name, wish }] : [];
  });
  const [first, second] = options;
  if (!first) return { say: children.length > 0 ? WHICH_CHORE[language] : "Add a child first: /addchild NAME AGE" };
  return second
    ? { question: "Whose chore is it? You can also start with their name.", options }
    : { wish: first.wish };
}

export function wishToFinish({ id, childId, title, reward }: Chore): Wish {
  return wishFor(finishChore, childId, { choreId: id, title, reward });
}
