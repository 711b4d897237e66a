import { HOUR, MINUTE, SECOND } from "../domain/clock.ts";
import type { AnySkill } from "../gateway/skill.ts";
import { CATALOG } from "../skills/catalog.ts";

function describeCache(ms: number): string {
  if (ms === 0) return "only for a retry of the same message";
  return ms < HOUR ? `${ms / MINUTE} min` : `${ms / HOUR} h`;
}

function describe({ name, version, description, modelClass, envelope, budget, cacheMs }: AnySkill): string {
  const facts = {
    model: modelClass,
    tokens: `${envelope.maxInputTokens} in, ${envelope.maxOutputTokens} out`,
    "a call": `up to $${envelope.costCapUsd} and ${envelope.deadlineMs / SECOND} s`,
    budget: `$${budget.dailyUsd} a day and $${budget.monthlyUsd} a month for each family`,
    tools: envelope.tools.map((tool) => tool.name).join(", ") || "none",
    rollback: envelope.rollback.replaceAll("_", " "),
    cache: describeCache(cacheMs),
  };
  const lines = Object.entries(facts).map(([label, value]) => `  ${label.padEnd(10)}${value}`);
  return [`${name} (version ${version}): ${description}`, ...lines].join("\n");
}

/** Prints every skill that may call a model, with its limits. */
export function skills(): void {
  console.log(CATALOG.map(describe).join("\n\n"));
}
