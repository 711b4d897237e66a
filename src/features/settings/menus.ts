import { type Button, button, type Card, inRowsOf, MOST_ROWS } from "../../domain/cards.ts";
import { type Child, childrenOf, type Family, languageOf, type Person } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { type Phrase, phrase, say, type Wording, worded } from "../../domain/words.ts";
import type { Membership } from "../../store/families.ts";
import type { Context } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import { oneLine } from "../titles.ts";
import { childOf, settingIn } from "./change.ts";
import { CHILD_SETTINGS, MAIN_CHILD_SETTINGS, SUBJECT_SETTINGS } from "./child-settings.ts";
import { FAMILY_SETTINGS, GROUPS } from "./family-settings.ts";
import { findPairing, historyOf, labelOf, listPairings, nameFor } from "./pairings.ts";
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

const MOST_BUTTONS = 25;
const LONGEST_LABEL = 40;

/** A menu before it is put into a language. */
interface Menu {
  paragraphs: (Wording | undefined)[];
  buttons: { label: Wording; id: string; tone?: Button["tone"] }[];
  back?: Place;
  /** The person whom it is about. */
  about?: Person;
}

export const TOP: Place = { key: "", id: "" };

function option(label: Wording, verb: string, ...args: string[]): Menu["buttons"][number] {
  return { ...button("", verb, ...args), label };
}

function open(label: Wording, key = "", id = ""): Menu["buttons"][number] {
  return option(label, "settings", key, id);
}

/** Two to a row while they fit, since a phone cuts labels short. */
function draw({ paragraphs, buttons, back, about }: Menu, language: Language): Card {
  const options = [
    ...buttons.slice(0, MOST_BUTTONS - 1),
    ...(back ? [open(phrase("settings-back"), back.key, back.id)] : []),
  ];
  const all = options.map((one) => ({ ...one, label: oneLine(worded(language, one.label), LONGEST_LABEL) }));
  const rows = inRowsOf(all, Math.max(2, Math.ceil(all.length / MOST_ROWS)));
  const text = paragraphs.flatMap((one) => (one ? [worded(language, one)] : [])).join("\n\n");
  return { text, buttons: rows, ...(about && { concerns: [about.id] }) };
}

function summary<Owner>(settings: Setting<Owner>[], owner: Owner, language: Language): string {
  return settings
    .map((one) => say(language, "settings-value", { label: one.label, value: shownValue(one, owner, language) }))
    .join("\n");
}

function openers<Owner>(settings: Setting<Owner>[], id = ""): Menu["buttons"] {
  return settings.map(({ label, key }) => open(label, key, id));
}

async function topMenu(ctx: Context, family: Family, language: Language): Promise<Menu> {
  const warnings = (await warningsFor(ctx, family)).map(({ text }) => `⚠️ ${worded(language, text)}`);
  const buttons = [
    ...childrenOf(family).map(({ name, id }) => open(name, "", id)),
    ...GROUPS.map(({ label, key }) => open(label, key)),
    open(phrase("people-devices"), "devices"),
    open(phrase("people-adults"), "adults"),
  ];
  return { paragraphs: [phrase("settings-top"), ...warnings], buttons };
}

function childMenu(ctx: Context, family: Family, child: Child, language: Language): Menu {
  const { id, name } = child;
  const isQuiet = isQuietTime(family, child, ctx.clock.now());
  const buttons = [
    ...openers(MAIN_CHILD_SETTINGS, id),
    open(phrase("settings-subjects"), "subjects", id),
    ...(isQuiet ? [option(phrase("settings-more-time"), "moretime", id)] : []),
    open(phrase("people-remove", { name }), "remove", id),
  ];
  const paragraphs = [phrase("settings-for", { name }), summary(MAIN_CHILD_SETTINGS, child, language)];
  return { paragraphs, buttons, back: TOP };
}

function choiceMenu<Owner>(setting: Setting<Owner>, owner: Owner, child: Child | null, language: Language): Menu {
  const { key, example, choices, about } = setting;
  const id = child?.id ?? "";
  const buttons = choices.map(({ value, label }) =>
    option(value === setting.current(owner) ? `✓ ${label(language)}` : label(language), "set", key, id, value),
  );
  const label = child ? phrase("settings-label-for", { label: setting.label, name: child.name }) : setting.label;
  const heading = phrase("settings-value", { label, value: shownValue(setting, owner, language) });
  const typed = [
    "/settings",
    worded(language, setting.label).toLowerCase(),
    child?.name,
    worded(language, example ?? ""),
  ];
  const typeYourOwn = example && `${say(language, "settings-type-your-own")}\n${typed.filter(Boolean).join(" ")}`;
  return { paragraphs: [heading, about, typeYourOwn], buttons, back: placeAbove({ key, id }) };
}

/** The menu that lists a setting. */
export function placeAbove({ key, id }: Place): Place {
  if (id) return { key: SUBJECT_SETTINGS.some((one) => one.key === key) ? "subjects" : "", id };
  return { key: GROUPS.find(({ settings }) => settings.some((one) => one.key === key))?.key ?? "", id };
}

