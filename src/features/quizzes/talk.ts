import { earlier, MINUTE } from "../../domain/clock.ts";
import type { Problem } from "../../domain/problems.ts";
import { screenTopic } from "../../safety/topics.ts";
import { findQuiz, forgetProblems, type Question, type Quiz } from "../../store/quizzes.ts";
import { passageOf } from "../../subjects/maths/answers/passage.ts";
import { keyWords } from "../../subjects/maths/answers/words.ts";
import { findProblems } from "../../subjects/maths/find.ts";
import { type Mark, sameValue } from "../../subjects/maths/mark.ts";
import { splitWorksheet } from "../../subjects/maths/worksheet.ts";
import { isTellingAboutHome } from "../alerts/lately.ts";
import type { Context } from "../context.ts";
import type { Activity, Claim, Request } from "../feature.ts";
import { leaveTodo } from "../todos/todos.ts";
import { commitMove } from "./commit.ts";
import { isFairQuestion } from "./guard.ts";
import { holdsOnlyAnswer, markTyped } from "./marking.ts";
import { answer, hint, ifStillFair, type Move, offerToLeave, refocus, showMe, skip, stop } from "./moves.ts";
import { type Asking, openSitting, playerOf, type Sitting } from "./sitting.ts";
import { startTopic } from "./start.ts";
import { plainWords } from "./text.ts";
import { quizAskedFor, wishIn } from "./wishes.ts";

const IDLE_MS = 30 * MINUTE;
/** Fewer words than this ("ok", "hmm") are not talk about something else. */
const CHAT_WORDS = 3;
const TELLING_LETTERS = 4;
const WORD_PROBLEM = { words: 9, numbers: 2 };
/** A refusal's confidence: code knows that the message is no answer, and less well what it is. */
const OFF_TOPIC_CONFIDENCE = 0.7;

/** Sums that are the child's working on the question: "7 × 8 = 54", or "2x = 8" on the way to x = 4. */
function workingIn(text: string, question: Question): string[] {
  if (question.kind !== "maths") return [];
  const isRight = markTyped(question, text).verdict === "right";
  const [own] = findProblems(question.prompt);
  const working = findProblems(text).filter(({ problem, claimed, answer }) => {
    if (problem === own?.problem) return claimed !== null || isRight;
    const showsResult = claimed !== null || isRight || question.answer.includes("=");
    return showsResult && sameValue(answer, question.answer);
  });
  return working.map(({ problem }) => problem);
}

function setsHomework({ text, attachments }: Asking, question: Question): boolean {
  if (attachments.some(({ kind }) => kind === "photo" || kind === "pdf" || kind === "voice")) return true;
  if (question.choices.includes(text)) return false;
  const sums = findProblems(text);
  if (sums.length > 0) return workingIn(text, question).length === 0;
  const words = plainWords(text);
  const numbers = words.filter((word) => /^\d/.test(word));
  const isStory = words.length >= WORD_PROBLEM.words && numbers.length >= WORD_PROBLEM.numbers;
  return splitWorksheet(text).length > 0 || (isStory && !("given" in markTyped(question, text)));
}

/** The quiz steps aside while homework that came up during it is unfinished, but for a right answer of its own. */
function isForTheTutor(request: Asking, { round }: Quiz, activeAt: Date, guarded: Problem[]): boolean {
  if (setsHomework(request, round.question)) return true;
  if (!guarded.some(({ workedAt }) => workedAt !== null && workedAt >= activeAt)) return false;
  return !(isFairQuestion(round.question, guarded) && markTyped(round.question, request.text).verdict === "right");
}

/** Words that are no answer, are more than a murmur, and share nothing with the question. */
function isElsewhere(text: string, { prompt, choices, kind }: Question, { verdict }: Mark): boolean {
  const words = plainWords(text);
  const telling = words.filter((word) => word.length >= TELLING_LETTERS);
  const isTalk = verdict === "no_answer" && (words.length >= CHAT_WORDS || telling.length > 1);
  const isTooLongForAnAnswer = verdict === "unsure" && kind !== "maths" && words.length > CHAT_WORDS;
  if (!isTalk && !isTooLongForAnAnswer) return false;
  const asked = new Set(keyWords(passageOf([kind === "spelling" ? "" : prompt, ...choices].join("\n"))));
  return !keyWords(passageOf(text)).some((word) => word.length > TELLING_LETTERS && asked.has(word));
}

