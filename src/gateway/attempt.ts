import { HOUR, later } from "../domain/clock.ts";
import { digest } from "../domain/ids.ts";
import { storableText } from "../domain/messages.ts";
import { reserve, type Settlement, settle } from "../store/budgets.ts";
import { findCached } from "../store/cache.ts";
import { type Entry, insertEntry, type LedgerOutcome } from "../store/ledger.ts";
import { readAnswer, salvage } from "./answer.ts";
import type { Breaker } from "./breaker.ts";
import { newEntry } from "./entries.ts";
import { capInTheWay, chargesFor, meterPastThrift, metersFor } from "./meters.ts";
import { noticeAccount, noticeMeter, type Services } from "./notices.ts";
import { costOf, dearestCost, type Price, toMicros } from "./prices.ts";
import type { Prepared } from "./prompt.ts";
import { NO_USAGE, type Provider, type Reply, type Usage } from "./providers/provider.ts";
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

function outputTokens({ skill }: Call, { provider, model }: Route): number {
  return skill.envelope.maxOutputTokens + (skill.envelope.thinkingTokens ?? provider.reasoningTokens(model));
}

async function fromCache({ db, clock }: Services, call: Call, route: Route): Promise<Answer<unknown> | null> {
  const cached = await findCached(db, cacheKey(call, route), clock.now());
  const answer = cached && readAnswer(call.skill, cached.text);
  if (!answer) return null;
  const entry = entryFor(call, route, "cached", clock.now());
  await insertEntry(db, { ...entry, tokensIn: cached.tokensIn, cacheReadTokens: cached.tokensIn });
  return answer;
}

async function ask(call: Call, route: Route): Promise<Ending> {
  const { signal } = call.caller;
  if (signal?.aborted) return { outcome: "aborted", usage: NO_USAGE };
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const deadline = setTimeout(abort, route.settings.deadlineMs ?? call.skill.envelope.deadlineMs);
  signal?.addEventListener("abort", abort);
  try {
    const reply = await route.breaker.run(async () => {
      const request = {
        ...call.prompt,
        model: route.model,
        maxTokens: outputTokens(call, route),
        thinkingTokens: call.skill.envelope.thinkingTokens ?? 0,
        signal: stop.signal,
      };
      const sent = await route.provider.send(request);
      // Our own change of mind says nothing about the provider's health.
      if (sent.outcome === "timed_out") signal?.throwIfAborted();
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
  entry: Entry,
  reserved: Settlement["reserved"],
): Promise<Answer<unknown>> {
  const { skill, caller, prompt } = call;
  const started = performance.now();
  const ending = await ask(call, route);
  const latencyMs = Math.round(performance.now() - started);
  const text = storableText(("text" in ending && ending.text) || "");
  const answer = ending.outcome === "answered" ? readAnswer(skill, text) : null;
  const outcome = ending.outcome === "answered" && !answer ? "invalid" : ending.outcome;
  // With no word of what was used, assume that the provider went on to the end.
  const usage = ending.usage ?? { ...NO_USAGE, tokensIn: prompt.size.likely, tokensOut: outputTokens(call, route) };
  const { tokensIn, tokensOut, cacheRead: cacheReadTokens } = usage;
  const costMicros = costOf(route.price, usage);
  const expiresAt = later(services.clock.now(), skill.cacheMs || HOUR);
  await settle(services.db, {
    entry: { ...entry, outcome, tokensIn, tokensOut, cacheReadTokens, costMicros, latencyMs },
    reserved,
    cache: answer && {
      key: cacheKey(call, route),
      personId: caller.person.id,
      reply: { text, tokensIn },
      expiresAt,
    },
  });

  if (answer) return answer;
  if (ending.outcome === "refused") return { outcome: "refused", ...salvage(skill, text) };
  if (ending.outcome !== "aborted") {
    const cause = "cause" in ending ? ending.cause : undefined;
    services.log.warn({ skill: skill.name, model: route.model, outcome, cause }, "a model call failed");
  }
  if ("trouble" in ending && ending.trouble) await noticeAccount(services, caller, route.settings, ending.trouble);
  return { ...unavailable(WHY[ending.outcome]), ...salvage(skill, text) };
}

/** Cache, breaker, envelope, budget, and only then the provider. */
export async function attempt(services: Services, call: Call, route: Route): Promise<Answer<unknown>> {
  const { skill, caller, prompt } = call;
  const cached = await fromCache(services, call, route);
  if (cached) return cached;

  const now = services.clock.now();
  const entry = entryFor(call, route, "unfinished", now);
  async function turnAway(outcome: LedgerOutcome, why: Why): Promise<Answer<never>> {
    await insertEntry(services.db, { ...entry, outcome });
    return unavailable(why);
  }
  if (route.breaker.isOpen()) return turnAway("breaker_open", "outage");

  // A guessed price is far too high to judge one call by. The family's caps still hold it.
  const likelyCost = dearestCost(route.price, prompt.size.likely, outputTokens(call, route));
  if (!route.price.guessed && likelyCost > toMicros(skill.envelope.costCapUsd)) {
    services.log.warn({ skill: skill.name, model: route.model }, "this model is too dear for the skill's cost cap");
    return turnAway("outside_envelope", "budget");
  }

  const micros = dearestCost(route.price, prompt.size.most, outputTokens(call, route));
  if (micros === 0) return askAndSettle(services, call, route, entry, null);

  const meters = metersFor(skill, caller, now);
  const charges = chargesFor(meters, micros, route.hasCheaper);
  const { charged, readings } = await reserve(services.db, { ...entry, costMicros: micros }, charges);
  if (!charged && route.hasCheaper) return unavailable("budget");
  const telling = charged ? meterPastThrift(meters, readings) : capInTheWay(meters, readings, micros);
  if (telling) await noticeMeter(services, caller, telling, !charged);
  if (!charged) return turnAway("over_budget", "budget");
  return askAndSettle(services, call, route, entry, { meters: charges, micros });
}
