import type { Panel, Picture } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import type { ProposedAction } from "../../domain/proposals.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { say } from "../../domain/words.ts";
import { graverWorry, NO_WORRY, type Worry } from "../../domain/worries.ts";
import type { ToolCall } from "../../gateway/skill.ts";
import { isToolName, TOOL_INPUTS, type ToolName } from "../../skills/tools.ts";
import type { TutorInput } from "../../skills/tutor.ts";
import { drawDiagram } from "../../subjects/maths/diagram.ts";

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

type Allowed = Pick<TutorInput, "tools" | "notes">;

async function apply(staged: Staged, name: ToolName, input: unknown, language: Language): Promise<void> {
  switch (name) {
    case "pin_problem":
      staged.pinned = TOOL_INPUTS[name].parse(input).statement;
      staged.panels.unshift({ title: say(language, "tutor-label-problem"), text: staged.pinned });
      return;
    case "show_hint":
      staged.panels.push({ title: say(language, "tutor-label-hint"), text: TOOL_INPUTS[name].parse(input).hint });
      return;
    case "show_worked_example": {
      const { problem, steps } = TOOL_INPUTS[name].parse(input);
      staged.panels.push({ title: say(language, "tutor-label-example"), text: [problem, ...steps].join("\n") });
      return;
    }
    case "show_diagram":
      staged.picture = await drawDiagram(TOOL_INPUTS[name].parse(input), language);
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

function refusalOf({ tools, notes }: Allowed, staged: Staged, name: ToolName, input: unknown): string | null {
  if (!tools.includes(name)) return "not allowed this turn";
  if (!TOOL_INPUTS[name].safeParse(input).success) return "its input was not valid";
  if (name === "show_worked_example" && notes.includes("code_adds_card"))
    return "code's own verified working was used instead";
  const used = staged.calls.some((call) => call.name === name && call.refused === null);
  return used && name !== "flag_for_parent" ? "already used this turn" : null;
}

/** A call that this turn does not allow is refused and recorded. */
export async function stage(toolCalls: ToolCall[], allowed: Allowed, language: Language): Promise<Staged> {
  const staged: Staged = { panels: [], pinned: null, picture: undefined, proposal: null, worry: NO_WORRY, calls: [] };
  // A flag is never lost behind other calls.
  const flagsFirst = toolCalls.toSorted(
    (a, b) => Number(b.name === "flag_for_parent") - Number(a.name === "flag_for_parent"),
  );
  for (const { name, input } of flagsFirst.slice(0, MOST_CALLS)) {
    const refused = isToolName(name) ? refusalOf(allowed, staged, name, input) : "no such tool";
    if (refused === null && isToolName(name)) await apply(staged, name, input, language);
    staged.calls.push({ name: name.slice(0, LONGEST_NAME).toWellFormed(), refused });
  }
  return staged;
}
