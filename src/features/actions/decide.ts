import { PlainError } from "../../domain/errors.ts";
import { type Family, languageOf, type Person, parentsOf } from "../../domain/family.ts";
import { privateChat } from "../../domain/messages.ts";
import type { ProposalState } from "../../domain/proposals.ts";
import { expiryFor } from "../../domain/retention.ts";
import { playedBy, standInFor } from "../../domain/stand-ins.ts";
import { phrase, type Wording } from "../../domain/words.ts";
import { findFamily, findMembership } from "../../store/families.ts";
import {
  findProposal,
  lockProposals,
  overdueProposals,
  type Proposal,
  proposalsIn,
  recordOutcome,
} from "../../store/proposals.ts";
import { addEvent } from "../calendar/actions.ts";
import { type Context, transact } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import { retell, tell } from "../tell.ts";
import { offerPlanFor } from "../test-plans/offer.ts";
import type { Deed } from "./action.ts";
import { childCard, parentCard, proposalTopic } from "./cards.ts";
import { actionOf } from "./catalog.ts";

const MOST_SHOWN = 100;

/** A proposal as it stands now. `changed` is false when an earlier decision got there first. */
export interface Settled {
  proposal: Proposal;
  changed: boolean;
}

function deedFor(tx: Context, { id, familyId }: Proposal): Deed {
  return { db: tx.db, id, familyId, now: tx.clock.now() };
}

/** What has happened to an approved change since, if anything has. */
export async function laterChangeTo(tx: Context, proposal: Proposal): Promise<Wording | null> {
  const { action, change } = actionOf(proposal);
  return (await action.laterChange?.(deedFor(tx, proposal), change)) ?? null;
}

async function tellChild(tx: Context, family: Family, proposal: Proposal): Promise<void> {
  // Looked up by id, since a try-out's stand-in is not among the family's children.
  const child = proposal.childId ? (await findMembership(tx.db, proposal.childId))?.person : null;
  if (child?.role !== "child") return;
  const theyAsked = proposal.askedBy === child.id;
  const tookEffect = proposal.state === "approved" || proposal.state === "undone";
  if (!theyAsked && !tookEffect) return;
  // Only an answer that they are waiting for is worth a buzz at bedtime.
  const isAwaited = theyAsked && proposal.state !== "lapsed";
  if (!isAwaited && isQuietTime(family, child, tx.clock.now())) return;
  const to = proposal.tryOut ? privateChat("web", standInFor(playedBy(child.id))) : undefined;
  await tell(tx, family, child, childCard(proposal, languageOf(family, child)), { to });
}

async function settle(
  tx: Context,
  family: Family,
  before: Proposal,
  state: ProposalState,
  parent: Person | null,
): Promise<Settled> {
  const now = tx.clock.now();
  const isKept = state === "approved" && !actionOf(before).action.expiresWithRecords;
  const expiresAt = isKept ? null : expiryFor(before.askedBy === before.childId ? "child" : "parent", before.createdAt);
  const outcome = { state, decidedBy: parent?.id ?? null, decidedAt: now, expiresAt };
  const proposal = await recordOutcome(tx.db, before.id, outcome);
  await retell(tx, family, proposalTopic(proposal), (reader) =>
    parentCard(family, proposal, languageOf(family, reader)),
  );
  await tellChild(tx, family, proposal);
  if (state === "approved" && proposal.kind === addEvent.kind) await offerPlanFor(tx, family, proposal.id);
  return { proposal, changed: true };
}

async function takeUp(tx: Context, family: Family, parent: Person, proposalId: string): Promise<Proposal> {
  if (!parentsOf(family).some(({ id }) => id === parent.id)) throw new PlainError(phrase("action-parents-only"));
  await lockProposals(tx.db, family.id);
  const proposal = await findProposal(tx.db, family.id, proposalId);
  if (!proposal) throw new PlainError(phrase("action-not-found"));
  return proposal;
}

/** The first decision wins. Throws a `PlainError`, and leaves it waiting, if it can no longer be carried out. */
export function decideProposal(
  ctx: Context,
  family: Family,
  parent: Person,
  proposalId: string,
  decision: "approved" | "declined",
): Promise<Settled> {
  return transact(ctx, async (tx) => {
    const proposal = await takeUp(tx, family, parent, proposalId);
    if (proposal.state !== "waiting") return { proposal, changed: false };
    if (proposal.lapsesAt <= tx.clock.now()) {
      return { ...(await settle(tx, family, proposal, "lapsed", null)), changed: false };
    }
    const { action, change } = actionOf(proposal);
    if (decision === "approved") await action.execute(deedFor(tx, proposal), change);
    return settle(tx, family, proposal, decision, parent);
  });
}

/** Works however old the approval is. Throws a `PlainError` when a later change is in its way. */
export function undoProposal(ctx: Context, family: Family, parent: Person, proposalId: string): Promise<Settled> {
  return transact(ctx, async (tx) => {
    const proposal = await takeUp(tx, family, parent, proposalId);
    if (proposal.state !== "approved") return { proposal, changed: false };
    const obstacle = await laterChangeTo(tx, proposal);
    if (obstacle) throw new PlainError(phrase("action-cannot-undo", { obstacle }));
    const { action, change } = actionOf(proposal);
    await action.undo(deedFor(tx, proposal), change);
    return settle(tx, family, proposal, "undone", parent);
  });
}

export async function lapseOverdue(ctx: Context): Promise<void> {
  for (const { id, familyId } of await overdueProposals(ctx.db, ctx.clock.now())) {
    await transact(ctx, async (tx) => {
      await lockProposals(tx.db, familyId);
      const family = await findFamily(tx.db, familyId);
      const proposal = await findProposal(tx.db, familyId, id);
      if (family && proposal?.state === "waiting") await settle(tx, family, proposal, "lapsed", null);
    });
  }
}

/** The newest hundred in that state. `parentCard` puts one into words. */
export function listProposals(ctx: Context, family: Family, state: ProposalState): Promise<Proposal[]> {
  return proposalsIn(ctx.db, family.id, state, MOST_SHOWN);
}
