import { type Button, button, type Card } from "../../domain/cards.ts";
import { type Child, childrenOf, type Family, type Person } from "../../domain/family.ts";
import { oneLine } from "../actions/lists.ts";
import type { Context } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import { childOf, settingIn } from "./change.ts";
import { CHILD_SETTINGS, MAIN_CHILD_SETTINGS, SUBJECT_SETTINGS } from "./child-settings.ts";
import { FAMILY_SETTINGS, GROUPS } from "./family-settings.ts";
import { findPairing, listPairings, nameFor } from "./pairings.ts";
import { costOfRemoving, removable } from "./remove.ts";
import { type Setting, shownValue } from "./setting.ts";
import { warningsFor } from "./warnings.ts";

/** Where in the menus a parent is. Both parts are empty at the top. */
export interface Place {
  /** A group, a setting, or one of the menus named in `menuAt`. */
  key: string;
  /** The child, adult or pairing that it is about. */
  id: string;
}

const MOST_ROWS = 5;
const MOST_BUTTONS = 25;
const LONGEST_LABEL = 40;

function open(label: string, key = "", id = ""): Button {
  return button(oneLine(label, LONGEST_LABEL), "settings", key, id);
}

/** Two to a row while they fit, since a phone cuts labels short. */
function menu(paragraphs: string[], buttons: Button[], back?: Button): Card {
  const all = [...buttons.slice(0, MOST_BUTTONS - 1), ...(back ? [back] : [])];
  const width = Math.max(2, Math.ceil(all.length / MOST_ROWS));
  const rows = Array.from({ length: Math.ceil(all.length / width) }, (_, row) =>
    all.slice(row * width, (row + 1) * width),
  );
  return { text: paragraphs.filter(Boolean).join("\n\n"), buttons: rows };
}

function back(key = "", id = ""): Button {
  return open("‹ Back", key, id);
}

function summary<Owner>(settings: Setting<Owner>[], owner: Owner): string {
  return settings.map((setting) => `${setting.label}: ${shownValue(setting, owner)}`).join("\n");
}

function openers<Owner>(settings: Setting<Owner>[], id = ""): Button[] {
  return settings.map(({ label, key }) => open(label, key, id));
}

async function topMenu(ctx: Context, family: Family): Promise<Card> {
  const warnings = (await warningsFor(ctx, family)).map(({ text }) => `⚠️ ${text}`);
  const buttons = [
    ...childrenOf(family).map(({ name, id }) => open(name, "", id)),
    ...GROUPS.map(({ label, key }) => open(label, key)),
    open("Accounts and devices", "devices"),
    open("Adults", "adults"),
  ];
  return menu(["Settings. What would you like to change?", ...warnings], buttons);
}

function childMenu(ctx: Context, family: Family, child: Child): Card {
  const isQuiet = isQuietTime(family, child, ctx.clock.now());
  const buttons = [
    ...openers(MAIN_CHILD_SETTINGS, child.id),
    open("Help by subject", "subjects", child.id),
    ...(isQuiet ? [button("15 more minutes", "moretime", child.id)] : []),
    open(`Remove ${child.name}`, "remove", child.id),
  ];
  return menu([`Settings for ${child.name}`, summary(MAIN_CHILD_SETTINGS, child)], buttons, back());
}

function choiceMenu<Owner>(setting: Setting<Owner>, owner: Owner, child: Child | null, about: string): Card {
  const { key, label, names, example, choices } = setting;
  const typed = ["/settings", names[0], child?.name, example].filter(Boolean).join(" ");
  const buttons = choices.map(({ value, label: words }) =>
    button(value === setting.current(owner) ? `✓ ${words}` : words, "set", key, child?.id ?? "", value),
  );
  const heading = `${label}${child ? ` for ${child.name}` : ""}: ${shownValue(setting, owner)}`;
  const { key: above, id } = placeAbove({ key, id: child?.id ?? "" });
  return menu([heading, about, example ? `Or type your own, like this:\n${typed}` : ""], buttons, back(above, id));
}

/** The menu that lists a setting. */
export function placeAbove({ key, id }: Place): Place {
  if (id) return { key: SUBJECT_SETTINGS.some((one) => one.key === key) ? "subjects" : "", id };
  return { key: GROUPS.find(({ settings }) => settings.some((one) => one.key === key))?.key ?? "", id };
}

function menuForChild(ctx: Context, family: Family, child: Child, key: string): Card {
  if (key === "") return childMenu(ctx, family, child);
  if (key === "subjects") {
    const heading = `Help by subject for ${child.name}, who is usually on ${child.settings.level}`;
    return menu([heading, summary(SUBJECT_SETTINGS, child)], openers(SUBJECT_SETTINGS, child.id), back("", child.id));
  }
  const setting = settingIn(CHILD_SETTINGS, key);
  return choiceMenu(setting, child, child, setting.about);
}

function menuForFamily(family: Family, key: string): Card {
  const group = GROUPS.find((one) => one.key === key);
  if (group) return menu([group.label, summary(group.settings, family), group.about], openers(group.settings), back());
  const setting = settingIn(FAMILY_SETTINGS, key);
  const shared = GROUPS.find(({ settings }) => settings.includes(setting))?.about ?? "";
  return choiceMenu(setting, family, null, setting.about || shared);
}

async function devicesMenu(ctx: Context, family: Family): Promise<Card> {
  const pairings = await listPairings(ctx, family);
  const lines = pairings.map(({ owner, label }, index) => `${index + 1}. ${nameFor(owner)}: ${label}`);
  const buttons = pairings.map(({ id }, index) => open(`Unpair ${index + 1}`, "unpair", id));
  return menu(["Accounts and devices", lines.join("\n"), "To add one, send /pair."], buttons, back());
}

async function adultsMenu(ctx: Context, family: Family, parent: Person): Promise<Card> {
  const paired = (await listPairings(ctx, family)).map(({ owner }) => owner.id);
  const adults = family.people.filter(({ role }) => role !== "child");
  const lines = adults.map((one) => {
    const role = one.role === "parent" ? "parent" : "trusted adult";
    return `${nameFor(one)}: ${role}${paired.includes(one.id) ? "" : ", not paired"}`;
  });
  const others = adults.filter(({ id }) => id !== parent.id);
  const buttons = others.map((one) => open(`Remove ${nameFor(one)}`, "remove", one.id));
  return menu(["Adults", lines.join("\n"), "To invite one, send /addparent or /addadult."], buttons, back());
}

export async function menuAt(ctx: Context, family: Family, parent: Person, { key, id }: Place): Promise<Card> {
  switch (key) {
    case "devices":
      return devicesMenu(ctx, family);
    case "adults":
      return adultsMenu(ctx, family, parent);
    case "unpair": {
      const { owner, label } = await findPairing(ctx, family, id);
      const question = `Unpair ${nameFor(owner)}'s ${label}? It will need a new code to come back. No chats are deleted.`;
      return menu([question], [{ ...button("Yes, unpair", "unpair", id), tone: "no" }], back("devices"));
    }
    case "remove": {
      const person = removable(family, parent, id);
      const confirm: Button = { ...button("Yes, remove", "remove", id), tone: "no" };
      const keep = person.role === "child" ? back("", id) : back("adults");
      return menu([`Remove ${nameFor(person)}?`, costOfRemoving(person)], [confirm], keep);
    }
    default:
      if (id) return menuForChild(ctx, family, childOf(family, id), key);
      return key ? menuForFamily(family, key) : topMenu(ctx, family);
  }
}
