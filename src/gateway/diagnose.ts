import { SECOND } from "../domain/clock.ts";
import { findPrice } from "./prices.ts";
import { connect } from "./providers/connect.ts";
import type { Failure } from "./providers/provider.ts";
import type { ModelSettings, ProviderSettings } from "./settings.ts";

export interface ModelFinding {
  level: "problem" | "warning";
  text: string;
}

const PATIENCE_MS = 8 * SECOND;

export function modelSetting(provider: ProviderSettings, model: string): string {
  const prefix = provider.name.toUpperCase();
  if (model !== provider.model) return `${prefix}_SMALL_MODEL`;
  return provider.name === "anthropic" ? "ANTHROPIC_TUTOR_MODEL" : `${prefix}_MODEL`;
}

export function explain(provider: ProviderSettings, model: string, { outcome, trouble, cause }: Failure): ModelFinding {
  const prefix = provider.name.toUpperCase();
  const setting = modelSetting(provider, model);
  if (trouble === "key")
    return { level: "problem", text: `${prefix}_API_KEY: it was not accepted. Copy the key again.` };
  if (trouble === "spend_limit") {
    return {
      level: "problem",
      text: `${prefix}_API_KEY: its account is at its spending limit. Raise that, or add credit.`,
    };
  }
  if (trouble === "model" && provider.name === "anthropic") {
    return { level: "problem", text: `${setting}: Anthropic has no model called ${model}. Check the name.` };
  }
  // llama.cpp serves its one model under any name, and some transcription servers list none.
  if (outcome === "invalid" || (trouble === "model" && provider.name === "transcription")) {
    return {
      level: "warning",
      text: `${setting}: the server does not list ${model}. Check the name, or download the model.`,
    };
  }
  const { host } = new URL(provider.baseUrl);
  return {
    level: "problem",
    text: `${prefix}_BASE_URL: ${host} gave ${cause}. Check the address, and that it is running and has loaded its model.`,
  };
}

async function diagnoseModel(
  settings: ModelSettings,
  provider: ProviderSettings,
  model: string,
): Promise<ModelFinding[]> {
  const failure = await (await connect(provider)).probe(model, AbortSignal.timeout(PATIENCE_MS));
  const findings = failure ? [explain(provider, model, failure)] : [];
  const price = await findPrice(settings, provider, model, new Date());
  if (!price.guessed) return findings;
  const orFree =
    provider.name === "anthropic" ? "" : `, or ${provider.name.toUpperCase()}_FREE=yes if it costs nothing`;
  const text = `No price is known for ${model}, so it counts against the budget at $${price.input} in and $${price.output} out a million tokens. Set MODEL_PRICES${orFree}.`;
  return [...findings, { level: "warning", text }];
}

/** What is wrong with the models that are set, each with its mend. It sends no prompt and spends nothing. */
export async function diagnoseModels(settings: ModelSettings): Promise<ModelFinding[]> {
  const { small, tutor, transcription } = settings.chains;
  const checks = [...new Set([...tutor, ...small, ...transcription])].flatMap((provider) =>
    [...new Set([provider.model, provider.smallModel])].map((model) => diagnoseModel(settings, provider, model)),
  );
  const findings = (await Promise.all(checks)).flat();
  if (tutor.length > 0 && small.length === 0) {
    findings.push({
      level: "problem",
      text: "SMALL_CHAIN: with no model to check them, no tutor's replies can be shown. Name a provider.",
    });
  }
  return [...new Map(findings.map((finding) => [finding.text, finding])).values()];
}
