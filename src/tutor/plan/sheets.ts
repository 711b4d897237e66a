import { button, type Panel } from "../../domain/cards.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { judge } from "../judge.ts";
import { shortened, shownStatement } from "../lessons.ts";
import { isGuessing, type Opinions, withTry } from "../marking.ts";
import type { Move, Setting } from "../moves.ts";
import { readSent } from "../read.ts";
import { isBuiltOn } from "../same-task.ts";
import { isOpen, openHomework, type Scene, withTasks } from "../scene.ts";
import { planJudged, planOnlyMarking, planSolved } from "./answers.ts";
import { pickButtons } from "./buttons.ts";
import { planOnTask } from "./on-task.ts";
import { closed, fixed, type Plan, planOf, sentences } from "./plan.ts";
import { soFar } from "./ways-on.ts";

// What follows a message that sets tasks: one to start on, a list to pick from, or finished work to mark.

type Sheet = Extract<Move, { kind: "tasks" }>;

const MOST_LISTED = 30;
const PICK_ROWS = 3;
const SHEET_MARKED = "Code has shown them which are right. Speak only of this problem, their first mistake.";

function lineFor(scene: Scene, task: Problem): string {
  const statement = shortened(shownStatement(task, scene));
  return task.number === null ? statement : `${task.number}) ${statement}`;
}

function listOf({ language }: Scene, lines: string[]): string {
  const more =
    lines.length > MOST_LISTED ? [say(language, "tutor-and-more", { count: lines.length - MOST_LISTED })] : [];
  return [...lines.slice(0, MOST_LISTED), ...more].join("\n");
}

function planChoosing(scene: Scene, tasks: Problem[], doubtful: string[]): Plan {
  const { language } = scene;
  const markFor = (task: Problem): string => (!isOpen(task) ? " ✓" : doubtful.includes(task.number ?? "") ? " ❓" : "");
  const lines = tasks.map((task) => `${lineFor(scene, task)}${markFor(task)}`);
  const left = tasks.filter(isOpen);
  const opening = say(language, left.length > 0 ? "tutor-choose" : "tutor-all-done");
  const doubt = doubtful.length > 0 ? `\n\n${say(language, "tutor-doubtful")}` : "";
  const offer = fixed(`${opening}\n\n${listOf(scene, lines)}${doubt}`, "think-choose", {
    buttons: pickButtons(scene, left, PICK_ROWS),
    asked: { kind: "which", taskIds: left.map(({ id }) => id) },
  });
  const findings = [say(language, "found-sheet", { count: tasks.length })];
  return planOf(phrase("did-choose"), { offers: [offer], findings, talk: { inHand: null } });
}

/** Nothing read from a page is marked until the child has seen how it was read. */
function planConfirming(scene: Scene, set: Setting[]): Plan {
  const { language } = scene;
  const lines = set.map(({ task, claimed }) =>
    claimed === null ? lineFor(scene, task) : `${lineFor(scene, task)}\n   ✏️ ${shortened(claimed)}`,
  );
  const choices = [
    button(say(language, "tutor-label-read-right"), "readright"),
    button(say(language, "tutor-label-misread"), "misread", set[0]?.task.id ?? ""),
  ];
  const offer = fixed(`${say(language, "tutor-confirm-reading")}\n\n${listOf(scene, lines)}`, "think-confirm", {
    buttons: [choices],
    asked: { kind: "reading", claims: set.map(({ task, claimed }) => ({ taskId: task.id, claimed })) },
  });
  const findings = [say(language, "found-sheet", { count: set.length })];
  return planOf(phrase("did-confirm-reading"), { offers: [offer], findings, talk: { inHand: null } });
}

/** One sum set many times over, reworded or not, with different results. */
function isGuessList(scene: Scene, claims: Setting[]): boolean {
  const tasks = claims.map(({ task }) => task);
  if (new Set(tasks.map(({ id }) => id)).size < tasks.length) return true;
  const openBefore = openHomework(scene).filter(({ openedAt }) => openedAt < scene.now);
  return openBefore.some((open) => tasks.filter((task) => isBuiltOn(task, open)).length > 1);
}

