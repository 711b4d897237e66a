import { button, type Card } from "../../domain/cards.ts";
import { MINUTE } from "../../domain/clock.ts";
import type { Translated } from "../../domain/language.ts";
import { findFeed } from "../../store/events.ts";
import type { Ask } from "../actions/action.ts";
import { submit } from "../actions/submit.ts";
import { bareSentence, childrenNamedIn, wordings } from "../actions/wording.ts";
import type { Feature, Press, Request } from "../feature.ts";
import { agendaFor } from "./agenda.ts";
import { askToAdd, askToMove, askToRemove } from "./asks.ts";
import { MARK } from "./date-words.ts";
import { renewFeedLink } from "./feed.ts";
import { importCalendar } from "./import.ts";
import { claimCalendarTalk, readSpan } from "./plain-words.ts";
import { sendReminders } from "./reminders.ts";
import { findWhen } from "./when.ts";

const HOW_TO: Translated<{ title: string; text: string }> = {
  en: {
    title: "To change it",
    text: "/calendar add science test on Friday\n/calendar move science test to Monday\n/calendar remove science test",
  },
  es: {
    title: "Para cambiarlo",
    text: "/calendar añadir examen el viernes\n/calendar mover examen al lunes\n/calendar quitar examen",
  },
  fr: {
    title: "Pour le modifier",
    text: "/calendar ajouter contrôle vendredi\n/calendar déplacer contrôle à lundi\n/calendar retirer contrôle",
  },
  de: {
    title: "Zum Ändern",
    text: "/calendar neu Mathetest am Freitag\n/calendar verschieben Mathetest auf Montag\n/calendar löschen Mathetest",
  },
};

const TOO_LONG: Translated = {
  en: "That's too long for the calendar. Give me a short name and a day.",
  es: "Eso es demasiado largo para el calendario. Dame un nombre corto y un día.",
  fr: "C'est trop long pour le calendrier. Donne-moi un nom court et un jour.",
  de: "Das ist zu lang für den Kalender. Nenn mir einen kurzen Namen und einen Tag.",
};

const saysAdd = wordings("(add|new|añadir|ajouter|neu) {words}");
const saysMove = wordings("(move|mover|déplacer|verschieben) {words}");
const saysRemove = wordings("(remove|delete|cancel|quitar|retirer|löschen) {words}");
const WHEN_WITH_LEAD_IN = new RegExp(`(?:(?:^| )(?:is|to|for|al|au|auf) )?${MARK}`, "gi");

/** With no verb, anything that has a name and a date is something to add. */
async function askInCommand(request: Request, sentence: string): Promise<Ask | null> {
  const [add, move, remove] = [saysAdd, saysMove, saysRemove].map((says) => says(sentence)?.words);
  const { rest, when } = await findWhen(request, add ?? move ?? remove ?? sentence, true);
  const title = rest.replace(WHEN_WITH_LEAD_IN, "").trim();
  if (move) return askToMove(request, title, when);
  if (remove) return askToRemove(request, title, when);
  const isOnlyName = childrenNamedIn(request.family, title).some(({ name }) => name.length === title.length);
  return add || (title && !isOnlyName && rest.includes(MARK)) ? askToAdd(request, title, when) : null;
}

async function answerCommand(request: Request): Promise<Card> {
  const { ctx, person, language } = request;
  const sentence = bareSentence(request.text);
  if (sentence === null) return { text: TOO_LONG[language], panels: [HOW_TO[language]] };
  const span = await readSpan(request, sentence);
  const ask = span === null ? await askInCommand(request, sentence) : null;
  if (ask) return submit(ctx, request, ask);
  const card = { ...(await agendaFor(request, span ?? undefined)), panels: [HOW_TO[language]] };
  if (person.role === "child") return card;
  const importing = {
    title: "School dates",
    text: "Send me the school's .ics file, with a child's name as its caption.",
  };
  return { ...card, panels: [...card.panels, importing], buttons: [[button("Subscribe in a calendar app", "feed")]] };
}

const subscribe: Press = {
  verb: "feed",
  roles: ["parent"],
  run: ({ family, commit }, [sure]) =>
    commit(async (tx) => {
      if (!sure && (await findFeed(tx.db, { familyId: family.id }))) {
        return {
          text: "Your family has a calendar link already, and I keep no copy. A new one stops the old one working.",
          buttons: [[button("Make a new link", "feed", "new")]],
        };
      }
      return {
        text: "Add this link to your calendar app as a subscription. Anyone who has it can read the family's calendar.",
        link: { label: "Family calendar", url: await renewFeedLink(tx, family) },
      };
    }),
};

export const calendar: Feature = {
  commands: [
    {
      name: "calendar",
      description: "See what's coming up, or add, move or remove something",
      usage: "[add|move|remove WHAT WHEN]",
      roles: ["child", "parent"],
      run: (request) => request.commit((ctx) => answerCommand({ ...request, ctx })),
    },
  ],
  presses: [subscribe],
  activities: [
    {
      roles: ["parent"],
      async claim({ attachments }) {
        const files = attachments.filter(({ kind }) => kind === "calendar");
        return files.length > 0 ? { respond: (request) => importCalendar(request, files) } : null;
      },
    },
    {
      roles: ["child", "parent"],
      claim: async (request) => (request.attachments.length > 0 ? null : claimCalendarTalk(request)),
    },
  ],
  routines: [{ name: "send reminders", everyMs: MINUTE, run: sendReminders }],
};
