import { type Phrase, phrase } from "../../domain/words.ts";
import { FAMILY_SETTINGS, GROUPS } from "../../features/settings/family-settings.ts";
import { saveFields, settingsForm } from "../fields.ts";
import type { Page } from "../page.ts";

function groupsPage(path: string, title: Phrase, keys: string[]): Page {
  const groups = GROUPS.filter(({ key }) => keys.includes(key));
  return {
    path,
    title,
    render: (visit) => settingsForm(visit, groups, { family: visit.family, person: visit.parent }),
    deeds: {
      save: {
        done: phrase("settings-saved"),
        run: (visit, fields) => saveFields(visit, FAMILY_SETTINGS, null, fields),
      },
    },
  };
}

export const preferences = groupsPage("/settings/general", phrase("page-general"), ["place", "extras"]);
export const limits = groupsPage("/settings/limits", phrase("page-limits"), ["thresholds", "caps"]);
