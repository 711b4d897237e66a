import { html } from "hono/html";
import { PlainError } from "../domain/errors.ts";
import type { Language } from "../domain/language.ts";
import { type Phrase, phrase, say, type Wording, worded } from "../domain/words.ts";
import { transact } from "../features/context.ts";
import { changeSetting } from "../features/settings/change.ts";
import { choice, type Setting, shownValue } from "../features/settings/setting.ts";
import type { Fields, Html, Visit } from "./page.ts";
import { form, hidden } from "./parts.ts";

/** Beside each field goes the value that it was drawn with, so that saving never undoes what another parent changed. */
const DRAWN = "was_";

function drawnValue<Owner>(setting: Setting<Owner>, owner: Owner, language: Language): string {
  const isWords = setting.example !== undefined && Number.isNaN(Number(setting.current(owner)));
  return isWords ? shownValue(setting, owner, language) : setting.current(owner);
}

function control<Owner>({ key, choices, example, about }: Setting<Owner>, value: string, language: Language): Html {
  const described = about ? html` aria-describedby="${key}-about"` : null;
  if (example !== undefined) {
    const suggestions = choices.map(({ value: one, label }) => (Number.isNaN(Number(one)) ? label(language) : one));
    return html`<input id="${key}" name="${key}" value="${value}" list="${key}-choices"
      maxlength="60" required autocomplete="off" spellcheck="false"${described}>
      <datalist id="${key}-choices">${suggestions.map((one) => html`<option value="${one}"></option>`)}</datalist>`;
  }
  const all = choices.some((one) => one.value === value) ? choices : [choice(value), ...choices];
  const options = all.map(
    (one) =>
      html`<option value="${one.value}"${one.value === value ? " selected" : ""}>${one.label(language)}</option>`,
  );
  return html`<select id="${key}" name="${key}"${described}>${options}</select>`;
}

function field<Owner>({ typed, language }: Visit, setting: Setting<Owner>, owner: Owner): Html {
  const { key, label, about, example } = setting;
  const value = drawnValue(setting, owner, language);
  const notes = [about, about && example && phrase("page-for-example", { example })];
  const note = notes.flatMap((one) => (one ? [worded(language, one)] : [])).join(" ");
  return html`<div class="field">
    <label for="${key}">${worded(language, label)}</label>
    ${control(setting, typed[key] ?? value, language)}${hidden({ [DRAWN + key]: typed[DRAWN + key] ?? value })}
    ${note ? html`<small id="${key}-about">${note}</small>` : null}
  </div>`;
}

interface SettingsCard<Owner> {
  label: Wording;
  about?: Phrase;
  settings: Setting<Owner>[];
}

/** The cards are one form, so each Save keeps the edits in all of them. */
export function settingsForm<Owner>(visit: Visit, cards: SettingsCard<Owner>[], owner: Owner): Html {
  const { language } = visit;
  const drawn = cards.map(
    ({ label, about, settings }) => html`<section class="card"><h2>${worded(language, label)}</h2>
      ${about ? html`<p class="quiet">${worded(language, about)}</p>` : null}
      ${settings.map((setting) => field(visit, setting, owner))}
      <button class="button primary">${say(language, "page-save")}<span class="unseen"> ${worded(language, label)}</span></button>
    </section>`,
  );
  return form(visit, "save", html`${drawn}`, "columns");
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
        throw error instanceof PlainError
          ? new PlainError(phrase("page-not-saved", { label, reason: error.wording }))
          : error;
      });
    }
  });
}
