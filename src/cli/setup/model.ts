import { confirm, log, note, select, text } from "@clack/prompts";
import type { Config, Env } from "../../config.ts";
import { FamilySettings } from "../../domain/settings.ts";
import { diagnoseModels } from "../../gateway/diagnose.ts";
import { tryModels } from "../../gateway/trial.ts";
import { CATALOG } from "../../skills/catalog.ts";
import { answer, askSecret, askUntilItWorks, required, type Trial, tidy } from "./prompts.ts";

const ANTHROPIC_NOTE = `Open https://console.anthropic.com, add credit and create an API key.

Anthropic sees the chats, less the names and contact details that
Hintling finds. It usually keeps them for 30 days.
Hintling stops spending at $${FamilySettings.parse({}).caps.monthlyUsd} a month. /settings changes that.`;

const SERVER_NOTE = `Ollama, llama.cpp or any other OpenAI-compatible server will do.
Whoever runs it sees the chats, less the names and contact details
that Hintling finds. If that is a company, check its rules on children.`;

/** A chain that names a provider which has gone would stop Hintling from starting. */
const NO_CHAINS = { TUTOR_CHAIN: undefined, SMALL_CHAIN: undefined };
const NO_ANTHROPIC = { ...NO_CHAINS, ANTHROPIC_API_KEY: undefined };
const NO_SERVER = { ...NO_CHAINS, OPENAI_BASE_URL: undefined, OPENAI_MODEL: undefined };

async function askAnthropic(env: Env): Promise<Env> {
  return { ...NO_SERVER, ANTHROPIC_API_KEY: await askSecret("your Anthropic API key", env.ANTHROPIC_API_KEY) };
}

async function askServer(env: Env): Promise<Env> {
  const usual = env.OPENAI_BASE_URL ?? "http://localhost:11434/v1";
  const url = await answer(text({ message: "The server's address", placeholder: usual, defaultValue: usual }));
  const model = await answer(text({ message: "The model's name", initialValue: env.OPENAI_MODEL, validate: required }));
  const hasKey = await answer(confirm({ message: "Does it need a key?", initialValue: Boolean(env.OPENAI_API_KEY) }));
  const key = hasKey ? await askSecret("the key", env.OPENAI_API_KEY) : undefined;
  const isFree = await answer(confirm({ message: "Is it free to use?", initialValue: !hasKey }));
  return {
    ...NO_ANTHROPIC,
    OPENAI_BASE_URL: tidy(url),
    OPENAI_MODEL: tidy(model),
    OPENAI_API_KEY: key,
    OPENAI_FREE: isFree ? "yes" : "no",
  };
}

async function checkModel({ models }: Config): Promise<Trial> {
  const trial = { success: "The model answers.", findings: await diagnoseModels(models) };
  if (trial.findings.some(({ level }) => level === "problem")) return trial;
  log.step("Sending it a few real requests. At home this can take some minutes.");
  for await (const { skill, report, findings } of tryModels(models, CATALOG)) {
    if (report) log.message(`${skill}, ${report}`);
    trial.findings.push(...findings.map(({ level, text }) => ({ level, text: `${skill}: ${text}` })));
  }
  return trial;
}

export async function askAboutModel(env: Env): Promise<Env> {
  const current = [env.ANTHROPIC_API_KEY && "Claude", env.OPENAI_MODEL].filter(Boolean).join(", then ");
  const options = [
    ...(current ? [{ value: "keep", label: `Keep ${current}` }] : []),
    { value: "anthropic", label: "Claude, from Anthropic", hint: "every subject; you pay for what you use" },
    { value: "server", label: "A model on my own computer or another server", hint: "such as Ollama" },
    { value: "none", label: "None for now", hint: "the built-in tutor: free and private, maths only" },
  ];
  // Set-up always saves a time zone and a language, so with those and no model, "none" was the answer last time.
  const initialValue = !current && env.HINTLING_TIME_ZONE && env.HINTLING_LANGUAGE ? "none" : undefined;
  const choice = await answer(select({ message: "Which AI model should tutor?", options, initialValue }));
  if (choice === "keep") return {};
  if (choice === "none") return { ...NO_ANTHROPIC, ...NO_SERVER };
  const isAnthropic = choice === "anthropic";
  note(isAnthropic ? ANTHROPIC_NOTE : SERVER_NOTE, "About the model");
  const changes = await askUntilItWorks(env, isAnthropic ? askAnthropic : askServer, checkModel);
  return changes ?? {};
}