/** Marks finished work item by item. The first mistake is taken up, and the others wait their turn. */
function planMarking(scene: Scene, claims: Setting[], opinions: Opinions): Plan | null {
  const { language, now, talk } = scene;
  const marked = claims.map(({ task, claimed }) => {
    const judgement = judge(scene, task, claimed ?? "", opinions.get(task.id));
    return { task, judgement: isGuessing(scene, task) ? { ...judgement, verdict: "unsure" as const } : judgement };
  });
  const right = marked.filter(({ judgement }) => judgement.verdict === "right").map(({ task }) => task);
  const unmarked = marked.filter(({ judgement }) => judgement.verdict === "unsure").map(({ task }) => task);
  const [first, ...later] = marked.filter(({ task }) => !right.includes(task) && !unmarked.includes(task));
  const solved = right.map((task) => closed({ ...task, workedAt: now }, "solved", now));
  const queued = later.map(({ task, judgement }) =>
    withTry({ ...task, workedAt: now }, now, { given: judgement.given, real: "real" in judgement && judgement.real }),
  );
  const after = { ...withTasks(scene, [...solved, ...queued]), talk: { ...talk, waiting: [] } };
  const last = right.at(-1);
  const plan = first ? planJudged(after, first.task, first.judgement) : last && planSolved(after, last, "");
  if (!plan) return null;

  const panel = (id: string, mark: string, tasks: Problem[]): Panel[] => {
    const lines = tasks.map((task) => `${mark} ${lineFor(scene, task)}`);
    return lines.length > 0 ? [{ title: say(language, id), text: listOf(scene, lines) }] : [];
  };
  const tally = { right: right.length, total: marked.length };
  const isAllRight = right.length === marked.length;
  const score = say(language, isAllRight ? "tutor-all-right" : "tutor-marked", tally);
  const starting = first && say(language, "tutor-start-with", { problem: lineFor(scene, first.task) });
  return {
    ...plan,
    summary: phrase("did-mark-sheet", tally),
    verdicts: [starting ? `${score} ${starting}\n${plan.verdicts.at(-1) ?? ""}`.trim() : score],
    findings: [say(language, "found-marked", tally)],
    coaching: plan.coaching && { ...plan.coaching, marking: sentences(SHEET_MARKED, plan.coaching.marking) },
    above: [
      ...panel("tutor-label-right", "✓", right),
      ...panel("tutor-label-look-again", "•", queued),
      ...panel("tutor-label-unmarked", "•", unmarked),
    ],
    released: [...plan.released, ...solved],
    changed: [...solved, ...queued, ...plan.changed],
    talk: { ...plan.talk, waiting: queued.map(({ id }) => id) },
  };
}

function planSet(scene: Scene, { set, pick, sent, fromPage }: Sheet, doubtful: string[], opinions: Opinions): Plan {
  const claims = set.filter(({ claimed }) => claimed !== null);
  const listed = set.map(({ task }) => task).filter(({ number }) => number !== null);
  const isAlone = pick !== null && set.length === 1;
  if (fromPage && (claims.length > 0 || isAlone)) return planConfirming(scene, set);
  const [guessed] = claims;
  if (guessed && isGuessList(scene, claims)) return planOnlyMarking(scene, guessed.task, "guess_list");
  if (pick) return planOnTask(scene, readSent(scene, pick, sent), opinions);
  return (claims.length > 0 && planMarking(scene, claims, opinions)) || planChoosing(scene, listed, doubtful);
}

/** The praise for one task, and then the start of the next. */
function planSolvedAndNext(scene: Scene, solved: Plan, next: Sheet, opinions: Opinions): Plan {
  const plan = planTasks(withTasks(scene, solved.released), { ...next, solves: undefined }, [], opinions);
  const verdicts = plan.verdicts.length > 0 ? plan.verdicts : [""];
  return {
    ...plan,
    verdicts: verdicts.map((verdict) => sentences(solved.verdicts.at(-1), verdict)),
    released: [...plan.released, ...solved.released],
    changed: [...solved.released, ...plan.changed],
  };
}

/** The scene already holds the tasks that the message set. */
export function planTasks(scene: Scene, sheet: Sheet, doubtful: string[], opinions: Opinions): Plan {
  const { solves } = sheet;
  if (solves) return planSolvedAndNext(scene, planSolved(scene, solves.task, solves.given), sheet, opinions);
  const plan = planSet(scene, sheet, doubtful, opinions);
  const tookMaterial = sheet.set.some(({ task }) => task.passage !== null);
  // "503 − 267, I don't get the borrowing" asks two things.
  const told = sheet.term && plan.mark === null ? [say(scene.language, `term-${sheet.term}`)] : [];
  const guessed = sheet.isGuess && plan.mark === null ? [say(scene.language, "tutor-guessed")] : [];
  // What the last task has settled is recalled, since the lesson goes on from there.
  const known = sheet.pick?.workedAt === null && plan.mark === null ? soFar(scene, sheet.pick) : "";
  const recalled = known ? [sentences(...guessed, known), sentences(...guessed)] : guessed;
  return {
    ...plan,
    verdicts: [...told, ...recalled, ...plan.verdicts],
    // "Sorry, I meant 72 ÷ 9" leaves nothing to come back to.
    talk: {
      ...(tookMaterial && { material: null }),
      ...(sheet.corrects && { waiting: scene.talk.waiting }),
      ...plan.talk,
    },
  };
}
