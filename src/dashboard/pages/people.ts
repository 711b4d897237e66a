import { html } from "hono/html";
import { type Child, childrenOf, type Person } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { isQuietTime } from "../../features/family/quiet-hours.ts";
import { childOf, giveMoreTime } from "../../features/settings/change.ts";
import { CHILD_SETTINGS, MAIN_CHILD_SETTINGS, SUBJECT_SETTINGS } from "../../features/settings/child-settings.ts";
import { historyOf, labelOf, listPairings, nameFor, type Pairing, unpair } from "../../features/settings/pairings.ts";
import { costOfRemoving, removable, removePerson } from "../../features/settings/remove.ts";
import { shownValue } from "../../features/settings/setting.ts";
import { saveFields, settingsForm } from "../fields.ts";
import type { Html, Page, Visit } from "../page.ts";
import { byline, deedButton, href, noChildren, prose, tag } from "../parts.ts";
import { archiveLink } from "./download.ts";

function describe(one: Child, language: Language): string {
  const {
    age,
    settings: { level, quietHours, subjectLevels },
  } = one;
  const bySubject = SUBJECT_SETTINGS.filter(({ key }) => key in subjectLevels).map((subject) =>
    say(language, "settings-value", { label: subject.label, value: shownValue(subject, one, language) }),
  );
  const quiet = quietHours ? [say(language, "page-child-quiet", quietHours)] : [];
  return [say(language, "page-child-age", { age }), say(language, `level-name-${level}`), ...bySubject, ...quiet].join(
    " · ",
  );
}

function removeLink(person: Person, words: Html): Html {
  return html`<a class="button no" href="${href(removal.path, { person: person.id })}">${words}</a>`;
}

function childRow({ family, language }: Visit, one: Child): Html {
  return html`<li>
    ${byline(family, one.id, one.name, describe(one, language))}
    <a class="button" href="${href(child.path, { child: one.id })}">
      ${say(language, "page-change")}<span class="unseen"> ${say(language, "settings-for", { name: one.name })}</span>
    </a>
  </li>`;
}

function adultRow({ family, parent, language }: Visit, one: Person, pairings: Pairing[]): Html {
  const name = worded(language, nameFor(one));
  const hasJoined = pairings.some(({ owner }) => owner.id === one.id);
  const waiting = hasJoined ? null : tag(say(language, "page-not-joined"), "bad");
  const remove = removeLink(one, html`${say(language, "page-remove")}<span class="unseen"> ${name}</span>`);
  return html`<li>${byline(family, one.id, name, html`${say(language, `page-role-${one.role}`)} ${waiting}`)}
    ${one.id === parent.id ? tag(say(language, "page-you")) : remove}</li>`;
}

export const people: Page = {
  path: "/settings",
  title: phrase("page-people"),
  async render(visit) {
    const { language } = visit;
    const pairings = await listPairings(visit.ctx, visit.family);
    const children = childrenOf(visit.family).map((one) => childRow(visit, one));
    const adults = visit.family.people
      .filter(({ role }) => role !== "child")
      .map((one) => adultRow(visit, one, pairings));
    const childList = html`<section class="card">
      <h2>${say(language, "page-children")}</h2><ul class="rows">${children}</ul></section>`;
    return html`${children.length > 0 ? childList : noChildren(visit)}
      <section class="card">
        <h2>${say(language, "people-adults")}</h2>
        <ul class="rows">${adults}</ul>
        <p class="quiet">${prose(visit, phrase("page-invite"))}</p>
      </section>`;
  },
};

export const child: Page = {
  path: "/settings/child",
  title: phrase("page-child-settings"),
  under: people.path,
  render(visit) {
    const { ctx, family, language, query } = visit;
    const one = childOf(family, query.child);
    const moreTime = html`<div class="card row"><p>${say(language, "page-child-quiet-now", { name: one.name })}</p>
      ${deedButton(visit, "moretime", one.id, phrase("settings-more-time"))}</div>`;
    const cards = [
      { label: one.name, settings: MAIN_CHILD_SETTINGS },
      { label: phrase("settings-subjects"), about: phrase("page-child-subjects-about"), settings: SUBJECT_SETTINGS },
    ];
    return html`${isQuietTime(family, one, ctx.clock.now()) ? moreTime : null}
      ${settingsForm(visit, cards, one)}
      <div class="buttons">${removeLink(one, html`${say(language, "people-remove", { name: one.name })}…`)}</div>`;
  },
  deeds: {
    save: {
      done: phrase("settings-saved"),
      run: (visit, fields) => saveFields(visit, CHILD_SETTINGS, childOf(visit.family, visit.query.child).id, fields),
    },
    moretime: {
      done: phrase("settings-more-time-given"),
      run: ({ ctx, parent }, { id = "" }) => giveMoreTime(ctx, parent, id),
    },
  },
};

export const removal: Page = {
  path: "/settings/remove",
  title: phrase("page-removal"),
  under: people.path,
  render(visit) {
    const person = removable(visit.family, visit.parent, visit.query.person);
    const { language } = visit;
    return html`<section class="card urgent">
      <h2>${say(language, "people-remove-question", { name: nameFor(person) })}</h2>
      <p>${worded(language, costOfRemoving(person))}</p>
      <div class="buttons">
        <a class="button primary" href="${href(people.path)}">${say(language, "page-keep")}</a>
        ${person.role === "child" ? archiveLink(person, say(language, "people-download-records")) : null}
        ${deedButton(visit, "remove", person.id, phrase("people-yes-remove"), "no")}
      </div>
    </section>`;
  },
  deeds: {
    remove: {
      done: phrase("people-removed"),
      next: people.path,
      run: ({ ctx, parent }, { id = "" }) => removePerson(ctx, parent, id),
    },
  },
};

function pairingRow(visit: Visit, pairing: Pairing): Html {
  const { family, language } = visit;
  const { id, owner, account } = pairing;
  const [name, device] = [worded(language, nameFor(owner)), labelOf(pairing, language)];
  const trouble = account?.reachable === false ? tag(say(language, "page-unreachable"), "bad") : null;
  const who = byline(family, owner.id, name, html`${device} ${trouble}<br>${historyOf(pairing, family, language)}`);
  if (id === visit.deviceId) return html`<li>${who}${tag(say(language, "page-this-page"))}</li>`;
  return html`<li>${who}<details class="confirm">
    <summary class="button">${say(language, "page-unpair")}
      <span class="unseen">${say(language, "people-pairing", { name, device })}</span></summary>
    ${deedButton(visit, "unpair", id, phrase("people-yes-unpair"), "no")}
  </details></li>`;
}

export const devices: Page = {
  path: "/settings/devices",
  title: phrase("page-devices"),
  async render(visit) {
    const { language } = visit;
    const pairings = await listPairings(visit.ctx, visit.family);
    return html`<section class="card">
      <h2>${say(language, "people-devices")}</h2>
      <ul class="rows">${pairings.map((pairing) => pairingRow(visit, pairing))}</ul>
      <p class="quiet">${say(language, "page-unpair-about")} ${say(language, "people-add-device")}</p>
      <p class="quiet">${say(language, "people-lost-device")}</p>
    </section>`;
  },
  deeds: {
    unpair: {
      done: phrase("people-unpaired"),
      run: ({ ctx, parent, deviceId }, { id = "" }) => unpair(ctx, parent, id, deviceId),
    },
  },
};
