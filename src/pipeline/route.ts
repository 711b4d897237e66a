import { readCommand } from "../domain/commands.ts";
import { PlainError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { ACTIVITIES, PRESSES } from "../features/all.ts";
import type { Context } from "../features/context.ts";
import type { Claim, Command, Handled, Press, Request } from "../features/feature.ts";
import { type FixedReply, fixedReply } from "../safety/fixed-replies.ts";
import { cueOf } from "../tutor/plan/buttons.ts";
import { Alarm, answerWorry } from "./alert.ts";
import type { Batch } from "./batch.ts";
import { COMMANDS } from "./commands/index.ts";
import { isSecondTap } from "./double-tap.ts";
import {
  type ChildOccasion,
  commit,
  inPrivate,
  type Occasion,
  openOccasion,
  type Respond,
  requestFor,
} from "./record.ts";
import { beginTurn, handOver } from "./turn.ts";

function isChild(occasion: Occasion): occasion is ChildOccasion {
  return occasion.person.role === "child";
}

function say(occasion: Occasion, text: string): Respond {
  return () => commit(inPrivate(occasion), async () => ({ text }));
}

function sayFixed(occasion: Occasion, reply: FixedReply): Respond {
  return say(occasion, fixedReply(reply, occasion.language));
}

async function claimOf(occasion: Occasion): Promise<Claim | null> {
  for (const activity of ACTIVITIES.filter(({ roles }) => roles.includes(occasion.person.role))) {
    const claim = await activity.claim(inPrivate(occasion));
    if (claim) return claim;
  }
  return null;
}

/** Every command and press is checked here against the sender's role as it stands now. */
async function routeHandler(
  occasion: Occasion,
  handler: Command | Press,
  run: (request: Request) => Handled,
  text = "",
): Promise<Respond> {
  const { ctx, person, batch } = occasion;
  if (!handler.roles.includes(person.role)) {
    ctx.log.warn({ personId: person.id, role: person.role }, "refused a command or press meant for another role");
    return throughGates(occasion, sayFixed(occasion, "notForYou"), text);
  }
  const where = handler.inGroups ? occasion : inPrivate(occasion);
  const keepsQuietHours = handler.keepsQuietHours === true;
  return throughGates(
    where,
    () => run(requestFor({ ...where, text })),
    batch.first.kind === "press" ? "" : text,
    keepsQuietHours,
  );
}

/** A child's own words are screened and gated wherever they are typed. */
async function throughGates(
  occasion: Occasion,
  run: () => Handled,
  words: string,
  keepsQuietHours = false,
): Promise<Respond> {
  if (!isChild(occasion)) {
    return words.length > LIMITS.messageCharacters ? sayFixed(occasion, "tooLong") : async () => void (await run());
  }
  const needsGates = words !== "" || keepsQuietHours || occasion.batch.worry.level !== "none";
  if (needsGates) return beginTurn(occasion, { handler: { run, isCommand: true, keepsQuietHours } });
  return () => handOver(occasion, run());
}

async function routePress(occasion: Occasion): Promise<Respond> {
  const [verb = "", ...args] = occasion.text.split(":");
  const cue = cueOf(verb, args);
  const { ctx, batch } = occasion;
  if (await isSecondTap(ctx.db, batch.first, cue !== null)) return () => commit(occasion, async () => undefined);
  if (cue) return isChild(occasion) ? beginTurn(occasion, { cue }) : sayFixed(occasion, "notForYou");
  const press = PRESSES.find((one) => one.verb === verb);
  if (!press) return sayFixed(occasion, "oldButton");
  return routeHandler(occasion, press, (request) => press.run(request, args), occasion.text);
}

async function routeCommand(occasion: Occasion): Promise<Respond> {
  const { name, args: text = "" } = readCommand(occasion.text) ?? {};
  const command = COMMANDS.find((one) => one.name === name);
  if (!command) return throughGates(occasion, sayFixed(occasion, "unknownCommand"), text);
  // A pairing code is nobody's words, and goes to no model.
  if (name === "start") return routeHandler(occasion, command, (request) => command.run({ ...request, text }));
  return routeHandler(occasion, command, (request) => command.run(request), text);
}

async function routeTalk(occasion: Occasion): Promise<Respond> {
  if (occasion.person.role === "adult") return sayFixed(occasion, "onlyAlerts");
  const tooLong = occasion.text.length > LIMITS.messageCharacters;
  const claim = tooLong ? null : await claimOf(occasion);
  const run = claim && (() => claim.respond(requestFor(inPrivate(occasion))));
  if (isChild(occasion))
    return beginTurn(occasion, run ? { handler: { run, isCommand: false, keepsQuietHours: true } } : {});
  return run ? throughGates(occasion, run, "") : sayFixed(occasion, tooLong ? "tooLong" : "unreadable");
}

async function route(occasion: Occasion): Promise<Respond> {
  switch (occasion.batch.first.kind) {
    case "press":
      return routePress(occasion);
    case "command":
      return routeCommand(occasion);
    case "message":
    case "correction":
      return routeTalk(occasion);
    case "not_run":
      return throughGates(occasion, sayFixed(occasion, "notRun"), occasion.text);
    case "overflow":
      return lastResort(occasion, "tooFast");
  }
}

/** No model and no feature: a fixed line, unless intake found a worry. */
function lastResort(occasion: Occasion, reply: FixedReply): Respond {
  if (!isChild(occasion) || occasion.batch.worry.level === "none") return sayFixed(occasion, reply);
  // The words may be what keeps failing, and the inbox already holds them.
  return () => answerWorry(occasion, new Alarm(occasion), {}, reply === "broken" ? { asked: "" } : {});
}

/** Does all that can be done before the debounce is over, and changes nothing but the ledger. */
export async function prepare(ctx: Context, batch: Batch, superseded: AbortSignal): Promise<Respond> {
  const occasion = await openOccasion(ctx, batch, superseded);
  const respond = await route(occasion);
  return () =>
    respond().catch((error) => {
      if (!(error instanceof PlainError)) throw error;
      return say(occasion, error.in(occasion.language))();
    });
}

/** For a batch that keeps failing, so that it does not hold up the next. */
export async function giveUp(ctx: Context, batch: Batch): Promise<void> {
  await lastResort(await openOccasion(ctx, batch), "broken")();
}
