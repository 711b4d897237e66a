import { RUNGS } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { upcomingFor } from "../../features/calendar/agenda.ts";
import type { Exchange } from "../../gateway/skill.ts";
import type { Guard } from "../../safety/release.ts";
import { summariseContext } from "../../skills/summarise.ts";
import type { ToolName } from "../../skills/tools.ts";
import type { TutorInput, TutorNote } from "../../skills/tutor.ts";
import type { PastTurn } from "../../store/turns.ts";
import { isSafe } from "../../tutor/guard.ts";
import type { Coaching, Plan } from "../../tutor/plan/plan.ts";
import { inHand, type Learner } from "../../tutor/scene.ts";
import type { ChildOccasion } from "../record.ts";
import type { Understanding } from "../understand.ts";

/** A message this long that is in the material is not sent a second time. */
const LONG_MESSAGE = 400;
const IN_MATERIAL = "[what is in the material]";

function toolsAllowed({ help, mayPropose }: Coaching, { move, message, scene }: Understanding): ToolName[] {
  const rung = help === "general" ? -1 : RUNGS.indexOf(help);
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

function once(text: string, material: string | null): string {
  return text.length > LONG_MESSAGE && material?.includes(text.replace(/^\[page\] /, "")) ? IN_MATERIAL : text;
}

function exchangesIn(history: PastTurn[], material: string | null): Exchange[] {
  return history
    .filter(({ reply }) => reply !== "")
    .map(({ asked, reply }) => ({ asked: once(asked, material), reply }));
}

/** All that the tutor model is told. */
export async function briefFor(
  occasion: ChildOccasion,
  understanding: Understanding,
  plan: Plan & { coaching: Coaching },
  guard: Guard,
): Promise<TutorInput> {
  const { scene, history, asked } = understanding;
  const { coaching, task } = plan;
  const isExplaining = coaching.help === "explain";
  const material = task?.passage ?? (plan.talk.material ?? scene.talk.material)?.text ?? inHand(scene)?.passage ?? null;
  const extras: Partial<Record<TutorNote, boolean>> = {
    code_adds_card: coaching.panel !== null,
    give_plan: occasion.family.settings.thinking === "model",
    in_group: scene.inGroup,
  };
  return {
    age: scene.child.age,
    language: say(scene.language, "language-for-model"),
    material,
    history: exchangesIn(history, material),
    help: coaching.help,
    tools: toolsAllowed(coaching, understanding),
    notes: [...coaching.notes, ...(Object.keys(extras) as TutorNote[]).filter((note) => extras[note])],
    learner: describeLearner(scene.learner),
    context: await calendarFor(occasion, understanding),
    problem: task?.statement ?? null,
    steps: coaching.steps.filter((step) => isExplaining || isSafe(guard, step)),
    answer: isExplaining ? (task?.answer ?? null) : null,
    message: once(asked, material),
    marking: coaching.marking,
    rewrite: null,
  };
}
