import { findProblems } from "../../subjects/find.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { opensWith, says, wordsBesides, wordsOf } from "../hearing.ts";
import type { Cue, Move } from "../moves.ts";
import { inHand, isOpen, type Scene, taskWith } from "../scene.ts";
import type { Asked, Meaning } from "../talk.ts";
import type { Intent } from "./intent.ts";
import { readPick } from "./picking.ts";
import { settingFor } from "./setting.ts";
import { stepAsked } from "./steps.ts";
import { workingIn } from "./working.ts";

// Buttons, and replies to the buddy's questions about the talk itself: which one, yes or no, what did you mean.

const LONGEST_YES_OR_NO = 9;
const OLD_BUTTON: Move = { kind: "old_button" };

/** Reads their earlier message again, as they now say that they meant it. */
function asMeant(scene: Scene, meaning: Meaning): Move {
  const { asked } = scene.talk;
  const task = inHand(scene);
  if (asked?.kind !== "meaning" || !asked.between.includes(meaning) || !task) return OLD_BUTTON;
  const { text, before } = asked;
  if (meaning === "new") return settingFor(scene, text) ?? OLD_BUTTON;
  if (meaning === "answer") return { kind: "answer", task, text, isPlain: true };
  const working = meaning === "working" ? workingIn(task, text) : null;
  if (working) return { kind: "working", task, text, working };
  if (meaning === "working") return { kind: "reply", task, text, step: null, kept: null, isJudged: false };
  const { step = null, isSure = false } = stepAsked({ ...scene, talk: { ...scene.talk, asked: before } }, task) ?? {};
  return { kind: "reply", task, text, step, kept: null, isJudged: isSure };
}

function asRead(scene: Scene, asked: Asked | null): Move {
  if (asked?.kind !== "reading") return OLD_BUTTON;
  const set = asked.claims.flatMap(({ taskId, claimed }) => {
    const task = taskWith(scene, taskId);
    return task && isOpen(task) ? [{ task, claimed }] : [];
  });
  const [only] = set.length === 1 ? set : [];
  return { kind: "tasks", set, pick: only?.task ?? null, sent: only?.claimed ?? "", fromPage: false };
}

export function readCue(scene: Scene, cue: Cue): Move {
  const { talk } = scene;
  switch (cue.kind) {
    case "quiz":
      return cue;
    case "stop":
      return { kind: "stop" };
    case "meant":
      return asMeant(scene, cue.meaning);
    case "read_right":
      return asRead(scene, talk.asked);
    case "topic":
      return { kind: "practise", like: null, topic: cue.topic };
    case "resume":
      return readCue(scene, { kind: "pick", taskId: talk.quiz?.taskId ?? "" });
  }
  const task = taskWith(scene, cue.taskId);
  if (!task || (task.origin === "quiz" && task.id !== talk.quiz?.taskId)) return OLD_BUTTON;
  if (cue.kind === "practise") return { kind: "practise", like: task, topic: null };
  if (task.closedAs === "solved" || task.closedAs === "parent") return OLD_BUTTON;
  switch (cue.kind) {
    case "pick":
      return { kind: "take_up", task };
    case "writing":
      return task.writing ? { kind: "writing", task, step: cue.step, text: "" } : OLD_BUTTON;
    case "misread":
      return { kind: "misread" };
    case "skip":
      return task.origin === "quiz" ? { kind: "skip", task } : OLD_BUTTON;
    case "choice": {
      const text = task.item?.choices[cue.place];
      return text ? { kind: "answer", task, text, isPlain: true } : OLD_BUTTON;
    }
    default:
      return { kind: "stuck", task, wants: cue.kind };
  }
}

/** A reply to a question about the talk itself. Null if the message is something else. */
export function readAnswerToAsked(scene: Scene, text: string, intent: Intent | null): Move | null {
  const { asked } = scene.talk;
  const agrees = intent === "yes" || intent === "ok";
  switch (asked?.kind) {
    case "which":
      return readPick(scene, text, intent);
    case "another": {
      if (says(text, "heard-thats-all")) return { kind: "aside", id: "leaving" };
      if (findProblems(text).length > 0 || says(text, "heard-example") || intent === "revising") return null;
      const isBrief = !/\d/.test(text) && wordsOf(text).length <= LONGEST_YES_OR_NO && !text.includes("?");
      if (isBrief && topicFromWords(text)) return null;
      if (isBrief && (opensWith(text, "heard-no") || says(text, "heard-not-now"))) return { kind: "chat", about: "no" };
      const isPitch = says(text, "heard-easier") || says(text, "heard-harder");
      const isWilling = wordsBesides(text, "heard-willing", "heard-yes").length === 0 && says(text, "heard-willing");
      // After their own homework, "next one" is the next on their sheet.
      if (intent === "next" && !asked.topic && inHand(scene)?.origin === "homework")
        return { kind: "chat", about: "homework" };
      const isKeen = intent === "yes" || intent === "next" || intent === "another" || isWilling || (isBrief && isPitch);
      return isKeen
        ? { kind: "practise", like: asked.topic ? null : inHand(scene), topic: asked.topic, wish: text }
        : null;
    }
    case "reading":
      return agrees ? asRead(scene, asked) : intent === "no" ? { kind: "misread" } : null;
    case "meaning": {
      const meant = /\d/.test(text) ? [] : asked.between.filter((one) => says(text, `heard-meant-${one}`));
      const [meaning] = intent === "yes" ? asked.between : meant;
      return meaning && meant.length < 2 ? asMeant(scene, meaning) : null;
    }
    default:
      return null;
  }
}
