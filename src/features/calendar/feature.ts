import { button, type Card } from "../../domain/cards.ts";
import { MINUTE } from "../../domain/clock.ts";
import { heard, phrase, say } from "../../domain/words.ts";
import { findFeed } from "../../store/events.ts";
import type { Ask } from "../actions/action.ts";
import { submit } from "../actions/submit.ts";
import { bareSentence, childrenNamedIn, heardWordings } from "../actions/wording.ts";
import type { Feature, Press, Request } from "../feature.ts";
import { agendaCard, agendaFor, byNextDate, childMeant, moreDates } from "./agenda.ts";
import { askToAdd, askToMove, askToRemove, eventsCalled } from "./asks.ts";
import { MARK } from "./date-words.ts";
import { todayFor } from "./days.ts";
import { renewFeedLink } from "./feed.ts";
import { importCalendar } from "./import.ts";
import { claimCalendarTalk } from "./plain-words.ts";
import { sendReminders } from "./reminders.ts";
import { readSpan } from "./spans.ts";
import { findWhen } from "./when.ts";

const saysAdd = heardWordings("heard-calendar-command-add");
const saysMove = heardWordings("heard-calendar-command-move");
const saysRemove = heardWordings("heard-calendar-command-remove");
const WHEN_WITH_LEAD_IN = new RegExp(`(?:(?:^| )(?:${heard("heard-calendar-before-date").join("|")}) )?${MARK}`, "gi");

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

/** Words that are neither a date nor a change are looked for among the titles. */
async function lookUp(request: Request, words: string): Promise<Card> {
  const { ctx, family, language } = request;
  const events = await eventsCalled(request, words);
  if (events.length === 0) return { text: say(language, "calendar-not-understood") };
  return agendaCard(request, byNextDate(events, todayFor(family, ctx.clock.now())));
}

async function answerCommand(request: Request): Promise<Card> {
  const { ctx, person, language } = request;
  const panel = (id: string) => ({ title: say(language, `${id}-title`), text: say(language, id) });
  const panels = [panel("calendar-how-to")];
  const sentence = bareSentence(request.text);
  if (sentence === null) return { text: say(language, "calendar-too-long"), panels };
  const span = await readSpan(request, sentence);
  const ask = span === null ? await askInCommand(request, sentence) : null;
  if (ask) return submit(ctx, request, ask);
  const card = await (span === null
    ? lookUp(request, sentence)
    : agendaFor(request, { span, child: childMeant(request) }));
  if (person.role === "child") return { ...card, panels };
  const buttons = [...(card.buttons ?? []), [button(say(language, "calendar-subscribe"), "feed")]];
  return { ...card, panels: [...panels, panel("calendar-school-dates")], buttons };
}

const subscribe: Press = {
  verb: "feed",
  roles: ["parent"],
  run: ({ family, language, commit }, [sure]) =>
    commit(async (tx) => {
      if (!sure && (await findFeed(tx.db, { familyId: family.id }))) {
        return {
          text: say(language, "calendar-link-exists"),
          buttons: [[button(say(language, "calendar-new-link"), "feed", "new")]],
        };
      }
      return {
        text: say(language, "calendar-link"),
        link: { label: say(language, "calendar-link-label"), url: await renewFeedLink(tx, family) },
      };
    }),
};

export const calendar: Feature = {
  commands: [
    {
      name: "calendar",
      description: phrase("calendar-description"),
      usage: phrase("calendar-usage"),
      roles: ["child", "parent"],
      run: (request) => request.commit((ctx) => answerCommand({ ...request, ctx })),
    },
  ],
  presses: [subscribe, moreDates],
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
