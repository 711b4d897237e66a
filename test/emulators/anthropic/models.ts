export interface ModelFacts {
  /** The shortest prefix, in tokens, that is cached. */
  cacheMinimum: number;
  thinksByDefault: boolean;
  /** The values of `thinking.type` that it accepts. */
  thinking: string[];
  forcedTools: boolean;
  prefill: boolean;
  effort: boolean;
}

const alwaysThinking: ModelFacts = {
  cacheMinimum: 512,
  thinksByDefault: true,
  thinking: ["adaptive"],
  forcedTools: false,
  prefill: false,
  effort: true,
};

const fourthGeneration = { ...alwaysThinking, thinksByDefault: false, forcedTools: true };
const haiku45 = {
  ...fourthGeneration,
  cacheMinimum: 4096,
  thinking: ["enabled", "disabled"],
  prefill: true,
  effort: false,
};

export const MODELS: Record<string, ModelFacts> = {
  "claude-haiku-4-5": haiku45,
  "claude-haiku-4-5-20251001": haiku45,
  "claude-haiku-5-5": { ...alwaysThinking, thinking: ["adaptive", "disabled"], forcedTools: true },
  "claude-sonnet-4-6": { ...fourthGeneration, cacheMinimum: 1024, thinking: ["adaptive", "enabled", "disabled"] },
  "claude-sonnet-5-5": { ...alwaysThinking, thinking: ["adaptive", "between_tools"] },
  "claude-sonnet-5-6": alwaysThinking,
  "claude-opus-4-8": { ...fourthGeneration, cacheMinimum: 1024, thinking: ["adaptive", "disabled"] },
  "claude-opus-5-5": alwaysThinking,
  "claude-opus-5-6": alwaysThinking,
  "claude-fable-5-1": alwaysThinking,
  "claude-fable-5-2": alwaysThinking,
};
