import type { Finding } from "../../adapters/diagnosis.ts";
import type { Config } from "../../config.ts";
import { COUNTRIES, HELPLINE_DIRECTORY } from "../../safety/helplines.ts";
import { BOT_TITLES, BOTS, type BotName, loadBot } from "../bots.ts";
import { nameOf } from "../family.ts";
import type { ListedFamily, ListedPerson } from "../tasks.ts";

const UNBLOCK: Record<BotName, string> = {
  telegram: "They should unblock the bot and send it any message.",
  discord: "They should unblock the bot, share a server with it and allow direct messages from that server.",
};

/** One entry for each of an adult's chat accounts: what stops an alert reaching it, or null if nothing does. */
async function obstaclesFor(config: Config, adult: ListedPerson): Promise<(Finding | null)[]> {
  const checks = BOTS.flatMap((name) =>
    adult.accounts
      .filter(({ channel }) => channel === name)
      .map(async ({ accountId, reachable }): Promise<Finding | null> => {
        const [who, title, bot] = [nameOf(adult), BOT_TITLES[name], await loadBot(config, name)];
        if (!bot) {
          return {
            level: "warning",
            text: `${who} is paired on ${title}, which is off. hintling setup switches it on.`,
          };
        }
        if (await bot.canMessage(accountId).catch(() => reachable)) return null;
        return { level: "problem", text: `${who} cannot be messaged on ${title}. ${UNBLOCK[name]}` };
      }),
  );
  return Promise.all(checks);
}

async function alertFindings(config: Config, { people }: ListedFamily): Promise<Finding[]> {
  if (!people.some(({ role, accounts }) => role === "parent" && accounts.length > 0)) {
    const level = people.some(({ role }) => role === "child") ? "problem" : "warning";
    return [{ level, text: "No parent is paired, so no parent gets alerts. hintling pair prints a link." }];
  }
  const adults = people.filter(({ role }) => role !== "child");
  const obstacles = (await Promise.all(adults.map((adult) => obstaclesFor(config, adult)))).flat();
  const findings = obstacles.filter((obstacle) => obstacle !== null);
  const isBuzzed = adults
    .flatMap(({ accounts }) => accounts)
    .some(
      ({ channel, reachable }) => reachable && (channel === "ntfy" || (channel === "email" && config.email !== null)),
    );
  if (obstacles.includes(null) || isBuzzed) return findings;
  const hasWebChat = adults.some(({ accounts }) => accounts.some(({ channel }) => channel === "web"));
  if (!hasWebChat)
    return [...findings, { level: "problem", text: "No alert can reach any adult until that is mended." }];
  const text =
    "No adult gets direct messages, so an alert waits unseen until the web chat is opened. " +
    "Send /notify in that chat for alerts by ntfy or email, or switch on Telegram or Discord with hintling setup.";
  return [...findings, { level: "warning", text }];
}

function trustedAdultFindings({ people }: ListedFamily): Finding[] {
  const awaited = people.filter(({ role, accounts }) => role === "adult" && accounts.length === 0);
  return awaited.map((adult) => ({
    level: "warning",
    text:
      `${nameOf(adult)} has not joined, so gets no alerts. Until a trusted adult joins, a worry about home goes to ` +
      "the parents. A parent can send /pair with the name for a new link.",
  }));
}

function countryFindings({ country }: ListedFamily): Finding[] {
  if (COUNTRIES.some(({ code }) => code === country)) return [];
  const text = country
    ? `Hintling knows no helpline in ${country}, so a child in trouble is pointed to ${HELPLINE_DIRECTORY}. Tell your children your local number.`
    : "No country is set, so a child in trouble gets no local helpline. A parent can choose it in /settings.";
  return [{ level: "warning", text }];
}

export async function familyFindings(config: Config, family: ListedFamily): Promise<Finding[]> {
  return [...(await alertFindings(config, family)), ...trustedAdultFindings(family), ...countryFindings(family)];
}
