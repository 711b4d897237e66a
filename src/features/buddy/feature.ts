import { BUDDY_FACES, BUDDY_NAMES, MANNERS } from "../../domain/buddy.ts";
import { button, type Card } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import type { ChildSettings } from "../../domain/settings.ts";
import { phrase, say } from "../../domain/words.ts";
import { changeChildSettings } from "../../store/families.ts";
import { opensWith, saysOnly, wordsBesides } from "../../tutor/hearing.ts";
import { childIn, type Feature, type Request, reply } from "../feature.ts";
import { practiceButton } from "../practice/feature.ts";
import { standingsNow } from "../practice/sets.ts";
import { asksAboutSkills, growthPanels } from "./growth.ts";

// A child picks their buddy's name, face and manner. No rule of teaching or safety reads any of them.

const VERB = "buddy";

function wantsToName(text: string): boolean {
  const offersName = opensWith(text, "heard-buddy-naming") && wordsBesides(text, "heard-buddy-naming").length === 1;
  return offersName || saysOnly(text, "heard-buddy");
}

function askName(language: Language): Card {
  const names = BUDDY_NAMES.map((name, place) => button(name, VERB, "name", place));
  return { text: say(language, "buddy-pick-name"), buttons: [names.slice(0, 3), names.slice(3)] };
}

function askFace(language: Language, name: string): Card {
  const faces = BUDDY_FACES.map((face, place) => button(face, VERB, "face", place));
  const none = button(say(language, "buddy-no-face"), VERB, "face", "none");
  return { text: say(language, "buddy-pick-face", { name }), buttons: [faces, [none]] };
}

function askManner(language: Language): Card {
  const manners = MANNERS.map((manner, place) => button(say(language, `buddy-${manner}`), VERB, "manner", place));
  return { text: say(language, "buddy-pick-manner"), buttons: [manners.slice(0, 2), manners.slice(2)] };
}

/** What a press changes, and the question that follows it. */
function chosen(request: Request, part: string, place: number): [Partial<ChildSettings>, Card] {
  const { language } = request;
  const [name, face, manner] = [BUDDY_NAMES[place], BUDDY_FACES[place], MANNERS[place]];
  if (part === "name" && name) return [{ buddyName: name }, askFace(language, name)];
  if (part === "face") return [{ buddyFace: face ?? null }, askManner(language)];
  if (part !== "manner" || !manner) return [{}, askName(language)];
  const { buddyName, buddyFace } = childIn(request).settings;
  const hello = say(language, "buddy-ready", { name: buddyName });
  return [{ buddyManner: manner }, { text: [buddyFace, hello].filter(Boolean).join(" ") }];
}

async function begin(request: Request): Promise<void> {
  const { ctx, person, language } = request;
  const panels = growthPanels(await standingsNow(ctx, person.id), language);
  await reply(request, { ...askName(language), panels });
}

async function showSkills(request: Request): Promise<void> {
  const { ctx, person, language } = request;
  const panels = growthPanels(await standingsNow(ctx, person.id), language);
  const text = say(language, panels.length > 0 ? "buddy-skills-so-far" : "buddy-skills-none");
  await reply(request, { text, panels, buttons: [[practiceButton(language)]] });
}

export const buddy: Feature = {
  commands: [{ name: "buddy", description: phrase("buddy-about"), usage: "", roles: ["child"], run: begin }],
  presses: [
    {
      verb: VERB,
      roles: ["child"],
      run(request, [part = "", place]) {
        const [change, next] = chosen(request, part, Number(place));
        return request.commit(async (tx) => {
          await changeChildSettings(tx.db, childIn(request), change);
          return next;
        });
      },
    },
  ],
  activities: [
    { roles: ["child"], claim: async ({ text }) => (wantsToName(text) ? { respond: begin } : null) },
    { roles: ["child"], claim: async ({ text }) => (asksAboutSkills(text) ? { respond: showSkills } : null) },
  ],
};
