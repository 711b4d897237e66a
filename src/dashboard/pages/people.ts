import { html } from "hono/html";
import { type Child, childrenOf, type Person } from "../../domain/family.ts";
import { isQuietTime } from "../../features/family/quiet-hours.ts";
import { childOf, giveMoreTime } from "../../features/settings/change.ts";
import { CHILD_SETTINGS, MAIN_CHILD_SETTINGS, SUBJECT_SETTINGS } from "../../features/settings/child-settings.ts";
import { listPairings, nameFor, type Pairing, unpair } from "../../features/settings/pairings.ts";
import { costOfRemoving, removable, removePerson } from "../../features/settings/remove.ts";
import { saveFields, settingsForm } from "../fields.ts";
import type { Html, Page, Visit } from "../page.ts";
import { byline, deedButton, href, noChildren, tag } from "../parts.ts";

function describe({ age, settings: { level, quietHours } }: Child): string {
  return `Age ${age} · ${level} help${quietHours ? ` · quiet ${quietHours.from}–${quietHours.to}` : ""}`;
}

function removeLink(person: Person, words: Html): Html {
  return html`<a class="button no" href="${href(removal.path, { person: person.id })}">${words}</a>`;
}

function childRow({ family }: Visit, one: Child): Html {
  return html`<li>
    ${byline(family, one.id, one.name, describe(one))}
    <a class="button" href="${href(child.path, { child: one.id })}">
      Change<span class="unseen"> ${one.name}'s settings</span>
    </a>
  </li>`;
}

function adultRow({ family, parent }: Visit, one: Person): Html {
  const role = one.role === "parent" ? "Parent" : "Trusted adult: alerts only";
  const remove = removeLink(one, html`Remove<span class="unseen"> ${nameFor(one)}</span>`);
  return html`<li>${byline(family, one.id, nameFor(one), role)}${one.id === parent.id ? tag("You") : remove}</li>`;
}

export const people: Page = {
  path: "/settings",
  title: "People",
  render(visit) {
    const children = childrenOf(visit.family).map((one) => childRow(visit, one));
    const adults = visit.family.people.filter(({ role }) => role !== "child").map((one) => adultRow(visit, one));
    const childList = html`<section class="card"><h2>Children</h2><ul class="rows">${children}</ul></section>`;
    return html`${children.length > 0 ? childList : noChildren()}
      <section class="card">
        <h2>Adults</h2>
        <ul class="rows">${adults}</ul>
        <p class="quiet">To invite someone, send <code>/addchild</code>, <code>/addparent</code>
          or <code>/addadult</code> in the chat.</p>
      </section>`;
  },
};

export const child: Page = {
  path: "/settings/child",
  title: "A child's settings",
  under: people.path,
  render(visit) {
    const { ctx, family, query } = visit;
    const one = childOf(family, query.child);
    const moreTime = html`<div class="card row"><p>It's quiet time for ${one.name}.</p>
      ${deedButton(visit, "moretime", one.id, "15 more minutes")}</div>`;
    const subjects = {
      label: "Help by subject",
      about: "For a subject that needs more help, or less.",
      settings: SUBJECT_SETTINGS,
    };
    return html`${isQuietTime(family, one, ctx.clock.now()) ? moreTime : null}
      <div class="columns">
        ${settingsForm(visit, { label: one.name, about: "", settings: MAIN_CHILD_SETTINGS }, one)}
        ${settingsForm(visit, subjects, one)}
      </div>
      <div class="buttons">${removeLink(one, html`Remove ${one.name}…`)}</div>`;
  },
  deeds: {
    save: {
      done: "Saved.",
      run: (visit, fields) => saveFields(visit, CHILD_SETTINGS, childOf(visit.family, visit.query.child).id, fields),
    },
    moretime: {
      done: "They have 15 more minutes.",
      run: ({ ctx, parent }, { id = "" }) => giveMoreTime(ctx, parent, id),
    },
  },
};

export const removal: Page = {
  path: "/settings/remove",
  title: "Remove someone",
  under: people.path,
  render(visit) {
    const person = removable(visit.family, visit.parent, visit.query.person);
    const records = html`<a class="button" href="${href("/export.csv", { child: person.id })}">Download records</a>`;
    return html`<section class="card urgent">
      <h2>Remove ${nameFor(person)}?</h2>
      <p>${costOfRemoving(person)}</p>
      <div class="buttons">
        <a class="button primary" href="${href(people.path)}">Keep them</a>
        ${person.role === "child" ? records : null}
        ${deedButton(visit, "remove", person.id, "Yes, remove", "no")}
      </div>
    </section>`;
  },
  deeds: {
    remove: {
      done: "Removed, with all their data.",
      next: people.path,
      run: ({ ctx, parent }, { id = "" }) => removePerson(ctx, parent, id),
    },
  },
};

function pairingRow(visit: Visit, { id, owner, label, account }: Pairing): Html {
  const who = byline(
    visit.family,
    owner.id,
    nameFor(owner),
    html`${label} ${account?.reachable === false ? tag("Can't be messaged", "bad") : null}`,
  );
  if (id === visit.deviceId) return html`<li>${who}${tag("This page")}</li>`;
  return html`<li>${who}<details class="confirm">
    <summary class="button">Unpair<span class="unseen"> ${nameFor(owner)}'s ${label}</span></summary>
    ${deedButton(visit, "unpair", id, "Yes, unpair", "no")}
  </details></li>`;
}

export const devices: Page = {
  path: "/settings/devices",
  title: "Devices",
  async render(visit) {
    const pairings = await listPairings(visit.ctx, visit.family);
    return html`<section class="card">
      <h2>Accounts and devices</h2>
      <ul class="rows">${pairings.map((pairing) => pairingRow(visit, pairing))}</ul>
      <p class="quiet">Unpairing deletes no chats. To add one, send <code>/pair</code> in the chat.</p>
    </section>`;
  },
  deeds: {
    unpair: { done: "Unpaired.", run: ({ ctx, parent, deviceId }, { id = "" }) => unpair(ctx, parent, id, deviceId) },
  },
};
