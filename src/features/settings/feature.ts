import { DAY } from "../../domain/clock.ts";
import type { Family } from "../../domain/family.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { topicOfMessage } from "../../store/outbox.ts";
import type { Context } from "../context.ts";
import type { Command, Feature, Press, Request } from "../feature.ts";
import { retell, tell } from "../tell.ts";
import { raiseAges } from "./ages.ts";
import { type Change, changeSetting, giveMoreTime } from "./change.ts";
import { menuAt, type Place, placeAbove, TOP } from "./menus.ts";
import { unpair } from "./pairings.ts";
import { removePerson } from "./remove.ts";
import { MENU_TOPIC } from "./sweep.ts";
import { readTyped } from "./typed.ts";

/** The menu to show next, with the family as it now stands and a line about what was done. */
interface Step {
  family: Family;
  place: Place;
  news?: Phrase;
}

const SAVED = phrase("settings-saved");

/** A press changes the menu that it was on. Anything else gets a new one. */
function respond(request: Request, isPress: boolean, act: (tx: Context) => Promise<Step>): Promise<void> {
  const { person, address, about } = request;
  return request.commit(async (tx) => {
    const { family, place, news } = await act(tx);
    const card = await menuAt(tx, family, person, place, news);
    const topic = isPress && about ? await topicOfMessage(tx.db, person.id, address, about.messageId) : null;
    if (topic?.startsWith(MENU_TOPIC)) await retell(tx, family, topic, () => card);
    else await tell(tx, family, person, card, { to: address, topic: `${MENU_TOPIC}${request.id}` });
    return undefined;
  });
}

function press(verb: string, act: (tx: Context, request: Request, args: string[]) => Promise<Step>): Press {
  return { verb, roles: ["parent"], run: (request, args) => respond(request, true, (tx) => act(tx, request, args)) };
}

const command: Command = {
  name: "settings",
  usage: phrase("settings-usage"),
  description: phrase("settings-command"),
  roles: ["parent"],
  run: (request) =>
    respond(request, false, async (tx) => {
      const typed = readTyped(request.family, request.text);
      const place = { key: typed.key, id: typed.childId ?? "" };
      if (!typed.value) return { family: request.family, place };
      return { family: await changeSetting(tx, request.person, typed), place, news: SAVED };
    }),
};

export const settings: Feature = {
  commands: [command],
  routines: [{ name: "raise ages", everyMs: DAY, run: raiseAges }],
  presses: [
    press("settings", async (_tx, { family }, [key = "", id = ""]) => ({ family, place: { key, id } })),
    press("set", async (tx, { person }, [key = "", id = "", ...value]) => {
      const change: Change = { childId: id || null, key, value: value.join(":") };
      return { family: await changeSetting(tx, person, change), place: placeAbove({ key, id }), news: SAVED };
    }),
    press("moretime", async (tx, { person }, [id = ""]) => ({
      family: await giveMoreTime(tx, person, id),
      place: { key: "", id },
      news: phrase("settings-more-time-given"),
    })),
    press("unpair", async (tx, { person }, [id = ""]) => ({
      family: await unpair(tx, person, id),
      place: { key: "devices", id: "" },
      news: phrase("people-unpaired"),
    })),
    press("remove", async (tx, { person }, [id = ""]) => ({
      family: await removePerson(tx, person, id),
      place: TOP,
      news: phrase("people-removed"),
    })),
  ],
};
