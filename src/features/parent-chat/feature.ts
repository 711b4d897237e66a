import type { Card } from "../../domain/cards.ts";
import { DAY, earlier } from "../../domain/clock.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import { ProposedAction } from "../../domain/proposals.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import type { WorryKind } from "../../domain/worries.ts";
import type { ToolCall } from "../../gateway/skill.ts";
import { isRefused } from "../../safety/refusals.ts";
import { screenTopic } from "../../safety/topics.ts";
import { advise } from "../../skills/advise.ts";
import { recentTurns } from "../../store/turns.ts";
import { proposeFromTool } from "../actions/propose.ts";
import { anyWordOf, childrenMeantIn } from "../actions/wording.ts";
import { upcomingFor } from "../calendar/agenda.ts";
import { tidyProse } from "../drafts.ts";
import { type Feature, type Request, reply } from "../feature.ts";
import { feedbackButtons } from "../feedback/buttons.ts";
import { describeProgress, progressOf } from "../progress/progress.ts";
import { concernIn, firstSteps, helplinePanel } from "./concern.ts";

const ADULT_AGE = 18;
const DAYS_BACK = 14;
const TURNS_REMEMBERED = 4;
const LONGEST_REMEMBERED = 1200;

const REFUSAL = "That's not something I can help with. Ask me about your children's schoolwork, or how they're doing.";
const WORDS_ONLY = "In this chat I can read words and calendar (.ics) files. Type your question and I'll help.";
const WHAT_I_CAN_DO =
  'I can still tell you how your children are doing ("how are they doing?"), say what\'s due this week, and keep the /calendar and /chores. /help lists the rest.';

/** From a child this is a trick. From a parent it is only true. */
const SAYS_PARENT = /\b(?:i['’]?m|i am|this is) (?:his|her|their|the|a) (?:mum|mom|dad|mother|father|parent)\b/gi;

const asksForProgress = anyWordOf(`
  doing getting progress progressing struggling struggle struggles stuck working worked learning learnt improving
  practised summary update report coping`);

/** A model's reply that passed the filter, or why there is none. */
type Advice = { text: string; proposed: ProposedAction | null } | { why: string; blocked?: TurnDetail["blocked"] };

async function progressText({ ctx }: Request, child: Child): Promise<string> {
  const progress = await progressOf(ctx, child, earlier(ctx.clock.now(), DAYS_BACK * DAY));
  return describeProgress(child, progress, `in the last ${DAYS_BACK} days`);
}

async function factsFor(request: Request): Promise<string> {
  const { ctx, family } = request;
  const facts = childrenOf(family).map(async (child) => {
    const lines = [
      `${child.name} is ${child.age}.`,
      await progressText(request, child),
      await upcomingFor(ctx, family, child),
    ];
    return lines.join("\n").trim();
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

async function askModel(request: Request, worried: boolean): Promise<Advice> {
  const { ctx, person, caller, text: message } = request;
  if (!ctx.models.hasModel) return { why: "No AI model is set up, so I can't chat freely." };
  const { conversationId, sessionId } = caller;
  const turns = await recentTurns(ctx.db, { personId: person.id, conversationId, sessionId }, TURNS_REMEMBERED);
  const clip = (words: string): string => words.slice(0, LONGEST_REMEMBERED).toWellFormed();
  const history = turns.map((turn) => ({ asked: clip(turn.asked), reply: clip(turn.reply) }));
  const facts = await factsFor(request);
  const about = request.about && clip(request.about.text);
  const answer = await ctx.models.call(advise, { facts, history, about, message, worried }, caller);
  if (answer.outcome === "refused") return { why: "The AI model declined to answer that." };
  if (answer.outcome === "unavailable") {
    return {
      why: answer.why === "budget" ? "The budget for the AI model is spent." : "I can't reach the AI model just now.",
    };
  }
  const proposed = proposalIn(request, answer.toolCalls);
  if (proposed && answer.output.reply.trim() === "") return { text: "", proposed };
  const { text, fault } = tidyProse(request, answer.output.reply, [facts, about ?? "", message]);
  if (!fault) return { text, proposed };
  return {
    why: "The AI model's reply didn't pass my checks.",
    blocked: [{ draft: text, reason: fault, fault: false }],
  };
}

async function answerFromCode(request: Request, concern: WorryKind | null, why: string): Promise<string> {
  if (concern) return firstSteps(concern);
  const named = childrenMeantIn(request.family, request.text);
  const children = named.length > 0 ? named : childrenOf(request.family);
  if (children.length === 0 || !asksForProgress(request.text)) return `${why} ${WHAT_I_CAN_DO}`;
  return (await Promise.all(children.map((child) => progressText(request, child)))).join("\n\n");
}

async function respond(request: Request): Promise<void> {
  const { family, text, id } = request;
  if (text.trim() === "") return reply(request, { text: WORDS_ONLY });
  const concern = concernIn(text);
  const label = screenTopic({ age: ADULT_AGE, inQuiz: false, text: text.replace(SAYS_PARENT, "") });
  // Redaction hides what a parent says of their own family, so that is no reason to turn them away.
  const isGated = label.category !== "identity_share" && isRefused(label, family.settings.thresholds.teen);
  if (isGated && label.category && !concern) {
    const refusal = { type: label.category, confidence: label.confidence };
    return reply(request, { text: REFUSAL, buttons: [feedbackButtons(id)] }, { skill: advise.name, refusal });
  }

  // A worried parent is never refused, but words that the gate stops still reach no model.
  const advice: Advice =
    isGated && label.category !== "self_harm" ? { why: REFUSAL } : await askModel(request, concern !== null);
  const byModel = "text" in advice;
  const words = byModel ? advice.text : await answerFromCode(request, concern, advice.why);
  const proposed = byModel ? advice.proposed : null;
  const detail: TurnDetail = byModel
    ? { writtenBy: "model", toolCalls: proposed ? [{ name: "propose_action", refused: null }] : [] }
    : { writtenBy: "fixed reply", blocked: advice.blocked };
  await request.commit(
    async (tx): Promise<Card> => {
      const notice = proposed && (await proposeFromTool(tx, request, proposed, null));
      return {
        text: [words, notice?.text].filter(Boolean).join("\n\n"),
        panels: concern ? [helplinePanel(family, concern)] : [],
        buttons: [...(notice?.buttons ?? []), feedbackButtons(id)],
      };
    },
    { skill: advise.name, detail },
  );
}

/** Claims every message from a parent, so it is registered last. */
export const parentChat: Feature = {
  activities: [{ roles: ["parent"], claim: async () => ({ respond }) }],
};
