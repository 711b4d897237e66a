import type { ProviderSettings } from "../settings.ts";
import type { Provider } from "./provider.ts";

/** An SDK is loaded only when a family uses it. */
export async function connect(settings: ProviderSettings): Promise<Provider> {
  switch (settings.name) {
    case "anthropic":
      return (await import("./anthropic.ts")).anthropicProvider(settings);
    case "openai":
      return (await import("./openai.ts")).openAiProvider(settings);
    case "transcription":
      return (await import("./transcription.ts")).transcriptionProvider(settings);
  }
}
