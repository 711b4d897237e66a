import type { Db } from "../store/db.ts";
import { insertEntry } from "../store/ledger.ts";
import { attempt, type Call, entryFor, type Route, unavailable } from "./attempt.ts";
import { type Breaker, createBreaker } from "./breaker.ts";
import { type TurnRecord, turnEntry } from "./entries.ts";
import { LeftRunning } from "./left-running.ts";
import { noticeFault, type Services } from "./notices.ts";
import { Pace } from "./pace.ts";
import { findPrice, priceOfSitting } from "./prices.ts";
import { fitTo, mayBeSent, preambleOf, prepare } from "./prompt.ts";
import { connect } from "./providers/connect.ts";
import type { Provider } from "./providers/provider.ts";
import type { ModelSettings, ProviderSettings } from "./settings.ts";
import type { Answer, AnySkill, Caller, ModelClass, Salvage, Skill } from "./skill.ts";

/** The one way out to a provider, for the skills `S` and no others. */
export interface Gateway<S extends AnySkill> {
  hasModel: boolean;
  canTranscribe: boolean;
  /** False for a tutor model at home, where a second call would only slow the first. */
  worksSideBySide: boolean;
  /** Loads the providers' libraries, the price list and any home model now, and not during the first call. */
  load(): Promise<void>;
  /** Never rejects for a provider's fault. Never call it inside a transaction. */
  call<Name extends S["name"], Input, Output>(
    skill: Skill<Name, Input, Output>,
    input: NoInfer<Input>,
    caller: Caller,
  ): Promise<Answer<Output>>;
  /** Puts a turn in the ledger, once however often it is called. */
  recordTurn(db: Db, caller: Caller, turn: TurnRecord): Promise<void>;
}

export interface GatewayOptions<S extends AnySkill> extends Services {
  settings: ModelSettings;
  catalog: readonly S[];
}

/** A vital call from a broken reply still counts when the next provider is tried. */
function withSalvage(answer: Answer<unknown>, { toolCalls = [], partial }: Salvage): Answer<unknown> {
  if (!partial) return answer;
  const all = [...toolCalls, ...(answer.toolCalls ?? [])];
  return answer.outcome === "answered" ? { ...answer, toolCalls: all } : { partial, ...answer, toolCalls: all };
}

export function createGateway<S extends AnySkill>(options: GatewayOptions<S>): Gateway<S> {
  const { db, clock, settings, catalog } = options;
  const preambles = new Map(catalog.map((skill: AnySkill) => [skill, preambleOf(skill)]));
  const links = new Map<ProviderSettings, { provider: Promise<Provider>; breaker: Breaker; pace: Pace }>();
  const leftRunning = new LeftRunning(options.log);

  /** The provider's model for this class, then its small model if that is cheaper. */
  async function routesOn(providerSettings: ProviderSettings, modelClass: ModelClass): Promise<Route[]> {
    const link = links.get(providerSettings) ?? {
      provider: connect(providerSettings),
      breaker: createBreaker(clock),
      pace: new Pace(),
    };
    links.set(providerSettings, link);
    async function routeTo(model: string): Promise<Route> {
      const price = await findPrice(settings, providerSettings, model, clock.now());
      const provider = await link.provider;
      return { ...link, leftRunning, settings: providerSettings, provider, model, price, hasCheaper: false };
    }
    const small = await routeTo(providerSettings.smallModel);
    if (modelClass !== "tutor") return [small];
    const tutor = await routeTo(providerSettings.model);
    const hasCheaper = small.price.input + small.price.output < tutor.price.input + tutor.price.output;
    return hasCheaper ? [{ ...tutor, hasCheaper }, small] : [tutor];
  }

  async function walk(chain: ProviderSettings[], call: Call): Promise<Answer<unknown>> {
    let answer: Answer<unknown> = unavailable("no_model");
    for (const provider of chain) {
      for (const route of await routesOn(provider, call.skill.modelClass)) {
        if (call.caller.signal?.aborted) return unavailable("aborted");
        const price = call.prompt.sitting ? priceOfSitting(route.price) : route.price;
        answer = withSalvage(await attempt(options, call, { ...route, price }), answer);
        // What one provider declined is not offered to the next.
        if (answer.outcome !== "unavailable") return answer;
        if (answer.why !== "budget") break;
      }
    }
    return answer;
  }

  async function call(skill: AnySkill, input: unknown, caller: Caller): Promise<Answer<unknown>> {
    const preamble = preambles.get(skill);
    if (!preamble) throw new Error(`The skill ${skill.name} is not in the catalog`);
    const chain = settings.chains[skill.modelClass];
    const [first] = chain;
    if (!first) return unavailable("no_model");

    // A skill that wants a fresh answer every time still gets its first one back when one message is tried again.
    const cacheScope = skill.cacheMs > 0 ? (skill.cacheScope?.(input) ?? "") : caller.messageId;
    const whole = prepare(preamble, skill.prompt(input), caller);
    const fitted = fitTo(whole, skill.envelope.maxInputTokens);
    const request = { skill, caller, cacheScope, prompt: fitted ?? whole };
    if (!fitted || !mayBeSent(skill, fitted, caller)) {
      const model = skill.modelClass === "small" ? first.smallModel : first.model;
      await insertEntry(db, entryFor(request, { settings: first, model }, "outside_envelope", clock.now()));
      return unavailable("invalid");
    }
    const answer = await walk(chain, request);
    const gaveNoVerdict = skill.modelClass === "small" && answer.outcome === "unavailable" && answer.why === "invalid";
    if (gaveNoVerdict) await noticeFault(options, caller);
    return answer;
  }

  return {
    hasModel: settings.chains.small.length + settings.chains.tutor.length > 0,
    canTranscribe: settings.chains.transcription.length > 0,
    worksSideBySide: settings.chains.tutor[0]?.free === false,
    async load() {
      for (const provider of new Set(Object.values(settings.chains).flat())) {
        const routes = await routesOn(provider, "small");
        // A model that is only a fallback stays asleep, and one that is slow to wake holds nothing up.
        if (provider === settings.chains.small[0]) for (const route of routes) void route.provider.traits(route.model);
      }
    },
    // Every output has been parsed by its own skill's schema.
    call: call as Gateway<S>["call"],
    recordTurn: (trx, caller, turn) => insertEntry(trx, turnEntry(caller, turn, clock.now())),
  };
}
