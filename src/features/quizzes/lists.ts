import { type Button, button, type Card, inRows } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { childrenOf, type Person, sameName } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import { heard, type Phrase, phrase, say } from "../../domain/words.ts";
import { releaseNotice } from "../../safety/release.ts";
import { deleteWordList, insertWordList, listSource, type WordList, wordListsOf } from "../../store/quizzes.ts";
import { plain, says, saysOnly, wordsBesides, wordsOf } from "../../tutor/hearing.ts";
import type { Cue } from "../../tutor/moves.ts";
import { childrenOrOwnersIn } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import type { Activity, Command, Press, Request } from "../feature.ts";
import { tidyTitle } from "../titles.ts";
import { fileSent } from "./list-file.ts";
import { kindNamed, kindOf } from "./list-kind.ts";
import { PAIR_MARK } from "./list-table.ts";
import { asSpellings, type PastedList, readList, readListFile } from "./read-list.ts";
import { startList } from "./start.ts";

/** Together, as many as one card has buttons for. */
const MOST_LISTS = { parents: 20, child: 5 };
const LEAD_END = /[:\n]/;
const SPOKEN_LEAD_END = new RegExp(`(?<=\\S \\S+) (?:${heard("heard-list-are").join("|")}) `, "i");
const TEST_ASKED_LAST = new RegExp(`[\\s,.!]+(?:(?:${heard("heard-list-test-me").join("|")})[\\s,.!?]*){1,3}$`, "iu");
/** The "and" of "because, friend and island". */
const LAST_AND = new RegExp(`(?<=, \\p{L}+) (?:${heard("heard-word-and").join("|")}) (?=\\p{L}+[.!]?$)`, "iu");
const COMMAND_AND_TITLE = /^(\p{L}+)(?: ([^\n,;=]+))?$/u;
const IN_A_LEAD = ["list-mine", "list-lead", "quiz-spellings", "quiz-vocabulary", "quiz-any-list"].map(
  (id) => `heard-${id}`,
);
const READINGS = ["vocabulary", "spellings", "words"] as const;

type Asker = Pick<Request, "person" | "family" | "language">;

function isChild({ role }: Person): boolean {
  return role === "child";
}

/** A parent may change any of the family's lists, and a child those that they added. */
async function listsKeptBy(tx: Context, { person, family }: Asker): Promise<WordList[]> {
  const lists = await wordListsOf(tx.db, family.id);
  return isChild(person) ? lists.filter(({ isOwn, childId }) => isOwn && childId === person.id) : lists;
}

/** A child's lists are their own words. To guard them would show which of their guesses answers their homework. */
function answer(request: Request, work: (tx: Context) => Promise<Card>): Promise<void> {
  return request.commit(async (tx) => {
    const card = await work(tx);
    return isChild(request.person) ? releaseNotice(card, [], request.language) : card;
  });
}

function summary({ title, entries, childId }: WordList, { person, family }: Asker): Phrase {
  const child = [person, ...family.people].find(({ id }) => id === childId);
  return phrase("list-summary", { title, count: entries.length, whose: child?.name ?? phrase("list-every-child") });
}

function written({ entries }: Pick<WordList, "entries">): string {
  return entries.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word)).join("\n");
}

function overview(lists: WordList[], asker: Asker): Card {
  const { language, person } = asker;
  const how = say(language, isChild(person) ? "list-how-child" : "list-how");
  if (lists.length === 0) return { text: `${say(language, "list-none")} ${how}` };
  const lines = lists.map((list) => say(language, "list-line", { list: summary(list, asker) }));
  const buttons = lists.map(({ id, title }) => button(say(language, "list-remove-named", { title }), "unlist", id));
  return { text: [say(language, "list-heading"), ...lines, "", how].join("\n"), buttons: inRows(buttons) };
}

function unusedTitle(pasted: PastedList, lists: WordList[], { language }: Asker): string {
  const name = say(language, `list-title-${kindOf({ ...pasted, title: "" }) ?? "words"}`);
  const isFree = (title: string): boolean => !lists.some((list) => sameName(list.title, title));
  return [name, ...lists.map((_, index) => `${name} ${index + 2}`)].find(isFree) ?? name;
}

