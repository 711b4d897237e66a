import { childrenOf } from "../../domain/family.ts";
import type { Wish } from "../../domain/proposals.ts";
import { say } from "../../domain/words.ts";
import type { Chore } from "../../store/chores.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import type { Asker } from "../actions/submit.ts";
import { childrenMeantIn, withoutChild } from "../actions/wording.ts";
import { oneLine, tidyTitle } from "../titles.ts";
import { addChore, finishChore } from "./actions.ts";

const LONGEST_REWARD = 60;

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
  if (!first) return { say: say(language, children.length > 0 ? "chore-which" : "chore-no-children") };
  return second ? { question: say(language, "chore-whose"), options } : { wish: first.wish };
}

export function wishToFinish({ id, childId, title, reward }: Chore): Wish {
  return wishFor(finishChore, childId, { choreId: id, title, reward });
}
