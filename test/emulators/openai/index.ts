import { type Call, readForm } from "../chat/server.ts";
import {
  countTokens,
  eachSchema,
  type ModelRequest,
  readBody,
  refuseIf,
  type Scripted,
  serveModel,
  write,
} from "../models/script.ts";

const TRANSCRIPTION_MODEL = "whisper-1";
const AUDIO_FILE = /\.(?:flac|mp3|mp4|mpeg|mpga|m4a|ogg|wav|webm)$/;
const AUDIO_BYTES_A_SECOND = 4000;
const REASONER = /^(?:o\d|gpt-5)/;

function partsOf(messages, role: string) {
  return messages
    .filter((message) => message.role === role)
    .flatMap(({ content }) => (typeof content === "string" ? [{ type: "text", text: content }] : content));
}

function textOf(parts): string {
  return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n");
}

function checkFormat({ type, json_schema: format }): void {
  refuseIf(type !== "json_schema" || !format?.name || !format.schema, "response_format: needs a name and a schema");
  if (!format.strict) return;
  eachSchema(format.schema, (schema) => {
    if (schema.type !== "object") return;
    refuseIf(schema.additionalProperties !== false, "'additionalProperties' must be false");
    const optional = Object.keys(schema.properties ?? {}).find((key) => !schema.required?.includes(key));
    refuseIf(optional, `'required' must include '${optional}'`);
  });
}

function readChat(call: Call): ModelRequest {
  const body = readBody(call);
  refuseIf(!body.messages?.length, "messages: must not be empty");
  refuseIf(body.tools?.length === 0, "tools: must not be empty");
  const isReasoner = REASONER.test(body.model);
  refuseIf(isReasoner && "max_tokens" in body, "'max_tokens' is not supported with this model");
  const mayUseTools = !body.model.startsWith("gpt-5.6") || body.reasoning_effort === "none";
  refuseIf(body.tools && !mayUseTools, "Function tools with reasoning_effort are not supported");
  if (body.response_format) checkFormat(body.response_format);
  const parts = partsOf(body.messages, "user");
  const images = parts.filter(({ type }) => type === "image_url");
  refuseIf(
    images.some((part) => !part.image_url.url.startsWith("data:image/")),
    "images must be base64",
  );
  return {
    model: body.model,
    system: textOf(partsOf(body.messages, "system")),
    user: textOf(parts),
    schema: body.response_format?.json_schema.schema,
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    images: images.length,
    // Like Ollama, any other model knows only `max_tokens`.
    maxTokens: (isReasoner ? body.max_completion_tokens : body.max_tokens) ?? Number.POSITIVE_INFINITY,
    raw: call.body.toString(),
    body,
  };
}

function readTranscription(call: Call): ModelRequest {
  const { fields = {}, files = {} } = readForm(call) ?? {};
  refuseIf(!AUDIO_FILE.test(files.file?.name ?? ""), "Invalid file format.");
  const blank = { system: "", user: "", schema: undefined, tools: [], images: 0, maxTokens: Number.POSITIVE_INFINITY };
  return { ...blank, model: fields.model, audio: files.file, raw: call.body.toString("latin1"), body: fields };
}

/** llama3.2 answers any request that offers tools with a call and no words. */
function asModelWould({ model, tools }: ModelRequest, scripted: Scripted): Scripted {
  return model.startsWith("llama3.2") && tools[0] ? { text: "", toolCalls: [{ name: tools[0], input: {} }] } : scripted;
}

function reply(request: ModelRequest, scripted: Scripted, thinkingTokens: number): object {
  const { text, toolCalls, tokens, cutShort } = write(request, asModelWould(request, scripted), thinkingTokens);
  if (request.audio) {
    return { text, usage: { type: "duration", seconds: Math.ceil(request.audio.bytes.length / AUDIO_BYTES_A_SECOND) } };
  }
  const fresh = countTokens(request.system + request.user + JSON.stringify(request.body.tools ?? ""));
  request.usage = { fresh, cacheRead: 0, cacheWrite: 0, output: tokens };
  const calls = toolCalls.map(({ name, input }, index) => ({
    id: `call_${index}`,
    type: "function",
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  const naturalStop = calls.length > 0 ? "tool_calls" : "stop";
  return {
    id: "chatcmpl-emulated",
    object: "chat.completion",
    model: request.model,
    choices: [
      {
        index: 0,
        message: {
          role: "assistant",
          content: text || null,
          refusal: null,
          ...(thinkingTokens > 0 && { reasoning: "Let me see." }),
          ...(calls.length > 0 && { tool_calls: calls }),
        },
        finish_reason: scripted.stopReason ?? (cutShort ? "length" : naturalStop),
      },
    ],
    usage: { prompt_tokens: fresh, completion_tokens: tokens, total_tokens: fresh + tokens },
  };
}

function errorBody(status: number, detail: object): object {
  return { error: { type: status < 500 ? "invalid_request_error" : "server_error", code: null, ...detail } };
}

/** An OpenAI-compatible server on loopback, with one chat model and one for transcription. `home` is from home.ts. */
export async function startOpenAi({ model = "home-model", apiKey = "", record = true, home = undefined } = {}) {
  const models = [model, TRANSCRIPTION_MODEL];

  async function read(call: Call) {
    refuseIf(call.headers.authorization !== (apiKey ? `Bearer ${apiKey}` : undefined), "Incorrect API key", 401);
    const route = `${call.method} ${call.url.pathname}`;
    if (route === "GET /v1/models") return { answer: { object: "list", data: models.map((id) => ({ id })) } };
    const own = await home?.answer(route, call, model);
    if (own) return { answer: own };
    const reader = { "POST /v1/chat/completions": readChat, "POST /v1/audio/transcriptions": readTranscription }[route];
    refuseIf(!reader, "Not found", 404);
    const request = reader(call);
    refuseIf(!models.includes(request.model), `model '${request.model}' not found`, 404);
    await home?.admit(request, call);
    return { request };
  }

  const server = await serveModel(
    {
      read,
      reply: (request, scripted) =>
        reply(request, scripted, scripted.thinkingTokens ?? home?.thinkingTokens(request.body) ?? 0),
      errorBody,
    },
    { record },
  );
  const url = `${server.origin}/v1`;
  return {
    ...server,
    settings: { OPENAI_BASE_URL: url, OPENAI_MODEL: model, OPENAI_API_KEY: apiKey },
    transcriptionSettings: { TRANSCRIPTION_BASE_URL: url, TRANSCRIPTION_API_KEY: apiKey },
  };
}
