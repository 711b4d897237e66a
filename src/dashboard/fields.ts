import { html } from "hono/html";
import { PlainError } from "../domain/errors.ts";
import { transact } from "../features/context.ts";
import { changeSetting } from "../features/settings/change.ts";
import { type Setting, shownValue } from "../features/settings/setting.ts";
import type { Fields, Html, Visit } from "./page.ts";
import { form, hidden } from "./parts.ts";

/** Beside each field goes the value that it was drawn with, so that saving never undoes what another parent changed. */
const DRAWN = "was_";

function drawnValue<Owner>(setting: Setting<Owner>, owner: Owner): string {
  const isWords = setting.example !== undefined && Number.isNaN(Number(setting.current(owner)));
  return isWords ? shownValue(setting, owner) : setting.current(owner);
}

function control<Owner>({ key, choices, example, about }: Setting<Owner>, value: string): Html {
  const described = about ? html` aria-describedby="${key}-about"` : null;
  if (example !== undefined) {
    const suggestions = choices.map(({ value: one, label }) => (Number.isNaN(Number(one)) ? label : one));
    return html`<input id="${key}" name="${key}" value="${value}" list="${key}-choices"
      maxlength="60" required autocomplete="off" spellcheck="false"${described}>
      <datalist id="${key}-choices">${suggestions.map((one) => html`<option value="${one}"></option>`)}</datalist>`;
  }
  const all = choices.some((one) => one.value === value) ? choices : [{ value, label: value }, ...choices];
  const options = all.map(
    (one) => html`<option value="${one.value}"${one.value === value ? " selected" : ""}>${one.label}</option>`,
  );
  return html`<select id="${key}" name="${key}"${described}>${options}</select>`;
}

function field<Owner>({ typed }: Visit, setting: Setting<Owner>, owner: Owner): Html {
  const { key, label, about, example } = setting;
  const value = drawnValue(setting, owner);
  const note = example && about ? `${about} For example: ${example}.` : about;
  return html`<div class="field">
    <label for="${key}">${label}</label>
    ${control(setting, typed[key] ?? value)}${hidden({ [DRAWN + key]: typed[DRAWN + key] ?? value })}
    ${note ? html`<small id="${key}-about">${note}</small>` : null}
  </div>`;
}

export function settingsForm<Owner>(
  visit: Visit,
  { label, about, settings }: { label: string; about: string; settings: Setting<Owner>[] },
  owner: Owner,
): Html {
  const content = html`<h2>${label}</h2>
    ${about ? html`<p class="quiet">${about}</p>` : null}
    ${settings.map((setting) => field(visit, setting, owner))}
    <button class="button primary">Save<span class="unseen"> ${label}</span></button>`;
  return form(visit, "save", content, "card");
}

/** Saves every field that was changed, or none of them. */
export function saveFields<Owner>(
  { ctx, parent }: Visit,
  settings: Setting<Owner>[],
  childId: string | null,
  fields: Fields,
): Promise<void> {
  return transact(ctx, async (tx) => {
    for (const { key, label } of settings) {
      const value = fields[key];
      if (value === undefined || value === fields[DRAWN + key]) continue;
      await changeSetting(tx, parent, { childId, key, value }).catch((error) => {
        throw error instanceof PlainError ? new PlainError(`Not saved. ${label}: ${error.message}`) : error;
      });
    }
  });
}
