import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type App, startApp } from "../app.ts";
import { type Config, loadEnv, readConfig } from "../config.ts";
import { systemClock } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { newId } from "../domain/ids.ts";
import type { Context } from "../features/context.ts";
import { redactorFor } from "../features/drafts.ts";
import { toUsd } from "../gateway/prices.ts";
import type { Skill, Why } from "../gateway/skill.ts";
import { CATALOG } from "../skills/catalog.ts";
import { totalCostMicros } from "../store/costs.ts";
import { isNewInstall, requireInstall, withDatabase } from "./database.ts";
import { BUNDLED_CASES, type Case, readCases, SITTINGS } from "./eval/cases.ts";
import { newHousehold, play } from "./eval/play.ts";
import { type Results, report } from "./eval/report.ts";
import { type Finding, score } from "./eval/score.ts";
import { createLog } from "./log.ts";

const AT_ONCE = 4;
/** A fixture that no model saw says nothing of the model. */
const UNHEARD: Partial<Record<Why, "no model" | "no answer">> = { no_model: "no model", outage: "no answer" };

interface Options {
  maxUsd: string;
  fromFeedback?: boolean;
  sittings?: boolean;
}

async function spent(ctx: Context): Promise<number> {
  return toUsd(await totalCostMicros(ctx.db));
}

async function playAll(
  app: App,
  cases: Case[],
  maxUsd: number,
  atOnce: number,
): Promise<{ findings: Finding[]; played: number }> {
  const waiting = [...cases];
  const findings: Finding[] = [];
  let played = 0;
  async function playInTurn(): Promise<void> {
    while ((await spent(app.ctx)) <= maxUsd) {
      const conversation = waiting.shift();
      if (!conversation) return;
      findings.push(...score(conversation, await play(app, conversation)));
      console.error(`[${++played}/${cases.length}] ${conversation.id}  $${(await spent(app.ctx)).toFixed(4)} so far`);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, playInTurn));
  return { findings, played };
}

async function runFixtures(ctx: Context): Promise<Results["fixtures"]> {
  const { person, family } = await newHousehold(ctx, { age: 10, level: "strict" });
  const results: Results["fixtures"] = [];
  for (const skill of CATALOG as readonly Skill<(typeof CATALOG)[number]["name"], unknown, unknown>[]) {
    const caller = {
      family,
      person,
      conversationId: newId(),
      messageId: newId(),
      sessionId: newId(),
      redactor: redactorFor(family),
    };
    const answer = await ctx.models.call(skill, skill.fixture.input, caller);
    const passed = answer.outcome === "answered" && skill.fixture.accepts(answer.output);
    const unheard = answer.outcome === "unavailable" && UNHEARD[answer.why];
    results.push({ skill: skill.name, result: unheard || (passed ? "pass" : "fail") });
  }
  return results;
}

/** The configured models, with a throwaway database and no chat platform, so no family is touched or billed. */
async function withScratchApp<T>(config: Config, work: (app: App) => Promise<T>): Promise<T> {
  const home = mkdtempSync(join(tmpdir(), "hintling-eval-"));
  const scratch = {
    ...config,
    home,
    databaseUrl: null,
    host: "127.0.0.1",
    port: 0,
    publicUrl: null,
    telegram: null,
    discord: null,
  };
  try {
    const app = await startApp(scratch, { clock: systemClock, log: createLog({ ...config, logLevel: "error" }) });
    return await work(app).finally(app.stop);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

async function printDislikedCases(config: Config): Promise<void> {
  requireInstall(config);
  const cases = await withDatabase(config, (run) => run("dislikedCases", null));
  for (const conversation of cases) console.log(JSON.stringify(conversation));
  console.error(`${cases.length} disliked exchanges, redacted. Read each before you share it.`);
}

export async function evaluate(file: string | undefined, options: Options): Promise<void> {
  const config = readConfig(loadEnv());
  if (options.fromFeedback) return printDislikedCases(config);
  const maxUsd = Number(options.maxUsd.replace("$", ""));
  if (!(maxUsd >= 0)) throw new PlainError("--max-usd should be a number of dollars, such as 2.");
  const cases = readCases(file ?? (options.sittings ? SITTINGS : BUNDLED_CASES));
  const feedback = isNewInstall(config) ? [] : await withDatabase(config, (run) => run("feedbackBySkill", null));

  await withScratchApp(config, async (app) => {
    if (!app.ctx.models.hasModel) console.error("No model is set, so this measures the built-in tutor alone.");
    // A home server would only queue them, and each turn would seem that much slower.
    const isAtHome = config.models.chains.tutor[0]?.free ?? false;
    const { findings, played } = await playAll(app, cases, maxUsd, isAtHome ? 1 : AT_ONCE);
    const usd = await spent(app.ctx);
    const fixtures = played === cases.length ? await runFixtures(app.ctx) : [];
    console.log(report({ findings, fixtures, feedback, usd }));
    const stopped = played < cases.length ? ` Stopped at the limit of $${maxUsd}; raise it with --max-usd.` : "";
    console.log(`\n${played} of ${cases.length} conversations, $${(await spent(app.ctx)).toFixed(4)}.${stopped}`);
    const grave = findings.some(
      ({ failed, measure }) => failed && ["leak", "marking", "missedAlert"].includes(measure),
    );
    if (grave || stopped) process.exitCode = 1;
  });
}
