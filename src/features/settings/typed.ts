import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family } from "../../domain/family.ts";
import { heard, inEveryLanguage, phrase } from "../../domain/words.ts";
import { withoutChild } from "../actions/wording.ts";
import type { Change } from "./change.ts";
import { CHILD_SETTINGS } from "./child-settings.ts";
import { FAMILY_SETTINGS, GROUPS } from "./family-settings.ts";
import { clipped, type Setting } from "./setting.ts";

const LONGEST = 200;
const LEADING_FILLER = new RegExp(`^(?:(?:${heard("heard-settings-filler").join("|")}) )+`, "i");

function unpadded(text: string): string {
  return text.trim().replace(LEADING_FILLER, "");
}

/** The setting whose longest name starts the text, and the words after it. */
function named<Owner>(settings: Setting<Owner>[], text: string): { key: string; rest: string } | undefined {
  const lower = `${text.toLowerCase()} `;
  const [found] = settings
    .flatMap(({ key, label, names }) =>
      [...names, ...inEveryLanguage(label)].map((name) => ({ key, name: name.toLowerCase() })),
    )
    .filter(({ name }) => lower.startsWith(`${name} `))
    .sort((a, b) => b.name.length - a.name.length);
  return found && { key: found.key, rest: unpadded(text.slice(found.name.length)) };
}

function childIn(family: Family, text: string): { child: Child; rest: string } | undefined {
  return childrenOf(family)
    .sort((a, b) => b.name.length - a.name.length)
    .map((child) => ({ child, rest: unpadded(withoutChild(text, child)) }))
    .find(({ rest }) => rest !== text);
}

function whichChild(family: Family, key: string): PlainError {
  const names = childrenOf(family).map(({ name }) => name);
  if (names.length === 0) return new PlainError(phrase("settings-no-children"));
  return new PlainError(
    phrase("settings-which-child", { names: names.join(", "), example: `/settings ${key} ${names[0]}` }),
  );
}

/** Reads what follows /settings. With no value it asks to see the setting, and with no key, the child or the menu. */
export function readTyped(family: Family, typed: string): Change {
  const text = unpadded(
    typed
      .slice(0, LONGEST)
      .replace(/=|[:,](?=\s)/g, " ")
      .replace(/\s+/g, " "),
  );
  const group = GROUPS.find(({ key }) => key === text.toLowerCase() || key === `${text.toLowerCase()}s`);
  if (!text || group) return { childId: null, key: group?.key ?? "", value: "" };

  const leading = childIn(family, text);
  const theirs = leading && (leading.rest ? named(CHILD_SETTINGS, leading.rest) : { key: "", rest: "" });
  if (leading && theirs) return { childId: leading.child.id, key: theirs.key, value: theirs.rest };

  const [forChild, forFamily] = [named(CHILD_SETTINGS, text), named(FAMILY_SETTINGS, text)];
  const following = forChild && childIn(family, forChild.rest);
  if (forChild && following) return { childId: following.child.id, key: forChild.key, value: following.rest };
  if (forFamily) return { childId: null, key: forFamily.key, value: forFamily.rest };
  if (!forChild) {
    throw new PlainError(phrase("settings-unknown", { text: clipped(text) }));
  }
  const [only, sibling] = childrenOf(family);
  if (!only || sibling) throw whichChild(family, forChild.key);
  return { childId: only.id, key: forChild.key, value: forChild.rest };
}
