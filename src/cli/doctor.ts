import type { Finding } from "../adapters/diagnosis.ts";
import { type Config, loadEnv } from "../config.ts";
import { systemClock } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { restoreAdvice } from "../features/backup/recover.ts";
import { diagnoseModels } from "../gateway/diagnose.ts";
import { tryModels } from "../gateway/trial.ts";
import { CATALOG } from "../skills/catalog.ts";
import { diskUnder } from "../store/disk.ts";
import { BOT_TITLES, BOTS, type BotName, loadBot } from "./bots.ts";
import { isNewInstall, withDatabase } from "./database.ts";
import { familyFindings } from "./doctor/families.ts";
import {
  asProblem,
  backupFindings,
  diskFindings,
  envFileFindings,
  misspeltSettings,
  readSoundSettings,
  setAsideFindings,
} from "./doctor/install.ts";
import { nameOf } from "./family.ts";
import { worryScreenFindings } from "./models.ts";
import type { ListedFamily, RunTask } from "./tasks.ts";

interface Section {
  title: string;
  /** What to say when there are no findings. */
  well: string;
  findings: Finding[];
}

async function checkBot(config: Config, name: BotName): Promise<Section[]> {
  const diagnosis = await (await loadBot(config, name))?.diagnose();
  return [{ title: BOT_TITLES[name], well: diagnosis?.botName ?? "off", findings: diagnosis?.findings ?? [] }];
}

async function checkModels({ models }: Config): Promise<Section[]> {
  const tutors = models.chains.tutor.map(({ model }) => model).join(", then ");
  const well = tutors || "none, so the built-in tutor helps with maths only. hintling setup adds one.";
  const findings = await diagnoseModels(models);
  const sections: Section[] = [{ title: "Model", well, findings }];
  if (findings.some(({ level }) => level === "problem")) return sections;
  if (tutors && process.stderr.isTTY) console.error("Sending the model a few real requests…");
  for await (const { skill, model, report, findings } of tryModels(models, CATALOG)) {
    const told = findings.map(({ level, text }) => ({
      level,
      text: report ? `${report}\n${text}` : text,
    }));
    sections.push({ title: `${model}, ${skill}`, well: report ?? "", findings: told });
  }
  return sections;
}

async function checkDisk({ home }: Config): Promise<Section[]> {
  const disk = await diskUnder(home);
  return disk
    ? [{ title: "Disk", well: `${disk.freeMegabytes.toLocaleString("en")} MB free`, findings: diskFindings(disk) }]
    : [];
}

async function checkWorryScreen(config: Config): Promise<Section> {
  const well = `set phrases, and the model in ${config.modelsFolder}`;
  return { title: "Worry screen", well, findings: await worryScreenFindings(config) };
}

async function checkFamily(config: Config, family: ListedFamily): Promise<Section> {
  const well = family.people.map(nameOf).join(", ");
  return { title: `Family ${family.number}`, well, findings: await familyFindings(config, family) };
}

async function soundFamilies({ home }: Config, run: RunTask): Promise<ListedFamily[]> {
  const damage = await run("findDamage", null);
  if (damage) throw new PlainError(`${damage} ${await restoreAdvice(home)}`);
  return run("families", null);
}

async function checkData(config: Config): Promise<Section[]> {
  const title = "Database";
  const well = config.databaseUrl ? "a Postgres server" : `embedded, in ${config.home}`;
  if (isNewInstall(config)) {
    const text = `There is none in ${config.home} yet. Run hintling setup, or set HINTLING_HOME.`;
    return [{ title, well, findings: [{ level: "warning", text }] }];
  }
  const families = await withDatabase(config, (run) => soundFamilies(config, run)).catch(asProblem);
  const backups = { title: "Backups", ...(await backupFindings(config.home, systemClock.now())) };
  if (!Array.isArray(families)) return [{ title, well, findings: [families] }, backups];
  const sections: Section[] = [{ title, well, findings: setAsideFindings(config.home) }];
  for (const family of families) sections.push(await checkFamily(config, family));
  return [...sections, backups];
}

async function examine(): Promise<Section[]> {
  const env = loadEnv();
  const { config, findings, setAside } = readSoundSettings(env);
  const settings = { title: "Settings", well: "all readable", findings };
  if (!config) return [settings];
  findings.push(...envFileFindings(config.home), ...misspeltSettings(env));
  // With a setting of its own set aside, a part would be checked at an address that nobody asked for.
  const isSound = (...prefixes: string[]): boolean =>
    !setAside.some((name) => prefixes.some((prefix) => name.startsWith(prefix)));
  const outside = await Promise.all([
    ...BOTS.map((name) => (isSound(name.toUpperCase()) ? checkBot(config, name) : [])),
    isSound("ANTHROPIC", "OPENAI", "TRANSCRIPTION") ? checkModels(config) : [],
  ]);
  const disk = await checkDisk(config);
  const data = isSound("DATABASE", "TELEGRAM_API", "DISCORD_API") ? await checkData(config) : [];
  return [settings, ...outside.flat(), await checkWorryScreen(config), ...disk, ...data];
}

export async function doctor(): Promise<void> {
  const sections = await examine();
  for (const { title, well, findings } of sections) {
    const lines = findings.length > 0 ? findings : [{ level: "ok", text: well }];
    for (const { level, text } of lines)
      console.log(`${level.padEnd(8)} ${title}: ${text.replaceAll("\n", `\n${" ".repeat(9)}`)}`);
  }
  const problems = sections.flatMap(({ findings }) => findings).filter(({ level }) => level === "problem").length;
  console.log(problems === 0 ? "\nNo problems." : `\n${problems} ${problems === 1 ? "problem" : "problems"} to mend.`);
  if (problems > 0) process.exitCode = 1;
}
