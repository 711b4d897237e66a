import { button, type Card, inRows } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { childrenOf, type Family, sameName } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import { deleteWordList, insertWordList, type WordList, wordListsOf } from "../../store/quizzes.ts";
import type { Context } from "../context.ts";
import type { Command, Press } from "../feature.ts";
import { type PastedList, readList } from "./read-list.ts";

/** As many as one card has buttons for. */
const MOST_LISTS = 20;
const REMOVING = /^(?:remove|delete) ([^\n,;=]+)$/i;
const HOW =
  "Paste a list like this, with a child's name first if it's just for them:\n/list Week 3: because, friend, island\n/list French: chien = dog, chat = cat";

function whose({ childId }: WordList, family: Family): string {
  return family.people.find(({ id }) => id === childId)?.name ?? "every child";
}

function summary(list: WordList, family: Family): string {
  const { title, entries } = list;
  return `"${title}", ${entries.length} ${entries.length === 1 ? "word" : "words"} for ${whose(list, family)}`;
}

function overview(lists: WordList[], family: Family): Card {
  if (lists.length === 0) return { text: `There are no word lists yet. ${HOW}` };
  const lines = lists.map((list) => `• ${summary(list, family)}`);
  const buttons = lists.map(({ id, title }) => button(`Remove ${title}`, removeList.verb, id));
  return { text: ["Word lists:", ...lines, "", HOW].join("\n"), buttons: inRows(buttons) };
}

function unusedTitle({ entries }: PastedList, lists: WordList[]): string {
  const kind = entries.some(({ clue }) => clue !== null) ? "Vocabulary" : "Spellings";
  const isFree = (title: string): boolean => !lists.some((list) => sameName(list.title, title));
  const numbered = Array.from({ length: MOST_LISTS }, (_, index) => `${kind} ${index + 2}`);
  return [kind, ...numbered].find(isFree) ?? kind;
}

async function save(tx: Context, family: Family, pasted: PastedList, lists: WordList[]): Promise<Card> {
  const childId = pasted.child?.id ?? null;
  const shown = ({ entries }: Pick<WordList, "entries">): string =>
    entries.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word)).join("\n");
  const theirs = lists.filter((list) => list.childId === childId);
  const title =
    pasted.title ?? theirs.find((list) => shown(list) === shown(pasted))?.title ?? unusedTitle(pasted, lists);
  const old = theirs.find((list) => sameName(list.title, title));
  if (!old && lists.length >= MOST_LISTS)
    throw new PlainError(`You have ${MOST_LISTS} lists, which is all I can keep. Send /list and remove one first.`);

  const isRepeat = old !== undefined && shown(old) === shown(pasted);
  const fresh = {
    id: newId(),
    familyId: family.id,
    childId,
    title,
    entries: pasted.entries,
    createdAt: tx.clock.now(),
  };
  const list = isRepeat ? old : fresh;
  if (old && !isRepeat) await deleteWordList(tx.db, old.id);
  if (!isRepeat) await insertWordList(tx.db, list);
  const replaced = old && !isRepeat ? " It replaces the old list of that name." : "";
  return {
    text: `Saved ${summary(list, family)}.${replaced} They'll find it under /quiz.`,
    panels: [{ title: "As I read it", text: shown(list) }],
    buttons: [[button("Remove", removeList.verb, list.id)]],
  };
}

async function remove(tx: Context, family: Family, list: WordList): Promise<Card> {
  await deleteWordList(tx.db, list.id);
  return { text: `Removed ${summary(list, family)}.` };
}

export const listCommand: Command = {
  name: "list",
  description: "Add a spelling or vocabulary list for quizzes, or see your lists",
  usage: "[TITLE: WORDS]",
  roles: ["parent"],
  run: ({ family, text, commit }) =>
    commit(async (tx) => {
      const lists = await wordListsOf(tx.db, family.id);
      if (["", "remove", "delete"].includes(text.trim().toLowerCase())) return overview(lists, family);
      const unwanted = REMOVING.exec(text.trim())?.[1];
      if (!unwanted) return save(tx, family, readList(text, childrenOf(family)), lists);
      const [named, ...namesakes] = lists.filter(({ title }) => sameName(title, unwanted.replaceAll('"', "")));
      if (!named) throw new PlainError("I can't find a list of that name. Send /list to see them all.");
      if (namesakes.length > 0) throw new PlainError("More than one list has that name. Send /list and pick one.");
      return remove(tx, family, named);
    }),
};

export const removeList: Press = {
  verb: "unlist",
  roles: ["parent"],
  run: ({ family, commit }, [listId]) =>
    commit(async (tx) => {
      const list = (await wordListsOf(tx.db, family.id)).find(({ id }) => id === listId);
      return list ? remove(tx, family, list) : { text: "That list has already gone." };
    }),
};
