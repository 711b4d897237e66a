import { newId } from "../../domain/ids.ts";
import { dueQuestions, findQuiz, listSource, type Question, type WordList, wordListsOf } from "../../store/quizzes.ts";
import { findProblems } from "../../subjects/maths/find.ts";
import { topicFromWords } from "../../subjects/maths/generate.ts";
import { TOPIC_NAMES } from "../../subjects/maths/problem.ts";
import { type Request, reply } from "../feature.ts";
import { inRows, startButton } from "./cards.ts";
import { type Asked, commitMove, withFeedback } from "./commit.ts";
import { listQuestions } from "./list-questions.ts";
import { mathsSource, namesMaths, topicsToOffer } from "./maths.ts";
import { moveOn, type Plan } from "./moves.ts";
import { reviewKey } from "./reviews.ts";
import type { Sitting } from "./sitting.ts";
import { plain, plainPhrases, plainWords, saysAny, withoutRepeats } from "./text.ts";
import { topicSource, writtenQuestions } from "./written.ts";

const QUESTIONS = 5;
const MOST_REVIEWS = 10;
const MOST_LIST_WORDS = 20;
/** Missed questions that a new quiz on their topic begins with. */
const REVIEWS_MIXED_IN = 2;
const MENU = { lists: 2, buttons: 8, rows: 4 };
const LONGEST_TOPIC = 100;
const BUTTON_TOPIC_BYTES = 40;
const ANY_MATHS = "maths";

const REVIEW = plainPhrases("review, revision, my mistakes, mistakes, missed, repaso, repasar, réviser, wiederholen");
const SPELLINGS = plainPhrases("spelling, spellings, ortografía, orthographe, dictée, Rechtschreibung, Lernwörter");
const VOCABULARY = plainPhrases("vocabulary, vocab, vocabulario, vocabulaire, Vokabeln");
const ANY_LIST = plainPhrases(
  "list, words, my list, my words, lista, palabras, mi lista, liste, mots, ma liste, Wörter",
);

/** A child, and the message with which they asked for a quiz. */
export interface Start {
  request: Request;
  sitting: Sitting;
  asked?: Asked;
}

type Line = "menu" | "noModel" | "cannotWrite" | "nameTopic" | "tooClose" | "nothingDue" | "listGone";

function due({ request: { ctx }, sitting }: Start, limit: number, source?: string): Promise<Question[]> {
  return dueQuestions(ctx.db, sitting.child.id, ctx.clock.now(), limit, source);
}

async function listsFor({ request: { ctx, family }, sitting }: Start): Promise<WordList[]> {
  const lists = await wordListsOf(ctx.db, family.id);
  return lists.filter(({ childId }) => childId === null || childId === sitting.child.id);
}

/** Says `line`, over buttons for every quiz that needs no model. Any quiz under way is left as it is. */
export async function offerQuizzes(start: Start, line: Line): Promise<void> {
  const { request, sitting, asked } = start;
  const { words, child, language, player } = sitting;
  const [underWay, reviews, lists] = await Promise.all([
    findQuiz(request.ctx.db, player),
    due(start, 1),
    listsFor(start),
  ]);
  const topics = topicsToOffer(child.age);
  const buttons = [
    ...(underWay ? [startButton(words.carryOn, "resume")] : []),
    ...(reviews.length > 0 ? [startButton(words.review, "review")] : []),
    ...lists.slice(0, MENU.lists).map(({ id, title }) => startButton(title, listSource(id))),
    startButton(words.mixed, mathsSource(ANY_MATHS)),
    ...topics.map((topic) => startButton(TOPIC_NAMES[topic][language], mathsSource(topic))),
  ];
  const text = line === "menu" && request.ctx.models.hasModel ? words.menuOrAny : words[line];
  const card = { text, buttons: inRows(buttons.slice(0, MENU.buttons), MENU.rows) };
  const detail = { decision: { summary: "Offer quizzes to pick from" }, writtenBy: "fixed reply" } as const;
  await reply(request, withFeedback(card, request), { ...asked, skill: "quiz", detail });
}

