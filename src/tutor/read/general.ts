import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { termFits } from "../glossary.ts";
import { namesOperation, numbersIn, opensWith, says, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import type { Message, Move, SmallTalk } from "../moves.ts";
import { inHand, isInQuiz, type Scene } from "../scene.ts";
import { isPlainSum } from "./claims.ts";
import { asksForHelp, type Intent } from "./intent.ts";
import { readSchoolTalk, subjectOf } from "./school-talk.ts";

// What a message is when it is about no task.

/** Fewer words than this are not talk about something else. */
export const FEWEST_WORDS_OF_CHAT = 3;
const NOTATION = /\d ?[-+×x*÷/=^]|[=^√] ?\d/;
const OPENS_A_QUESTION = ["heard-asking-word", "heard-yes-or-no", "heard-instruction"];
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

function namesSomething(text: string): boolean {
  return tellingWords(wordsBesides(text, "heard-work-word", "heard-chat-word").join(" ")).length > 0;
}

/** "I lost a tooth" and "how do you spell it" want no help with a sum. */
function hasHomework(text: string, intent: Intent | null): boolean {
  if (says(text, "heard-has-work")) return intent === null || asksForHelp(intent);
  return asksForHelp(intent) && (says(text, "heard-help") || !namesSomething(subjectOf(text)));
}

function isQuestion({ talk }: Scene, { text, labels }: Message, intent: Intent | null): boolean {
  const opensAsOne = OPENS_A_QUESTION.some((id) => opensWith(text, id)) || says(text, "heard-may-i");
  const isPressing = talk.asked?.kind === "nothing";
  return (intent !== null && intent !== "stuck") || opensAsOne || isPressing || labels?.move === "general";
}

function readQuestion({ text, labels }: Message): Move {
  // "Do you want to see?" asks for no book or parent.
  if (!labels && !/\d/.test(text) && !namesSomething(text)) return { kind: "chat", about: "puzzled" };
  return { kind: "general", about: NOTATION.test(text) || numbersIn(text).length > 2 ? "other-maths" : "other" };
}

function remarkIn({ talk }: Scene, text: string): SmallTalk {
  if (opensWith(text, "heard-greeting")) return "greeting";
  const words = wordsBesides(text).filter((word) => !/\d/.test(word));
  if (NOTATION.test(text) || (numbersIn(text).length > 1 && words.some(isProblemWord))) return "unread";
  // Thanks for their news would show that nobody was listening, if it was about the work.
  const isAsking = says(text, "heard-how-much") || says(text, "heard-asks-outright");
  const hasMathsWord = words.filter(isProblemWord).length > 1;
  if ((isAsking || (hasMathsWord && /^\d/.test(text))) && /\d/.test(text)) return "unread";
  const isOfWork = isAsking || !namesSomething(text) || termFits(text, null).length > 0 || namesOperation(text);
  if (words.length > 1) return isOfWork ? "other" : "news";
  if (/\d/.test(text)) return "cut-short";
  // A single word just after a problem is most often a sigh or a cheer.
  return talk.asked?.kind === "another" ? "ok" : "other";
}

function readChat(scene: Scene, message: Message, intent: Intent | null): Move {
  const { text, labels } = message;
  if (scene.talk.asked?.kind === "which" && isPlainSum(text)) return { kind: "chat", about: "number" };
  if (labels?.move === "plan") return { kind: "general", about: "plan" };
  if (hasHomework(text, intent) && labels?.move !== "general") return { kind: "chat", about: "homework" };
  if (isQuestion(scene, message, intent)) return readQuestion(message);
  if (says(scene.talk.opening ?? "", "heard-revising")) return { kind: "general", about: "other-revising" };
  return { kind: "chat", about: remarkIn(scene, text) };
}

export function readGeneral(scene: Scene, message: Message, intent: Intent | null): Move {
  const { text, offTopic } = message;
  // "The difference between digestion and absorption" is no subtraction.
  const isOtherSubject = !["maths", "other"].includes(message.labels?.subject ?? "other") && intent !== "revising";
  const schoolTalk = isOtherSubject ? null : readSchoolTalk(scene, text, intent);
  if (schoolTalk) return schoolTalk;
  const smallTalk = intent && SMALL_TALK[intent];
  if (smallTalk) return { kind: "chat", about: smallTalk };
  const current = inHand(scene);
  if (!current || !isInQuiz(scene)) return readChat(scene, message, intent);
  const isElsewhere = offTopic || tellingWords(text).length > 1 || wordsOf(text).length > FEWEST_WORDS_OF_CHAT;
  return isElsewhere ? { kind: "drift", task: current } : { kind: "chat", about: "ok" };
}