function menuForChild(ctx: Context, family: Family, child: Child, key: string, language: Language): Menu {
  if (key === "") return childMenu(ctx, family, child, language);
  if (key !== "subjects") return choiceMenu(settingIn(CHILD_SETTINGS, key), child, child, language);
  const heading = phrase("settings-subjects-for", {
    name: child.name,
    level: phrase(`level-name-${child.settings.level}`),
  });
  return {
    paragraphs: [heading, summary(SUBJECT_SETTINGS, child, language)],
    buttons: openers(SUBJECT_SETTINGS, child.id),
    back: { key: "", id: child.id },
  };
}

function menuForFamily(member: Membership, key: string, language: Language): Menu {
  const group = GROUPS.find((one) => one.key === key);
  if (group) {
    const { label, settings, about } = group;
    return { paragraphs: [label, summary(settings, member, language), about], buttons: openers(settings), back: TOP };
  }
  const setting = settingIn(FAMILY_SETTINGS, key);
  const shared = GROUPS.find(({ settings }) => settings.includes(setting))?.about;
  return choiceMenu({ ...setting, about: setting.about ?? shared }, member, null, language);
}

async function devicesMenu(ctx: Context, family: Family, language: Language): Promise<Menu> {
  const pairings = await listPairings(ctx, family);
  const lines = pairings.map((one, index) => {
    const owner = worded(language, nameFor(one.owner));
    return `${index + 1}. ${owner}: ${labelOf(one, language)}. ${historyOf(one, family, language)}`.trim();
  });
  return {
    paragraphs: [phrase("people-devices"), lines.join("\n"), phrase("people-add-device"), phrase("people-lost-device")],
    buttons: pairings.map(({ id }, index) => open(phrase("people-unpair-number", { number: index + 1 }), "unpair", id)),
    back: TOP,
  };
}

async function adultsMenu(ctx: Context, { family, person }: Membership, language: Language): Promise<Menu> {
  const paired = (await listPairings(ctx, family)).map(({ owner }) => owner.id);
  const adults = family.people.filter(({ role }) => role !== "child");
  const lines = adults.map((one) => {
    const adult = phrase(`people-is-${one.role}`, { name: nameFor(one) });
    return worded(language, paired.includes(one.id) ? adult : phrase("people-not-paired", { adult }));
  });
  const others = adults.filter(({ id }) => id !== person.id);
  return {
    paragraphs: [phrase("people-adults"), lines.join("\n"), phrase("people-invite-adult")],
    buttons: others.map((one) => open(phrase("people-remove", { name: nameFor(one) }), "remove", one.id)),
    back: TOP,
  };
}

async function unpairMenu(ctx: Context, family: Family, id: string, language: Language): Promise<Menu> {
  const found = await findPairing(ctx, family, id);
  const pairing = phrase("people-pairing", { name: nameFor(found.owner), device: labelOf(found, language) });
  return {
    paragraphs: [phrase("people-unpair-question", { pairing }), historyOf(found, family, language)],
    buttons: [{ ...option(phrase("people-yes-unpair"), "unpair", id), tone: "no" }],
    back: { key: "devices", id: "" },
    about: found.owner,
  };
}

function removeMenu(person: Person): Menu {
  const { id, role } = person;
  const records = role === "child" ? [option(phrase("people-download-records"), "archive", id)] : [];
  return {
    paragraphs: [phrase("people-remove-question", { name: nameFor(person) }), costOfRemoving(person)],
    buttons: [...records, { ...option(phrase("people-yes-remove"), "remove", id), tone: "no" }],
    back: role === "child" ? { key: "", id } : { key: "adults", id: "" },
    about: person,
  };
}

async function menuFor(ctx: Context, member: Membership, { key, id }: Place, language: Language): Promise<Menu> {
  const { family, person } = member;
  switch (key) {
    case "devices":
      return devicesMenu(ctx, family, language);
    case "adults":
      return adultsMenu(ctx, member, language);
    case "unpair":
      return unpairMenu(ctx, family, id, language);
    case "remove":
      return removeMenu(removable(family, person, id));
    default: {
      if (!id) return key ? menuForFamily(member, key, language) : topMenu(ctx, family, language);
      const child = childOf(family, id);
      return { ...menuForChild(ctx, family, child, key, language), about: child };
    }
  }
}

/** `news` says what was just done. The menu is in the parent's language as `family` now has it. */
export async function menuAt(ctx: Context, family: Family, parent: Person, place: Place, news?: Phrase): Promise<Card> {
  const person = family.people.find(({ id }) => id === parent.id) ?? parent;
  const language = languageOf(family, person);
  const menu = await menuFor(ctx, { family, person }, place, language);
  return draw({ ...menu, paragraphs: [news && `✓ ${worded(language, news)}`, ...menu.paragraphs] }, language);
}
