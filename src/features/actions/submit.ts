import { button, type Card } from "../../domain/cards.ts";
import { DAY, earlier, HOUR, later } from "../../domain/clock.ts";
import { parentsOf } from "../../domain/family.ts";
import { digest, newId } from "../../domain/ids.ts";
import type { Translated } from "../../domain/language.ts";
import { isTryOut } from "../../domain/messages.ts";
import type { Wish } from "../../domain/proposals.ts";
import { expiryFor } from "../../domain/retention.ts";
import {
  insertProposal,
  keepChoice,
  lastProposalWithKey,
  lockProposals,
  type Proposal,
} from "../../store/proposals.ts";
import { isTellingAboutHome } from "../alerts/lately.ts";
import type { Context } from "../context.ts";
import type { Claim, Request } from "../feature.ts";
import { feedbackButtons } from "../feedback/buttons.ts";
import { tell } from "../tell.ts";
import type { Ask } from "./action.ts";
import { childCard, NEWS, parentCard, proposalTopic, standingOf } from "./cards.ts";
import { actionOf } from "./catalog.ts";
import { laterChangeTo, listProposals } from "./decide.ts";
import { oneLine } from "./lists.ts";

export type Asker = Pick<Request, "person" | "family" | "language" | "address">;

const PROPOSAL_LIFE_MS = 3 * DAY;
const MOST_WAITING = 10;
const MOST_OPTIONS = 4;
const LONGEST_LABEL = 70;

const TOO_MANY: Translated = {
  en: "Your parents have lots of your requests to answer already. Let's wait for those first.",
  es: "Tus padres ya tienen muchas peticiones tuyas por responder. Esperemos primero a esas.",
  fr: "Tes parents ont déjà beaucoup de demandes de ta part. Attendons d'abord leurs réponses.",
  de: "Deine Eltern haben schon viele Anfragen von dir. Warten wir erst auf ihre Antworten.",
};

const NOT_NOW: Translated = {
  en: "That would go to your parents, so I haven't sent it. If you still want to, ask me again in half an hour.",
  es: "Eso les llegaría a tus padres, así que no lo he enviado. Si aún quieres, pídemelo otra vez en media hora.",
  fr: "Ça irait à tes parents, alors je ne l'ai pas envoyé. Si tu y tiens, redemande-moi dans une demi-heure.",
  de: "Das würde an deine Eltern gehen, darum habe ich es nicht geschickt. Frag mich in einer halben Stunde noch mal.",
};

function keyOf(wish: Wish): string {
  return digest(JSON.stringify([wish.kind, wish.childId, actionOf(wish).change]).toLowerCase());
}

/** The same wish, if it is still waiting or was asked within the hour and its outcome still stands. */
async function earlierProposal(tx: Context, familyId: string, key: string): Promise<Proposal | null> {
  const last = await lastProposalWithKey(tx.db, familyId, key);
  const now = tx.clock.now();
  if (last?.state === "waiting") return last.lapsesAt > now ? last : null;
  if (!last || last.createdAt <= earlier(now, HOUR)) return null;
  if (last.state === "declined") return last;
  return last.state === "approved" && !(await laterChangeTo(tx, last)) ? last : null;
}

/** Sends a parent a copy that will be kept up to date, in the chat where they are if they asked for it. */
export async function showProposal(
  tx: Context,
  asker: Asker,
  proposal: Proposal,
  parent = asker.person,
): Promise<void> {
  const to = parent.id === asker.person.id && !asker.address.isGroup ? asker.address : undefined;
  await tell(tx, asker.family, parent, parentCard(asker.family, proposal), { to, topic: proposalTopic(proposal) });
}

/** Puts a wish to every parent, unless it repeats an earlier one. */
export async function propose(tx: Context, asker: Asker, wish: Wish): Promise<{ proposal: Proposal; isNew: boolean }> {
  const { person, family, address } = asker;
  const key = keyOf(wish);
  await lockProposals(tx.db, family.id);
  const first = await earlierProposal(tx, family.id, key);
  // A parent may think again about what they declined; a child may not nag.
  const isSecondThought = first?.state === "declined" && person.role === "parent";
  if (first && !isSecondThought) return { proposal: first, isNew: false };

  const now = tx.clock.now();
  const proposal = await insertProposal(tx.db, {
    ...wish,
    id: newId(),
    familyId: family.id,
    askedBy: person.id,
    tryOut: isTryOut(address),
    key,
    state: "waiting",
    decidedBy: null,
    decidedAt: null,
    createdAt: now,
    lapsesAt: later(now, PROPOSAL_LIFE_MS),
    expiresAt: expiryFor(person.role, now),
  });
  for (const parent of parentsOf(family)) await showProposal(tx, asker, proposal, parent);
  return { proposal, isNew: true };
}

async function submitForChild(tx: Context, asker: Asker, wish: Wish): Promise<Card> {
  const { person, family, language, address } = asker;
  // A proposal shows parents the child's own words.
  if (person.role === "child" && (await isTellingAboutHome(tx, person))) return { text: NOT_NOW[language] };
  const waiting = (await listProposals(tx, family, "waiting")).filter(({ askedBy }) => askedBy === person.id);
  if (waiting.length >= MOST_WAITING) return { text: TOO_MANY[language] };
  const { proposal, isNew } = await propose(tx, asker, wish);
  const card = childCard(proposal, language);
  const text = proposal.state === "waiting" && !isNew ? NEWS[language].stillWaiting : card.text;
  return address.isGroup ? { text } : { ...card, text };
}

async function submitForParent(tx: Context, asker: Asker, wish: Wish): Promise<Card> {
  const { proposal, isNew } = await propose(tx, asker, wish);
  if (isNew) return { text: "Check the preview I've sent you, then press Approve." };
  await showProposal(tx, asker, proposal);
  return { text: `That has been asked already. ${standingOf(asker.family, proposal)}` };
}

/** Acts on what code made of someone's words, and gives what to say to them. */
export async function submit(tx: Context, asker: Asker, ask: Ask): Promise<Card> {
  if ("say" in ask) return { text: ask.say };
  if ("wish" in ask) return (asker.person.role === "child" ? submitForChild : submitForParent)(tx, asker, ask.wish);
  const id = newId();
  const options = ask.options.slice(0, MOST_OPTIONS);
  const wishes = options.map(({ wish }) => wish);
  await keepChoice(tx.db, { id, personId: asker.person.id, wishes, expiresAt: later(tx.clock.now(), DAY) });
  const buttons = options.map(({ label }, index) => [button(oneLine(label, LONGEST_LABEL), "meant", id, index)]);
  return { text: ask.question, buttons };
}

/** Commits a card that code wrote in answer to plain words, as a turn that can take feedback. */
export function answerByCode(
  request: Request,
  { skill, summary }: { skill: string; summary: string },
  write: (tx: Context) => Promise<Card>,
): Promise<void> {
  return request.commit(
    async (tx) => {
      const card = await write(tx);
      return { ...card, buttons: [...(card.buttons ?? []), feedbackButtons(request.id)] };
    },
    { skill, detail: { writtenBy: "fixed reply", decision: { summary } } },
  );
}

export function claimAsk(skill: string, ask: Ask): Claim {
  const note = { skill, summary: "Code read this as a request that needs a parent's approval." };
  return { respond: (request) => answerByCode(request, note, (tx) => submit(tx, request, ask)) };
}
