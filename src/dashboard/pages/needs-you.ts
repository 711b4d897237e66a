import { html } from "hono/html";
import { PlainError } from "../../domain/errors.ts";
import { phrase } from "../../domain/words.ts";
import { parentCard, standingOf } from "../../features/actions/cards.ts";
import { decideProposal, listProposals, type Settled, undoProposal } from "../../features/actions/decide.ts";
import { nameOf } from "../../features/actions/lists.ts";
import { alertsFor, markAlertSeen, type ShownAlert } from "../../features/parent-page/alerts.ts";
import { type Warning, warningsFor } from "../../features/settings/warnings.ts";
import { finishTodo, listTodos } from "../../features/todos/todos.ts";
import type { Proposal } from "../../store/proposals.ts";
import type { Todo } from "../../store/todos.ts";
import type { Deed, Html, Page, Visit } from "../page.ts";
import { byline, deedButton, empty, href, paged, tag, when } from "../parts.ts";
import { devices } from "./people.ts";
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

function warningNotice({ text, mendIn }: Warning): Html {
  const { path } = mendIn === "place" ? preferences : devices;
  return html`<p class="notice">${text}
    <a href="${href(path)}">${mendIn === "place" ? "Set your country" : "See accounts"}</a></p>`;
}

export async function warningNotices({ ctx, family }: Visit): Promise<Html[]> {
  return (await warningsFor(ctx, family)).map(warningNotice);
}

function alertCard(visit: Visit, alert: ShownAlert): Html {
  const { family } = visit;
  const name = nameOf(family, alert.childId) ?? "";
  const isUrgent = alert.level === "urgent";
  const advice = html`<p class="quiet">${alert.next}${isUrgent ? " If anyone is in danger, call your emergency number." : ""}</p>
    ${deedButton(visit, "seen", alert.id, "I've seen this", "primary")}`;
  return html`<article class="card ${isUrgent && !alert.seenBy ? "urgent" : ""}">
    <div class="row">${byline(family, alert.childId, name, when(visit, alert.saidAt))}
      <div class="tags">${alert.tryOut ? tag("Try-out") : null}
        ${isUrgent ? tag("Urgent", "bad") : tag("Worry", "sun")}</div></div>
    <p>${name} wrote something that may be about <b>${alert.about}</b>.</p>
    ${alert.seenBy ? html`<p class="quiet">Seen by ${alert.seenBy}.</p>` : advice}
  </article>`;
}

function proposalCard(visit: Visit, proposal: Proposal): Html {
  const { family } = visit;
  const { id, state, childId, createdAt, decidedAt } = proposal;
  const { text, panels = [] } = parentCard(family, proposal, "en");
  const choice = html`<div class="buttons">${deedButton(visit, "approve", id, "Approve", "yes")}
    ${deedButton(visit, "decline", id, "Decline", "no")}</div>`;
  return html`<article class="card">
    ${byline(family, childId ?? proposal.askedBy, nameOf(family, childId) ?? "The whole family", when(visit, decidedAt ?? createdAt))}
    ${panels.map((panel) => html`<div class="panel"><small>${panel.title}</small><p class="words">${panel.text}</p></div>`)}
    <div class="row"><p class="quiet">${text}</p>${state === "approved" ? deedButton(visit, "undo", id, "Undo") : null}</div>
    ${state === "waiting" ? choice : null}
  </article>`;
}

function todoList(visit: Visit, todos: Todo[]): Html {
  const rows = todos.map(
    ({ id, childId, text, createdAt }) =>
      html`<li>${byline(visit.family, childId, text, when(visit, createdAt))}
        ${deedButton(visit, "finish", id, "Done")}</li>`,
  );
  return html`<section class="card"><h2>To follow up</h2><ul class="rows light">${rows}</ul></section>`;
}

function proposalDeed(done: string, act: (visit: Visit, id: string) => Promise<Settled>): Deed {
  return {
    done,
    async run(visit, { id = "" }) {
      const { proposal, changed } = await act(visit, id);
      if (!changed)
        throw new PlainError(phrase("action-already-settled", { standing: standingOf(visit.family, proposal) }));
    },
  };
}

export const needsYou: Page = {
  path: "/needs-you",
  title: "Waiting",
  async render(visit) {
    const { alerts, proposals, todos } = await waitingFor(visit);
    const isClear = alerts.length + proposals.length + todos.length === 0;
    return html`${alerts.map((alert) => alertCard(visit, alert))}
      ${await warningNotices(visit)}
      ${proposals.length > 0 ? html`<div class="columns">${proposals.map((one) => proposalCard(visit, one))}</div>` : null}
      ${todos.length > 0 ? todoList(visit, todos) : null}
      ${isClear ? empty("Nothing needs you", "Alerts, requests to approve and things to follow up will wait here.") : null}`;
  },
  deeds: {
    seen: {
      done: "Marked as seen.",
      run: ({ ctx, family, parent }, { id = "" }) => markAlertSeen(ctx, family, parent, id),
    },
    approve: proposalDeed("Approved.", ({ ctx, family, parent }, id) =>
      decideProposal(ctx, family, parent, id, "approved"),
    ),
    decline: proposalDeed("Declined.", ({ ctx, family, parent }, id) =>
      decideProposal(ctx, family, parent, id, "declined"),
    ),
    finish: { done: "Ticked off.", run: ({ ctx, family }, { id = "" }) => finishTodo(ctx, family, id) },
  },
};

export const decided: Page = {
  path: "/decided",
  title: "Dealt with",
  async render(visit) {
    const { ctx, family, parent } = visit;
    const alerts = (await alertsFor(ctx, family, parent)).filter(({ seenBy }) => seenBy !== null);
    const entries = alerts.map((alert) => ({ at: alert.saidAt, draw: () => alertCard(visit, alert) }));
    for (const state of ["approved", "declined", "undone", "lapsed"] as const) {
      for (const one of await listProposals(ctx, family, state)) {
        entries.push({ at: one.decidedAt ?? one.createdAt, draw: () => proposalCard(visit, one) });
      }
    }
    if (entries.length === 0)
      return empty("Nothing here yet", "What you approve stays here, with a button to undo it.");
    entries.sort((a, b) => b.at.getTime() - a.at.getTime());
    const { shown, next } = paged(visit, entries, decided.path);
    return html`<div class="columns">${shown.map(({ draw }) => draw())}</div>${next}`;
  },
  deeds: { undo: proposalDeed("Undone.", ({ ctx, family, parent }, id) => undoProposal(ctx, family, parent, id)) },
};
