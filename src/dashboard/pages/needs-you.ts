import { html } from "hono/html";
import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { type Phrase, phrase, say, worded } from "../../domain/words.ts";
import { parentCard, standingOf } from "../../features/actions/cards.ts";
import { decideProposal, listProposals, type Settled, undoProposal } from "../../features/actions/decide.ts";
import { nameOf } from "../../features/actions/lists.ts";
import { alertsFor, markAlertSeen, type ShownAlert } from "../../features/parent-page/alerts.ts";
import { type Warning, warningsFor } from "../../features/settings/warnings.ts";
import { finishTodo, listTodos, todoText } from "../../features/todos/todos.ts";
import type { Proposal } from "../../store/proposals.ts";
import type { Todo } from "../../store/todos.ts";
import type { Deed, Html, Page, Visit } from "../page.ts";
import { byline, deedButton, href, nothing, paged, tag, when } from "../parts.ts";
import { devices, people } from "./people.ts";
import { preferences } from "./preferences.ts";

export async function waitingFor({
  ctx,
  family,
  parent,
}: Visit): Promise<{ alerts: ShownAlert[]; proposals: Proposal[]; todos: Todo[] }> {
  const unseen = (await alertsFor(ctx, family, parent)).filter(({ seenBy }) => seenBy === null);
  const alerts = unseen.sort((a, b) => Number(b.level === "urgent") - Number(a.level === "urgent"));
  return { alerts, proposals: await listProposals(ctx, family, "waiting"), todos: await listTodos(ctx, family) };
}

export async function countWaiting(visit: Visit): Promise<number> {
  return Object.values(await waitingFor(visit)).flat().length;
}

function warningNotice({ text, mendIn }: Warning, language: Language): Html {
  const { path } = { devices, people, place: preferences }[mendIn];
  return html`<p class="notice">${worded(language, text)}
    <a href="${href(path)}">${say(language, `page-mend-${mendIn}`)}</a></p>`;
}

export async function warningNotices({ ctx, family, language }: Visit): Promise<Html[]> {
  return (await warningsFor(ctx, family)).map((warning) => warningNotice(warning, language));
}

function alertCard(visit: Visit, alert: ShownAlert): Html {
  const { family, language } = visit;
  const name = nameOf(family, alert.childId) ?? "";
  const isUrgent = alert.level === "urgent";
  const danger = isUrgent ? say(language, "page-alert-danger") : "";
  const advice = html`<p class="quiet">${worded(language, alert.next)} ${danger}</p>
    ${deedButton(visit, "seen", alert.id, phrase("page-alert-see"), "primary")}`;
  return html`<article class="card ${isUrgent && !alert.seenBy ? "urgent" : ""}">
    <div class="row">${byline(family, alert.childId, name, when(visit, alert.saidAt))}
      <div class="tags">${alert.tryOut ? tag(say(language, "page-try-out")) : null}
        ${tag(say(language, `page-alert-${alert.level}`), isUrgent ? "bad" : "sun")}</div></div>
    <p>${say(language, "page-alert", { name, about: alert.about })}</p>
    ${alert.seenBy ? html`<p class="quiet">${say(language, "page-alert-seen-by", { name: alert.seenBy })}</p>` : advice}
  </article>`;
}

export function proposalCard(visit: Visit, proposal: Proposal): Html {
  const { family, language } = visit;
  const { id, state, childId, createdAt, decidedAt } = proposal;
  const { text, panels = [] } = parentCard(family, proposal, language);
  const whose = nameOf(family, childId) ?? say(language, "page-whole-family");
  const undoing = state === "approved" ? deedButton(visit, "undo", id, phrase("action-undo")) : null;
  const choice = html`<div class="buttons">${deedButton(visit, "approve", id, phrase("action-approve"), "yes")}
    ${deedButton(visit, "decline", id, phrase("action-decline"), "no")}</div>`;
  return html`<article class="card">
    ${byline(family, childId ?? proposal.askedBy, whose, when(visit, decidedAt ?? createdAt))}
    ${panels.map((panel) => html`<div class="panel"><small>${panel.title}</small><p class="words">${panel.text}</p></div>`)}
    <div class="row"><p class="quiet">${text}</p>${undoing}</div>
    ${state === "waiting" ? choice : null}
  </article>`;
}

function todoList(visit: Visit, todos: Todo[]): Html {
  const { family, language } = visit;
  const rows = todos.map(
    (todo) => html`<li>${byline(family, todo.childId, todoText(todo, language), when(visit, todo.createdAt))}
        ${deedButton(visit, "finish", todo.id, phrase("page-done"))}</li>`,
  );
  return html`<section class="card"><h2>${say(language, "page-todos")}</h2><ul class="rows light">${rows}</ul></section>`;
}

function proposalDeed(done: Phrase, act: (visit: Visit, id: string) => Promise<Settled>): Deed {
  return {
    done,
    async run(visit, { id = "" }) {
      const { proposal, changed } = await act(visit, id);
      if (!changed)
        throw new PlainError(phrase("action-already-settled", { standing: standingOf(visit.family, proposal) }));
    },
  };
}

export const undo = proposalDeed(phrase("page-undone"), ({ ctx, family, parent }, id) =>
  undoProposal(ctx, family, parent, id),
);

export const needsYou: Page = {
  path: "/needs-you",
  title: phrase("page-needs-you"),
  async render(visit) {
    const { alerts, proposals, todos } = await waitingFor(visit);
    const isClear = alerts.length + proposals.length + todos.length === 0;
    return html`${alerts.map((alert) => alertCard(visit, alert))}
      ${await warningNotices(visit)}
      ${proposals.length > 0 ? html`<div class="columns">${proposals.map((one) => proposalCard(visit, one))}</div>` : null}
      ${todos.length > 0 ? todoList(visit, todos) : null}
      ${isClear ? nothing(visit, "page-needs-you-none") : null}`;
  },
  deeds: {
    seen: {
      done: phrase("page-alert-seen"),
      run: ({ ctx, family, parent }, { id = "" }) => markAlertSeen(ctx, family, parent, id),
    },
    approve: proposalDeed(phrase("page-approved"), ({ ctx, family, parent }, id) =>
      decideProposal(ctx, family, parent, id, "approved"),
    ),
    decline: proposalDeed(phrase("page-declined"), ({ ctx, family, parent }, id) =>
      decideProposal(ctx, family, parent, id, "declined"),
    ),
    finish: { done: phrase("page-ticked"), run: ({ ctx, family }, { id = "" }) => finishTodo(ctx, family, id) },
  },
};

export const decided: Page = {
  path: "/decided",
  title: phrase("page-decided"),
  async render(visit) {
    const { ctx, family, parent } = visit;
    const alerts = (await alertsFor(ctx, family, parent)).filter(({ seenBy }) => seenBy !== null);
    const entries = alerts.map((alert) => ({ at: alert.saidAt, draw: () => alertCard(visit, alert) }));
    for (const state of ["approved", "declined", "undone", "lapsed"] as const) {
      for (const one of await listProposals(ctx, family, state)) {
        entries.push({ at: one.decidedAt ?? one.createdAt, draw: () => proposalCard(visit, one) });
      }
    }
    if (entries.length === 0) return nothing(visit, "page-decided-none");
    entries.sort((a, b) => b.at.getTime() - a.at.getTime());
    const { shown, next } = paged(visit, entries, decided.path);
    return html`<div class="columns">${shown.map(({ draw }) => draw())}</div>${next}`;
  },
  deeds: { undo },
};
