import { html } from "hono/html";
import { DAY, earlier } from "../../domain/clock.ts";
import { type Problem, realAttempts } from "../../domain/problems.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { listProposals } from "../../features/actions/decide.ts";
import { nameOf } from "../../features/actions/lists.ts";
import { closeProblem } from "../../features/actions/problems.ts";
import { openProblemsFor, settleProblem } from "../../features/parent-page/problems.ts";
import type { Html, Page, Visit } from "../page.ts";
import { byline, childFilter, chosenChildren, deedButton, nothing, paged, tag, when } from "../parts.ts";
import { proposalCard, undo } from "./needs-you.ts";

function problemCard(visit: Visit, problem: Problem): Html {
  const { id, childId, statement, rung, unlocked, openedAt } = problem;
  const { language } = visit;
  const help = rung
    ? phrase("page-problems-help", { rung: phrase(`rung-name-${rung}`) })
    : phrase("page-problems-no-help");
  return html`<article class="card">
    <div class="row">${byline(visit.family, childId, nameOf(visit.family, childId) ?? "", when(visit, openedAt))}
      ${unlocked ? tag(say(language, "page-problems-is-unlocked"), "good") : null}</div>
    <p class="panel words" dir="auto">${statement}</p>
    <p class="quiet">${worded(language, help)} · ${say(language, "page-problems-tries", { count: realAttempts(problem) })}</p>
    <div class="buttons">${unlocked ? null : deedButton(visit, "unlock", id, phrase("page-problems-unlock"))}
      ${deedButton(visit, "close", id, phrase("page-problems-close"))}</div>
  </article>`;
}

async function closedLately(visit: Visit, childIds: string[]): Promise<Html | null> {
  const { ctx, family, language } = visit;
  const since = earlier(ctx.clock.now(), DAY);
  const closed = (await listProposals(ctx, family, "approved")).filter(
    ({ kind, childId, createdAt }) =>
      kind === closeProblem.kind && childIds.includes(childId ?? "") && createdAt > since,
  );
  if (closed.length === 0) return null;
  return html`<h2>${say(language, "page-problems-closed-lately")}</h2>
    <div class="columns">${closed.map((proposal) => proposalCard(visit, proposal))}</div>`;
}

export const problems: Page = {
  path: "/problems",
  title: phrase("page-problems"),
  async render(visit) {
    const childIds = chosenChildren(visit).map(({ id }) => id);
    const open = (await openProblemsFor(visit.ctx, visit.family)).filter(({ childId }) => childIds.includes(childId));
    const query = { child: visit.query.child };
    const { shown, next } = paged(visit, open, problems.path, query);
    const cards = html`<p class="quiet">${say(visit.language, "page-problems-about")}</p>
      <div class="columns">${shown.map((problem) => problemCard(visit, problem))}</div>${next}`;
    return html`${childFilter(visit, problems.path, query)}
      ${open.length > 0 ? cards : nothing(visit, "page-problems-none")}
      ${await closedLately(visit, childIds)}`;
  },
  deeds: {
    undo,
    unlock: {
      done: phrase("page-problems-unlocked"),
      run: ({ ctx, family, parent }, { id = "" }) => settleProblem(ctx, family, parent, id, "unlock"),
    },
    close: {
      done: phrase("page-problems-closed"),
      run: ({ ctx, family, parent }, { id = "" }) => settleProblem(ctx, family, parent, id, "close"),
    },
  },
};
