import { once } from "node:events";
import { countTokens, refuseIf } from "../models/script.ts";

// What Ollama and llama.cpp each add to an OpenAI-compatible server.

const THINKING_TOKENS = 2000;

/** It starts asleep, abandons a load when its client hangs up, and thinks unless told not to. */
export function ollama({ loading = async () => {}, contextTokens = 4096, thinks = false } = {}) {
  async function load({ response }) {
    if (!home.isLoaded)
      home.isLoaded = await Promise.race([loading().then(() => true), once(response, "close").then(() => false)]);
  }
  const home = {
    isLoaded: false,
    async answer(route, call, model) {
      if (route === "POST /api/generate") await load(call);
      return {
        "GET /api/version": { version: "0.40.12" },
        "POST /api/show": { capabilities: thinks ? ["completion", "thinking"] : ["completion"] },
        "GET /api/ps": { models: home.isLoaded ? [{ name: `${model}:latest`, context_length: contextTokens }] : [] },
        "POST /api/generate": { done: true, done_reason: "load" },
      }[route];
    },
    async admit({ body }, call) {
      refuseIf(!thinks && (body.reasoning_effort ?? "none") !== "none", `"${body.model}" does not support thinking`);
      await load(call);
    },
    thinkingTokens: (body) => (thinks && body.reasoning_effort !== "none" ? THINKING_TOKENS : 0),
  };
  return home;
}

export function llamaCpp({ contextTokens = 4096, thinks = false } = {}) {
  const props = {
    default_generation_settings: { n_ctx: contextTokens },
    chat_template: thinks ? "{% if enable_thinking %}<think>{% endif %}" : "{{ messages }}",
  };
  return {
    answer: (route) => (route === "GET /props" ? props : undefined),
    admit({ body }) {
      const tokens = countTokens(body.messages.map(({ content }) => content).join(""));
      refuseIf(tokens > contextTokens, "exceed_context_size_error");
    },
    thinkingTokens: (body) => (thinks && body.chat_template_kwargs?.enable_thinking !== false ? THINKING_TOKENS : 0),
  };
}
