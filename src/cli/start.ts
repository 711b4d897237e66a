import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { startApp } from "../app.ts";
import { loadEnv, readConfig } from "../config.ts";
import { systemClock } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import { describeError, type Log } from "../domain/log.ts";
import { backUpIfDue } from "../features/backup/daily.ts";
import { isNewInstall, openUnlessHeld } from "./database.ts";
import { describeInvitation, qrCodeFor } from "./invitation.ts";
import { createLog } from "./log.ts";
import { fetchModelsMeanwhile } from "./models.ts";
import { serveTasks } from "./socket.ts";
import { inviteFirstParent } from "./tasks.ts";

/** On Windows the last two are a closed window and Ctrl+Break. Elsewhere, listening for SIGHUP would undo nohup. */
const STOP_SIGNALS = ["SIGTERM", "SIGINT", ...(process.platform === "win32" ? ["SIGHUP", "SIGBREAK"] : [])];

/** Node's own report would print the error's message, which can hold a token or a child's words. */
function logCrashes(log: Log): void {
  // The tables hold the truth, so one piece of work that failed is no reason to stop watching over a child.
  process.on("unhandledRejection", (error) => log.error(describeError(error), "a promise failed with no handler"));
  process.on("uncaughtException", (error) => {
    log.error(describeError(error), "stopping after an unexpected error");
    process.exit(1);
  });
}

export async function start(): Promise<void> {
  // Left alone on a large computer, V8 lets garbage grow to three times what is in use before it collects any.
  setFlagsFromString("--heap-growing-percent=20");
  // It would also throw away compiled code that has not run lately, and undo the warming up.
  setFlagsFromString("--no-flush-bytecode");
  const config = readConfig(loadEnv());
  const log = createLog(config);
  if (isNewInstall(config)) console.log(`Making a database in ${config.home}. The first start takes a few seconds.`);
  const app = await startApp(config, { clock: systemClock, log }).catch(async (error) => {
    if (error instanceof PlainError) throw error;
    log.error(describeError(error), "could not start");
    // If the database is to blame, opening it by itself says so, with the mend.
    await (await openUnlessHeld(config))?.close();
    throw error;
  });
  logCrashes(log);
  const asked = Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)));
  const { ctx, store } = app;
  const invitation = await inviteFirstParent(ctx, config.newFamily);
  if (store.lock) serveTasks(store.lock, ctx);
  console.log(
    invitation
      ? await describeInvitation(config, "Hintling is running. Open this link to become the parent:", invitation)
      : `Hintling is running at ${ctx.publicUrl}\n${await qrCodeFor(ctx.publicUrl)}`.trimEnd(),
  );
  void fetchModelsMeanwhile(config, log);
  await asked;
  // Someone who has only just joined may not be in a backup yet.
  await backUpIfDue(ctx, config.home).catch((error) => log.error(describeError(error), "could not back up"));
  await app.stop();
  // A model call that outlasted the grace period must not keep the process alive.
  process.exit(0);
}
