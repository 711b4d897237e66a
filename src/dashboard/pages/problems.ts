import { html } from "hono/html";
import { type Problem, realAttempts } from "../../domain/problems.ts";
import { nameOf } from "../../features/actions/lists.ts";
import { openProblemsFor, settleProblem } from "../../features/parent-page/problems.ts";
import type { Html, Page, Visit } from "../page.ts";
import { byline, childFilter, chosenChildren, counted, deedButton, empty, paged, tag, when } from "../parts.ts";
import { RUNG_NAMES } from "../words.ts";

function problemCard(visit: Visit, problem: Problem): Html {
  const { id, childId, statement, rung, unlocked, openedAt } = problem;
  const help = rung ? `Help so far: ${RUNG_NAMES[rung].toLowerCase()}` : "No help yet";
  return html`<article class="card">
    <div class="row">${byline(visit.family, childId, nameOf(visit.family, childId) ?? "", when(visit, openedAt))}
      ${unlocked ? tag("Unlocked", "good") : null}</div>
    <p class="panel words" dir="auto">${statement}</p>
    <p class="quiet">${help} · ${counted(realAttempts(problem), "real try", "real tries")}</p>
    <div class="buttons">${unlocked ? null : deedButton(visit, "unlock", id, "Unlock")}
      ${deedButton(visit, "close", id, "Close")}</div>
  </article>`;
}

export const problems: Page = {
  path: "/problems",
  title: "Open problems",
  async render(visit) {
    const childIds = chosenChildren(visit).map(({ id }) => id);
    const open = (await openProblemsFor(visit.ctx, visit.family)).filter(({ childId }) => childIds.includes(childId));
    const query = { child: visit.query.child };
    const { shown, next } = paged(visit, open, problems.path, query);
    const cards = html`<p class="quiet">I keep back the answer to each of these. <b>Unlock</b> lets me explain it.
      <b>Close</b> means it's finished, so I stop guarding it.</p>
      <div class="columns">${shown.map((problem) => problemCard(visit, problem))}</div>${next}`;
    return html`${childFilter(visit, problems.path, query)}
      ${open.length > 0 ? cards : empty("No open problems", "A problem waits here until it is solved or explained, or for two weeks.")}`;
  },
  deeds: {
    unlock: {
      done: "Unlocked. I can explain that one now.",
      run: ({ ctx, family, parent }, { id = "" }) => settleProblem(ctx, family, parent, id, "unlock"),
    },
    close: {
      done: "Closed.",
      run: ({ ctx, family, parent }, { id = "" }) => settleProblem(ctx, family, parent, id, "close"),
    },
  },
};
