import { RUNGS } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { upcomingFor } from "../../features/calendar/agenda.ts";
import type { Exchange } from "../../gateway/skill.ts";
import { summariseContext } from "../../skills/summarise.ts";
import type { ToolName } from "../../skills/tools.ts";
import type { TutorInput, TutorNote } from "../../skills/tutor.ts";
import type { PastTurn } from "../../store/turns.ts";
import type { Coaching, Plan } from "../../tutor/plan/plan.ts";
import { inHand, isOpen, type Learner } from "../../tutor/scene.ts";
import { splitHandedIn } from "../../tutor/writing/handed-in.ts";
import type { ChildOccasion } from "../record.ts";
import type { Understanding } from "../understand.ts";

/** A message this long that is in the material is not sent a second time. */
const LONG_MESSAGE = 400;
const IN_MATERIAL = "[what is in the material]";
const IN_DRAFT = "[their writing as it then stood; the latest is in the draft]";

function toolsAllowed({ help, mayPropose }: Coaching, { move, message, scene }: Understanding): ToolName[] {
  const rung = help === "general" ? -1 : RUNGS.indexOf(help === "writing" ? "nudge" : help);
  const isPlanning = mayPropose || message.labels?.move === "plan" || move.kind === "general";
  const allowed: Record<ToolName, boolean> = {
    pin_problem: true,
    show_hint: rung >= RUNGS.indexOf("nudge"),
    show_worked_example: rung >= RUNGS.indexOf("example"),
    show_diagram: true,
    propose_action: isPlanning && !scene.inGroup,
    flag_for_parent: true,
  };
  return (Object.keys(allowed) as ToolName[]).filter((name) => allowed[name]);
}

async function calendarFor(occasion: ChildOccasion, { move, scene }: Understanding): Promise<string | null> {
  const { ctx, family, person, caller } = occasion;
  const text = move.kind === "general" && !scene.inGroup ? await upcomingFor(ctx, family, person) : null;
  return text ? summariseContext(ctx.models, caller, { activity: "calendar", text }) : null;
}

function describeLearner({ shaky, firm, repeatedSlips }: Learner): string | null {
  const lines = Object.entries({ "Shaky on": shaky, "Firm on": firm, "Slips that recur": repeatedSlips })
    .filter(([, ids]) => ids.length > 0)
    .map(([heading, ids]) => `${heading}: ${ids.slice(0, 5).join(", ")}`);
  return lines.join("\n") || null;
}

/** What the prompt holds already, ahead of the talk. */
interface Kept {
  material: string | null;
  drafts: string[];
}

function once(text: string, { material, drafts }: Kept): string {
  const handedIn = text.split("[page] ")[1] ?? text;
  if (handedIn.length <= LONG_MESSAGE) return text;
  if (material?.includes(handedIn)) return text.replace(handedIn, IN_MATERIAL);
  const { body } = splitHandedIn(handedIn);
  return drafts.some((draft) => draft.includes(body)) ? text.replace(body, IN_DRAFT) : text;
}

function exchangesIn(history: PastTurn[], kept: Kept): Exchange[] {
  return history.filter(({ reply }) => reply !== "").map(({ asked, reply }) => ({ asked: once(asked, kept), reply }));
}

/** All that the tutor model is told. */
export async function briefFor(
  occasion: ChildOccasion,
  understanding: Understanding,
  plan: Plan & { coaching: Coaching },
  steps: string[],
): Promise<TutorInput> {
  const { scene, history, asked } = understanding;
  const { coaching, task } = plan;
  const isExplaining = coaching.help === "explain";
  const inView = task ?? inHand(scene);
  const waiting = ("material" in plan.talk ? plan.talk : scene.talk).material?.text;
  const material = task ? task.passage : (waiting ?? inView?.passage ?? null);
  const kept = { material, drafts: inView?.writing?.drafts ?? [] };
  const extras: Partial<Record<TutorNote, boolean>> = {
    finished: task !== null && !isOpen(task),
    code_adds_card: coaching.panel !== null,
    give_plan: occasion.family.settings.thinking === "model",
    in_group: scene.inGroup,
  };
  return {
    age: scene.child.age,
    buddy: { name: scene.child.settings.buddyName, manner: scene.child.settings.buddyManner },
    language: say(scene.language, "language-for-model"),
    material,
    stage: task?.writing?.stage ?? null,
    draft: kept.drafts.at(-1) ?? null,
    history: exchangesIn(history, kept),
    help: coaching.help,
    tools: toolsAllowed(coaching, understanding),
    notes: [...coaching.notes, ...(Object.keys(extras) as TutorNote[]).filter((note) => extras[note])],
    learner: describeLearner(scene.learner),
    context: await calendarFor(occasion, understanding),
    problem: task?.statement ?? null,
    steps,
    answer: isExplaining ? (task?.answer ?? null) : null,
    message: once(asked, kept),
    marking: coaching.marking,
    rewrite: null,
  };
}
