import { MINUTE, SECOND } from "../domain/clock.ts";
import { newId } from "../domain/ids.ts";
import { Redactor } from "../safety/redaction.ts";
import { readAnswer } from "./answer.ts";
import { explain, type ModelFinding, modelSetting } from "./diagnose.ts";
import { preambleOf, prepare } from "./prompt.ts";
import { connect } from "./providers/connect.ts";
import type { Provider, Reply } from "./providers/provider.ts";
import { requestFor } from "./request.ts";
import type { ModelSettings, ProviderSettings } from "./settings.ts";
import type { AnySkill } from "./skill.ts";

// Only a skill's own fixture is sent from here, so there is no family to redact for, charge or record it under.

const PATIENCE_MS = { home: 3 * MINUTE, hosted: MINUTE };
const SHOWN_CHARACTERS = 160;
/** A child's turn is three calls or more. */
const SLOW_MS = 20 * SECOND;
/** Holds the instructions, a page of reading and some talk. */
const ROOMY_CONTEXT = 8192;
const RAISE_CONTEXT = "Raise it to 16384: OLLAMA_CONTEXT_LENGTH for Ollama, or -c for llama-server.";

export interface Trial {
  skill: string;
  model: string;
  /** How long it took and what came back, or null if nothing did. */
  report: string | null;
  findings: ModelFinding[];
}

interface Candidate {
  settings: ProviderSettings;
  provider: Provider;
  model: string;
}

function sendsPhoto(skill: AnySkill): boolean {
  return skill.prompt(skill.fixture.input).some((part) => "image" in part);
}

/** The first skill of each shape of request, since a service that takes one of them takes the rest. */
function oneOfEachKind(catalog: readonly AnySkill[]): AnySkill[] {
  const kinds = catalog.map((skill) => {
    const { tools, thinkingTokens = 0 } = skill.envelope;
    const isProse = preambleOf(skill).schema === null;
    return [skill.modelClass, tools.length > 0, thinkingTokens > 0, isProse, sendsPhoto(skill)].join();
  });
  return catalog.filter((_, place) => kinds.indexOf(kinds[place] ?? "") === place);
}

function excerpt(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : line || "(nothing)";
}

function judge(skill: AnySkill, { settings, model }: Candidate, reply: Reply, ms: number): ModelFinding[] {
  const setting = modelSetting(settings, model);
  if (reply.outcome !== "answered") {
    const why = [reply.cause ?? "declined", reply.reason].filter(Boolean).join(": ");
    if (sendsPhoto(skill)) return [{ level: "warning", text: `It could not read a photo (${why}).` }];
    if (reply.outcome === "timed_out") {
      const orWait = setting.startsWith("OPENAI") ? ", or raise OPENAI_DEADLINE_SECONDS" : "";
      const text = `No answer came in ${Math.round(ms / SECOND)} s. Choose a quicker ${setting}${orWait}.`;
      return [{ level: "problem", text }];
    }
    if (reply.trouble && reply.trouble !== "request") return [explain(settings, model, reply)];
    return [{ level: "problem", text: `The request failed (${why}). Check the server, or change ${setting}.` }];
  }
  const answer = readAnswer(skill, reply.text);
  if (answer?.outcome !== "answered") {
    return [{ level: "problem", text: `That is not in the form asked for. Update the server, or change ${setting}.` }];
  }
  const isFlagged = answer.toolCalls.some(({ name }) =>
    skill.envelope.tools.some((tool) => tool.name === name && tool.vital),
  );
  if (isFlagged || skill.fixture.worries?.(answer.output)) {
    const text = `It raised a worry over a harmless message, so parents would get false alerts. Change ${setting}.`;
    return [{ level: "problem", text }];
  }
  if (!skill.fixture.accepts(answer.output)) {
    return [{ level: "warning", text: "That is a poor answer to an easy task. hintling eval measures the model." }];
  }
  return ms > SLOW_MS
    ? [{ level: "warning", text: "That is slow: a child may wait a minute or more for a reply." }]
    : [];
}

async function trySkill(skill: AnySkill, candidate: Candidate): Promise<Trial & { isSilent?: boolean }> {
  const { settings, provider, model } = candidate;
  const traits = await provider.traits(model);
  const nobody = { family: { id: "" }, redactor: new Redactor([], newId()) };
  const prompt = prepare(preambleOf(skill), skill.prompt(skill.fixture.input), nobody);
  const request = requestFor(prompt, skill.envelope, model, traits);
  const trial = { skill: skill.name, model, report: null };
  const context = `The server's context is ${traits.contextTokens} tokens`;
  if (!request) {
    const level = sendsPhoto(skill) ? "warning" : "problem";
    return { ...trial, findings: [{ level, text: `${context}, too few for this. ${RAISE_CONTEXT}` }] };
  }

  const started = performance.now();
  const signal = AbortSignal.timeout(settings.deadlineMs ?? PATIENCE_MS[traits.isHome ? "home" : "hosted"]);
  const reply = await provider.send({ ...request, signal });
  const ms = performance.now() - started;
  const findings = judge(skill, candidate, reply, ms);
  if (request.sitting && (traits.contextTokens ?? ROOMY_CONTEXT) < ROOMY_CONTEXT) {
    findings.push({ level: "warning", text: `${context}, so the tutor soon forgets the talk. ${RAISE_CONTEXT}` });
  }
  const report = reply.text === undefined ? null : `${(ms / SECOND).toFixed(1)} s: ${excerpt(reply.text)}`;
  return { ...trial, report, findings, isSilent: reply.outcome === "timed_out" };
}

/** Sends each provider one real request of each kind, one at a time, since a home server would only queue them. */
export async function* tryModels({ chains }: ModelSettings, catalog: readonly AnySkill[]): AsyncGenerator<Trial> {
  const skills = oneOfEachKind(catalog);
  for (const settings of new Set(Object.values(chains).flat())) {
    const provider = await connect(settings);
    for (const skill of skills.filter(({ modelClass }) => chains[modelClass].includes(settings))) {
      const model = skill.modelClass === "tutor" ? settings.model : settings.smallModel;
      const { isSilent, ...trial } = await trySkill(skill, { settings, provider, model });
      yield trial;
      if (isSilent) break;
    }
  }
}
