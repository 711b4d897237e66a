import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { pickedNumber } from "../../subjects/maths/worksheet.ts";
import { fromPhrase, numbersIn, says, saysOnly, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { Cue, Move } from "../moves.ts";
import { inHand, isOpen, openHomework, type Scene, taskWith } from "../scene.ts";
import type { Asked, Meaning } from "../talk.ts";
import { isPlainSum } from "./claims.ts";
import type { Intent } from "./intent.ts";
import { settingFor } from "./setting.ts";
import { stepAsked } from "./steps.ts";
import { workingIn } from "./working.ts";

// Buttons, and replies to the buddy's questions about the talk itself: which one, yes or no, what did you mean.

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

/** "Can we do c first" and "no I said c" name an item of a lettered list. "A" and "I" are only words. */
function labelled(tasks: Problem[], text: string): Problem | undefined {
  const words = /\d/.test(text) || tellingWords(text).length > 2 ? [] : wordsOf(text);
  return tasks.findLast(({ number }) => number && /^[b-h]$/.test(number) && words.includes(number));
}

/** Asked which comes next, a child may just say "2", "the first one" or "the sweets one". */
function picked(scene: Scene, taskIds: string[], text: string, intent: Intent | null): Move | null {
  const offered = taskIds.flatMap((id) => taskWith(scene, id) ?? []).filter(isOpen);
  const [bare, ...rest] = wordsBesides(text, "heard-picking");
  const named = offered.find(({ number }) => number !== null && number === pickedNumber(text));
  if (named && numbersIn(text).length === 1) return { kind: "take_up", task: named };
  const byNumber = (rest.length === 0 && offered.find(({ number }) => number === bare)) || labelled(offered, text);
  const byPlace = ["first", "second", "third"].findIndex((place) => says(text, `heard-${place}`));
  const isAny = intent === "next" || intent === "yes" || saysOnly(text, "heard-any");
  const place = says(text, "heard-last") ? -1 : isAny ? 0 : byPlace < 0 ? null : byPlace;
  const placed = place === null || isAny ? undefined : offered.at(place);
  const claimed = fromPhrase(text, "heard-so");
  if (placed && numbersIn(claimed).length > 0 && findProblems(text).length === 0) {
    return { kind: "answer", task: placed, text: claimed, isPlain: true };
  }
  const task = byNumber || (place !== null && rest.length < 2 && offered.at(place));
  if (task) return { kind: "take_up", task };
  // With one left, a bare answer can only be for that.
  const [only, other] = offered;
  const isBare = /\d/.test(text) && isPlainSum(text) && findProblems(text).length === 0;
  const last = inHand(scene);
  if (!isBare || !only || (last && markOf(last, text).verdict === "right")) return null;
  // On a sheet that is not begun, "q1" and "1) 74" are for the readers of sheets.
  if (other && !last) return null;
  return other ? { kind: "chat", about: "number" } : { kind: "answer", task: only, text, isPlain: true };
}

/** A reply to a question about the talk itself. Null if the message is something else. */
export function readAnswerToAsked(scene: Scene, text: string, intent: Intent | null): Move | null {
  const { asked } = scene.talk;
  const agrees = intent === "yes" || intent === "ok";
  switch (asked?.kind) {
    case "which":
      return picked(scene, asked.taskIds, text, intent);
    case "another": {
      if (says(text, "heard-thats-all")) return { kind: "aside", id: "leaving" };
      if (findProblems(text).length > 0) return null;
      const isKeen = intent === "yes" || intent === "next" || intent === "another" || saysOnly(text, "heard-willing");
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

/** "Number 4", "back to the fractions one", or just "go back". */
export function readSwitch(scene: Scene, text: string, intent: Intent | null): Move | null {
  const open = openHomework(scene);
  const number = pickedNumber(text);
  const numbered =
    number === null ? labelled(inHand(scene)?.item ? [] : open, text) : open.findLast((task) => task.number === number);
  if (numbered && numbered.id !== inHand(scene)?.id) return { kind: "take_up", task: numbered };
  if (intent !== "back" && !(scene.talk.asked?.kind === "which" && intent === null)) return null;

  const said = tellingWords(text);
  const isNamed = ({ statement, topic }: (typeof open)[number]): boolean =>
    tellingWords(`${statement} ${topic ?? ""}`).some((word) => said.some((one) => word.startsWith(one)));
  const others = open.filter(({ id }) => id !== inHand(scene)?.id);
  const worked = others.filter(({ workedAt }) => workedAt).sort((a, b) => Number(a.workedAt) - Number(b.workedAt));
  const task = open.findLast(isNamed) ?? (intent === "back" ? (worked.at(-1) ?? open.at(-1)) : undefined);
  return task ? { kind: "take_up", task } : null;
}