/** Shows how a list was read, and asks when it could be meant another way. */
function savedCard(list: WordList, asker: Asker, notes: string[] = []): Card {
  const { language, person } = asker;
  const hasMoreColumns = list.entries.some(({ more }) => more);
  const isUnsure = kindOf(list) === null || (hasMoreColumns && list.kind === null && kindOf(list) === "vocabulary");
  const readings = READINGS.map((reading) => [button(say(language, `list-as-${reading}`), "listas", list.id, reading)]);
  const start: Button[] = isChild(person)
    ? [button(say(language, "list-start"), "quizstart", listSource(list.id))]
    : [];
  const lines = [
    say(language, "list-saved", { list: summary(list, asker) }),
    ...[...notes, ...(hasMoreColumns ? ["list-two-columns"] : [])].map((id) => say(language, id)),
    say(language, isUnsure ? "list-which-kind" : "list-under-quiz"),
  ];
  return {
    text: lines.join(" "),
    panels: [{ title: say(language, "list-as-read"), text: written(list) }],
    buttons: [...(isUnsure ? readings : []), [...start, button(say(language, "list-remove"), "unlist", list.id)]],
  };
}

async function save(tx: Context, asker: Asker, pasted: PastedList): Promise<{ list: WordList; notes: string[] }> {
  const { person, family } = asker;
  const isOwn = isChild(person);
  const childId = isOwn ? person.id : (pasted.child?.id ?? null);
  const lists = (await listsKeptBy(tx, asker)).filter((list) => list.isOwn === isOwn);
  const theirs = lists.filter((list) => list.childId === childId);
  const isSame = (list: WordList): boolean => written(list) === written(pasted);
  const title = pasted.title ?? theirs.find(isSame)?.title ?? unusedTitle(pasted, lists, asker);
  const old = theirs.find((list) => sameName(list.title, title));
  if (old && isSame(old)) return { list: old, notes: [] };
  const most = isOwn ? MOST_LISTS.child : MOST_LISTS.parents;
  if (!old && lists.length >= most) throw new PlainError(phrase("list-too-many-lists", { most }));

  const { kind, entries } = pasted;
  const list = { id: newId(), familyId: family.id, childId, isOwn, title, kind, entries, createdAt: tx.clock.now() };
  if (old) await deleteWordList(tx.db, old.id);
  await insertWordList(tx.db, list);
  return { list, notes: old ? ["list-replaces"] : [] };
}

async function remove(tx: Context, asker: Asker, list: WordList): Promise<Card> {
  await deleteWordList(tx.db, list.id);
  return { text: say(asker.language, "list-removed", { list: summary(list, asker) }) };
}

async function removeNamed(tx: Context, asker: Asker, name: string): Promise<Card> {
  const lists = await listsKeptBy(tx, asker);
  const [named, ...namesakes] = lists.filter(({ title }) => sameName(title, name.replaceAll('"', "")));
  if (!named) throw new PlainError(phrase("list-not-found"));
  if (namesakes.length > 0) throw new PlainError(phrase("list-namesakes"));
  return remove(tx, asker, named);
}

async function add(request: Request): Promise<void> {
  const { text, family } = request;
  const file = await fileSent(request);
  const pasted = file === null ? readList(text, childrenOf(family)) : readListFile(text, file, childrenOf(family));
  await answer(request, async (tx) => {
    const { list, notes } = await save(tx, request, pasted);
    return savedCard(list, request, notes);
  });
}

/** The list gets a title of its own, so it replaces none, and a second try at the message finds it saved. */
async function addAndStart(request: Request, pasted: PastedList): Promise<Cue | undefined> {
  const { list } = await save(request.ctx, request, { ...pasted, title: null });
  return startList(request, list.id);
}

export const listCommand: Command = {
  name: "list",
  description: phrase("list-about"),
  usage: phrase("list-usage"),
  roles: ["parent", "child"],
  keepsQuietHours: true,
  run(request) {
    const { text, attachments } = request;
    const [, verb = "", name] = COMMAND_AND_TITLE.exec(text.trim()) ?? [];
    const isAdding = text.trim() !== "" && !saysOnly(verb, "heard-list-remove");
    if (isAdding || attachments.length > 0) return add(request);
    return answer(request, async (tx) =>
      name ? removeNamed(tx, request, name) : overview(await listsKeptBy(tx, request), request),
    );
  },
};

