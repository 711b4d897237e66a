import type { Family } from "../../domain/family.ts";
import { topicOfMessage } from "../../store/settings.ts";
import type { Context } from "../context.ts";
import type { Command, Feature, Press, Request } from "../feature.ts";
import { retell, tell } from "../tell.ts";
import { type Change, changeSetting, giveMoreTime } from "./change.ts";
import { menuAt, type Place, placeAbove } from "./menus.ts";
import { unpair } from "./pairings.ts";
import { MENU_TOPIC, removePerson } from "./remove.ts";
import { readTyped } from "./typed.ts";

/** The menu to show next, with the family as it now stands and a line about what was done. */
interface Step {
  family: Family;
  place: Place;
  news?: string;
}

const TOP: Place = { key: "", id: "" };

/** A press changes the menu that it was on. Anything else gets a new one. */
function respond(request: Request, isPress: boolean, act: (tx: Context) => Promise<Step>): Promise<void> {
  const { person, address, about } = request;
  return request.commit(async (tx) => {
    const { family, place, news } = await act(tx);
    const menu = await menuAt(tx, family, person, place);
    const card = news ? { ...menu, text: `✓ ${news}\n\n${menu.text}` } : menu;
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
  usage: "[SETTING] [CHILD] [VALUE]",
  description: "Help levels, quiet hours, photos, caps and more",
  roles: ["parent"],
  run: (request) =>
    respond(request, false, async (tx) => {
      const typed = readTyped(request.family, request.text);
      const place = { key: typed.key, id: typed.childId ?? "" };
      if (!typed.value) return { family: request.family, place };
      return { family: await changeSetting(tx, request.person, typed), place, news: "Saved." };
    }),
};

export const settings: Feature = {
  commands: [command],
  presses: [
    press("settings", async (_tx, { family }, [key = "", id = ""]) => ({ family, place: { key, id } })),
    press("set", async (tx, { person }, [key = "", id = "", ...value]) => {
      const change: Change = { childId: id || null, key, value: value.join(":") };
      return { family: await changeSetting(tx, person, change), place: placeAbove({ key, id }), news: "Saved." };
    }),
    press("moretime", async (tx, { person }, [id = ""]) => ({
      family: await giveMoreTime(tx, person, id),
      place: { key: "", id },
      news: "They have 15 more minutes.",
    })),
    press("unpair", async (tx, { person }, [id = ""]) => ({
      family: await unpair(tx, person, id),
      place: { key: "devices", id: "" },
      news: "Unpaired.",
    })),
    press("remove", async (tx, { person }, [id = ""]) => ({
      family: await removePerson(tx, person, id),
      place: TOP,
      news: "Removed, with all their data.",
    })),
  ],
};
