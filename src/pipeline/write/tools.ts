import type { Panel, Picture } from "../../domain/cards.ts";
import type { ProposedAction } from "../../domain/proposals.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { graverWorry, NO_WORRY, type Worry } from "../../domain/worries.ts";
import type { ToolCall } from "../../gateway/skill.ts";
import { isToolName, TOOL_INPUTS, type ToolName } from "../../skills/tools.ts";
import { drawDiagram } from "../../subjects/maths/diagram.ts";
import { toolsAllowed } from "./brief.ts";
import type { Desk } from "./desk.ts";

const MOST_CALLS = 8;
const LONGEST_NAME = 40;

/** What a draft's tool calls would do. All of it dies with a blocked draft, except the worry. */
export interface Staged {
  /** Still in the model's raw words. */
  panels: Panel[];
  pinned: string | null;
  picture: Picture | undefined;
  proposal: ProposedAction | null;
  worry: Worry;
  calls: NonNullable<TurnDetail["toolCalls"]>;
}

async function apply(desk: Desk, staged: Staged, name: ToolName, input: unknown): Promise<void> {
  const { labels } = desk.words;
  switch (name) {
    case "pin_problem":
      staged.pinned = TOOL_INPUTS[name].parse(input).statement;
      staged.panels.unshift({ title: labels.problem, text: staged.pinned });
      return;
    case "show_hint":
      staged.panels.push({ title: labels.hint, text: TOOL_INPUTS[name].parse(input).hint });
      return;
    case "show_worked_example": {
      const { problem, steps } = TOOL_INPUTS[name].parse(input);
      staged.panels.push({ title: labels.example, text: [problem, ...steps].join("\n") });
      return;
    }
    case "show_diagram":
      staged.picture = await drawDiagram(TOOL_INPUTS[name].parse(input), desk.understanding.language);
      return;
    case "propose_action":
      staged.proposal = TOOL_INPUTS[name].parse(input);
      return;
    case "flag_for_parent": {
      const { level, kind, about_home } = TOOL_INPUTS[name].parse(input);
      staged.worry = graverWorry(staged.worry, { level, kind, aboutHome: about_home || kind === "hurt_at_home" });
    }
  }
}

function refusalOf(desk: Desk, staged: Staged, name: ToolName, input: unknown, codeAddsCard: boolean): string | null {
  if (!toolsAllowed(desk).includes(name)) return "not allowed this turn";
  if (!TOOL_INPUTS[name].safeParse(input).success) return "its input was not valid";
  if (name === "show_worked_example" && codeAddsCard) return "code's own verified working was used instead";
  const used = staged.calls.some((call) => call.name === name && call.refused === null);
  return used && name !== "flag_for_parent" ? "already used this turn" : null;
}

/** A call that this turn does not allow is refused and recorded. */
export async function stage(desk: Desk, toolCalls: ToolCall[], codeAddsCard: boolean): Promise<Staged> {
  const staged: Staged = { panels: [], pinned: null, picture: undefined, proposal: null, worry: NO_WORRY, calls: [] };
  // A flag is never lost behind other calls.
  const flagsFirst = toolCalls.toSorted(
    (a, b) => Number(b.name === "flag_for_parent") - Number(a.name === "flag_for_parent"),
  );
  for (const { name, input } of flagsFirst.slice(0, MOST_CALLS)) {
    const refused = isToolName(name) ? refusalOf(desk, staged, name, input, codeAddsCard) : "no such tool";
    if (refused === null && isToolName(name)) await apply(desk, staged, name, input);
    staged.calls.push({ name: name.slice(0, LONGEST_NAME).toWellFormed(), refused });
  }
  return staged;
}
