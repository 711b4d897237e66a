import type { Card } from "../../domain/cards.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import { mentions } from "../../domain/mentions.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { heard, type Phrase, phrase, say, worded } from "../../domain/words.ts";
import type { WorryKind } from "../../domain/worries.ts";
import { advise } from "../../skills/advise.ts";
import { proposeFromTool } from "../actions/propose.ts";
import { childrenMeantIn } from "../actions/wording.ts";
import { type Command, type Feature, type Request, reply } from "../feature.ts";
import { feedbackButtons } from "../feedback/buttons.ts";
import { overview } from "../set-practice/menu.ts";
import { mayMeanPractice } from "../set-practice/plain-words.ts";
import { type Advice, askModel, progressText, refusalOf } from "./advice.ts";
import { concernIn, firstSteps, helplinePanel } from "./concern.ts";
import { asksForHelp, commandsMeant, describeCommands, helpFor } from "./help.ts";

const SAYS_PARENT = new RegExp(`\\b(?:${heard("heard-parent-says-so").join("|")})(?!\\p{L})`, "giu");

async function progressCard(request: Request, children: Child[]): Promise<Card> {
  const texts = await Promise.all(children.map((child) => progressText(request, child, request.language)));
  return { text: texts.join("\n\n"), concerns: children.map(({ id }) => id) };
}

async function answerFromCode(request: Request, commands: Command[], why: Phrase): Promise<Card> {
  const { family, language, text } = request;
  const named = childrenMeantIn(family, text);
  const children = named.length > 0 ? named : childrenOf(family);
  const meant = commandsMeant(text, commands);
  const asksForProgress = children.length > 0 && mentions(text, heard("heard-parent-progress"));
  if (asksForProgress && (named.length > 0 || meant.length === 0)) return progressCard(request, children);
  const isPractice = meant.every(({ name }) => name === "practice") && mayMeanPractice(text, named.length > 0);
  if (isPractice) return overview(request.ctx, request, say(language, "practice-unread"));
  if (meant.length > 0)
    return { text: `${say(language, "parent-chat-send-this")}\n${describeCommands(meant, language)}` };
  return { text: say(language, "parent-chat-can-do", { why }) };
}

async function cardFor(
  request: Request,
  commands: Command[],
  advice: Advice,
  concern: WorryKind | null,
): Promise<Card> {
  if ("text" in advice) return { text: advice.text };
  return concern
    ? { text: worded(request.language, firstSteps(concern)) }
    : answerFromCode(request, commands, advice.why);
}

async function respond(request: Request, commands: Command[]): Promise<void> {
  const { family, language, text, id } = request;
  if (text.trim() === "") return reply(request, { text: say(language, "parent-chat-words-only") });
  if (asksForHelp(text)) return reply(request, { text: helpFor("parent", commands, language) });
  const concern = concernIn(text);
  const gate = refusalOf(request, text.replace(SAYS_PARENT, ""));
  if (gate?.category && !concern) {
    const card = { text: say(language, "parent-chat-refusal"), buttons: [feedbackButtons(id)] };
    return reply(request, card, { skill: advise.name, refusal: { type: gate.category, confidence: gate.confidence } });
  }

  // A worried parent is never refused, but words that the gate stops still reach no model.
  const isStopped = gate !== null && gate.category !== "self_harm";
  const advice: Advice = isStopped ? { why: phrase("parent-chat-refusal") } : await askModel(request, concern !== null);
  const answer = await cardFor(request, commands, advice, concern);
  const proposed = "text" in advice ? advice.proposed : null;
  const detail: TurnDetail =
    "text" in advice
      ? { writtenBy: "model", toolCalls: proposed ? [{ name: "propose_action", refused: null }] : [] }
      : { writtenBy: "fixed reply", blocked: advice.blocked };
  const named = childrenMeantIn(family, `${text}\n${answer.text}`).map((child) => child.id);
  await request.commit(
    async (tx): Promise<Card> => {
      const notice = proposed && (await proposeFromTool(tx, request, proposed, null));
      return {
        text: [answer.text, notice?.text].filter(Boolean).join("\n\n"),
        panels: concern ? [helplinePanel(family, concern, language)] : (answer.panels ?? []),
        buttons: [...(notice?.buttons ?? answer.buttons ?? []), feedbackButtons(id)],
        concerns: answer.concerns ?? named,
      };
    },
    { skill: advise.name, detail },
  );
}

/** Claims every message from a parent, so it is registered last. `commands` are those that it can point them to. */
export function parentChat(commands: Command[]): Feature {
  const claim = { respond: (request: Request) => respond(request, commands) };
  return { activities: [{ roles: ["parent"], claim: async () => claim }] };
}
