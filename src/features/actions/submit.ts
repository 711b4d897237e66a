import { button, type Card } from "../../domain/cards.ts";
import { DAY, earlier, HOUR, later } from "../../domain/clock.ts";
import { type Family, languageOf, type Person, parentsOf } from "../../domain/family.ts";
import { digest, newId } from "../../domain/ids.ts";
import { type Address, isTryOut } from "../../domain/messages.ts";
import type { Wish } from "../../domain/proposals.ts";
import { expiryFor } from "../../domain/retention.ts";
import { phrase, say, type Wording } from "../../domain/words.ts";
import { copiesOf } from "../../store/outbox.ts";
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
import { oneLine } from "../titles.ts";
import type { Ask } from "./action.ts";
import { childCard, parentCard, proposalTopic, standingOf } from "./cards.ts";
import { actionOf } from "./catalog.ts";
import { laterChangeTo, listProposals } from "./decide.ts";

export type Asker = Pick<Request, "person" | "family" | "language" | "address">;

const PROPOSAL_LIFE_MS = 3 * DAY;
const MOST_WAITING = 10;
export const MOST_OPTIONS = 8;
const LONGEST_LABEL = 70;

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
  await sendCopy(tx, asker.family, parent, proposal, to);
}

async function sendCopy(tx: Context, family: Family, parent: Person, proposal: Proposal, to?: Address): Promise<void> {
  const card = parentCard(family, proposal, languageOf(family, parent));
  await tell(tx, family, parent, card, { to, topic: proposalTopic(proposal) });
}

/** For a parent who has just paired: the requests that were put to the others before they came. */
export async function showWaiting(tx: Context, family: Family, parent: Person, to: Address): Promise<void> {
  await lockProposals(tx.db, family.id);
  for (const proposal of (await listProposals(tx, family, "waiting")).reverse()) {
    const copies = await copiesOf(tx.db, proposalTopic(proposal));
    const hasIt = copies.some(({ channel, chatId }) => channel === to.channel && chatId === to.chatId);
    if (!hasIt) await sendCopy(tx, family, parent, proposal, to);
  }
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
  if (person.role === "child" && (await isTellingAboutHome(tx, person)))
    return { text: say(language, "action-not-now") };
  const waiting = (await listProposals(tx, family, "waiting")).filter(({ askedBy }) => askedBy === person.id);
  if (waiting.length >= MOST_WAITING) return { text: say(language, "action-too-many") };
  const { proposal, isNew } = await propose(tx, asker, wish);
  const card = childCard(proposal, language);
  const text = proposal.state === "waiting" && !isNew ? say(language, "action-news-still-waiting") : card.text;
  return address.isGroup ? { text } : { ...card, text };
}

async function submitForParent(tx: Context, asker: Asker, wish: Wish): Promise<Card> {
  const { proposal, isNew } = await propose(tx, asker, wish);
  if (isNew) return { text: say(asker.language, "action-check-preview") };
  await showProposal(tx, asker, proposal);
  return { text: say(asker.language, "action-already-asked", { standing: standingOf(asker.family, proposal) }) };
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
  { skill, summary }: { skill: string; summary: Wording },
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
  const note = { skill, summary: phrase("action-decided-by-code") };
  return { respond: (request) => answerByCode(request, note, (tx) => submit(tx, request, ask)) };
}
