import { phrase } from "../../domain/words.ts";
import { talkWith } from "../../store/talks.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { lengthAt, saysOnly, wordsOf } from "../../tutor/hearing.ts";
import { intentOf } from "../../tutor/read/intent.ts";
import type { Activity, Command, Feature, Press } from "../feature.ts";
import { listCommand, listFileSent, listToldOf, removeList, settleList } from "./lists.ts";
import { splitNotes } from "./notes.ts";
import { offerQuizzes, startList, startMaths, startReview, startTopic } from "./start.ts";

// Chooses a quiz's questions. The tutor asks them, in its own loop.

/** Enough words for any greeting and request. */
const LEAD_WORDS = 12;
const LONGEST_NAME = 8;

/** "Can you test me on volcanoes" gives "volcanoes". Empty when no topic was named, and null when no quiz was asked for. */
export function topicAskedFor(text: string): string | null {
  const pieces = text.split(/[\s-]+(?=\p{L})|\s+/u).filter((piece) => piece !== "");
  const words = pieces.map((piece) => wordsOf(piece).join(""));
  const lengthOf = (id: string, at: number): number => lengthAt(words, at, id);
  const last = words.findLastIndex((_, at) => lengthOf("heard-quiz-ending", at) === 0);
  // "7 times table quiz" puts the topic first.
  const isNamedFirst = last > 0 && last < LONGEST_NAME && lengthOf("heard-quiz-noun", last) > 0;
  const name = pieces.slice(0, last).join(" ");
  if (isNamedFirst && topicFromWords(name) && intentOf(name) === null) return name;
  let start = 0;
  while (start < LEAD_WORDS && lengthOf("heard-quiz-wanted", start) === 0) {
    const polite = lengthOf("heard-filler", start) || lengthOf("heard-greeting", start);
    if (polite === 0) return null;
    start += polite;
  }
  if (start >= LEAD_WORDS) return null;
  start += lengthOf("heard-quiz-wanted", start);
  const end = words.findIndex((_, at) => at >= start && at + lengthOf("heard-quiz-ending", at) === words.length);
  const topic = pieces.slice(start + lengthOf("heard-quiz-about", start), end < 0 ? undefined : end);
  return topic.join(" ").replace(/[.!?,]{1,5}$/, "");
}

const quizCommand: Command = {
  name: "quiz",
  description: phrase("quiz-about"),
  usage: phrase("quiz-usage"),
  roles: ["child"],
  keepsQuietHours: true,
  run(request) {
    const { asking, pasted } = splitNotes(request.text);
    return startTopic(request, asking.trim(), pasted);
  },
};

const stopCommand: Command = {
  name: "stop",
  description: phrase("quiz-stop-about"),
  usage: "",
  roles: ["child"],
  run: async () => ({ kind: "stop" }) as const,
};

const startPress: Press = {
  verb: "quizstart",
  roles: ["child"],
  keepsQuietHours: true,
  async run(request, [kind, name = ""]) {
    if (kind === "resume") return { kind } as const;
    if (kind === "review") return startReview(request);
    if (kind === "list") return startList(request, name);
    return kind === "maths" ? startMaths(request, name) : offerQuizzes(request, "quiz-menu");
  },
};

const quizAskedFor: Activity = {
  roles: ["child"],
  async claim({ attachments, text }) {
    const { asking, pasted } = splitNotes(text);
    const topic = attachments.length === 0 ? topicAskedFor(asking) : null;
    return topic === null ? null : { respond: (request) => startTopic(request, topic, pasted) };
  },
};

const sayItAgain: Activity = {
  roles: ["child"],
  async claim({ ctx, person, text }) {
    const isAsked = saysOnly(text, "heard-say-again") && (await talkWith(ctx.db, person.id)).quiz !== null;
    return isAsked ? { respond: async () => ({ kind: "resume" }) as const } : null;
  },
};

export const quizzes: Feature = {
  commands: [quizCommand, stopCommand, listCommand],
  presses: [startPress, removeList, settleList],
  activities: [listFileSent, listToldOf, sayItAgain, quizAskedFor],
};
