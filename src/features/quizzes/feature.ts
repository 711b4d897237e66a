import { findQuiz } from "../../store/quizzes.ts";
import { type Command, type Feature, reply } from "../feature.ts";
import { commitMove } from "./commit.ts";
import { listCommand, removeList } from "./lists.ts";
import { stop } from "./moves.ts";
import { quizPresses } from "./presses.ts";
import { openSitting, playerOf } from "./sitting.ts";
import { startTopic } from "./start.ts";
import { quizTalk } from "./talk.ts";
import { WORDS } from "./words.ts";

const quizCommand: Command = {
  name: "quiz",
  description: "Practise with a short quiz",
  usage: "[TOPIC]",
  roles: ["child"],
  keepsQuietHours: true,
  run: async (request) => startTopic({ request, sitting: await openSitting(request) }, request.text.trim()),
};

const stopCommand: Command = {
  name: "stop",
  description: "Leave a quiz, or say goodbye",
  usage: "",
  roles: ["child"],
  async run(request) {
    const { quiz } = (await findQuiz(request.ctx.db, playerOf(request))) ?? {};
    if (!quiz) return reply(request, { text: WORDS[request.language].goodbye });
    const sitting = await openSitting(request, quiz.language);
    return commitMove(request, sitting, stop(quiz, sitting));
  },
};

export const quizzes: Feature = {
  commands: [quizCommand, stopCommand, listCommand],
  presses: [...quizPresses, removeList],
  activities: [quizTalk],
};