/** A parent's spreadsheet or text file needs no command, unless its caption is about something else. */
export const listFileSent: Activity = {
  roles: ["parent"],
  async claim({ attachments: [file], text }) {
    const namesList = ["spellings", "vocabulary", "any-list"].some((what) => says(text, `heard-quiz-${what}`));
    const isBareTable = plain(text) === "" && /\.[ct]sv$/i.test(file?.name ?? "");
    return file?.kind === "document" && (namesList || isBareTable) ? { respond: add } : null;
  },
};

/** "Here are my spellings: because, friend", "Mia's spellings this week: …" or "my French words are chien = dog, …". */
export const listToldOf: Activity = {
  roles: ["parent", "child"],
  async claim({ attachments, text: message, family, person }) {
    const text = isChild(person) ? message.replace(TEST_ASKED_LAST, "") : message;
    const end = LEAD_END.exec(text) ?? SPOKEN_LEAD_END.exec(text);
    if (!end || attachments.length > 0) return null;
    const [lead, words] = [text.slice(0, end.index), text.slice(end.index + end[0].length).replace(LAST_AND, ", ")];
    const subject = wordsOf(lead).find((word) => saysOnly(word, "heard-list-language"));
    const named = isChild(person) ? [] : childrenOrOwnersIn(family, lead);
    const unsaid = [subject, ...named.flatMap(({ name }) => [...wordsOf(name), ...wordsOf(`${name}s`)])];
    const bare = wordsOf(lead)
      .filter((word) => !unsaid.includes(word))
      .join(" ");
    const isMine = says(bare, "heard-list-mine");
    const asksFirst = isChild(person) && says(bare, "heard-quiz-wanted");
    const known = asksFirst ? [...IN_A_LEAD, "heard-quiz-wanted", "heard-quiz-about", "heard-list-these"] : IN_A_LEAD;
    const isNamed = isMine || kindNamed(lead) !== null || (asksFirst && says(bare, "heard-quiz-any-list"));
    const isLead = isNamed && wordsBesides(bare, ...known).length === 0;
    const items = words.split(/[,;\n]/).filter((item) => item.trim() !== "");
    // "My spellings are so hard, I hate them" and "spellings: she hates them, any tips?" are talk.
    const hasColon = LEAD_END.test(text);
    const isList =
      (hasColon && isMine) ||
      items.every((item) => PAIR_MARK.test(item)) ||
      (items.length > (hasColon ? 1 : 2) && items.every((item) => wordsOf(item).length === 1));
    if (!isLead || bare === "" || items.length < 2 || !isList) return null;
    return {
      respond(request) {
        const title = subject ? tidyTitle(subject) : say(request.language, `list-title-${kindNamed(lead) ?? "words"}`);
        const whose = named.length === 1 ? named.map(({ name }) => name) : [];
        const titled = `${[...whose, title].join(" ")}:\n${words}`;
        const pasted = asksFirst || text !== message ? readList(titled, []) : null;
        const kind = pasted && kindOf({ ...pasted, title });
        return pasted && kind ? addAndStart(request, { ...pasted, kind }) : add({ ...request, text: titled });
      },
    };
  },
};

function onList(verb: string, act: (tx: Context, asker: Asker, list: WordList, how?: string) => Promise<Card>): Press {
  return {
    verb,
    roles: ["parent", "child"],
    run: (request, [listId, how]) =>
      answer(request, async (tx) => {
        const list = (await listsKeptBy(tx, request)).find(({ id }) => id === listId);
        return list ? act(tx, request, list, how) : { text: say(request.language, "list-gone") };
      }),
  };
}

export const removeList = onList("unlist", remove);

export const settleList = onList("listas", async (tx, asker, list, reading) => {
  const kind = reading === "vocabulary" ? "vocabulary" : "spellings";
  const entries = reading === "words" ? asSpellings(list.entries) : list.entries;
  const settled: WordList = { ...list, kind, entries };
  // Questions that were due again were asked the old way, and go with it.
  await deleteWordList(tx.db, list.id);
  await insertWordList(tx.db, settled);
  return savedCard(settled, asker, [`list-now-${kind}`]);
});
