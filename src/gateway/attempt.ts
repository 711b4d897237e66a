import { HOUR, later } from "../domain/clock.ts";
import { digest } from "../domain/ids.ts";
import { storableText } from "../domain/messages.ts";
import { reserve, type Settlement, settle } from "../store/budgets.ts";
import { type CachedReply, findCached } from "../store/cache.ts";
import { type Entry, insertEntry, type LedgerOutcome } from "../store/ledger.ts";
import { readAnswer, salvage } from "./answer.ts";
import type { Breaker } from "./breaker.ts";
import { newEntry } from "./entries.ts";
import type { LeftRunning } from "./left-running.ts";
import { capInTheWay, chargesFor, meterPastThrift, metersFor } from "./meters.ts";
import { noticeMeter, noticeTrouble, type Services } from "./notices.ts";
import type { Pace } from "./pace.ts";
import { costOf, dearestCost, type Price, toMicros } from "./prices.ts";
import type { Prepared } from "./prompt.ts";
import { NO_USAGE, type Provider, type Reply, type Usage } from "./providers/provider.ts";
import { type FittedRequest, requestFor } from "./request.ts";
import type { ProviderSettings } from "./settings.ts";
import type { Answer, AnySkill, Caller, Why } from "./skill.ts";

export interface Call {
  skill: AnySkill;
  caller: Caller;
  prompt: Prepared;
  /** Calls share a cached answer only if they share this. */
  cacheScope: string;
}

/** One model on one provider. */
export interface Route {
  settings: ProviderSettings;
  provider: Provider;
  breaker: Breaker;
  pace: Pace;
  leftRunning: LeftRunning;
  model: string;
  price: Price;
  /** The same provider has a cheaper model to fall back on. */
  hasCheaper: boolean;
}

type Ending = Reply | { outcome: "aborted" | "breaker_open"; usage: Usage | null };

export function unavailable(why: Why): Answer<never> & { outcome: "unavailable" } {
  return { outcome: "unavailable", why };
}

export function entryFor(
  call: Call,
  route: Pick<Route, "settings" | "model">,
  outcome: LedgerOutcome,
  now: Date,
): Entry {
  return newEntry(call.caller, now, {
    skill: call.skill.name,
    provider: route.settings.name,
    model: route.model,
    outcome,
    idempotencyKey: `${call.caller.messageId}:${call.skill.name}:${call.prompt.hash.slice(0, 8)}`,
    zdrConfirmed: route.settings.zeroRetention,
  });
}

function cacheKey({ prompt, cacheScope }: Call, { settings, model }: Route): string {
  return digest([prompt.hash, settings.name, model, cacheScope].join(" "));
}

async function fromCache(
  { db, clock }: Services,
  call: Call,
  route: Route,
  cached: CachedReply | null,
): Promise<Answer<unknown> | null> {
  const answer = cached && readAnswer(call.skill, cached.text);
  if (!answer) return null;
  const entry = entryFor(call, route, "cached", clock.now());
  await insertEntry(db, { ...entry, tokensIn: cached.tokensIn, cacheReadTokens: cached.tokensIn });
  return answer;
}

async function ask({ skill, caller: { signal } }: Call, route: Route, request: FittedRequest): Promise<Ending> {
  if (signal?.aborted) return { outcome: "aborted", usage: NO_USAGE };
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const job = `${route.model} ${skill.name}`;
  const usualMs = skill.envelope.deadlineMs;
  const fittedMs = request.traits.isHome ? route.pace.deadlineMs(job, usualMs) : usualMs;
  const deadline = setTimeout(abort, route.settings.deadlineMs ?? fittedMs);
  signal?.addEventListener("abort", abort);
  try {
    const reply = await route.breaker.run(async () => {
      const started = performance.now();
      const sent = await route.provider.send({ ...request, signal: stop.signal });
      // Our own change of mind says nothing about the provider's health.
      if (sent.outcome === "timed_out") signal?.throwIfAborted();
      if (sent.outcome !== "outage") route.pace.note(job, performance.now() - started);
      return sent;
    });
    return reply ?? { outcome: "breaker_open", usage: NO_USAGE };
  } catch (error) {
    if (signal?.aborted) return { outcome: "aborted", usage: null };
    throw error;
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", abort);
  }
}

const WHY: Record<Exclude<Ending["outcome"], "refused">, Why> = {
  answered: "invalid",
  invalid: "invalid",
  outage: "outage",
  timed_out: "outage",
  breaker_open: "outage",
  aborted: "aborted",
};

