import OpenAI from "openai";
import type { ProviderSettings } from "../settings.ts";
import { readError } from "./failures.ts";
import type { Failure } from "./provider.ts";

export function openAiClient({ apiKey, baseUrl }: ProviderSettings): OpenAI {
  return new OpenAI({
    baseURL: baseUrl,
    // The SDK insists on a key, and would otherwise send this server the one in the environment.
    apiKey: apiKey ?? "unused",
    defaultHeaders: apiKey ? {} : { Authorization: null },
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: "off",
  });
}

export async function probeServer(client: OpenAI, model: string, signal: AbortSignal): Promise<Failure | null> {
  try {
    const { data } = await client.models.list({ signal });
    const isListed = data.some(({ id }) => id === model || id === `${model}:latest`);
    return isListed ? null : { outcome: "invalid", trouble: "model" };
  } catch (error) {
    return readError(OpenAI, error, { signal, apiKey: client.apiKey });
  }
}
