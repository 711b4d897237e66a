import { readCommand } from "../domain/commands.ts";
import { PlainError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { ACTIVITIES, PRESSES } from "../features/all.ts";
import type { Context } from "../features/context.ts";
import { quietTimeCard } from "../features/family/more-time.ts";
import { isQuietTime } from "../features/family/quiet-hours.ts";
import type { Claim, Command, Press } from "../features/feature.ts";
import { type FixedReply, fixedReply } from "../safety/fixed-replies.ts";
import { findMembership } from "../store/families.ts";
import { wasAnsweredSince } from "../store/inbox.ts";
import { Alarm, answerWorry } from "./alert.ts";
import type { Batch } from "./batch.ts";
import { COMMANDS } from "./commands/index.ts";
import { isSecondTap } from "./double-tap.ts";
import { commit, inPrivate, type Occasion, openOccasion, requestFor } from "./record.ts";
import { takeTurn } from "./turn.ts";
import { type ChildOccasion, readCue, type Start, understand } from "./understand.ts";
import { showProgress } from "./write/thinking.ts";

/** The part of answering that changes things. It runs only once the debounce is over. */
export type Respond = () => Promise<void>;

const ADULT_LINE = "Thank you. I only send you alerts, and I'll write here if a child needs you.";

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

async function childsTurn(occasion: ChildOccasion, start: Start): Promise<Respond> {
  const mayTakeAWhile = occasion.ctx.models.hasModel && !start.command && occasion.batch.worry.level === "none";
  if (mayTakeAWhile) showProgress(occasion);
  const understanding = await understand(occasion, start);
  return () => takeTurn(occasion, understanding);
}

/** Every command and press is checked here against the sender's role as it stands now. */
function guarded(occasion: Occasion, handler: Command | Press, run: (occasion: Occasion) => Promise<void>): Respond {
  const { ctx, person, family, language } = occasion;
  if (!handler.roles.includes(person.role)) {
    ctx.log.warn({ personId: person.id, role: person.role }, "refused a command or press meant for another role");
    return sayFixed(occasion, "notForYou");
  }
  if (handler.keepsQuietHours && person.role === "child" && isQuietTime(family, person, ctx.clock.now())) {
    return () => commit(inPrivate(occasion), async () => quietTimeCard(language));
  }
  return () => run(handler.inGroups ? occasion : inPrivate(occasion));
}

async function routePress(occasion: Occasion): Promise<Respond> {
  if (await isSecondTap(occasion.ctx.db, occasion.batch.first)) return () => commit(occasion, async () => undefined);
  const [verb = "", ...args] = occasion.text.split(":");
  const cue = readCue(verb, args);
  // Pressing again while the first press is being answered is impatience, not a wish for the next rung.
  if (cue && (await wasAnsweredSince(occasion.ctx.db, occasion.batch.first)))
    return () => commit(occasion, async () => undefined);
  if (cue) return isChild(occasion) ? childsTurn(occasion, { cue }) : sayFixed(occasion, "notForYou");
  const press = PRESSES.find((one) => one.verb === verb);
  if (!press) return sayFixed(occasion, "oldButton");
  return guarded(occasion, press, (where) => press.run(requestFor(where), args));
}

async function routeCommand(occasion: Occasion): Promise<Respond> {
  const { name, args: text = "" } = readCommand(occasion.text) ?? {};
  const command = COMMANDS.find((one) => one.name === name);
  const respond = command
    ? guarded(occasion, command, (where) => command.run(requestFor({ ...where, text })))
    : sayFixed(occasion, "unknownCommand");
  // A child's own words are screened and gated wherever they are typed.
  const hasWords = (text !== "" && name !== "start") || occasion.batch.worry.level !== "none";
  if (isChild(occasion) && hasWords) return childsTurn(occasion, { command: respond });
  return occasion.text.length > LIMITS.messageCharacters ? sayFixed(occasion, "tooLong") : respond;
}

async function routeTalk(occasion: Occasion): Promise<Respond> {
  const tooLong = occasion.text.length > LIMITS.messageCharacters;
  if (isChild(occasion)) return childsTurn(occasion, { claim: tooLong ? null : await claimOf(occasion) });
  if (occasion.person.role === "adult") return say(occasion, ADULT_LINE);
  if (tooLong) return sayFixed(occasion, "tooLong");
  const claim = await claimOf(occasion);
  if (!claim) return sayFixed(occasion, "unreadable");
  return () => claim.respond(requestFor(inPrivate(occasion)), { offTopic: false });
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
    case "not_run": {
      const refusal = sayFixed(occasion, "notRun");
      return isChild(occasion) ? childsTurn(occasion, { command: refusal }) : refusal;
    }
    case "overflow":
      return lastResort(occasion, "tooFast");
  }
}

/** No model and no feature: a fixed line, unless the keyword screen found a worry. */
function lastResort(occasion: Occasion, reply: FixedReply): Respond {
  if (!isChild(occasion) || occasion.batch.worry.level === "none") return sayFixed(occasion, reply);
  // The words may be what keeps failing, and the inbox already holds them.
  return () => answerWorry(occasion, new Alarm(occasion), {}, reply === "broken" ? { asked: "" } : {});
}

async function occasionOf(ctx: Context, batch: Batch, signal?: AbortSignal): Promise<Occasion> {
  const member = await findMembership(ctx.db, batch.first.personId);
  if (!member) throw new Error("The sender has been removed");
  return openOccasion(ctx, batch, member, signal);
}

/** Does all that can be done before the debounce is over, and changes nothing but the ledger. */
export async function prepare(ctx: Context, batch: Batch, superseded: AbortSignal): Promise<Respond> {
  const occasion = await occasionOf(ctx, batch, superseded);
  const respond = await route(occasion);
  return () =>
    respond().catch((error) => {
      if (!(error instanceof PlainError)) throw error;
      return say(occasion, error.in(occasion.language))();
    });
}

/** For a batch that keeps failing, so that it does not hold up the next. */
export async function giveUp(ctx: Context, batch: Batch): Promise<void> {
  await lastResort(await occasionOf(ctx, batch), "broken")();
}
