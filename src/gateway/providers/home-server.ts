import { z } from "zod";
import { pause } from "../../domain/bell.ts";
import { MINUTE, SECOND } from "../../domain/clock.ts";
import type { ProviderSettings } from "../settings.ts";
import type { Traits } from "./provider.ts";

// Ollama and llama.cpp say much about their models, though not through the OpenAI-compatible routes.

const ASKING_MS = 3 * SECOND;
const LONGEST_LOAD_MS = 5 * MINUTE;
const LONGEST_WAIT_MS = 2 * MINUTE;
/** What Ollama gives a model on most home computers. */
const OLLAMA_CONTEXT = 4096;

const OllamaVersion = z.object({ version: z.string() });
const OllamaModel = z.object({
  capabilities: z.array(z.string()).default([]),
  thinking: z.object({ values: z.array(z.unknown()) }).nullish(),
  remote_host: z.string().optional(),
});
const OllamaLoaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.int().positive().optional() })),
});
const LlamaProps = z.object({
  default_generation_settings: z.object({ n_ctx: z.int().min(0) }),
  chat_template: z.string().default(""),
});

export class HomeServer {
  readonly #root: string;
  readonly #headers: Record<string, string>;
  #kind: "ollama" | "llama.cpp" | "other" | undefined;
  readonly #loading = new Map<string, Promise<unknown>>();

  constructor({ baseUrl, apiKey }: ProviderSettings) {
    this.#root = baseUrl.replace(/\/v1$/, "");
    this.#headers = apiKey ? { authorization: `Bearer ${apiKey}` } : {};
  }

  /** Null for any other server, or one that cannot be asked just now. Waits a while for a model that is loading. */
  async traits(model: string, stop?: AbortSignal): Promise<Traits | null> {
    try {
      this.#kind ??= await this.#recognise();
      if (this.#kind === "ollama") return await this.#askOllama(model, stop);
      return this.#kind === "llama.cpp" ? await this.#askLlama(model) : null;
    } catch {
      // The call itself will meet the same fault, and report it.
      return null;
    }
  }

  /** Null if the server has no such route. Rejects if it is unwell, which says nothing about what it is. */
  async #ask<T>(path: string, schema: z.ZodType<T>, body?: object, ms = ASKING_MS): Promise<T | null> {
    const response = await fetch(this.#root + path, {
      method: body ? "POST" : "GET",
      headers: this.#headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ms),
    });
    const json = await response.json().catch(() => null);
    if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
    return schema.safeParse(json).data ?? null;
  }

  async #recognise(): Promise<"ollama" | "llama.cpp" | "other"> {
    if (await this.#ask("/props", LlamaProps)) return "llama.cpp";
    return (await this.#ask("/api/version", OllamaVersion)) ? "ollama" : "other";
  }

  async #askLlama(model: string): Promise<Traits | null> {
    const props = await this.#ask(`/props?model=${encodeURIComponent(model)}`, LlamaProps);
    if (!props) return null;
    const template = props.chat_template;
    const hasSwitch = template.includes("enable_thinking");
    const unswitched = /<think>|reasoning/.test(template) ? "always" : "never";
    return {
      isHome: true,
      contextTokens: props.default_generation_settings.n_ctx || null,
      thinks: hasSwitch ? "if_asked" : unswitched,
      thinkingFields: (isOn) => (hasSwitch ? { chat_template_kwargs: { enable_thinking: isOn } } : {}),
    };
  }

  async #askOllama(model: string, stop?: AbortSignal): Promise<Traits | null> {
    const shown = await this.#ask("/api/show", OllamaModel, { model });
    if (!shown) return null;
    const isHome = !shown.remote_host;
    const canThink = shown.capabilities.includes("thinking");
    const least = shown.thinking && !shown.thinking.values.includes(false) ? "low" : "none";
    return {
      isHome,
      contextTokens: isHome ? await this.#contextOnceLoaded(model, stop) : null,
      // Older servers do not say which models cannot stop, so each is left room to think.
      thinks: canThink ? "always" : "never",
      thinkingFields: (isOn) => (canThink ? { reasoning_effort: isOn ? "medium" : least } : {}),
    };
  }

  async #contextOnceLoaded(model: string, stop?: AbortSignal): Promise<number> {
    const findLoaded = async () =>
      (await this.#ask("/api/ps", OllamaLoaded))?.models.find(({ name }) => [model, `${model}:latest`].includes(name));
    let loaded = await findLoaded();
    if (!loaded) {
      const waited = new AbortController();
      const giveUp = AbortSignal.any(stop ? [stop, waited.signal] : [waited.signal]);
      await Promise.race([this.#load(model), pause(LONGEST_WAIT_MS, giveUp)]).finally(() => waited.abort());
      loaded = await findLoaded();
    }
    return loaded?.context_length ?? OLLAMA_CONTEXT;
  }

  /** Ollama abandons a load when its client hangs up, so the load has a request that no call's deadline ends. */
  #load(model: string): Promise<unknown> {
    const loading =
      this.#loading.get(model) ??
      this.#ask("/api/generate", z.unknown(), { model, stream: false }, LONGEST_LOAD_MS)
        .catch(() => null)
        .finally(() => this.#loading.delete(model));
    this.#loading.set(model, loading);
    return loading;
  }
}
