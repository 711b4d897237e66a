import { heard } from "../../domain/words.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { termIn } from "../glossary.ts";
import { opensWith, says, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import type { Message, Move, SmallTalk } from "../moves.ts";
import { namesMaths } from "../quiz/maths.ts";
import { inHand, isInQuiz, isOpen, type Scene } from "../scene.ts";
import { isPlainSum } from "./claims.ts";
import type { Intent } from "./intent.ts";

// What a message is when it is about no task.

/** Fewer words than this are not talk about something else. */
export const FEWEST_WORDS_OF_CHAT = 3;
const LONGEST_ASIDE = 16;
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
  const mayBeWork = /\d/.test(text) && current !== null && isOpen(current);
  if (mayBeWork || wordsOf(text).length > LONGEST_ASIDE) return null;
  // In a quiz, chat for its own sake is drifting.
  const ids = [...heard("heard-asides"), ...(isInQuiz(scene) ? [] : heard("heard-idle-asides"))];
  const id = ids.find((one) => says(text, `heard-aside-${one}`));
  return id ? { kind: "aside", id } : null;
}

function readSchoolTalk(scene: Scene, text: string, intent: Intent | null, subject: string): Move | null {
  const current = inHand(scene);
  if (intent === "revising") return { kind: "general", about: "revising", wish: text };
  if (intent === "another" && current?.solvedBy === "code")
    return { kind: "practise", like: current, topic: null, wish: text };
  const term = termIn(text);
  if (term && (intent === "meaning" || intent === "question")) return { kind: "general", about: "term", text };
  // "Adding them" goes on from "a test on fractions".
  const wish = says(text, "heard-them") ? `${text} ${scene.talk.opening ?? ""}` : text;
  const topic = intent === "thanks" || intent === "fed-up" || isInQuiz(scene) ? null : topicFromWords(wish);
  const isIdle = !current || !isOpen(current);
  // In the middle of a task, only asking for help with a topic changes the subject.
  const isAsking = isIdle ? intent !== null && intent !== "homework" : ASKING_FOR_HELP.includes(intent);
  const isNamed = isAsking || (isIdle && wordsBesides(text).length <= FEWEST_WORDS_OF_CHAT);
  if (!topic || !isNamed || !namesMaths(subject, scene.child.age)) return null;
  return { kind: "general", about: "topic", id: topic.id, wish };
}

function readChat(scene: Scene, { text, labels }: Message, intent: Intent | null, subject: string): Move {
  if (scene.talk.asked?.kind === "which" && isPlainSum(text)) return { kind: "chat", about: "number" };
  if (labels?.move === "plan") return { kind: "general", about: "plan" };
  const namesSomething = intent === "stuck" && opensWith(text, "heard-asking-word") && tellingWords(subject).length > 0;
  const wantsHelp = ASKING_FOR_HELP.includes(intent)
    ? !namesSomething
    : intent === null && says(text, "heard-has-work");
  if (wantsHelp && labels?.move !== "general") return { kind: "chat", about: "homework" };
  const isQuestion =
    intent !== null ||
    labels?.move === "general" ||
    says(text, "heard-instruction") ||
    scene.talk.asked?.kind === "nothing";
  if (isQuestion) return { kind: "general", about: "other" };
  if (opensWith(text, "heard-greeting")) return { kind: "chat", about: "greeting" };
  if (/\d/.test(text)) return { kind: "chat", about: /\d ?[-+×x*÷/=^]/.test(text) ? "unread" : "other" };
  return { kind: "chat", about: wordsOf(text).length >= FEWEST_WORDS_OF_CHAT ? "news" : "other" };
}

export function readGeneral(scene: Scene, message: Message, intent: Intent | null): Move {
  const { text, offTopic } = message;
  const subject = wordsBesides(text, "heard-stuck", "heard-example", "heard-asking-word", "heard-homework").join(" ");
  // "The difference between digestion and absorption" is no subtraction.
  const isOtherSubject = !["maths", "other"].includes(message.labels?.subject ?? "other") && intent !== "revising";
  const schoolTalk = isOtherSubject ? null : readSchoolTalk(scene, text, intent, subject);
  if (schoolTalk) return schoolTalk;
  const smallTalk = intent && SMALL_TALK[intent];
  if (smallTalk) return { kind: "chat", about: smallTalk };
  const current = inHand(scene);
  if (!current || !isInQuiz(scene)) return readChat(scene, message, intent, subject);
  const isElsewhere = offTopic || tellingWords(text).length > 1 || wordsOf(text).length > FEWEST_WORDS_OF_CHAT;
  return isElsewhere ? { kind: "drift", task: current } : { kind: "chat", about: "ok" };
}
