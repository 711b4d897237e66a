import { type Button, button, type Card, type Panel } from "../../domain/cards.ts";
import type { Family } from "../../domain/family.ts";
import type { Language, Translated } from "../../domain/language.ts";
import type { ProposalState } from "../../domain/proposals.ts";
import type { Proposal } from "../../store/proposals.ts";
import { actionOf } from "./catalog.ts";
import { nameOf } from "./lists.ts";

export const NEWS: Translated<Record<ProposalState | "stillWaiting" | "arranged", string>> = {
  en: {
    waiting: "I've asked your parents. I'll tell you what they say.",
    stillWaiting: "I've already asked your parents. I'll tell you as soon as they answer.",
    approved: "It's a yes!",
    arranged: "News from your parents:",
    declined: "It's a no this time. You could ask them about it.",
    lapsed: "Nobody answered this in time. You can ask again.",
    undone: "A parent has undone this:",
  },
  es: {
    waiting: "Se lo he preguntado a tus padres. Te aviso cuando respondan.",
    stillWaiting: "Ya se lo he preguntado a tus padres. Te aviso en cuanto respondan.",
    approved: "¡Han dicho que sí!",
    arranged: "Novedades de tus padres:",
    declined: "Esta vez es que no. Puedes hablarlo con ellos.",
    lapsed: "Nadie ha respondido a tiempo. Puedes pedirlo otra vez.",
    undone: "Tus padres han deshecho esto:",
  },
  fr: {
    waiting: "J'ai demandé à tes parents. Je te dirai ce qu'ils répondent.",
    stillWaiting: "J'ai déjà demandé à tes parents. Je te préviens dès qu'ils répondent.",
    approved: "C'est oui !",
    arranged: "Des nouvelles de tes parents :",
    declined: "C'est non cette fois. Tu peux leur en parler.",
    lapsed: "Personne n'a répondu à temps. Tu peux redemander.",
    undone: "Tes parents ont annulé ceci :",
  },
  de: {
    waiting: "Ich habe deine Eltern gefragt. Ich sage dir, was sie antworten.",
    stillWaiting: "Ich habe deine Eltern schon gefragt. Ich melde mich, sobald sie antworten.",
    approved: "Es ist ein Ja!",
    arranged: "Neues von deinen Eltern:",
    declined: "Diesmal ist es ein Nein. Du kannst mit ihnen darüber reden.",
    lapsed: "Niemand hat rechtzeitig geantwortet. Du kannst noch mal fragen.",
    undone: "Deine Eltern haben das rückgängig gemacht:",
  },
};

export function proposalTopic({ id }: Pick<Proposal, "id">): string {
  return `proposal:${id}`;
}

export function previewOf(proposal: Proposal, language: Language): Panel {
  const { action, change } = actionOf(proposal);
  return { title: action.heading[language], text: action.preview(change, language) };
}

/** Where a proposal stands, in a sentence for a parent. */
export function standingOf(family: Family, { state, decidedBy }: Proposal): string {
  const parent = nameOf(family, decidedBy) ?? "a parent";
  const standings: Record<ProposalState, string> = {
    waiting: "Nothing happens until a parent approves it.",
    approved: `Approved by ${parent}.`,
    declined: `Declined by ${parent}.`,
    lapsed: "This expired before anyone decided, so nothing was changed.",
    undone: `Undone by ${parent}.`,
  };
  return standings[state];
}

function buttonsFor({ id, state }: Proposal): Button[][] {
  if (state === "approved") return [[button("Undo", "undo", id)]];
  if (state !== "waiting") return [];
  return [
    [
      { ...button("Approve", "approve", id), tone: "yes" },
      { ...button("Decline", "decline", id), tone: "no" },
    ],
  ];
}

export function parentCard(family: Family, proposal: Proposal): Card {
  const { action, change } = actionOf(proposal);
  const { askedBy, childId, tryOut, state } = proposal;
  const asker = `${nameOf(family, askedBy) ?? "A parent"} ${state === "waiting" ? "asks" : "asked"}`;
  const forWhom = askedBy === childId ? "" : `, for ${nameOf(family, childId) ?? "the whole family"}`;
  return {
    text: `${asker}${forWhom}${tryOut ? " (in a try-out)" : ""}. ${standingOf(family, proposal)}`,
    panels: [previewOf(proposal, "en"), ...(action.detail ? [action.detail(change)] : [])],
    buttons: buttonsFor(proposal),
  };
}

export function childCard(proposal: Proposal, language: Language): Card {
  const { action, change } = actionOf(proposal);
  const isApproved = proposal.state === "approved";
  const nextStep = isApproved ? action.nextStep?.(change, language, proposal.id) : undefined;
  const news = isApproved && proposal.askedBy !== proposal.childId ? "arranged" : proposal.state;
  return { text: NEWS[language][news], panels: [previewOf(proposal, language)], buttons: nextStep ? [[nextStep]] : [] };
}