async function askAndSettle(
  services: Services,
  call: Call,
  route: Route,
  request: FittedRequest,
  entry: Entry,
  reserved: Settlement["reserved"],
): Promise<Answer<unknown>> {
  const { skill, caller } = call;
  const started = performance.now();
  const ending = await ask(call, route, request);
  const latencyMs = Math.round(performance.now() - started);
  const text = storableText(("text" in ending && ending.text) || "");
  const answer = ending.outcome === "answered" ? readAnswer(skill, text) : null;
  const outcome = ending.outcome === "answered" && !answer ? "invalid" : ending.outcome;
  // With no word of what was used, assume that the provider went on to the end.
  const usage = ending.usage ?? { ...NO_USAGE, tokensIn: request.size.likely, tokensOut: request.maxTokens };
  const { tokensIn, tokensOut, cacheRead: cacheReadTokens } = usage;
  const costMicros = costOf(route.price, usage);
  const expiresAt = later(services.clock.now(), skill.cacheMs || HOUR);
  await settle(services.db, {
    entry: { ...entry, outcome, tokensIn, tokensOut, cacheReadTokens, costMicros, latencyMs },
    reserved,
    cache: answer && {
      key: cacheKey(call, route),
      reply: { text, tokensIn },
      expiresAt,
    },
  });

  if (answer) return answer;
  if (ending.outcome === "refused") return { outcome: "refused", ...salvage(skill, text) };
  if (ending.outcome !== "aborted") {
    const { cause, reason } = "cause" in ending ? ending : {};
    services.log.warn({ skill: skill.name, model: route.model, outcome, cause, reason }, "a model call failed");
  }
  if ("trouble" in ending && ending.trouble) await noticeTrouble(services, caller, route.settings, ending.trouble);
  return { ...unavailable(WHY[ending.outcome]), ...salvage(skill, text) };
}

/** Cache, breaker, envelope, budget, and only then the provider. */
export async function attempt(services: Services, call: Call, route: Route): Promise<Answer<unknown>> {
  const { skill, caller, prompt } = call;
  const { db } = services;
  const key = cacheKey(call, route);
  await route.leftRunning.twinOf(key, caller.signal);
  const now = services.clock.now();
  // A call that is paid for looks in the cache as it reserves its cost.
  const willReserve = route.price.input + route.price.output > 0 && !route.breaker.isOpen();
  const known = willReserve ? null : await fromCache(services, call, route, await findCached(db, key, now));
  if (known) return known;

  const entry = entryFor(call, route, "unfinished", now);
  async function turnAway(outcome: LedgerOutcome, why: Why): Promise<Answer<never>> {
    await insertEntry(db, { ...entry, outcome });
    return unavailable(why);
  }
  if (route.breaker.isOpen()) return turnAway("breaker_open", "outage");

  const traits = await route.provider.traits(route.model, caller.signal);
  const request = requestFor(prompt, skill.envelope, route.model, traits);
  if (!request) {
    services.log.warn({ skill: skill.name, model: route.model }, "the task is too long for this model's context");
    await noticeTrouble(services, caller, route.settings, "context");
    return turnAway("outside_envelope", "invalid");
  }

  // A guessed price is far too high to judge one call by. The family's caps still hold it.
  const likelyCost = dearestCost(route.price, request.size.likely, request.maxTokens);
  if (!route.price.guessed && likelyCost > toMicros(skill.envelope.costCapUsd)) {
    services.log.warn({ skill: skill.name, model: route.model }, "this model is too dear for the skill's cost cap");
    return turnAway("outside_envelope", "budget");
  }

  const micros = dearestCost(route.price, request.size.most, request.maxTokens);
  if (micros === 0) return askAndSettle(services, call, route, request, entry, null);

  const meters = metersFor(skill, caller, now);
  const charges = chargesFor(meters, micros, route.hasCheaper);
  const costed = { ...entry, costMicros: micros };
  const first = await reserve(db, costed, charges, key);
  const cached = await fromCache(services, call, route, first.cached);
  if (cached) return cached;
  // What an earlier release cached may no longer be readable.
  const { charged, readings } = first.cached ? await reserve(db, costed, charges, null) : first;
  if (!charged && route.hasCheaper) return unavailable("budget");
  const telling = charged ? meterPastThrift(meters, readings) : capInTheWay(meters, readings, micros);
  if (telling) await noticeMeter(services, caller, telling, !charged);
  if (!charged) return turnAway("over_budget", "budget");
  const reserved = { meters: charges, micros };
  // A family's own computer is freed by hanging up, and a call that has not left yet costs nothing.
  const mayHangUp = request.traits.isHome || caller.signal?.aborted;
  if (mayHangUp) return askAndSettle(services, call, route, request, entry, reserved);
  const toTheEnd = { ...call, caller: { ...caller, signal: undefined } };
  const asking = askAndSettle(services, toTheEnd, route, request, entry, reserved);
  return (await route.leftRunning.waitFor(key, asking, caller.signal)) ?? unavailable("aborted");
}
