import { earlier, HOUR, later, MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Adult, Family } from "../../domain/family.ts";
import { languageOf } from "../../domain/family.ts";
import { privateChat } from "../../domain/messages.ts";
import { PROBLEM_LIFE_MS, type Problem } from "../../domain/problems.ts";
import { phrase } from "../../domain/words.ts";
import { alertsSince } from "../../store/alerts.ts";
import { openProblems } from "../../store/problems.ts";
import { problemsInView, problemsListedSince } from "../../store/transcripts.ts";
import { decideProposal } from "../actions/decide.ts";
import { childIdsOf } from "../actions/lists.ts";
import { closeProblem, unlockProblem, wishAbout } from "../actions/problems.ts";
import { propose } from "../actions/submit.ts";
import { type Context, transact } from "../context.ts";
import { usableAccounts } from "../tell.ts";

/** A little wider than the time around a worry about home in which turns are withheld. */
const AROUND_WORRY = { beforeMs: 10 * MINUTE, afterMs: HOUR };

/** A problem is kept in the child's own words, so one opened amid a worry about home needs a readable turn to vouch for it. */
export async function openProblemsFor(ctx: Context, family: Family): Promise<Problem[]> {
  const now = ctx.clock.now();
  const childIds = childIdsOf(family);
  const problems = await openProblems(ctx.db, childIds, now);
  const worries = (await alertsSince(ctx.db, childIds, earlier(now, 2 * PROBLEM_LIFE_MS))).filter(
    (one) => one.aboutHome,
  );
  const problemIds = problems.map(({ id }) => id);
  const inView = await problemsInView(ctx.db, childIds, problemIds);
  const listed = await problemsListedSince(
    ctx.db,
    worries.map(({ childId }) => childId),
    earlier(now, PROBLEM_LIFE_MS),
  );
  const isVouchedFor = ({ id }: Problem): boolean => inView.has(id) || listed.has(id);
  const isAmidWorry = ({ childId, openedAt }: Problem): boolean =>
    worries.some(
      (worry) =>
        worry.childId === childId &&
        openedAt >= earlier(worry.createdAt, AROUND_WORRY.beforeMs) &&
        openedAt <= later(worry.mentionedAt, AROUND_WORRY.afterMs),
    );
  return problems.filter((problem) => isVouchedFor(problem) || !isAmidWorry(problem)).reverse();
}

/** It goes through as an approved proposal, so the child is told and Undo is there. */
export function settleProblem(
  ctx: Context,
  family: Family,
  parent: Adult,
  problemId: string,
  how: "unlock" | "close",
): Promise<void> {
  return transact(ctx, async (tx) => {
    const problem = (await openProblemsFor(tx, family)).find(({ id }) => id === problemId);
    if (!problem) throw new PlainError(phrase("action-problem-finished"));
    if (how === "unlock" && problem.unlocked) return;
    const [account] = await usableAccounts(tx, parent);
    const address = privateChat(account?.channel ?? "web", account?.accountId ?? parent.id);
    const asker = { person: parent, family, language: languageOf(family, parent), address };
    const { proposal } = await propose(tx, asker, wishAbout(how === "close" ? closeProblem : unlockProblem, problem));
    await decideProposal(tx, family, parent, proposal.id, "approved");
  });
}
