import { html } from "hono/html";
import { FAMILY_SETTINGS, GROUPS } from "../../features/settings/family-settings.ts";
import { saveFields, settingsForm } from "../fields.ts";
import type { Page } from "../page.ts";

function groupsPage(path: string, title: string, keys: string[]): Page {
  const groups = GROUPS.filter(({ key }) => keys.includes(key));
  return {
    path,
    title,
    render: (visit) =>
      html`<div class="columns">${groups.map((group) => settingsForm(visit, group, visit.family))}</div>`,
    deeds: { save: { done: "Saved.", run: (visit, fields) => saveFields(visit, FAMILY_SETTINGS, null, fields) } },
  };
}

export const preferences = groupsPage("/settings/general", "General", ["place", "extras"]);
export const limits = groupsPage("/settings/limits", "Limits", ["thresholds", "caps"]);
