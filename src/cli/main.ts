#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { PlainError } from "../domain/errors.ts";
import { LANGUAGES } from "../domain/language.ts";

// Each command is loaded only when it is run, so that a quick one stays quick.

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const program = new Command("hintling").description("A homework buddy that gives hints, not answers.").version(version);

// What Hintling writes is about children, so its database, backups and lock socket are for this user alone.
process.umask(0o077);

program
  .command("setup")
  .description("answer a few questions to get ready")
  .action(async () => (await import("./setup.ts")).setup());

program
  .command("start")
  .description("run the buddy")
  .action(async () => (await import("./start.ts")).start());

program
  .command("doctor")
  .description("find what is wrong, and say how to mend it")
  .action(async () => (await import("./doctor.ts")).doctor());

program
  .command("pair")
  .description("print a new pairing link, such as for a parent who is locked out")
  .argument("[name...]", "who it is for, unless there is only one parent")
  .option("--family <which>", "their family's number, or the name of someone in it")
  .action(async (name, options) => (await import("./pair.ts")).pair(name, options));

const family = program.command("family").description("add or list families");

family
  .command("add")
  .description("add another family, and print its parent's pairing link")
  .option("--country <code>", "such as GB; HINTLING_COUNTRY unless given")
  .option("--time-zone <zone>", "such as Europe/London; HINTLING_TIME_ZONE unless given")
  .option("--language <code>", `${LANGUAGES.join(", ")}; HINTLING_LANGUAGE unless given`)
  .action(async (options) => (await import("./family.ts")).addFamily(options));

family
  .command("list")
  .description("list the families and where each person is paired")
  .action(async () => (await import("./family.ts")).listFamilies());

program
  .command("backup")
  .description("save everything to one file")
  .argument("[file]", "a file or folder; Hintling's backups folder unless given")
  .option("--family <which>", "only this family: its number, or the name of someone in it")
  .action(async (file, options) => (await import("./backup.ts")).backup(file, options));

program
  .command("restore")
  .description("bring back everything in a backup")
  .argument("<file>", "the backup")
  .option("--replace", "replace the families that are here, after backing them up")
  .action(async (file, options) => (await import("./backup.ts")).restore(file, options));

program
  .command("models")
  .description("download the small model that notices worries on this computer")
  .action(async () => (await import("./models.ts")).models());

program
  .command("check")
  .description("run a code check over JSON Lines, with no provider and no database")
  .argument("<kind>", "worry, topic, redact, solve, answer, working, mastery or leak")
  .argument("[file]", "read this instead of standard input")
  .action(async (kind, file) => (await import("./check.ts")).check(kind, file));

program
  .command("eval")
  .description("play test conversations through the whole pipeline, on the configured models")
  .argument("[file]", "conversations as JSON Lines; the bundled ones unless given")
  .option("--max-usd <dollars>", "start no more conversations once this much is spent", "2")
  .option("--sittings", "play whole sittings of reading, writing, science, history and languages")
  .option("--from-feedback", "print each 👎 exchange as a redacted conversation, and play nothing")
  .action(async (file, options) => (await import("./eval.ts")).evaluate(file, options));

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
