import { readFileSync } from "node:fs";
import { startApp } from "../../src/app.ts";
import { SITTINGS } from "../../src/cli/eval/cases.ts";
import { newHousehold, say } from "../../src/cli/eval/play.ts";
import { readConfig } from "../../src/config.ts";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { movableClock } from "./clock.ts";
import { freshDatabase } from "./database.ts";

// Plays evals/sittings.jsonl through the real pipeline, with the emulated provider saying what a model once wrote.

/** A field that only that skill's reply has. */
const SKILLS = { expects: "tutor", worry: "understand", missing_point: "mark", points: "solve", questions: "quiz" };

export function readSittings() {
  const lines = readFileSync(SITTINGS, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Undefined if the turn holds no reply to this request. The checking model passes all, so only code blocks. */
export function recordedReply({ model = {} }, { schema, user }) {
  const skill = Object.entries(SKILLS).find(([field]) => field in schema.properties)?.[1];
  if (!skill) return {};
  // One turn may ask about several questions, and `about` says which each reply is for.
  const found = [model[skill] ?? []].flat().find(({ about = "" }) => user.includes(about));
  if (!found) return undefined;
  const { about: _, ...fields } = found;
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
