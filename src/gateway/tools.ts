import { z } from "zod";
import type { AnySkill, Tool, ToolCall } from "./skill.ts";

// A provider's own tool calling is never used: each service loses, empties or refuses a reply that comes with calls.
// The calls are fields of the one value that the model writes.

const MOST_CALLS = 8;
const MOST_ASKED_FOR = 3;

const WrittenCalls = z.array(z.object({ tool: z.string(), input: z.unknown().optional() }).nullable().catch(null));

function callOf({ name, description, input }: Tool): z.ZodType {
  return z.object({ tool: z.literal(name), input }).describe(description);
}

/** What the model is asked to write: the vital tools, then the skill's output, then any other calls. */
export function replyShape({ output, envelope: { tools } }: AnySkill): z.ZodType {
  if (tools.length === 0) return output;
  if (!(output instanceof z.ZodObject)) throw new TypeError("The output of a skill with tools must be an object");
  const vital = tools
    .filter((tool) => tool.vital)
    .map(({ name, description, input }) => [name, input.nullable().describe(`${description} Otherwise null.`)]);
  const others = tools.filter((tool) => !tool.vital).map(callOf);
  const calls = z.array(z.union(others)).max(MOST_ASKED_FOR).describe("Tools to use with this reply. Usually none.");
  return z.object({ ...Object.fromEntries(vital), ...output.shape, ...(others.length > 0 && { calls }) });
}

/** The calls that count even when the rest of the reply is lost. */
export function vitalCalls(tools: Tool[], fields: Record<string, unknown>): ToolCall[] {
  return tools.filter(({ name, vital }) => vital && fields[name]).map(({ name }) => ({ name, input: fields[name] }));
}

export function callsIn(
  tools: Tool[],
  fields: Record<string, unknown>,
): { toolCalls: ToolCall[]; strayTools?: string[] } {
  const listed = WrittenCalls.catch([])
    .parse(fields.calls)
    .filter((call) => call !== null)
    .map(({ tool, input }) => ({ name: tool, input }));
  const declared = listed.filter(({ name }) => tools.some((tool) => tool.name === name)).slice(0, MOST_CALLS);
  const strayTools = listed.filter((call) => !declared.includes(call)).map(({ name }) => name);
  return { toolCalls: [...vitalCalls(tools, fields), ...declared], ...(strayTools.length > 0 && { strayTools }) };
}
