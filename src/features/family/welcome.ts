import { type Child, childrenOf, type Family, languageOf, type Person } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import type { Address } from "../../domain/messages.ts";
import { testAlertCard } from "../alerts/cards.ts";
import type { Context } from "../context.ts";
import { tell } from "../tell.ts";

const CHILD_WELCOME: Translated<(name: string) => string> = {
  en: (name) =>
    `Hi ${name}! I'm Hintling, your homework buddy. I'm an AI, not a person. I give hints, so you can work things out yourself.\n\nYour parents can read our chats, and I'll tell a grown-up if I'm worried about you.\n\nWhat are you working on?`,
  es: (name) =>
    `¡Hola, ${name}! Soy Hintling y te ayudo con los deberes. Soy una IA, no una persona. Te doy pistas para que lo resuelvas tú.\n\nTus padres pueden leer nuestros chats, y avisaré a un adulto si me preocupo por ti.\n\n¿En qué estás trabajando?`,
  fr: (name) =>
    `Salut ${name} ! Je suis Hintling et je t'aide pour tes devoirs. Je suis une IA, pas une personne. Je donne des indices pour que tu trouves toi-même.\n\nTes parents peuvent lire nos messages, et je préviendrai un adulte si je m'inquiète pour toi.\n\nSur quoi travailles-tu ?`,
  de: (name) =>
    `Hallo ${name}! Ich bin Hintling und helfe dir bei den Hausaufgaben. Ich bin eine KI, kein Mensch. Ich gebe Tipps, damit du selbst draufkommst.\n\nDeine Eltern können unsere Chats lesen, und ich sage einem Erwachsenen Bescheid, wenn ich mir Sorgen um dich mache.\n\nWoran arbeitest du?`,
};

const TRUSTED_WELCOME =
  "Welcome to Hintling, and thank you for being this family's trusted adult. You'll hear from me only if a child may need you. You can't see their chats.";

const WEB_ONLY_WARNING =
  "Alerts in this web chat reach you only while it's open. To get them on your phone, switch on Telegram or Discord with hintling setup, then send /pair.";

function parentWelcome(family: Family, to: Address): string {
  const next =
    childrenOf(family).length === 0
      ? "To begin, add your child with their name and age, like this: /addchild Sam 9"
      : "Send /help to see what you can do.";
  const paragraphs = [
    "Welcome to Hintling! I help your children with homework without giving them the answers, and I tell you if one of them seems to need you.",
    next,
    ...(to.channel === "web" ? [WEB_ONLY_WARNING] : []),
  ];
  return paragraphs.join("\n\n");
}

function childWelcome(family: Family, child: Child): string {
  return CHILD_WELCOME[languageOf(family, child)](child.name);
}

export async function welcome(ctx: Context, family: Family, person: Person, to: Address): Promise<void> {
  if (person.role === "child") {
    await tell(ctx, family, person, { text: childWelcome(family, person) }, { to });
    return;
  }
  const text = person.role === "parent" ? parentWelcome(family, to) : TRUSTED_WELCOME;
  await tell(ctx, family, person, { text }, { to });
  await tell(ctx, family, person, testAlertCard(to), { to });
}
