import { type Button, button } from "../../domain/cards.ts";
import { earlier, MINUTE } from "../../domain/clock.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { findOwnTurn, saveNote } from "../../store/feedback.ts";
import { receivedSince } from "../../store/inbox.ts";
import { type Activity, type Asking, type Press, reply } from "../feature.ts";
import { retell, tell } from "../tell.ts";

const WAIT_MS = 5 * MINUTE;
/** Enough to see past a note that was sent as several quick messages. */
const LOOK_BACK = 10;
const ASKING = phrase("feedback-ask-note");

export function addNoteButton(turnId: string, language: Language): Button {
  return button(say(language, "feedback-add-note"), "addnote", turnId);
}

function askingTopic(turnId: string): string {
  return `note:${turnId}`;
}

async function isRatedByThem({ ctx, person }: Asking, turnId: string): Promise<boolean> {
  const turn = await findOwnTurn(ctx.db, person.id, turnId);
  return turn !== undefined && turn.liked !== null;
}

/** The turn whose Add a note was the last thing they did, only moments ago. Anything since then ends the wait. */
async function turnAwaitingNote(request: Asking): Promise<string | null> {
  const { ctx, person, address } = request;
  const recent = await receivedSince(ctx.db, person.id, earlier(ctx.clock.now(), WAIT_MS), LOOK_BACK);
  const last = recent.find(({ doneAt }) => doneAt !== null);
  if (last?.kind !== "press" || last.channel !== address.channel) return null;
  const [verb, turnId = ""] = last.text.split(":");
  return verb === askForNote.verb && (await isRatedByThem(request, turnId)) ? turnId : null;
}

export const askForNote: Press = {
  verb: "addnote",
  roles: ["parent"],
  async run(request, [turnId = ""]) {
    const { language } = request;
    if (!(await isRatedByThem(request, turnId))) return reply(request, { text: say(language, "feedback-cannot-note") });
    const isAsked = (await turnAwaitingNote(request)) === turnId;
    const card = {
      text: worded(language, ASKING),
      buttons: [[button(say(language, "feedback-cancel"), cancelNote.verb, turnId)]],
    };
    await request.commit(async (tx) => {
      if (!isAsked)
        await tell(tx, request.family, request.person, card, { to: request.address, topic: askingTopic(turnId) });
      return undefined;
    });
  },
};

export const cancelNote: Press = {
  verb: "nonote",
  roles: ["parent"],
  async run(request, [turnId = ""]) {
    const isTheirs = await isRatedByThem(request, turnId);
    await request.commit(async (tx) => {
      if (isTheirs)
        await retell(tx, request.family, askingTopic(turnId), () => ({
          text: say(request.language, "feedback-no-note"),
        }));
      return undefined;
    });
  },
};

export const takeNote: Activity = {
  roles: ["parent"],
  async claim(request) {
    const { text, attachments, about, language } = request;
    // A question wants an answer, unless it was sent as a reply to the request for a note.
    const isSomethingElse = about ? !about.text.includes(worded(language, ASKING)) : text.endsWith("?");
    if (text === "" || attachments.length > 0 || isSomethingElse) return null;
    const turnId = await turnAwaitingNote(request);
    if (!turnId) return null;
    return {
      respond: ({ family, commit }) =>
        commit(async (tx) => {
          await saveNote(tx.db, turnId, text);
          await retell(tx, family, askingTopic(turnId), () => ({ text: worded(language, ASKING) }));
          return { text: say(language, "feedback-note-kept") };
        }),
    };
  },
};