/** An answer comes first, whatever a label says of it. Then the label, and then code's own reading. */
function moveFor(quiz: Quiz, sitting: Sitting, text: string, offTopic: boolean): Move {
  const { question } = quiz.round;
  const marked = markTyped(question, text);
  if (marked.verdict === "right" && (!offTopic || holdsOnlyAnswer(text, marked))) return answer(quiz, sitting, marked);
  const wish = wishIn(text);
  if (wish === "stop") return stop(quiz, sitting);
  if (wish === "skip") return skip(quiz, sitting);
  const isBareWish = wish !== null && plainWords(text).length < CHAT_WORDS;
  const isBareAnswer = holdsOnlyAnswer(text, marked) && !(isBareWish && question.kind === "spelling");
  if (offTopic && !isBareAnswer && !isBareWish && marked.verdict !== "right") return refocus(quiz, sitting);
  if (isBareAnswer || ("given" in marked && !isBareWish)) return answer(quiz, sitting, marked);
  if (wish === "homework") return offerToLeave(quiz, sitting);
  if (wish === "show") return showMe(quiz, sitting);
  if (wish === "hint") return hint(quiz, sitting);
  return !wish && isElsewhere(text, question, marked) ? refocus(quiz, sitting) : answer(quiz, sitting, marked);
}

/** One for each quiz, with none of the child's words, and none at all while they are telling of trouble at home. */
async function noteDrifting(tx: Context, { child, player }: Sitting, quiz: Quiz): Promise<void> {
  if (await isTellingAboutHome(tx, child)) return;
  const who = player.tryOut ? `Someone trying ${child.name}'s chat` : child.name;
  const text = `${who} went off topic during a quiz. It may be worth asking how it went, or what was on their mind.`;
  return leaveTodo(tx, { child, text, key: `quiz:${quiz.id}` });
}

async function respond(request: Request, quiz: Quiz, openBefore: Problem[], offTopic: boolean): Promise<void> {
  const { text } = request;
  const { question } = quiz.round;
  const opened = await openSitting(request, quiz.language);
  // Every sum in a message is opened as homework on its way here, a child's working included.
  const sums = question.choices.includes(text)
    ? findProblems(text).map(({ problem }) => problem)
    : workingIn(text, question);
  const isWorking = ({ id, statement }: Problem): boolean =>
    sums.includes(statement) && !openBefore.some((problem) => problem.id === id);
  const sitting = { ...opened, guarded: opened.guarded.filter((problem) => !isWorking(problem)) };
  const workingIds = opened.guarded.filter(isWorking).map(({ id }) => id);

  const move = ifStillFair(quiz, sitting, () => moveFor(quiz, sitting, text, offTopic));
  const drifted = move.skill === "quiz_refocus";
  await commitMove(request, sitting, move, {
    plainSchoolwork: move.skill === "quiz_answer" && holdsOnlyAnswer(text, markTyped(question, text)),
    refusal: drifted ? { type: "off_topic", confidence: OFF_TOPIC_CONFIDENCE } : undefined,
    async alongside(tx) {
      await forgetProblems(tx.db, workingIds);
      if (drifted) await noteDrifting(tx, sitting, quiz);
    },
  });
}

async function claimInQuiz(request: Asking): Promise<Claim | null> {
  const { ctx, text } = request;
  const found = await findQuiz(ctx.db, playerOf(request));
  if (!found || found.activeAt <= earlier(ctx.clock.now(), IDLE_MS)) return null;
  const { guarded, child } = await openSitting(request);
  const isChatter = screenTopic({ age: child.age, inQuiz: true, text }).category === "off_topic";
  if (!isChatter && isForTheTutor(request, found.quiz, found.activeAt, guarded)) return null;
  return { inQuiz: true, respond: (sent, { offTopic }) => respond(sent, found.quiz, guarded, offTopic || isChatter) };
}

export const quizTalk: Activity = {
  roles: ["child"],
  async claim(request) {
    const wanted = request.attachments.length === 0 ? quizAskedFor(request.text) : null;
    if (!wanted) return claimInQuiz(request);
    return {
      respond: async (sent) =>
        startTopic({ request: sent, sitting: await openSitting(sent, wanted.language) }, wanted.topic),
    };
  },
};
