import { button, type Card } from "../../domain/cards.ts";
import { later, MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { childrenOf, languageOf } from "../../domain/family.ts";
import type { Language, Translated } from "../../domain/language.ts";
import { changeChildSettings } from "../../store/families.ts";
import { isFirstIn } from "../../store/tallies.ts";
import type { Press } from "../feature.ts";
import { retell, tell, tellParents } from "../tell.ts";

const EXTRA_MS = 15 * MINUTE;
/** A request is good for one evening, and is remembered for longer so that a late second press does nothing. */
const REQUEST_LIFE_MS = 180 * MINUTE;

const WORDS: Translated<{ resting: string; ask: string; asked: string; granted: string }> = {
  en: {
    resting: "It's quiet time now, so homework can wait. If something is wrong, you can still tell me.",
    ask: "Ask for 15 more minutes",
    asked: "I've asked. I'll tell you if it's a yes.",
    granted: "It's a yes! We have a quarter of an hour. Send me your question again.",
  },
  es: {
    resting: "Es hora de descansar, así que los deberes pueden esperar. Si algo va mal, puedes contármelo.",
    ask: "Pedir 15 minutos más",
    asked: "Ya lo he pedido. Te aviso si dicen que sí.",
    granted: "¡Han dicho que sí! Tenemos un cuarto de hora. Mándame tu pregunta otra vez.",
  },
  fr: {
    resting: "C'est l'heure du repos, les devoirs attendront. Si quelque chose ne va pas, tu peux toujours me le dire.",
    ask: "Demander 15 minutes de plus",
    asked: "J'ai demandé. Je te préviens si c'est oui.",
    granted: "C'est oui ! Nous avons un quart d'heure. Renvoie-moi ta question.",
  },
  de: {
    resting:
      "Jetzt ist Ruhezeit, die Hausaufgaben können warten. Wenn etwas nicht stimmt, kannst du es mir trotzdem sagen.",
    ask: "Um 15 Minuten mehr bitten",
    asked: "Ich habe gefragt. Ich sage dir Bescheid, wenn es ein Ja ist.",
    granted: "Es ist ein Ja! Wir haben eine Viertelstunde. Schick mir deine Frage noch mal.",
  },
};

export function quietTimeCard(language: Language): Card {
  return { text: WORDS[language].resting, buttons: [[button(WORDS[language].ask, "asktime")]] };
}

export const askForTime: Press = {
  verb: "asktime",
  roles: ["child"],
  run: ({ person, family, language, commit }) =>
    commit(async (tx) => {
      const now = tx.clock.now();
      if (await isFirstIn(tx.db, `asktime:${person.id}`, EXTRA_MS, now)) {
        const grant = button("15 more minutes", "givetime", person.id, now.getTime());
        const card = { text: `It's quiet time, and ${person.name} would like a little longer.`, buttons: [[grant]] };
        await tellParents(tx, family, card, grant.id);
      }
      return { text: WORDS[language].asked };
    }),
};

export const giveTime: Press = {
  verb: "givetime",
  roles: ["parent"],
  async run({ ctx, person, family, commit }, [childId, askedAt]) {
    const child = childrenOf(family).find(({ id }) => id === childId);
    const now = ctx.clock.now();
    const isRecent = now.getTime() - Number(askedAt) < REQUEST_LIFE_MS;
    if (!child || !isRecent) throw new PlainError("That request is too old now.");
    const topic = `givetime:${childId}:${askedAt}`;
    await commit(async (tx) => {
      if (!(await isFirstIn(tx.db, topic, REQUEST_LIFE_MS, now))) return undefined;
      await changeChildSettings(tx.db, child, { awakeUntil: later(now, EXTRA_MS).toISOString() });
      await retell(tx, family, topic, () => ({ text: `${person.name} gave ${child.name} 15 more minutes.` }));
      await tell(tx, family, child, { text: WORDS[languageOf(family, child)].granted });
      return undefined;
    });
  },
};
