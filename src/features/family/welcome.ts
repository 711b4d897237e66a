import { childrenOf, type Family, languageOf, type Person, trustedAdultsOf } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import type { Address } from "../../domain/messages.ts";
import { type Phrase, phrase, say, worded } from "../../domain/words.ts";
import { showWaiting } from "../actions/submit.ts";
import { testAlertCard } from "../alerts/cards.ts";
import type { Context } from "../context.ts";
import { notifiersOf } from "../notifiers/pings.ts";
import { menuAt } from "../settings/menus.ts";
import { MENU_TOPIC } from "../settings/sweep.ts";
import { tell } from "../tell.ts";

function paragraphsFor(family: Family, { role, name }: Person, to: Address): Phrase[] {
  if (role === "child") return [phrase("welcome-child", { name })];
  const webOnly = to.channel === "web" ? [phrase("welcome-web-only")] : [];
  if (role === "adult") return [phrase("welcome-trusted-adult"), ...webOnly];
  return [
    phrase("welcome-parent"),
    childrenOf(family).length === 0 ? phrase("welcome-add-child") : phrase("welcome-see-help"),
    ...(trustedAdultsOf(family).length === 0 ? [phrase("welcome-add-trusted-adult")] : []),
    ...webOnly,
  ];
}

/** It is the settings' own menu, so the answer leads on to the time zone and the language. */
async function askCountry(ctx: Context, family: Family, parent: Person, to: Address): Promise<void> {
  const menu = await menuAt(ctx, family, parent, { key: "country", id: "" });
  const text = say(languageOf(family, parent), "welcome-which-country");
  await tell(ctx, family, parent, { ...menu, text }, { to, topic: `${MENU_TOPIC}${newId()}` });
}

export async function welcome(ctx: Context, family: Family, person: Person, to: Address): Promise<void> {
  const language = languageOf(family, person);
  const paragraphs = paragraphsFor(family, person, to).map((paragraph) => worded(language, paragraph));
  // A parent may have set these up before she joined.
  for (const { channel, name } of person.role === "adult" ? await notifiersOf(ctx, person) : []) {
    paragraphs.push(say(language, "welcome-also-notified", { by: phrase(`channel-${channel}`), name }));
  }
  await tell(ctx, family, person, { text: paragraphs.join("\n\n") }, { to });
  if (person.role !== "child") await tell(ctx, family, person, testAlertCard(to, language), { to });
  if (person.role !== "parent") return;
  await showWaiting(ctx, family, person, to);
  if (!family.settings.country) await askCountry(ctx, family, person, to);
}
