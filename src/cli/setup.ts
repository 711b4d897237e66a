import { cancel, intro, log, note, outro } from "@clack/prompts";
import { type Config, type Env, loadEnv, readConfig } from "../config.ts";
import { PlainError } from "../domain/errors.ts";
import { isNewInstall, withDatabase } from "./database.ts";
import { readSoundSettings } from "./doctor/install.ts";
import { describeInvitation, qrCodeFor } from "./invitation.ts";
import { askAboutBot, WHO_SEES_WHAT } from "./setup/chat.ts";
import { saveSettings } from "./setup/env-file.ts";
import { askAboutHousehold, askAboutNetwork } from "./setup/household.ts";
import { askAboutModel } from "./setup/model.ts";
import { Cancelled } from "./setup/prompts.ts";

/** The settings that set-up can put right by asking again. */
const ASKED_ABOUT = /^(HOST|HINTLING_\w+|\w+_BOT_TOKEN|ANTHROPIC_API_KEY)$/;
const HOW_TO_START = "hintling start (or npm start, in Hintling's own folder)";

async function interview(env: Env, config: Config): Promise<{ changes: Env; telegramLink: string | null }> {
  note(WHO_SEES_WHAT, "Where to chat, and who sees it");
  const telegram = await askAboutBot(env, "telegram");
  const discord = await askAboutBot(env, "discord");
  const bots = { ...env, ...telegram.changes, ...discord.changes };
  if (!bots.TELEGRAM_BOT_TOKEN && !bots.DISCORD_BOT_TOKEN) {
    log.warn("With neither, an alert about your child waits unseen until you open the web chat.");
  }
  const changes = {
    ...telegram.changes,
    ...discord.changes,
    ...(await askAboutModel(env)),
    ...(await askAboutHousehold(config)),
    ...(await askAboutNetwork(config)),
  };
  return { changes, telegramLink: telegram.link };
}

function save(home: string, changes: Env): Config {
  log.success(`Saved in ${saveSettings(home, changes)}, which only you can read.`);
  const env = loadEnv();
  const overruled = Object.keys(changes).filter((name) => env[name] !== changes[name]);
  if (overruled.length > 0) {
    log.warn(`Your answer is overruled by the environment or another .env. Remove it there: ${overruled.join(", ")}`);
  }
  return readConfig(env);
}

async function finish(config: Config, telegramLink: string | null): Promise<void> {
  if (isNewInstall(config)) log.step("Making the database. This takes a few seconds.");
  const invitation = await withDatabase(config, (run) => run("inviteFirstParent", config.newFamily));
  if (!invitation) {
    log.info("Your family is already paired. Change its own country, time zone and language with /settings.");
    outro(`If Hintling is running, stop it with Ctrl+C.\n   Then run ${HOW_TO_START}.`);
    return;
  }
  outro(`Nearly there. Run ${HOW_TO_START}\n   and leave it running. If it is running already, restart it.`);
  const opening = "Then open this link to become the parent:";
  console.log(await describeInvitation(config, opening, invitation, { withQrCode: !telegramLink }));
  if (!telegramLink) return;
  const inTelegram = `${telegramLink}?start=${invitation.code}`;
  console.log(`\nTo get alerts on your phone, scan this and press Start:\n  ${inTelegram}`);
  console.log(await qrCodeFor(inTelegram));
}

export async function setup(): Promise<void> {
  const given = loadEnv();
  const { config, findings, setAside } = readSoundSettings(given);
  const beyondUs = findings.find((_, place) => !ASKED_ABOUT.test(setAside[place] ?? ""));
  if (!config || beyondUs) throw new PlainError(`${beyondUs?.text} Mend that, then run hintling setup again.`);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new PlainError(
      `hintling setup asks questions, so it needs a terminal. Without one, write the settings in .env in ${config.home} (docs/operations.md lists them).`,
    );
  }
  intro("Let's set up Hintling. Nothing is saved until the end, and Ctrl+C leaves.");
  for (const { text } of findings) log.warn(text);
  const cleared = Object.fromEntries(setAside.map((name) => [name, undefined]));
  try {
    const { changes, telegramLink } = await interview({ ...given, ...cleared }, config);
    await finish(save(config.home, { ...cleared, ...changes }), telegramLink);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel("Nothing was changed.");
    process.exitCode = 1;
  }
}
