import { type Button, button, inRows } from "../../domain/cards.ts";
import { newId } from "../../domain/ids.ts";
import type { QuizItem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { openProblems } from "../../store/problems.ts";
import { dueQuestions, type ListKind, listSource, type WordList, wordListsOf } from "../../store/quizzes.ts";
import { talkWith } from "../../store/talks.ts";
import { findProblems } from "../../subjects/find.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { plain, says, saysOnly, wordsOf } from "../../tutor/hearing.ts";
import type { Cue } from "../../tutor/moves.ts";
import { mayEcho } from "../../tutor/quiz/fair.ts";
import { mathsSource, namesMaths, QUIZ_LENGTH, topicsToOffer } from "../../tutor/quiz/maths.ts";
import type { QuizPlan } from "../../tutor/talk.ts";
import { type Asking, childIn, type Request, reply } from "../feature.ts";
import { feedbackButtons } from "../feedback/buttons.ts";
import { levelIn, meansAgain, newFirst } from "./again.ts";
import { kindOf } from "./list-kind.ts";
import { listQuestions } from "./list-questions.ts";
import { meansNotes, notesOf } from "./notes.ts";
import { reviewKey } from "./reviews.ts";
import { holdsPhrase, withoutRepeats } from "./text.ts";
import { topicSource, type Wanted, writtenQuestions } from "./written.ts";

const MOST_REVIEWS = 10;
const MOST_LIST_WORDS = 20;
/** Missed questions that a new quiz on their topic begins with. */
const REVIEWS_MIXED_IN = 2;
const QUESTIONS_REMEMBERED = 30;
const MENU = { lists: 2, buttons: 8, rows: 4 };
const LONGEST_TOPIC = 100;
const BUTTON_TOPIC_BYTES = 40;
const ANY_MATHS = "maths";

/** A quiz for the tutor to begin, or nothing if the child has been offered a choice instead. */
type Started = Promise<Cue | undefined>;

function due({ ctx, person }: Request, limit: number, source?: string): Promise<QuizItem[]> {
  return dueQuestions(ctx.db, person.id, ctx.clock.now(), limit, source);
}

export async function listsFor({ ctx, family, person }: Asking): Promise<WordList[]> {
  const lists = await wordListsOf(ctx.db, family.id);
  return lists.filter(({ childId }) => childId === null || childId === person.id);
}

async function listsToOffer(request: Request): Promise<WordList[]> {
  const { ctx, person } = request;
  const lists = await listsFor(request);
  const homework = lists.some(({ isOwn }) => isOwn) ? await openProblems(ctx.db, [person.id], ctx.clock.now()) : [];
  return lists.filter(({ isOwn, title }) => !isOwn || mayEcho(title, homework)).slice(0, MENU.lists);
}

function startButton(label: string, what: string): Button {
  return button(label, "quizstart", what);
}

/** Says a line, over buttons for every quiz that needs no model. Any quiz under way is left as it is. */
export async function offerQuizzes(request: Request, lineId: string): Promise<undefined> {
  const { ctx, person, language, id } = request;
  const [talk, reviews, lists] = await Promise.all([
    talkWith(ctx.db, person.id),
    due(request, 1),
    listsToOffer(request),
  ]);
  const topics = topicsToOffer(childIn(request).age);
  const buttons = [
    ...(talk.quiz ? [startButton(say(language, "quiz-carry-on"), "resume")] : []),
    ...(reviews.length > 0 ? [startButton(say(language, "quiz-review"), "review")] : []),
    ...lists.map((list) => startButton(list.title, listSource(list.id))),
    startButton(say(language, "quiz-mixed"), mathsSource(ANY_MATHS)),
    ...topics.map((topic) => startButton(say(language, `topic-${topic}`), mathsSource(topic))),
  ];
  const text = say(language, lineId === "quiz-menu" && ctx.models.hasModel ? "quiz-menu-or-any" : lineId);
  const card = { text, buttons: [...inRows(buttons.slice(0, MENU.buttons), MENU.rows), feedbackButtons(id)] };
  const detail = { decision: { summary: phrase("did-quiz-menu") }, writtenBy: "fixed reply" } as const;
  await reply(request, card, { skill: "quiz", detail });
}

function quizOf(known: Partial<QuizPlan> & Pick<QuizPlan, "waiting">): Cue {
  const plan = { id: newId(), again: null, maths: null, length: QUIZ_LENGTH, finished: [], ...known };
  return { kind: "quiz", plan: { ...plan, waiting: withoutRepeats(known.waiting, reviewKey) } };
}

export async function startMaths(request: Request, maths: string): Started {
  if (!namesMaths(maths, childIn(request).age)) return offerQuizzes(request, "quiz-menu");
  const topic = topicFromWords(maths)?.id;
  // "The 7 times table" is narrower than its topic, so misses from other tables stay out of it.
  const waiting = topic && !/\d/.test(maths) ? await due(request, REVIEWS_MIXED_IN, mathsSource(topic)) : [];
  const again = Buffer.byteLength(plain(maths)) <= BUTTON_TOPIC_BYTES ? plain(maths) : (topic ?? ANY_MATHS);
  return quizOf({ maths, waiting, again: mathsSource(again), on: { topic: maths, asked: [] } });
}

export async function startReview(request: Request): Started {
  const waiting = await due(request, MOST_REVIEWS);
  return waiting.length > 0 ? quizOf({ waiting, length: MOST_REVIEWS }) : offerQuizzes(request, "quiz-nothing-due");
}

export async function startList(request: Request, listId: string): Started {
  const list = (await listsFor(request)).find(({ id }) => id === listId);
  if (!list) return offerQuizzes(request, "quiz-list-gone");
  const source = listSource(list.id);
  const waiting = [...(await due(request, MOST_LIST_WORDS, source)), ...listQuestions(list, request.language)];
  return quizOf({ waiting, length: MOST_LIST_WORDS, again: source, on: { topic: list.title, asked: [] } });
}

/** A second quiz on the same notes or topic asks what the first did not. */
async function startWritten(request: Request, wanted: Omit<Wanted, "asked">): Started {
  const { topic, notes } = wanted;
  const { lastQuiz } = await talkWith(request.ctx.db, request.person.id);
  const isSame = lastQuiz && lastQuiz.notes === notes && (notes || plain(lastQuiz.topic) === plain(topic));
  const asked = isSame ? lastQuiz.asked : [];
  const written = await writtenQuestions(request, childIn(request), { ...wanted, asked });
  if (typeof written === "string") {
    return offerQuizzes(request, notes && written === "quiz-cannot-write" ? "notes-too-thin" : written);
  }
  const reviews = notes ? [] : await due(request, REVIEWS_MIXED_IN, topicSource(topic));
  const waiting = [...reviews, ...newFirst(written, asked)];
  const prompts = new Set([...asked, ...waiting.slice(0, QUIZ_LENGTH).map(({ prompt }) => prompt)]);
  return quizOf({ waiting, on: { topic, notes, asked: [...prompts].slice(-QUESTIONS_REMEMBERED) } });
}

async function startNotes(request: Request, topic: string, pasted: string): Started {
  if (!request.ctx.models.hasModel) return offerQuizzes(request, "quiz-no-model");
  const notes = pasted || (await notesOf(request));
  if (!notes) return offerQuizzes(request, "notes-send-them");
  return startWritten(request, { topic, notes, level: levelIn(topic) });
}

async function startAgain(request: Request, words: string): Started {
  const { lastQuiz } = await talkWith(request.ctx.db, request.person.id);
  if (!lastQuiz) return offerQuizzes(request, "quiz-menu");
  const { topic, notes, asked } = lastQuiz;
  return asked.length > 0 ? startWritten(request, { topic, notes, level: levelIn(words) }) : startNamed(request, topic);
}

/** The list with that title, or the newest of the kind that the words ask for. */
export function listNamed(topic: string, lists: WordList[]): WordList | undefined {
  if (saysOnly(topic, "heard-quiz-any-list")) return lists[0];
  const newestBut = (kind: ListKind): WordList | undefined => lists.find((list) => kindOf(list) !== kind);
  const spellings = says(topic, "heard-quiz-spellings") ? (newestBut("vocabulary") ?? lists[0]) : undefined;
  const ofKind = spellings ?? (says(topic, "heard-quiz-vocabulary") ? newestBut("spellings") : undefined);
  const titled =
    lists.find(({ title }) => plain(title) === plain(topic)) ??
    lists.find(({ title }) => holdsPhrase(topic, title) || holdsPhrase(title, topic));
  // "My spellings" means this week's, whatever an older list is called.
  const isBare = wordsOf(topic).length <= 2 && !/\d/.test(topic);
  return isBare ? (ofKind ?? titled) : (titled ?? ofKind);
}

/** Starts whatever the child's words name. Only a topic that code knows nothing of goes to a model. */
export async function startTopic(request: Request, topic: string, pasted = ""): Started {
  if (pasted === "" && meansAgain(topic)) return startAgain(request, topic);
  if (pasted !== "" || meansNotes(topic)) return startNotes(request, topic, pasted);
  if (plain(topic) === "") return offerQuizzes(request, "quiz-menu");
  if (saysOnly(topic, "heard-quiz-review")) return startReview(request);
  if (topic.length > LONGEST_TOPIC) return offerQuizzes(request, "quiz-name-topic");
  return startNamed(request, topic);
}

async function startNamed(request: Request, topic: string): Started {
  const list = listNamed(topic, await listsFor(request));
  if (list) return startList(request, list.id);
  if (findProblems(topic).length > 0) return offerQuizzes(request, "quiz-name-topic");
  return namesMaths(topic, childIn(request).age) ? startMaths(request, topic) : startWritten(request, { topic });
}
