import { type Button, button, type Card, type Panel } from "../../domain/cards.ts";
import type { Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { playedBy } from "../../domain/stand-ins.ts";
import { type Phrase, phrase, say, worded } from "../../domain/words.ts";
import type { Proposal } from "../../store/proposals.ts";
import { actionOf } from "./catalog.ts";
import { nameOf } from "./lists.ts";

export function proposalTopic({ id }: Pick<Proposal, "id">): string {
  return `proposal:${id}`;
}

export function previewOf(proposal: Proposal, language: Language): Panel {
  const { action, change } = actionOf(proposal);
  return { title: worded(language, action.heading), text: action.preview(change, language) };
}

/** Where a proposal stands, in a sentence for a parent. */
export function standingOf(family: Family, { state, decidedBy }: Proposal): Phrase {
  return phrase(`action-standing-${state}`, { parent: nameOf(family, decidedBy) ?? phrase("action-a-parent") });
}

function requestOf(family: Family, { askedBy, childId, tryOut, state }: Proposal): Phrase {
  const asker = nameOf(family, askedBy) ?? phrase("action-someone");
  const name = nameOf(family, childId);
  let request = phrase(state === "waiting" ? "action-asks" : "action-asked", { asker });
  if (name === null) request = phrase("action-for-family", { request });
  else if (askedBy !== childId) request = phrase("action-for-child", { request, name });
  return tryOut ? phrase("action-in-try-out", { request }) : request;
}

/** Approve keeps its place once pressed, so that a second tap there finds the same button and not Undo. */
function buttonsFor({ id, state }: Proposal, language: Language): Button[][] {
  if (state === "approved") {
    return [
      [button(say(language, "action-approved"), "approve", id), button(say(language, "action-undo"), "undo", id)],
    ];
  }
  if (state !== "waiting") return [];
  return [
    [
      { ...button(say(language, "action-approve"), "approve", id), tone: "yes" },
      { ...button(say(language, "action-decline"), "decline", id), tone: "no" },
    ],
  ];
}

export function parentCard(family: Family, proposal: Proposal, language: Language): Card {
  const { action, change } = actionOf(proposal);
  return {
    text: `${worded(language, requestOf(family, proposal))}. ${worded(language, standingOf(family, proposal))}`,
    panels: [previewOf(proposal, language), ...(action.detail ? [action.detail(change, language)] : [])],
    buttons: buttonsFor(proposal, language),
    concerns: [playedBy(proposal.childId ?? family.id)],
  };
}

export function childCard(proposal: Proposal, language: Language): Card {
  const { action, change } = actionOf(proposal);
  const isApproved = proposal.state === "approved";
  const nextStep = isApproved ? action.nextStep?.(change, language, proposal.id) : undefined;
  const news = isApproved && proposal.askedBy !== proposal.childId ? "arranged" : proposal.state;
  return {
    text: say(language, `action-news-${news}`),
    panels: [previewOf(proposal, language)],
    buttons: nextStep ? [[nextStep]] : [],
  };
}
