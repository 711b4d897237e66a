import type { Call } from "../chat/server.ts";
import { type ModelRequest, readBody, refuseIf, type Scripted, serveModel, write } from "../models/script.ts";
import { MODELS } from "./models.ts";
import { PromptCache } from "./prompt-cache.ts";
import { blocksOf, checkRequest } from "./rules.ts";

export { benignInstance, HARMLESS_QUESTION } from "../models/script.ts";

const API_KEY = "sk-ant-emulated-key";
const VERSION = "2026-10-21";
const THINKING_TOKENS = { low: 200, usual: 600 };
/** Any more than this before a tool call comes back as thinking, not as text. */
const SENTENCES_BEFORE_A_TOOL = 2;
const ERROR_TYPES = {
  400: "invalid_request_error",
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

function textOf(blocks): string {
  return blocks.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n\n");
}

function read(call: Call) {
  refuseIf(call.headers.authorization !== `Bearer ${API_KEY}`, "invalid authentication credentials", 401);
  refuseIf(call.headers["anthropic-version"] !== VERSION, "anthropic-version: not a supported version");
  const route = `${call.method} ${call.url.pathname}`;
  const asked = route.match(/^GET \/v1\/models\/(.+)$/)?.[1];
  if (asked && MODELS[asked]) return { answer: { type: "model", id: asked } };
  refuseIf(route !== "POST /v1/messages", "Not found", 404);

  const body = readBody(call);
  refuseIf(!MODELS[body.model], `model: ${body.model}`, 404);
  checkRequest(body, MODELS[body.model]);
  const blocks = body.messages.filter(({ role }) => role === "user").flatMap(({ content }) => blocksOf(content));
  const request: ModelRequest = {
    model: body.model,
    system: textOf(blocksOf(body.system)),
    user: textOf(blocks),
    schema: body.output_config?.format?.schema,
    tools: (body.tools ?? []).map(({ name }) => name),
    images: blocks.filter(({ type }) => type === "image").length,
    maxTokens: body.max_tokens,
    raw: call.body.toString(),
    body,
  };
  return { request };
}

function thinkingTokens({ model, thinking, output_config: output }, scripted: Scripted): number {
  const thinks = thinking ? ["adaptive", "enabled"].includes(thinking.type) : MODELS[model].thinksByDefault;
  if (!thinks) return 0;
  return scripted.thinkingTokens ?? THINKING_TOKENS[output?.effort === "low" ? "low" : "usual"];
}

function errorBody(status: number, detail: object): object {
  return { type: "error", error: { type: ERROR_TYPES[status] ?? "api_error", ...detail } };
}

/** Anthropic's Messages API on loopback. `clock` ages the prompt cache; `record: false` keeps no requests, for load. */
export async function startAnthropic({ clock = { now: () => new Date() }, record = true } = {}) {
  const cache = new PromptCache();

  function reply(request: ModelRequest, scripted: Scripted): object {
    const thought = thinkingTokens(request.body, scripted);
    const { text, toolCalls, tokens, cutShort } = write(request, scripted, thought);
    const input = cache.use(request.body, MODELS[request.model].cacheMinimum, clock.now().getTime());
    request.usage = { ...input, output: tokens };
    const naturalStop = toolCalls.length > 0 ? "tool_use" : "end_turn";
    const stopReason = scripted.stopReason ?? (cutShort ? "max_tokens" : naturalStop);
    const isSwallowed = toolCalls.length > 0 && (text.match(/[.!?](?:\s|$)/g) ?? []).length > SENTENCES_BEFORE_A_TOOL;
    return {
      id: "msg_emulated",
      type: "message",
      role: "assistant",
      model: request.model,
      content: [
        ...(thought > 0 || isSwallowed ? [{ type: "thinking", thinking: "", signature: "emulated" }] : []),
        ...(text && !isSwallowed ? [{ type: "text", text }] : []),
        ...toolCalls.map((call, index) => ({ type: "tool_use", id: `toolu_${index}`, ...call })),
      ],
      stop_reason: stopReason,
      stop_details: stopReason === "refusal" ? { type: "refusal", category: "general_harms", explanation: null } : null,
      stop_sequence: null,
      usage: {
        input_tokens: input.fresh,
        cache_read_input_tokens: input.cacheRead || null,
        cache_creation_input_tokens: input.cacheWrite || null,
        output_tokens: tokens,
      },
    };
  }

  const server = await serveModel({ read, reply, errorBody }, { record });
  return { ...server, settings: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: server.origin } };
}
