import { DAY, earlier } from "../../domain/clock.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { ProposedAction } from "../../domain/proposals.ts";
import type { TopicLabel } from "../../domain/refusals.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { type Phrase, phrase, say } from "../../domain/words.ts";
import type { ToolCall } from "../../gateway/skill.ts";
import { isRefused } from "../../safety/refusals.ts";
import { screenTopic } from "../../safety/topics.ts";
import { advise } from "../../skills/advise.ts";
import { vet } from "../../skills/vet.ts";
import { problemsSince } from "../../store/problems.ts";
import { sittingSoFar } from "../../store/turns.ts";
import { says } from "../../tutor/hearing.ts";
import { upcomingFor } from "../calendar/agenda.ts";
import { tidyProse } from "../drafts.ts";
import type { Asking, Request } from "../feature.ts";
import { describeProgress, progressOf } from "../progress/progress.ts";
import { describeTest } from "../test-plans/readiness.ts";
import { DAYS_AHEAD, testsAhead } from "../test-plans/tests.ts";
import { writingFacts } from "./writing.ts";

const ADULT_AGE = 18;
const DAYS_BACK = 14;
const TURNS_REMEMBERED = 4;
const LONGEST_REMEMBERED = 1200;

/** A model's reply that passed the filter, or why there is none. */
export type Advice =
  { text: string; proposed: ProposedAction | null } | { why: Phrase; blocked?: TurnDetail["blocked"] };

type Objection = Omit<NonNullable<TurnDetail["blocked"]>[number], "draft">;

export async function progressText({ ctx, family, text }: Asking, child: Child, language: Language): Promise<string> {
  const progress = await progressOf(ctx, child, earlier(ctx.clock.now(), DAYS_BACK * DAY));
  const tests = (await testsAhead(ctx, family, child)).map(
    (test) => `${test.title}: ${describeTest(test, child.age, progress.standings, language)}`,
  );
  const work = describeProgress(child, progress, DAYS_BACK, { language, country: family.settings.country });
  if (!says(text, "heard-test-ready") || !says(text, "heard-school-test")) return [work, ...tests].join("\n");
  const { name } = child;
  const answers =
    tests.length > 0
      ? tests.map((test) => `${name}, ${test}`)
      : [say(language, "test-none", { name, days: DAYS_AHEAD })];
  return [...answers, work].join("\n");
}

/** The topic gate, for what a parent writes and for what they would read. Null when it lets the words through. */
export function refusalOf({ family }: Request, text: string): TopicLabel | null {
  const label = screenTopic({ age: ADULT_AGE, inQuiz: false, text });
  // Redaction hides what a parent says of their own family, so that is no reason to turn them away.
  return label.category !== "identity_share" && isRefused(label, family.settings.thresholds.teen) ? label : null;
}

async function factsFor(request: Request): Promise<string> {
  const { ctx, family } = request;
  const now = ctx.clock.now();
  const facts = childrenOf(family).map(async (child) => {
    const lines = [
      `${child.name} is ${child.age}.`,
      await progressText(request, child, "en"),
      writingFacts(await problemsSince(ctx.db, [child.id], earlier(now, DAYS_BACK * DAY)), now),
      await upcomingFor(ctx, family, child),
    ];
    return lines.filter(Boolean).join("\n").trim();
  });
  return (await Promise.all(facts)).join("\n\n");
}

function proposalIn({ caller: { redactor } }: Request, [call]: ToolCall[]): ProposedAction | null {
  const { data } = ProposedAction.safeParse(call?.input);
  if (!data || data.kind === "portfolio" || data.kind === "unlock_problem") return null;
  const [title = "", when = "", reward = ""] = [data.title, data.when, data.reward].map((text) =>
    redactor.restore(text),
  );
  return { kind: data.kind, title, when, reward };
}

/** Code and then a second model read the reply for each kind of refusal. No verdict is an objection too. */
async function objectionTo(request: Request, draft: string, worried: boolean): Promise<Objection | null> {
  const category = refusalOf(request, draft)?.category;
  // Advice about a child who hurts themselves has to use the words, so there the second model alone judges.
  if (category && !(worried && category === "self_harm")) return { reason: category, fault: false };
  const verdict = await request.ctx.models.call(vet, { draft }, request.caller);
  if (verdict.outcome !== "answered") return { reason: verdict.outcome, fault: verdict.outcome === "unavailable" };
  return verdict.output.unsuitable === "none" ? null : { reason: verdict.output.unsuitable, fault: false };
}

export async function askModel(request: Request, worried: boolean): Promise<Advice> {
  const { ctx, person, caller, text: message } = request;
  if (!ctx.models.hasModel) return { why: phrase("parent-chat-no-model") };
  const { conversationId, sessionId } = caller;
  const turns = await sittingSoFar(
    ctx.db,
    { personId: person.id, conversationId, sessionId },
    earlier(ctx.clock.now(), DAY),
    TURNS_REMEMBERED,
  );
  const clip = (words: string): string => words.slice(0, LONGEST_REMEMBERED).toWellFormed();
  const history = turns.map((turn) => ({ asked: clip(turn.asked), reply: clip(turn.reply) }));
  const facts = await factsFor(request);
  const about = request.about && clip(request.about.text);
  const answer = await ctx.models.call(advise, { facts, history, about, message, worried }, caller);
  if (answer.outcome === "refused") return { why: phrase("parent-chat-declined") };
  if (answer.outcome === "unavailable") {
    return { why: phrase(answer.why === "budget" ? "parent-chat-budget-spent" : "parent-chat-unreachable") };
  }
  const proposed = proposalIn(request, answer.toolCalls);
  if (proposed && answer.output.reply.trim() === "") return { text: "", proposed };
  const { text, fault } = tidyProse(request, answer.output.reply, [facts, about ?? "", message]);
  const objection = fault ? { reason: fault, fault: false } : await objectionTo(request, text, worried);
  if (!objection) return { text, proposed };
  const why = phrase(objection.fault ? "parent-chat-unchecked" : "parent-chat-blocked");
  return { why, blocked: [{ draft: text, ...objection }] };
}