function begin(start: Start, known: Partial<Plan> & Pick<Plan, "waiting">, byModel = false): Promise<void> {
  const { request, sitting, asked } = start;
  const waiting = withoutRepeats(known.waiting, reviewKey);
  const plan = { id: newId(), language: sitting.language, again: null, maths: null, length: QUESTIONS, finished: [] };
  const first = moveOn({ ...plan, ...known, waiting }, sitting, sitting.words.begin);
  if (!first.quiz) return offerQuizzes(start, "tooClose");
  return commitMove(request, sitting, { skill: "quiz", summary: "Start a quiz", ...first }, { ...asked, byModel });
}

export async function startMaths(start: Start, maths: string): Promise<void> {
  if (!namesMaths(maths, start.sitting.child.age)) return offerQuizzes(start, "menu");
  const topic = topicFromWords(maths);
  // "The 7 times table" is narrower than its topic, so misses from other tables stay out of it.
  const waiting = topic && !/\d/.test(maths) ? await due(start, REVIEWS_MIXED_IN, mathsSource(topic)) : [];
  const again = Buffer.byteLength(plain(maths)) <= BUTTON_TOPIC_BYTES ? plain(maths) : (topic ?? ANY_MATHS);
  return begin(start, { maths, waiting, again: mathsSource(again) });
}

export async function startReview(start: Start): Promise<void> {
  const waiting = await due(start, MOST_REVIEWS);
  return waiting.length > 0 ? begin(start, { waiting, length: MOST_REVIEWS }) : offerQuizzes(start, "nothingDue");
}

export async function startList(start: Start, listId: string | undefined): Promise<void> {
  const list = (await listsFor(start)).find(({ id }) => id === listId);
  if (!list) return offerQuizzes(start, "listGone");
  const source = listSource(list.id);
  const waiting = [...(await due(start, MOST_LIST_WORDS, source)), ...listQuestions(list, start.sitting.words)];
  return begin(start, { waiting, length: MOST_LIST_WORDS, again: source });
}

async function startWritten(start: Start, topic: string): Promise<void> {
  const written = await writtenQuestions(start.request, start.sitting, topic);
  if (typeof written === "string") return offerQuizzes(start, written);
  return begin(start, { waiting: [...(await due(start, REVIEWS_MIXED_IN, topicSource(topic))), ...written] }, true);
}

/** The list with that title, or the newest of the kind that the words ask for. */
function listNamed(topic: string, lists: WordList[]): WordList | undefined {
  const hasClues = ({ entries }: WordList): boolean => entries.some(({ clue }) => clue !== null);
  const isWhole = ({ title }: WordList): boolean => plain(title) === plain(topic);
  const isPart = ({ title }: WordList): boolean => saysAny(topic, [plain(title)]) || saysAny(title, [plain(topic)]);
  // "Spellings" alone means this week's, whatever an older list is called.
  const isBare = plainWords(topic).length <= 2 && !/\d/.test(topic);
  const spellings = saysAny(topic, SPELLINGS) ? (lists.find((list) => !hasClues(list)) ?? lists[0]) : undefined;
  const ofKind = spellings ?? (saysAny(topic, VOCABULARY) ? lists.find(hasClues) : undefined);
  const titled = lists.find(isWhole) ?? lists.find(isPart);
  if (ANY_LIST.includes(plain(topic))) return lists[0];
  return isBare && ofKind && (!titled || [...SPELLINGS, ...VOCABULARY].includes(plain(topic)))
    ? ofKind
    : (titled ?? ofKind);
}

/** Starts whatever the child's words name. Only a topic that code knows nothing of goes to a model. */
export async function startTopic(start: Start, topic: string): Promise<void> {
  if (plain(topic) === "") return offerQuizzes(start, "menu");
  if (REVIEW.includes(plain(topic))) return startReview(start);
  if (topic.length > LONGEST_TOPIC) return offerQuizzes(start, "nameTopic");
  const list = listNamed(topic, await listsFor(start));
  if (list) return startList(start, list.id);
  if (findProblems(topic).length > 0) return offerQuizzes(start, "nameTopic");
  return namesMaths(topic, start.sitting.child.age) ? startMaths(start, topic) : startWritten(start, topic);
}
