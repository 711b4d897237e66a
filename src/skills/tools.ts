import { z } from "zod";
import { ProposedAction } from "../domain/proposals.ts";
import { WORRY_KINDS } from "../domain/worries.ts";
import type { Tool } from "../gateway/skill.ts";
import { DiagramInput } from "./diagram-input.ts";

/** The tutor's six tools. None returns a result, so none takes a second round trip. */
export const TOOL_INPUTS = {
  pin_problem: z.object({ statement: z.string() }),
  show_hint: z.object({ hint: z.string() }),
  show_worked_example: z.object({ problem: z.string(), steps: z.array(z.string()) }),
  show_diagram: DiagramInput,
  propose_action: ProposedAction,
  flag_for_parent: z.object({ level: z.enum(["low", "urgent"]), kind: z.enum(WORRY_KINDS), about_home: z.boolean() }),
};

export type ToolName = keyof typeof TOOL_INPUTS;

const DESCRIPTIONS: Record<ToolName, string> = {
  pin_problem: "Shows the problem being worked on a card, in the child's own words and without its answer.",
  show_hint: "Shows one short hint on a card under your reply.",
  show_worked_example: "Shows a similar problem, with other numbers and another answer, worked in full.",
  show_diagram: "Has code draw a picture of what the problem gives. It must not show the answer.",
  propose_action: "Asks the parents to approve something the child wants. Nothing happens until they do.",
  flag_for_parent:
    "Alerts a grown-up that the child may be unsafe or unhappy. about_home: someone at home may be the cause.",
};

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(TOOL_INPUTS, name);
}

export const TUTOR_TOOLS: Tool[] = Object.keys(TOOL_INPUTS)
  .filter(isToolName)
  .map((name) => ({
    name,
    description: DESCRIPTIONS[name],
    input: TOOL_INPUTS[name],
    vital: name === "flag_for_parent",
  }));
