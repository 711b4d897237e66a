import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../adapters/diagnosis.ts";
import { type Config, type Env, readConfig } from "../../config.ts";
import { DAY, earlier } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { keptBackups } from "../../features/backup/folder.ts";
import { checkBackup } from "../../features/backup/read.ts";
import { type Disk, diskTrouble } from "../../store/disk.ts";
import { databasesSetAside } from "../../store/folder.ts";

const OTHERS_MAY_READ = 0o044;
const STALE_BACKUP_MS = 2 * DAY;
const NEEDED_SETTINGS = ["TELEGRAM_BOT_TOKEN", "DISCORD_BOT_TOKEN", "ANTHROPIC_API_KEY"];
const SETTING_NAME = /\b[A-Z]+(?:_[A-Z]+)+\b|^HOST|^PORT/g;

export function asProblem(error: unknown): Finding {
  if (!(error instanceof PlainError)) throw error;
  return { level: "problem", text: error.message };
}

/** Sets each bad setting aside in turn, so that one run names them all and the rest can still be checked. */
export function readSoundSettings(env: Env): { config: Config | null; findings: Finding[]; setAside: string[] } {
  try {
    return { config: readConfig(env), findings: [], setAside: [] };
  } catch (error) {
    const finding = asProblem(error);
    const bad = finding.text.match(SETTING_NAME)?.find((name) => env[name] !== undefined);
    if (!bad) return { config: null, findings: [finding], setAside: [] };
    const rest = readSoundSettings({ ...env, [bad]: undefined });
    return { config: rest.config, findings: [finding, ...rest.findings], setAside: [bad, ...rest.setAside] };
  }
}

/** TELEGRAM_TOKEN is most likely meant for TELEGRAM_BOT_TOKEN. */
export function misspeltSettings(env: Env): Finding[] {
  return NEEDED_SETTINGS.filter((name) => !env[name]).flatMap((name) => {
    const [service] = name.split("_");
    const slip = Object.keys(env).find((given) => given.startsWith(`${service}_`) && /(TOKEN|KEY)$/.test(given));
    return slip ? [{ level: "warning", text: `${slip} is not a setting of Hintling's. Did you mean ${name}?` }] : [];
  });
}

export function envFileFindings(home: string): Finding[] {
  const file = join(home, ".env");
  if (existsSync(`${file}.txt`)) return [{ level: "warning", text: `${file}.txt is not read. Rename it to .env.` }];
  const mode =
    statSync(home, { throwIfNoEntry: false })?.isDirectory() && statSync(file, { throwIfNoEntry: false })?.mode;
  if (process.platform === "win32" || !mode || !(mode & OTHERS_MAY_READ)) return [];
  return [{ level: "warning", text: `Others on this computer may read your tokens. Run: chmod 600 "${file}"` }];
}

export function diskFindings(disk: Disk): Finding[] {
  const text = diskTrouble(disk);
  return text ? [{ level: disk.state === "full" ? "problem" : "warning", text }] : [];
}

export function setAsideFindings(home: string): Finding[] {
  return databasesSetAside(home).map((folder) => ({
    level: "warning",
    text: `${folder} was damaged and replaced. It holds children's chats, so delete it once you are sure that all is well.`,
  }));
}

export async function backupFindings(home: string, now: Date): Promise<{ well: string; findings: Finding[] }> {
  const newest = keptBackups(home).find(({ isWhole }) => isWhole);
  if (!newest) {
    const text = "There is none yet. Hintling makes one each day that it runs, and hintling backup makes one now.";
    return { well: "", findings: [{ level: "warning", text }] };
  }
  const well = `the last was made on ${newest.madeAt.toUTCString()}`;
  const findings: Finding[] = await checkBackup(newest.file).then(
    () => [],
    (error) => [{ level: "problem", text: `${asProblem(error).text} hintling backup makes a new one.` }],
  );
  if (newest.madeAt < earlier(now, STALE_BACKUP_MS)) {
    const text = `None since ${newest.madeAt.toUTCString()}. Run hintling backup, and check that the disk has room.`;
    findings.push({ level: "warning", text });
  }
  return { well, findings };
}
