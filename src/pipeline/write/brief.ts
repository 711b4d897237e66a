import { RUNGS } from "../../domain/problems.ts";
import { upcomingFor } from "../../features/calendar/agenda.ts";
import { summariseContext } from "../../skills/summarise.ts";
import type { ToolName } from "../../skills/tools.ts";
import type { Note, TutorInput } from "../../skills/tutor.ts";
import type { Attempt } from "../understand/attempt.ts";
import { nextHint } from "./built-in.ts";
import { type Desk, isSafe } from "./desk.ts";

const HISTORY_TURNS = 3;
const HISTORY_LENGTH = 400;
const OLDER_HINTS = 3;

function clip(text: string): string {
  return text.slice(0, HISTORY_LENGTH).toWellFormed();
}

/** Code's verdict, for the tutor and for the checking model. It never holds the answer. */
function markingOf(attempt: Attempt | null): string | null {
  switch (attempt?.verdict) {
    case "wrong":
      if (attempt.aside) return "Not the final answer. It may be a reply to your last question: take it as that.";
      return `Not the final answer. Code has already told them so.${attempt.slip ? ` Likely slip: ${attempt.slip}` : ""}`;
    case "step":
      return "A right step on the way, though not the final answer.";
    case "unsure":
      return "Code could not mark this. Do not call it wrong unless you are certain.";
    default:
      return null;
  }
}

export function toolsAllowed({ teaching, occasion, understanding }: Desk): ToolName[] {
  const rung = teaching.kind === "help" ? RUNGS.indexOf(teaching.rung) : -1;
  const allowed: Record<ToolName, boolean> = {
    pin_problem: true,
    show_hint: rung >= RUNGS.indexOf("nudge"),
    show_worked_example: rung >= RUNGS.indexOf("example"),
    show_diagram: true,
    propose_action: !occasion.address.isGroup && (teaching.kind === "general" || understanding.wants === "plan"),
    flag_for_parent: true,
  };
  return (Object.keys(allowed) as ToolName[]).filter((name) => allowed[name]);
}

/** The verified steps that this rung may use. Below `explain`, none of them gives the answer away. */
function stepsFor(desk: Desk): string[] {
  const { teaching, lesson } = desk;
  if (teaching.kind !== "help") return [];
  const { problem, rung, attempt } = teaching;
  if (rung === "explain") return lesson?.steps ?? problem.steps;
  if (!lesson) return problem.steps.slice(0, RUNGS.indexOf(rung)).filter((step) => isSafe(desk, step));
  const next = attempt?.verdict === "step" ? attempt.next : null;
  const hint = next && isSafe(desk, next) ? next : nextHint(desk, teaching);
  return hint ? [hint] : [];
}

async function contextFor({ occasion, teaching, understanding }: Desk): Promise<string | null> {
  const { ctx, family, person, address, caller } = occasion;
  const sheet = teaching.kind === "help" ? teaching.problem.passage : null;
  if (sheet) return summariseContext(ctx.models, caller, { activity: "worksheet", text: sheet });
  if (teaching.kind !== "general" || address.isGroup || understanding.wants === "chat") return null;
  const text = await upcomingFor(ctx, family, person);
  return text ? summariseContext(ctx.models, caller, { activity: "calendar", text }) : null;
}

/** All that the tutor model is told. */
export async function briefFor(desk: Desk, codeAddsCard: boolean): Promise<TutorInput> {
  const { occasion, understanding, teaching, tooHard } = desk;
  const help = teaching.kind === "help" ? teaching : null;
  const notes: Record<Note, boolean> = {
    pressure: understanding.pressure && help?.rung !== "explain",
    too_hard: tooHard,
    was_hard: understanding.homework.hardTopic,
    open_ended: help?.problem.solvedBy === "open_ended",
    code_adds_card: codeAddsCard,
    give_plan: occasion.family.settings.thinking === "model",
    in_group: occasion.address.isGroup,
  };
  const relevant = understanding.history.filter(({ problemId }) => !help || problemId === help.problem.id);
  const history = relevant
    .slice(-HISTORY_TURNS)
    .map(({ asked, reply }) => ({ asked: clip(asked), reply: clip(reply) }));
  const olderHints =
    help?.problem.hints.filter((hint) => !history.some(({ reply }) => reply.includes(clip(hint)))) ?? [];
  return {
    age: occasion.person.age,
    language: understanding.language,
    help: help?.rung ?? "general",
    tools: toolsAllowed(desk),
    notes: (Object.keys(notes) as Note[]).filter((note) => notes[note]),
    problem: help?.problem.statement ?? null,
    steps: stepsFor(desk),
    answer: help?.rung === "explain" ? help.problem.answer : null,
    marking: markingOf(help?.attempt ?? null),
    context: await contextFor(desk),
    history,
    hintsGiven: olderHints.slice(-OLDER_HINTS).map(clip),
    message: understanding.asked === help?.problem.statement ? "" : understanding.asked,
    rewrite: null,
  };
}
