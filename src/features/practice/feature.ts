import { type Button, button } from "../../domain/cards.ts";
import { newId } from "../../domain/ids.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import { says, wordsBesides } from "../../tutor/hearing.ts";
import { respelt } from "../actions/wording.ts";
import type { Activity, Command, Feature, Press } from "../feature.ts";
import { listAskedFor } from "../quizzes/list-asked.ts";
import { startTopic } from "../quizzes/start.ts";
import { answerParent } from "../set-practice/menu.ts";
import { dailySet } from "./sets.ts";

const practiceCommand: Command = {
  name: "practice",
  description: phrase("practice-about"),
  usage: "",
  roles: ["child", "parent"],
  keepsQuietHours: true,
  run(request) {
    if (request.person.role === "parent") return answerParent(request);
    const topic = request.text.trim();
    return topic === "" ? dailySet(request, newId()) : startTopic(request, topic);
  },
};

const practicePress: Press = {
  verb: "practicenow",
  roles: ["child"],
  keepsQuietHours: true,
  run: (request) => dailySet(request, newId()),
};

export function practiceButton(language: Language): Button {
  return button(say(language, "practice-about"), practicePress.verb);
}

function asksWhatToRevise(text: string): boolean {
  const rest = wordsBesides(text, "heard-what-to-revise", "heard-revise-when", "heard-greeting");
  return rest.length === 0 && says(text, "heard-what-to-revise");
}

const whatToRevise: Activity = {
  roles: ["child"],
  async claim({ text, attachments }) {
    const isAsked = attachments.length === 0 && [text, respelt(text)].some(asksWhatToRevise);
    return isAsked ? { respond: (request) => dailySet(request, newId()) } : null;
  },
};

export const practice: Feature = {
  commands: [practiceCommand],
  presses: [practicePress],
  activities: [whatToRevise, listAskedFor],
};
