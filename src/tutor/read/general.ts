import { idsAfter } from "../../domain/words.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { respelt } from "../../subjects/maths/spelling.ts";
import type { Topic } from "../../subjects/subject.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { termFits, termIn, termNear } from "../glossary.ts";
import { numbersIn, opensWith, says, signsNamedIn, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import type { Message, Move, SmallTalk } from "../moves.ts";
import { namesMaths, QUIZ_LENGTH, topicsToOffer } from "../quiz/maths.ts";
import { exampleShown, idFor, inHand, isInQuiz, isOpen, isSameSitting, type Scene } from "../scene.ts";
import { bestFits } from "../wordings.ts";
import { isPlainSum } from "./claims.ts";
import { isAboutMethod } from "./in-words.ts";
import type { Intent } from "./intent.ts";

// What a message is when it is about no task.

/** Fewer words than this are not talk about something else. */
export const FEWEST_WORDS_OF_CHAT = 3;
const NOTATION = /\d ?[-+×x*÷/=^]|[=^√] ?\d/;
const LONGEST_ASIDE = 16;
const ASIDES = idsAfter("heard-aside-");
/** Chat for its own sake is drifting. */
const ASIDES_IN_A_QUIZ = [
  "down",
  "cross",
  "anxious",
  "watched",
  "grown-up",
  "calculator",
  "checking",
  "where",
  "away",
  "leaving",
];
const ASKING_FOR_HELP: (Intent | null)[] = ["stuck", "example", "huh", "another", "back"];
const SMALL_TALK: Partial<Record<Intent, SmallTalk>> = {
  greeting: "greeting",
  thanks: "thanks",
  bye: "bye",
  yes: "ok",
  ok: "ok",
  no: "no",
  wait: "wait",
  who: "who",
  sure: "ok",
  homework: "homework",
  "fed-up": "fed-up",
};

/** Things that children say beside the work. `heard-aside-ID` is how they say one, and `aside-ID` is the reply. */
export function readAside(scene: Scene, text: string): Move | null {
  const current = inHand(scene);
  if (wordsOf(text).length > LONGEST_ASIDE) return null;
  const [best] = bestFits(text, "heard-aside-", isInQuiz(scene) ? ASIDES_IN_A_QUIZ : ASIDES);
  // "Do I have to go left?" is going nowhere.
  if (best?.id === "leaving" && opensWith(text, "heard-asking-word")) return null;
  if (best?.id === "leaving" && isInQuiz(scene)) return { kind: "stop" };
  const [term] = termIn(text, current) ? termFits(text, current) : [];
  const mayBeWork = current !== null && isOpen(current) && numbersIn(text).some((one) => !best?.words.includes(one));
  const isPressure = current !== null && isOpen(current) && pressesForAnswer(text) && best?.id !== "cross";
  // "That's easy, it's like money" goes on to the work.
  const goesOn =
    best?.id === "kind" && current !== null && isOpen(current) && tellingWords(text).length > best.words.length;
  return best && !mayBeWork && !isPressure && !goesOn && best.weight >= (term?.weight ?? 0)
    ? { kind: "aside", id: best.id }
    : null;
}

/** "What does parallel mean?" names no average. */
function topicNamedIn(text: string): Topic | null {
  const words = says(text, "heard-meaning") ? wordsBesides(text, "heard-about-a-word").join(" ") : text;
  return topicFromWords(words) ?? topicFromWords(respelt(words.toLowerCase()));
}

function isJustAfterQuiz(scene: Scene): boolean {
  const { tasks, talk } = scene;
  return (
    talk.quiz === null && isSameSitting(scene) && tasks.at(-1)?.origin === "quiz" && talk.asked?.kind !== "another"
  );
}

/** "Can I do the 7s now?", just after a quiz. */
function quizOn(scene: Scene, maths: string): Move {
  const on = { topic: maths, asked: [] };
  const plan = { id: idFor(scene, maths), again: null, maths, waiting: [], length: QUIZ_LENGTH, finished: [], on };
  return { kind: "quiz", plan };
}

function readSchoolTalk(scene: Scene, text: string, intent: Intent | null, subject: string): Move | null {
  const current = inHand(scene);
  if (intent === "revising") return { kind: "general", about: "revising", wish: text };
  if (intent === "another" && current?.solvedBy === "code" && !topicNamedIn(text))
    return { kind: "practise", like: current, topic: null, wish: text };
  const isIdle = !current || !isOpen(current);
  if (isIdle && (intent === "another" || says(text, "heard-wants-practice")) && !says(text, "heard-example")) {
    const [usual = null] = topicsToOffer(scene.child.age);
    return { kind: "practise", like: null, topic: topicNamedIn(text)?.id ?? usual, wish: text };
  }
  const term = termIn(text, current);
  const isAboutTerm = intent === "meaning" || intent === "question" || (isIdle && !SMALL_TALK[intent ?? "huh"]);
  if (term && isAboutTerm) return { kind: "general", about: "term", id: term, wish: text };
  // "Adding them" goes on from "a test on fractions".
  const wish = says(text, "heard-them") ? `${text} ${scene.talk.opening ?? ""}` : text;
  const topic = intent === "thanks" || intent === "fed-up" || isInQuiz(scene) ? null : topicNamedIn(wish);
  // Beside a task, only asking for help with a topic changes the subject.
  const isAsking = current ? ASKING_FOR_HELP.includes(intent) : intent !== null && intent !== "homework";
  const isWish = isIdle && (says(text, "heard-may-i") || opensWith(text, "heard-what-about"));
  const isStudying = says(text, "heard-studying");
  const isBrief = wordsBesides(text, "heard-doing", "heard-about-a-word").length <= FEWEST_WORDS_OF_CHAT;
  // "Divide by 5", just after a problem, is still about that problem.
  const isJustNamed = isIdle && isBrief && !(current && (/\d/.test(text) || signsNamedIn(text).length > 0));
  const isNamed = isAsking || isWish || isJustNamed || (isIdle && isStudying);
  if (topic && isNamed && (isStudying || namesMaths(subject, scene.child.age))) {
    const wantsMore = isJustAfterQuiz(scene) && !ASKING_FOR_HELP.includes(intent) && intent !== "question";
    return wantsMore ? quizOn(scene, wish) : { kind: "general", about: "topic", id: topic.id, wish };
  }
  const near = isAboutTerm && intent !== null ? termNear(text, current) : null;
  return near ? { kind: "general", about: "term", id: near, wish: text } : null;
}

function readAboutExample(scene: Scene, text: string, intent: Intent | null): Move | null {
  const shown = exampleShown(scene);
  const isLost = intent === "stuck" || intent === "huh" || intent === "example" || intent === "meaning";
  const isAsking = says(text, "heard-why") || (intent === "question" && /\d/.test(text));
  const namesOther = !isAsking && (termIn(text) !== null || topicNamedIn(text) !== null);
  return shown && (isLost || isAsking) && !namesOther && isAboutMethod(text)
    ? { kind: "general", about: "example", shown, text }
    : null;
}

function readChat(scene: Scene, { text, labels }: Message, intent: Intent | null, subject: string): Move {
  if (scene.talk.asked?.kind === "which" && isPlainSum(text)) return { kind: "chat", about: "number" };
  if (labels?.move === "plan") return { kind: "general", about: "plan" };
  // "I lost a tooth" and "how do you spell it" want no help with a sum.
  const namesSomething = tellingWords(wordsBesides(subject, "heard-work-word", "heard-chat-word").join(" ")).length > 0;
  const hasWork = says(text, "heard-has-work") && (intent === null || ASKING_FOR_HELP.includes(intent));
  const isStuck = ASKING_FOR_HELP.includes(intent) && (!namesSomething || says(text, "heard-help"));
  const wantsHelp = hasWork || isStuck;
  if (wantsHelp && labels?.move !== "general") return { kind: "chat", about: "homework" };
  const isQuestion =
    (intent !== null && intent !== "stuck") ||
    opensWith(text, "heard-asking-word") ||
    opensWith(text, "heard-yes-or-no") ||
    says(text, "heard-may-i") ||
    labels?.move === "general" ||
    opensWith(text, "heard-instruction") ||
    scene.talk.asked?.kind === "nothing";
  // "Do you want to see?" asks for no book or parent.
  const isSmall = tellingWords(wordsBesides(text, "heard-work-word", "heard-chat-word").join(" ")).length === 0;
  if (isQuestion && isSmall && !labels && !/\d/.test(text)) return { kind: "chat", about: "puzzled" };
  if (isQuestion) return { kind: "general", about: NOTATION.test(text) ? "other-maths" : "other" };
  if (says(scene.talk.opening ?? "", "heard-revising")) return { kind: "general", about: "other-revising" };
  if (opensWith(text, "heard-greeting")) return { kind: "chat", about: "greeting" };
  const inWords = wordsBesides(text).filter((word) => !/\d/.test(word));
  const isMaths = numbersIn(text).length > 1 && inWords.some(isProblemWord);
  if (isMaths || NOTATION.test(text)) return { kind: "chat", about: "unread" };
  if (/\d/.test(text) && inWords.length < 2) return { kind: "chat", about: "cut-short" };
  // A word or two just after a problem is most often a sigh or a cheer.
  return { kind: "chat", about: inWords.length >= 2 ? "news" : scene.talk.asked?.kind === "another" ? "ok" : "other" };
}

export function readGeneral(scene: Scene, message: Message, intent: Intent | null): Move {
  const { text, offTopic } = message;
  const subject = wordsBesides(text, "heard-stuck", "heard-example", "heard-asking-word", "heard-homework").join(" ");
  // "The difference between digestion and absorption" is no subtraction.
  const isOtherSubject = !["maths", "other"].includes(message.labels?.subject ?? "other") && intent !== "revising";
  const schoolTalk = isOtherSubject
    ? null
    : (readAboutExample(scene, text, intent) ?? readSchoolTalk(scene, text, intent, subject));
  if (schoolTalk) return schoolTalk;
  const smallTalk = intent && SMALL_TALK[intent];
  if (smallTalk) return { kind: "chat", about: smallTalk };
  const current = inHand(scene);
  if (!current || !isInQuiz(scene)) return readChat(scene, message, intent, subject);
  const isElsewhere = offTopic || tellingWords(text).length > 1 || wordsOf(text).length > FEWEST_WORDS_OF_CHAT;
  return isElsewhere ? { kind: "drift", task: current } : { kind: "chat", about: "ok" };
}
