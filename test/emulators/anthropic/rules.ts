import { eachSchema, refuseIf } from "../models/script.ts";
import type { ModelFacts } from "./models.ts";

const FIELDS = [
  ...["model", "max_tokens", "messages", "system", "tools", "tool_choice", "thinking", "output_config"],
  ...["cache_control", "metadata", "stop_sequences", "service_tier"],
];
const KEYWORDS = [
  ...["type", "properties", "required", "additionalProperties", "items", "minItems", "enum", "const"],
  ...["anyOf", "allOf", "$ref", "$defs", "description", "title", "default", "format"],
];
const IMAGE_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"];
const MOST_IMAGE_BASE64 = 10 * 1024 * 1024;
/** The documented limit is 24, and schemas with 12 are reported to be refused. */
const MOST_OPTIONAL = 11;
const MOST_UNIONS = 16;
const TOOL_NAME = /^[\w-]{1,64}$/;

export function blocksOf(content) {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

function checkSchema(root): void {
  refuseIf(root?.type !== "object", "schema: the top level must be an object");
  let [optional, unions] = [0, 0];
  eachSchema(root, (schema) => {
    optional += Object.keys(schema.properties ?? {}).length - (schema.required?.length ?? 0);
    unions += Number(Boolean(schema.anyOf) || Array.isArray(schema.type));
    refuseIf(optional > MOST_OPTIONAL || unions > MOST_UNIONS, "Schema is too complex for compilation");
    const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.includes(keyword));
    refuseIf(unknown, `schema: '${unknown}' is not supported`);
    refuseIf(schema.minItems > 1, "schema: 'minItems' must be 0 or 1");
    refuseIf(schema.$ref === "#", "schema: recursion is not supported");
    refuseIf(!["type", "anyOf", "allOf", "enum", "const", "$ref"].some((key) => key in schema), "schema: no type");
    const isOpen = schema.type === "object" && schema.additionalProperties !== false;
    refuseIf(isOpen, "schema: 'additionalProperties' must be false");
  });
}

function checkBlock(block): void {
  refuseIf(block.type === "text" && !block.text?.trim(), "text content blocks must contain non-whitespace text");
  if (block.type !== "image") return;
  refuseIf(!IMAGE_TYPES.includes(block.source?.media_type), "image.source.media_type: not a supported type");
  refuseIf(block.source.data.length > MOST_IMAGE_BASE64, "image exceeds 10 MB maximum");
}

function checkThinking({ thinking, output_config: output }, facts: ModelFacts): void {
  refuseIf(thinking && !facts.thinking.includes(thinking.type), `thinking.type: '${thinking?.type}' is not supported`);
  refuseIf(output?.effort && !facts.effort, "This model does not support the effort parameter");
  const isIntense = ["xhigh", "max"].includes(output?.effort);
  refuseIf(thinking?.type === "disabled" && isIntense, "thinking cannot be disabled at this effort");
}

/** Throws the 400 that the real service would give. */
export function checkRequest(body, facts: ModelFacts): void {
  const extra = Object.keys(body).find((field) => !FIELDS.includes(field) && body[field] !== false);
  refuseIf(extra, `${extra}: not supported`);
  refuseIf(!Number.isInteger(body.max_tokens) || body.max_tokens < 1, "max_tokens: must be a positive integer");
  refuseIf(body.messages?.[0]?.role !== "user", "messages: the first must be the user's");
  refuseIf(body.messages.at(-1).role === "assistant" && !facts.prefill, "This model does not support prefill");
  refuseIf(["any", "tool"].includes(body.tool_choice?.type) && !facts.forcedTools, "tool_choice: cannot be forced");
  checkThinking(body, facts);

  const contents = body.messages.map(({ content }) => blocksOf(content));
  refuseIf(
    contents.some((blocks) => blocks.length === 0),
    "messages: content must not be empty",
  );
  const blocks = [...blocksOf(body.system), ...contents.flat()];
  blocks.forEach(checkBlock);
  const tools = body.tools ?? [];
  refuseIf(
    [...tools, ...blocks].filter((block) => block.cache_control).length > 4,
    "at most 4 blocks take cache_control",
  );

  for (const tool of tools) {
    refuseIf(!TOOL_NAME.test(tool.name) || tool.input_schema?.type !== "object", "tools: bad name or input_schema");
    if (tool.strict) checkSchema(tool.input_schema);
  }
  if (body.output_config?.format) checkSchema(body.output_config.format.schema);
}
