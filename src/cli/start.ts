import { once } from "node:events";
import { pino } from "pino";
import { startApp } from "../app.ts";
import { type Config, loadEnv, readConfig } from "../config.ts";
import { systemClock } from "../domain/clock.ts";
import { firstInvitation } from "../features/family/found.ts";
import type { Invitation } from "../features/family/pairing.ts";

function greeting(config: Config, publicUrl: string, invitation: Invitation | null): string {
  if (!invitation) return `Hintling is running at ${publicUrl}`;
  const inChat =
    config.telegram || config.discord ? [`Or send the bot this in a private chat: /start ${invitation.code}`] : [];
  return [
    "Hintling is running. Open this link to become the parent:",
    `  ${invitation.link}`,
    `Pairing code: ${invitation.code}`,
    ...inChat,
  ].join("\n");
}

export async function start(): Promise<void> {
  const config = readConfig(loadEnv());
  const log = pino({ level: config.logLevel, base: undefined }, process.stderr);
  const app = await startApp(config, { clock: systemClock, log });
  const asked = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  console.log(greeting(config, app.ctx.publicUrl, await firstInvitation(app.ctx, config.newFamily)));
  await asked;
  await app.stop();
  // A model call that outlasted the grace period must not keep the process alive.
  process.exit(0);
}
