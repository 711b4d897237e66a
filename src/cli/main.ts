#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { PlainError } from "../domain/errors.ts";

// Each command is loaded only when it is run, so that a quick one stays quick.

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const program = new Command("hintling").description("A homework buddy that gives hints, not answers.").version(version);

program
  .command("start")
  .description("run the buddy")
  .action(async () => (await import("./start.ts")).start());

program
  .command("check")
  .description("run a code check over JSON Lines, with no model and no database")
  .argument("<kind>", "worry, topic, redact, solve, answer or leak")
  .argument("[file]", "read this instead of standard input")
  .action(async (kind, file) => (await import("./check.ts")).check(kind, file));

program
  .command("skills")
  .description("print the catalog of model skills")
  .action(async () => (await import("./skills.ts")).skills());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
