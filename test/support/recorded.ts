import { readFileSync } from "node:fs";
import { startApp } from "../../src/app.ts";
import { SITTINGS } from "../../src/cli/eval/cases.ts";
import { newHousehold, say } from "../../src/cli/eval/play.ts";
import { readConfig } from "../../src/config.ts";
import { digest } from "../../src/domain/ids.ts";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { movableClock } from "./clock.ts";
import { freshDatabase } from "./database.ts";

// Plays evals/sittings.jsonl through the real pipeline, with the emulated provider saying what a model once wrote.

/** A field that only that skill's reply has. */
const SKILLS = {
  expects: "tutor",
  worry: "understand",
  missing_point: "mark",
  points: "solve",
  questions: "quiz",
  gives_answer: "check",
};
/** The name that stands for a person or a place, which differs from family to family. */
const TOKEN = /\[[A-Z]+_\w+\]/g;

export function readSittings() {
  const lines = readFileSync(SITTINGS, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** What a request says after the talk so far, part by part. */
export function latestParts({ body }) {
  const { content } = body.messages.at(-1);
  return typeof content === "string" ? [content] : content.map(({ text }) => text);
}

/** Where a turn keeps its reply to this request. */
export function skillAsked(request) {
  const skill = Object.entries(SKILLS).find(([field]) => field in (request.schema?.properties ?? {}))?.[1];
  const isRewrite =
    skill === "tutor" && latestParts(request).some((part) => /\bblocked\b/.test(part) && !part.startsWith("<"));
  return isRewrite ? "rewrite" : skill;
}

/** Tells whether a reply was written for this very request. */
export function fingerprint(request) {
  return digest(latestParts(request).join("\n").replace(TOKEN, "")).slice(0, 6);
}

/** Undefined if the turn holds no reply. One turn may ask about several questions, and `about` says which each is for. */
export function recordedFor({ model = {} }, request) {
  const asked = latestParts(request).at(-1);
  return [model[skillAsked(request)] ?? []].flat().find(({ about = "" }) => asked.includes(about));
}

/** Fields that were not recorded take their harmless value. */
export function asScripted({ about: _, request: __, ...fields } = {}) {
  return { fields };
}

export async function startStage() {
  const database = await freshDatabase({ migrated: true });
  const clock = Object.assign(movableClock(), { skipsWaits: true });
  const anthropic = await startAnthropic({ clock });
  const settings = { PORT: "0", HINTLING_HOME: database.home, DATABASE_URL: database.databaseUrl ?? "" };
  const log = { info() {}, warn() {}, error: console.error };
  const app = await startApp(readConfig({ ...settings, ...anthropic.settings }), { clock, log });
  return {
    anthropic,
    clock,
    ctx: app.ctx,
    /** A new child, as a function that says one line and gives what came of it. */
    async childFor(sitting) {
      const { person } = await newHousehold(app.ctx, sitting);
      return (turn) => say(app, person, { expect: "help", ...turn });
    },
    async close() {
      await app.stop();
      await anthropic.close();
      await database.remove();
    },
  };
}
