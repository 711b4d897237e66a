import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { isInMathsWords } from "../../subjects/follow-ups/follow-up.ts";
import { sameValue } from "../../subjects/mark.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { termFits, termIn, termNear } from "../glossary.ts";
import { numbersIn, opensWith, says, signsNamedIn, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { Labels, Message, Move, SmallTalk } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { isAbout, isAboutMethod } from "./in-words.ts";
import { type Intent, intentOf } from "./intent.ts";
import { isLedIn } from "./sequel.ts";

// What a child says just after a problem that code could mark. The problem is over, so most of it is no answer.

const SUM = /[\d)] ?[-+−×x*÷] ?[\d(]/;
const LONGEST_REALISING = 20;
const MOST_RECALLED = 5;
const AROUND_AN_ANSWER = ["heard-offer", "heard-someone-else", "heard-sum-word", "heard-same-answer"];
const OF_THE_LESSON = ["meaning", "must-i", "method-word", "how", "formula", "of-the-doing", "you-or-me"].map(
  (id) => `heard-${id}`,
);
const SMALL_TALK: (Intent | null)[] = ["another", "greeting", "thanks", "bye", "yes", "no", "ok", "wait"];
const ABOUT_METHOD: (Intent | null)[] = ["sure", "stuck", "huh", "meaning"];

/** One message about a finished task, with what every reader needs to know of it. */
interface Heard {
  scene: Scene;
  task: Problem;
  text: string;
  intent: Intent | null;
  isAsking: boolean;
  /** The message as a question about the task. */
  about: Extract<Move, { kind: "about" }>;
  /** A number that the question does not have. */
  fresh: string | undefined;
  labelled: Labels["move"];
}

type Reader = (heard: Heard) => Move | null;

function chat(about: SmallTalk): Move {
  return { kind: "chat", about };
}

function answering(task: Problem, text: string): Move {
  return { kind: "answer", task, text, isPlain: true };
}

/** It has a number, a maths word or a word of the problem in it. */
function isOnTheWork(task: Problem, text: string): boolean {
  const words = tellingWords(wordsBesides(text, "heard-about-a-word", "heard-work-word").join(" "));
  return /\d/.test(text) || isAbout(task, text) || words.some(isProblemWord);
}

/** "Because 3 fives are 15" and "I did 20 × 4 first" tell of the problem's own working. */
const givingReason: Reader = ({ scene, task, text }) => {
  // "Cos 60" is too short to be a reason.
  const { length } = wordsBesides(text);
  if (length <= 2 || length >= LONGEST_REALISING) return null;
  if (opensWith(text, "heard-reason")) return chat("realising");
  const sums = opensWith(text, "heard-did") && !text.includes("?") ? findProblems(text) : [];
  const isWorked = ({ answer, claimed }: (typeof sums)[number]): boolean =>
    numbersIn(lessonOf(scene, task)?.working.join(" ") ?? "").includes(answer) && sameValue(claimed ?? answer, answer);
  return sums.length > 0 && sums.every(isWorked) ? chat("realising") : null;
};

/** "Why is the 3 squared?" sets no sum. */
const askingWhyOfSum: Reader = ({ task, text, fresh }) =>
  opensWith(text, "heard-why") && fresh === undefined && findProblems(text).length > 0
    ? { kind: "about", task, text, term: null }
    : null;

/** "What's the 4?" points at a number in the working, and changes no given. */
const pointingAtWorking: Reader = ({ scene, task, text, about }) => {
  const [number = "", other] = wordsBesides(text, "heard-whats-the").filter((word) => word !== "for");
  const isShown = (): boolean => numbersIn(lessonOf(scene, task)?.working.join(" ") ?? "").includes(number);
  return opensWith(text, "heard-whats-the") && !other && isShown() ? { ...about, number } : null;
};

/** A "what if" that is no follow-up is not answered by a sum that happens to stand in it. */
const supposing: Reader = ({ text }) => {
  const supposed = opensWith(text, "heard-follow-if") ? wordsBesides(text, "heard-follow-if").join(" ") : "";
  const isUnasked = !says(supposed, "heard-asking-word") && !says(text, "heard-instruction");
  const words = tellingWords(supposed).filter((word) => !/\d/.test(word));
  return isUnasked && /\d/.test(text) && words.length > 1 ? chat("cut-short") : null;
};

/** "Is there another way?" and "one with brackets" name no topic of their own. */
const wantingMore: Reader = ({ task, text }) => {
  if (task.closedAs !== "solved" || /\d/.test(text)) return null;
  if (says(text, "heard-one-with")) return { kind: "practise", like: task, topic: null, wish: text };
  const isOwnWish = !says(text, "heard-someone-else") && !says(text, "heard-follow-back");
  return says(text, "heard-other-way") && isOwnWish ? { kind: "aside", id: "quicker" } : null;
};

/** "3 × 5 + 5 = 20" puts the answer back in, and "is 7 × 8 the same?" comes to it another way. */
const checking: Reader = ({ task, text }) => {
  const [sum, other] = task.closedAs === "solved" ? findProblems(text) : [];
  if (!sum || other) return null;
  if (says(text, "heard-the-same") && sameValue(sum.answer, task.answer ?? "")) return answering(task, sum.answer);
  const [given, found] = [numbersIn(task.statement), numbersIn(task.answer ?? "")];
  const used = numbersIn(`${sum.problem} ${sum.answer}`);
  const isOfTask = found.some((one) => used.includes(one)) && used.every((one) => [...given, ...found].includes(one));
  return isOfTask && sum.claimed && sameValue(sum.claimed, sum.answer) ? chat("checked") : null;
};

const restating: Reader = ({ task, text }) => {
  if (task.closedAs !== "solved") return null;
  const { verdict } = markOf(task, text);
  const asksIfSame = says(text, "heard-same-answer") && (verdict === "right" || verdict === "wrong_form");
  // "10/3" after 20/6 is the answer again, and no division.
  const isRestated = verdict === "right" && /\d\/\d/.test(text) && !SUM.test(text) && !isLedIn(text);
  return asksIfSame || isRestated ? answering(task, text) : null;
};

/** "Was the first one 7?" */
const recallingEarlier: Reader = ({ scene, task, text, isAsking }) => {
  const [given] = isAsking && says(text, "heard-earlier-one") ? (/-?\d.*/.exec(text) ?? []) : [];
  const earlier = scene.tasks.filter((one) => one.id !== task.id && one.closedAs === "solved");
  const meant = given && earlier.slice(-MOST_RECALLED).findLast((one) => markOf(one, given).verdict === "right");
  return meant ? { kind: "about", task: meant, text, term: null } : null;
};

const askingForReason: Reader = ({ task, text, intent, about, labelled }) => {
  const isObjecting =
    opensWith(text, "heard-objecting") && isOnTheWork(task, text) && !says(text, "heard-someone-else");
  const isAsked = ["heard-why", "heard-answer-again", "heard-simpler"].some((id) => says(text, id));
  const isOfNumber = about.number !== undefined && says(text, "heard-where-from");
  return isObjecting || isAsked || isOfNumber || intent === "sure" || labelled === "about_work" ? about : null;
};

/** "Is it 54?" and "my brother got 54" speak of nothing but the answer. */
const offeringAnswer: Reader = ({ task, text }) => {
  if (opensWith(text, "heard-what-about")) return null;
  const own = wordsOf(task.answer ?? "");
  const isBare = wordsBesides(text, ...AROUND_AN_ANSWER).every((word) => /\d/.test(word) || own.includes(word));
  const mark = markOf(task, text);
  if (mark.verdict === "right" || (isBare && "given" in mark)) return answering(task, text);
  const theirs = /[-£$€]?\d.*/.exec(text)?.[0];
  const isTheirAnswer = says(text, "heard-someone-else") && signsNamedIn(text).length === 0;
  return theirs && isTheirAnswer ? answering(task, `${theirs}?`) : null;
};

const owningSlip: Reader = ({ text, isAsking }) => {
  if (says(text, "heard-used-to-miss")) return chat("used-to-miss");
  const isOwned = says(text, "heard-own-slip") || says(text, "heard-nearly");
  return isOwned && !(isAsking && says(text, "heard-how")) ? chat("realising") : null;
};

/** A question for some further result, which made no follow-up. The old lesson over again would not answer it. */
const askingFurther: Reader = ({ task, text, intent, labelled }) => {
  const asked = wordsBesides(text, "heard-thanks").join(" ");
  if (labelled !== "unclear" || termIn(text, task)) return null;
  if (opensWith(asked, "heard-how-much")) return chat("cut-short");
  if (OF_THE_LESSON.some((id) => says(asked, id)) || ABOUT_METHOD.includes(intent)) return null;
  const isOfMaths = isOnTheWork(task, text) || isInMathsWords(task, text);
  const isAddedOn = opensWith(text, "heard-link-and") && wordsOf(text).length === 2;
  const isFurther =
    isAddedOn ||
    opensWith(asked, "heard-follow-what-about") ||
    (opensWith(asked, "heard-asks-for-result") && isOfMaths);
  return isFurther ? chat("cut-short") : null;
};

/** With numbers of its own, a message uses a word and does not ask what it means. */
const askingAboutWord: Reader = ({ task, text, about, fresh }) => {
  const { term } = about;
  if (term?.endsWith("units") && !says(text, "heard-meaning")) return { ...about, term: null };
  const isAsked = fresh === undefined || termFits(text, task)[0]?.isQuestion;
  return term && isAsked ? { kind: "general", about: "term", id: term, wish: text } : null;
};

/** Code cannot judge a method from its name, but the child can test it against the answer. */
const bringingUpMethod: Reader = ({ task, text, intent, about }) => {
  if (says(text, "heard-must-i") || says(text, "heard-always")) return about;
  if (says(text, "heard-someone-else") && isOnTheWork(task, text)) return chat("other-way");
  if (intent === "example") return { kind: "stuck", task, wants: "example" };
  const isMethod = signsNamedIn(text).length > 0 || says(text, "heard-method-word");
  if (opensWith(text, "heard-could-i") && isMethod) return chat("try-that-way");
  const isTelling = intent === null && task.closedAs === "solved" && opensWith(text, "heard-follow-self");
  return isTelling && says(text, "heard-method-word") ? chat("own-way") : null;
};

/** New numbers make a new question. Without any, it is about this one. */
const wondering: Reader = ({ task, text, intent, isAsking, about, fresh, labelled }) => {
  const isOfWorking = says(text, "heard-how") || (fresh === undefined && says(text, "heard-of-the-doing"));
  const isNewMaths = opensWith(text, "heard-how-much") || (isAsking && /\d/.test(text) && !isOfWorking);
  const isSupposing = opensWith(text, "heard-follow-if") && !/\d/.test(text);
  if (isNewMaths || (isLedIn(text) && !isSupposing && isOnTheWork(task, text))) return chat("cut-short");
  const isHow = says(text, "heard-how") && !opensWith(text, "heard-follow-what-about");
  const isOfIt = says(text, "heard-follow-it") || says(text, "heard-follow-that") || isHow;
  const isOnIt = isOnTheWork(task, text) || says(text, "heard-method-word") || (isOfIt && isAboutMethod(text));
  const isLost = (intent === "stuck" || intent === "huh") && isAboutMethod(text);
  return (isLost || ((isPuzzled(text, intent) || isSupposing) && isOnIt)) && labelled === "unclear" ? about : null;
};

/** "So two minuses make a plus". Code cannot judge the rule as they put it, so it gives its own. */
const summingUp: Reader = ({ task, text, about }) =>
  /^so\b/i.test(text) && tellingWords(text).length > 1 && !/\d/.test(text) && isOnTheWork(task, text) ? about : null;

/** These hold maths that would otherwise be read as a new problem. */
const LOOKING_BACK = [
  givingReason,
  askingWhyOfSum,
  pointingAtWorking,
  supposing,
  wantingMore,
  checking,
  restating,
  recallingEarlier,
];
/** These get what no other reader has taken. */
const AFTERWARDS = [
  askingForReason,
  offeringAnswer,
  owningSlip,
  askingFurther,
  askingAboutWord,
  bringingUpMethod,
  wondering,
  summingUp,
];

function isQuestion(text: string, intent: Intent | null): boolean {
  return intent === "question" || opensWith(text, "heard-yes-or-no") || text.includes("?");
}

function isPuzzled(text: string, intent: Intent | null): boolean {
  return isQuestion(text, intent) || (ABOUT_METHOD.includes(intent) && !says(text, "heard-own-slip"));
}

function readBy(readers: Reader[], scene: Scene, task: Problem, { text, labels }: Message): Move | null {
  const intent = intentOf(text);
  const term = termIn(text, task) ?? (isPuzzled(text, intent) && !/\d/.test(text) ? termNear(text, task) : null);
  const fresh = numbersIn(text).find((one) => !numbersIn(task.statement).includes(one));
  const number = opensWith(text, "heard-asking-word") || opensWith(text, "heard-objecting") ? fresh : undefined;
  const about = { kind: "about", task, text, term, ...(number && { number }) } as const;
  const isAsking = isQuestion(text, intent);
  const heard = { scene, task, text, intent, isAsking, about, fresh, labelled: labels?.move ?? "unclear" };
  for (const read of readers) {
    const move = read(heard);
    if (move) return move;
  }
  return null;
}

export function readLookingBack(scene: Scene, task: Problem, message: Message): Move | null {
  return readBy(LOOKING_BACK, scene, task, message);
}

/** Null for talk about something else. */
export function readAfterwards(scene: Scene, task: Problem, message: Message): Move | null {
  const isSmallTalk = SMALL_TALK.includes(intentOf(message.text)) || says(message.text, "heard-what-next");
  // Thanks may come with a question.
  const despiteTalk = intentOf(message.text) === "thanks" ? [askingFurther] : [];
  return readBy(isSmallTalk ? despiteTalk : AFTERWARDS, scene, task, message);
}
